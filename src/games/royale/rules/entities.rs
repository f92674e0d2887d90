//! Entities to and from the plain records of a [`Snapshot`].

use std::sync::Arc;

use hecs::{Component, Entity, EntityBuilder, Query, Satisfies, With, World};

use super::Match;
use super::command::Command;
use super::components::*;
use super::records::{Crate, Fighter, Pickup};
use super::snapshot::Snapshot;
use crate::games::royale::content::{Arena, Class, Perks, Persona, Team};
use crate::sim::platform::{Aabb, Walker, tile_at};
use crate::sim::{Id, Ids, Random};
use crate::time::Ticks;

type FighterParts<'a> = (
    (
        &'a Class,
        &'a Walker,
        &'a Command,
        &'a Health,
        &'a HeldWeapon,
        &'a BoxStock,
        &'a ScoredCounts,
    ),
    (&'a Perks, &'a Medkits, &'a Recent, &'a Spent, &'a Figures),
    (Option<&'a SeatNumber>, Option<&'a Team>, Option<&'a Persona>),
    (Satisfies<&'a Armor>, Option<&'a Shield>, Option<&'a Parachute>, Option<&'a Fallen>),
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
        let (world, events, Snapshot { time_left, truce, .. }) =
            (World::new(), Vec::new(), &*snapshot);
        let (time_left, truce) = (*time_left, *truce);
        let mut new = Self {
            arena,
            world,
            ids,
            random,
            time_left,
            truce,
            events,
            snapshot: snapshot.clone(),
        };
        for (fighter, brain) in snapshot.fighters.iter().zip(brains) {
            new.spawn_fighter(fighter, brain);
        }
        for (earlier, fighter) in snapshot.fallen.iter().enumerate() {
            new.spawn_fighter(fighter, Fallen(earlier, fighter.fate));
        }
        new.world.extend(snapshot.bullets.iter().map(|&bullet| (bullet.id, bullet)));
        snapshot.pickups.iter().for_each(|pickup| _ = new.spawn_pickup(pickup));
        snapshot.boxes.iter().for_each(|built| new.spawn_box(built));
        new
    }

    fn spawn_fighter(&mut self, fighter: &Fighter, extra: impl Component) {
        let Fighter { id, class, body, upgrades, cooldown, eliminations, armors_taken, .. } =
            *fighter;
        let Fighter { perks, medkits, recent, spent, figures, fatigue, .. } = *fighter;
        let mut parts = EntityBuilder::new();
        parts.add_bundle((id, class, body, Command::aiming(fighter.aim), extra));
        parts.add_bundle((perks, perks.tweaks(), medkits, recent, spent, figures));
        parts.add(Health(fighter.health)).add(HeldWeapon { upgrades, cooldown });
        parts.add(BoxStock(fighter.boxes)).add(ScoredCounts { eliminations, armors_taken });
        let shield = Shield { is_raised: fighter.shielding, fatigue };
        add_any(&mut parts, class.stats().has_shield.then_some(shield));
        add_any(&mut parts, fighter.seat.map(SeatNumber));
        add_any(&mut parts, fighter.armor.then_some(Armor));
        add_any(&mut parts, fighter.team);
        add_any(&mut parts, fighter.persona);
        add_any(&mut parts, fighter.parachute);
        self.world.spawn(parts.build());
    }

    pub fn spawn_pickup(&mut self, pickup: &Pickup) -> Entity {
        let mut parts = EntityBuilder::new();
        parts.add_bundle((pickup.id, pickup.bounds(), Loot(pickup.gear)));
        add_any(&mut parts, (!pickup.falling.is_zero()).then_some(Falling(pickup.falling)));
        self.world.spawn(parts.build())
    }

    pub(super) fn spawn_box(&mut self, built: &Crate) {
        self.world.spawn((built.id, Crate::bounds_at(built.tile), Health(built.health), Solid));
    }

    /// A fighter as it is in the middle of a step.
    pub(super) fn record_of(&mut self, fighter: Entity) -> Option<Fighter> {
        let (&id, parts) = self.world.query_one_mut::<(&Id, FighterParts)>(fighter).ok()?;
        Some(record(id, parts))
    }

    pub(super) fn entity_of(&mut self, fighter: Id) -> Option<Entity> {
        let mut fighters = self.world.query_mut::<With<(Entity, &Id), &Class>>().into_iter();
        fighters.find(|&(_, &id)| id == fighter).map(|(entity, _)| entity)
    }

    pub(super) fn take_snapshot(&mut self) {
        let (Snapshot { options, storm, .. }, world) = (&*self.snapshot, &mut self.world);
        let (options, storm, time_left, truce) = (*options, *storm, self.time_left, self.truce);
        let mut fighters = by_id::<FighterParts>(world);
        fighters.sort_by_key(|(_, (.., (.., fallen)))| fallen.map(|fallen| fallen.0));
        let living = fighters.partition_point(|(_, (.., (.., fallen)))| fallen.is_none());
        let mut fighters: Vec<_> = fighters.into_iter().map(|it| record(it.0, it.1)).collect();
        let fallen = fighters.split_off(living);
        let bullets = by_id::<&Bullet>(world).into_iter().map(|(_, bullet)| *bullet).collect();
        let pickups = (by_id::<(&Aabb, &Loot, Option<&Falling>)>(world).into_iter())
            .map(|(id, (bounds, &Loot(gear), falling))| {
                let falling = falling.map_or(Ticks::ZERO, |falling| falling.0);
                Pickup { id, gear, tile: tile_at(bounds.center()), falling }
            })
            .collect();
        let boxes = (by_id::<With<(&Aabb, &Health), &Solid>>(world).into_iter())
            .map(|(id, (bounds, &Health(health)))| Crate {
                id,
                tile: tile_at(bounds.center()),
                health,
            })
            .collect();
        let now = Snapshot {
            options,
            time_left,
            fighters,
            fallen,
            bullets,
            pickups,
            boxes,
            storm,
            truce,
        };
        self.snapshot = Arc::new(now);
    }
}

fn add_any(parts: &mut EntityBuilder, part: Option<impl Component>) {
    if let Some(part) = part {
        parts.add(part);
    }
}

fn record(id: Id, (always, state, who, maybe): <FighterParts<'_> as Query>::Item<'_>) -> Fighter {
    let (&class, &body, command, health, held, stock, tally) = always;
    let (&perks, &medkits, &recent, &spent, &figures) = state;
    let ((seat, team, persona), (armor, shield, parachute, fallen)) = (who, maybe);
    Fighter {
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
        persona: persona.copied(),
        perks,
        fatigue: shield.map(|shield| shield.fatigue).unwrap_or_default(),
        medkits,
        parachute: parachute.copied(),
        recent,
        spent,
        figures,
        fate: fallen.and_then(|fallen| fallen.1),
    }
}
