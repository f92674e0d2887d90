//! Gear: where more comes from, who picks it up, and what it gives.

use glam::{IVec2, Vec2};
use hecs::{Entity, Without};

use super::Match;
use super::components::{Afoot, Armor, Falling, HeldWeapon, Loot, Medkits, ScoredCounts, by_id};
use super::event::Event;
use super::records::Pickup;
use crate::games::royale::content::{Gear, Gift, TUNING};
use crate::sim::Id;
use crate::sim::platform::{Aabb, Walker, overlap, tile_floor};
use crate::time::Ticks;

/// Of so many places, a drop takes the one that is the fairest walk from everyone.
const DROP_CANDIDATES: usize = 4;

impl Match {
    /// Each takes one thing a tick, and leaves what is of no use.
    pub(super) fn pick_up_loot(&mut self) {
        let takers = by_id::<Afoot<(Entity, &Walker)>>(&mut self.world).into_iter();
        // The snapshot says what is of use, so that bots and views can't disagree with this.
        let finds: Vec<_> = takers
            .filter_map(|(who, (taker, body))| {
                let (me, body) = (self.snapshot.alive(who)?, body.bounds());
                let found = self.snapshot.pickups.iter().find(|pickup| {
                    pickup.falling.is_zero()
                        && overlap(&body, &pickup.bounds())
                        && me.can_use(pickup.gear, self.snapshot.options)
                });
                Some((who, taker, *found?))
            })
            .collect();
        for (who, taker, found @ Pickup { gear, .. }) in finds {
            let mut loot = self.world.query_mut::<(&Id, Entity, &Loot)>().into_iter();
            let Some((_, pickup, _)) = loot.find(|(id, ..)| **id == found.id) else { continue };
            self.world.despawn(pickup).ok();
            let points = gear.gives.iter().filter_map(|&gift| self.give(taker, gift)).sum();
            self.events.push(Event::Took { who, gear, points, at: found.pos() });
        }
    }

    /// The points that it earns; none if the taker has no use for it.
    fn give(&mut self, taker: Entity, gift: Gift) -> Option<u32> {
        self.record_of(taker).filter(|it| it.can_take(gift, self.snapshot.options))?;
        match gift {
            Gift::Upgrade => {
                self.world.query_one_mut::<&mut HeldWeapon>(taker).ok()?.upgrades += 1;
                Some(TUNING.points.upgrade)
            }
            Gift::Armor => {
                self.world
                    .query_one_mut::<Without<&mut ScoredCounts, &Armor>>(taker)
                    .ok()?
                    .armors_taken += 1;
                self.world.insert_one(taker, Armor).ok()?;
                Some(TUNING.points.armor)
            }
            Gift::Medkit => {
                self.world.query_one_mut::<&mut Medkits>(taker).ok()?.count += 1;
                Some(0)
            }
        }
    }

    /// One upgrade for a gun, any armor, and every medkit, side by side on the ground below.
    pub(super) fn leave_gear(&mut self, fallen: Entity) {
        let Some(owner) = self.record_of(fallen) else { return };
        let had = [
            (Gift::Upgrade, owner.upgrades.min(1)),
            (Gift::Armor, owner.armor.into()),
            (Gift::Medkit, owner.medkits.count),
        ];
        let gifts = had.into_iter().flat_map(|(gift, count)| (0..count).map(move |_| gift));
        let (arena, mut taken) = (self.arena.clone(), Vec::new());
        let below = arena.grounds().under(owner.body.feet).map_or(owner.body.feet, tile_floor);
        for gear in gifts.filter_map(Gear::giving) {
            let is_free = |place| !taken.iter().any(|&it: &IVec2| it.distance_squared(place) < 4);
            let Some(tile) = arena.grounds().nearest(below, is_free) else { return };
            taken.push(tile);
            self.add_pickup(gear, tile, Ticks::ZERO);
        }
    }

    pub(super) fn drop_supplies(&mut self) {
        let mut landed = Vec::new();
        for (_, (entity, bounds, Falling(left))) in
            by_id::<(Entity, &Aabb, &mut Falling)>(&mut self.world)
        {
            if left.count_down() {
                self.events.push(Event::DropLanded { at: bounds.center() });
                landed.push(entity);
            }
        }
        landed.into_iter().for_each(|entity| _ = self.world.remove_one::<Falling>(entity));

        let (options, now) = (self.snapshot.options, self.snapshot.elapsed());
        let extra = options.twists.iter().flat_map(|twist| &twist.0.drops);
        if TUNING.supplies.at.iter().chain(extra).any(|&share| options.moment(share) == now)
            && let Some(tile) = self.drop_site()
        {
            self.add_pickup(TUNING.supplies.gear, tile, TUNING.supplies.fall);
            self.events.push(Event::DropCalled);
        }
    }

    /// Somewhere that the storm's next stage will spare.
    fn drop_site(&mut self) -> Option<IVec2> {
        let next = self.snapshot.storm_phase().map_or(0, |phase| phase.stage + 1);
        let closes = TUNING.storm.stages.get(next).map_or(1.0, |stage| stage.closes);
        let zone = self.snapshot.storm?.closed_by(closes);
        let is_fit = |&place: &IVec2| {
            zone.contains(tile_floor(place) + Vec2::Y)
                && self.arena.tiles.tile(place - IVec2::Y).bounce == 0.0
        };
        let places: Vec<_> = self.arena.grounds().all().filter(is_fit).collect();
        let head_start = |&place: &IVec2| {
            self.snapshot
                .fighters
                .iter()
                .map(|it| it.pos().distance(tile_floor(place)) as u32)
                .min()
        };
        let picked = (0..DROP_CANDIDATES).filter_map(|_| self.random.pick(&places).copied());
        picked.max_by_key(head_start)
    }

    fn add_pickup(&mut self, gear: Gear, tile: IVec2, falling: Ticks) {
        let id = self.ids.fresh();
        self.spawn_pickup(&Pickup { id, gear, tile, falling });
    }
}
