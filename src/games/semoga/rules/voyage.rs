//! The sea crossing: boarders, swells and lightning, each at its time.

use std::sync::Arc;

use glam::Vec2;

use super::casting::{self, Caster};
use super::{Event, Foe, World, monster};
use crate::games::semoga::content::{CONTENT, Incident};
use crate::sim::platform::Side;
use crate::time::Ticks;

/// Boarders drop onto the deck from this high.
const BOARDING_HEIGHT: f32 = 7.0;

pub fn step(world: &mut World) {
    let region = Arc::clone(&world.region);
    let (Some(voyage), Some(deck)) = (&region.voyage, region.arena) else { return };
    let (hero, clock) = (world.hero().0.feet, world.clock);
    let damage = CONTENT.tuning.hazard_damage as f32 * CONTENT.tuning.tier(region.tier).menace;
    let roomier = Side::of(deck.middle() - hero.x);
    let is_due = |second: u16| Ticks::seconds(second.into()).max(Ticks(1)) == clock;
    for (index, (_, incident)) in voyage.events.iter().filter(|(at, _)| is_due(*at)).enumerate() {
        let x = deck.confine(hero.x + roomier.sign() * (7.0 + index as f32 * 1.5), 1.2);
        let caster = Caster::nature(Vec2::new(x, deck.floor), roomier.opposite(), damage);
        match incident {
            Incident::Board(id) => {
                monster::spawn(world, id, caster.feet + Vec2::Y * BOARDING_HEIGHT)
            }
            Incident::Swell => casting::cast(world, "swell", caster),
            Incident::Lightning => casting::cast(world, "lightning", caster),
            Incident::Call(words) => world.tell(Event::CrewCalled(words.clone())),
        }
    }
    // One that has gone overboard and can't get back does not hold the ship up.
    let is_clear = || world.select::<Foe>(|body| deck.holds(body.feet)).is_empty();
    if clock >= Ticks::seconds(voyage.seconds.into()) && is_clear() {
        world.tell(Event::Landfall(voyage.to.clone()));
    }
}
