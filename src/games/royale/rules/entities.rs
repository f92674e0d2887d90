//! Entities to and from the plain records of a [`Snapshot`].

use std::sync::Arc;

use hecs::{Component, Entity, EntityBuilder, Satisfies, With, World};

use super::Match;
use super::command::Command;
use super::components::*;
use super::snapshot::{Crate, Fighter, Pickup, Snapshot};
use crate::games::royale::content::{Arena, Class, Team};
use crate::sim::platform::{Aabb, Walker, tile_at};
use crate::sim::{Ids, Random};

type FighterParts<'a> = (
    (&'a Class, &'a Walker, &'a Command, &'a Health, &'a HeldWeapon, &'a BoxStock, &'a Tally),
    (Option<&'a SeatNumber>, Satisfies<&'a Armor>, Option<&'a Shield>, Option<&'a Fallen>),
    Option<&'a Team>,
);

impl Match {
    /// The match that `snapshot` shows. Each living fighter in turn gets one of `brains`.
    pub fn restore(
        arena: Arc<Arena>,
        snapshot: Arc<Snapshot>,
        brains: impl IntoIterator<Item = impl Component>,
        ids: Ids,
        random: Random,
    ) -> Self {
        let (world, time_left, events) = (World::new(), snapshot.time_left, Vec::new());
        let mut new =
            Self { arena, world, ids, random, time_left, events, snapshot: snapshot.clone() };
        for (fighter, brain) in snapshot.fighters.iter().zip(brains) {
            new.spawn_fighter(fighter, brain);
        }
        for (earlier, fighter) in snapshot.fallen.iter().enumerate() {
            new.spawn_fighter(fighter, Fallen(earlier));
        }
        new.world.extend(snapshot.bullets.iter().map(|&bullet| (bullet.id, bullet)));
        snapshot.pickups.iter().for_each(|pickup| _ = new.spawn_pickup(pickup));
        snapshot.boxes.iter().for_each(|built| new.spawn_box(built));
        new
    }

    fn spawn_fighter(&mut self, fighter: &Fighter, extra: impl Component) {
        let Fighter { id, class, body, upgrades, cooldown, eliminations, armors_taken, .. } =
            *fighter;
        let mut parts = EntityBuilder::new();
        parts.add_bundle((id, class, body, Command::aiming(fighter.aim), extra));
        parts.add(Health(fighter.health)).add(HeldWeapon { upgrades, cooldown });
        parts.add(BoxStock(fighter.boxes)).add(Tally { eliminations, armors_taken });
        if let Some(seat) = fighter.seat {
            parts.add(SeatNumber(seat));
        }
        if let Some(team) = fighter.team {
            parts.add(team);
        }
        if fighter.armor {
            parts.add(Armor);
        }
        if class.stats().has_shield {
            parts.add(Shield { is_raised: fighter.shielding });
        }
        self.world.spawn(parts.build());
    }

    pub fn spawn_pickup(&mut self, pickup: &Pickup) -> Entity {
        self.world.spawn((pickup.id, pickup.bounds(), Loot(pickup.gear)))
    }

    pub(super) fn spawn_box(&mut self, built: &Crate) {
        self.world.spawn((built.id, Crate::bounds_at(built.tile), Health(built.health), Solid));
    }

    pub(super) fn take_snapshot(&mut self) {
        let (options, world) = (self.snapshot.options, &mut self.world);
        let mut now = Snapshot { options, time_left: self.time_left, ..Snapshot::default() };
        let mut fighters = by_id::<FighterParts>(world);
        fighters.sort_by_key(|(_, (_, (.., fallen), _))| fallen.map(|fallen| fallen.0));
        for (id, (always, (seat, armor, shield, fallen), team)) in fighters {
            let (&class, &body, command, health, held, stock, tally) = always;
            if fallen.is_some() { &mut now.fallen } else { &mut now.fighters }.push(Fighter {
                id,
                seat: seat.map(|seat| seat.0),
                class,
                body,
                aim: command.aim,
                health: health.0,
                armor,
                shielding: shield.is_some_and(|shield| shield.is_raised),
                cooldown: held.cooldown,
                boxes: stock.0,
                upgrades: held.upgrades,
                armors_taken: tally.armors_taken,
                eliminations: tally.eliminations,
                team: team.copied(),
            });
        }
        now.bullets.extend(by_id::<&Bullet>(world).into_iter().map(|(_, bullet)| *bullet));
        for (id, (bounds, &Loot(gear))) in by_id::<(&Aabb, &Loot)>(world) {
            now.pickups.push(Pickup { id, gear, tile: tile_at(bounds.center()) });
        }
        for (id, (bounds, &Health(health))) in by_id::<With<(&Aabb, &Health), &Solid>>(world) {
            now.boxes.push(Crate { id, tile: tile_at(bounds.center()), health });
        }
        self.snapshot = Arc::new(now);
    }
}
