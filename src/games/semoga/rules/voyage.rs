//! The sea crossing: boarders, swells and lightning, each at its time.

use std::sync::Arc;

use glam::Vec2;
use hecs::With;

use super::components::Health;
use super::{Event, World, casting, spawn};
use crate::games::semoga::content::{CONTENT, Incident};
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;

/// Boarders drop onto the deck from this high.
const BOARDING_HEIGHT: f32 = 7.0;

pub fn sail(world: &mut World) {
    let region = Arc::clone(&world.region);
    let (Some(voyage), Some(deck)) = (&region.voyage, region.arena) else { return };
    let (hero, clock, tuning) = (world.hero_body().feet, world.clock, &CONTENT.tuning);
    let roomier = Side::of(deck.middle() - hero.x);
    let is_due = |second: u16| Ticks::seconds(second.into()).max(Ticks(1)) == clock;
    for (index, (_, incident)) in voyage.events.iter().filter(|(at, _)| is_due(*at)).enumerate() {
        let x = deck.confine(hero.x + roomier.sign() * (7.0 + index as f32 * 1.5), 1.2);
        let (feet, facing) = (Vec2::new(x, deck.floor), roomier.opposite());
        match incident {
            Incident::Board(id) => _ = spawn::monster(world, *id, feet + Vec2::Y * BOARDING_HEIGHT),
            Incident::Swell => casting::cast_by_nature(world, tuning.swell, feet, facing),
            Incident::Lightning => casting::cast_by_nature(world, tuning.lightning, feet, facing),
            Incident::Call(words) => world.events.push(Event::CrewCalled(words.clone())),
        }
    }
    // One that has gone overboard and can't get back does not hold the ship up.
    let mut foes = world.ecs.query_mut::<With<&Walker, &Health>>().into_iter();
    if clock >= Ticks::seconds(voyage.seconds.into()) && !foes.any(|foe| deck.holds(foe.feet)) {
        world.exit = Some(voyage.to);
    }
}
