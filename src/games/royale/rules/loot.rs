//! Picking up gear, and what it gives.

use hecs::{Entity, With, Without};

use super::Match;
use super::components::{Alive, Armor, HeldWeapon, Loot, Tally, by_id};
use super::event::Event;
use crate::games::royale::content::{Class, Gift, TUNING};
use crate::sim::Id;
use crate::sim::platform::{Aabb, Walker, overlap};

impl Match {
    /// Each takes one thing a tick, and leaves what is of no use.
    pub(super) fn pick_up_loot(&mut self) {
        for (who, taker) in by_id::<Alive<With<Entity, &Walker>>>(&mut self.world) {
            let Ok(body) = self.world.get::<&Walker>(taker).map(|body| body.bounds()) else {
                continue;
            };
            // The snapshot says what is of use, so that bots and views can't disagree with this.
            let is_of_use = |gear| self.snapshot.alive(who).is_some_and(|me| me.can_use(gear));
            let loot = self.world.query_mut::<(&Id, Entity, &Aabb, &Loot)>();
            let found = (loot.into_iter())
                .filter(|&(.., bounds, loot)| overlap(&body, bounds) && is_of_use(loot.0))
                .min_by_key(|&(id, ..)| *id);
            let Some((_, pickup, &bounds, &Loot(gear))) = found else { continue };
            self.world.despawn(pickup).ok();
            let points = gear.gives.iter().filter_map(|&gift| self.give(taker, gift)).sum();
            self.events.push(Event::Took { who, gear, points, at: bounds.center() });
        }
    }

    /// The points that it earns; none if the taker has no use for it.
    fn give(&mut self, taker: Entity, gift: Gift) -> Option<u32> {
        match gift {
            Gift::Upgrade => {
                let parts = self.world.query_one_mut::<(&Class, &mut HeldWeapon)>(taker).ok();
                parts.filter(|(class, held)| held.upgrades < class.most_upgrades())?.1.upgrades +=
                    1;
                Some(TUNING.points.upgrade)
            }
            Gift::Armor => {
                let bare = self.world.query_one_mut::<Without<&mut Tally, &Armor>>(taker);
                bare.ok()?.armors_taken += 1;
                self.world.insert_one(taker, Armor).ok()?;
                Some(TUNING.points.armor)
            }
        }
    }
}
