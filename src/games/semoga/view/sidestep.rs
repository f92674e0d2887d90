//! When the hero stops in front of someone, one of them steps aside, in the picture only.

use glam::{IVec2, Vec2};

use super::art::Art;
use crate::games::semoga::content::{MapThing, Thing};
use crate::games::semoga::rules::World;
use crate::sim::platform::{Footing, tile_at, tile_floor};

/// How far apart the two stand, in tiles.
const DISTANCE: f32 = 2.0;
/// In tiles a tick.
const PACE: f32 = 0.125;
/// From the middle of a bed to the head of whoever lies in it.
const PILLOW: Vec2 = Vec2::new(-1.0, 0.0);

/// People wider than this are in beds or on thrones.
const WIDEST_WALKER: i32 = 12;

#[derive(Clone, Copy, Default)]
pub struct SteppedAside {
    /// The place of the person who has stepped aside.
    tile: IVec2,
    person_shift: f32,
    /// The hero makes room for those who can't get up.
    pub hero_shift: f32,
    /// Where the hero was a tick ago. His velocity won't do, since a talk freezes it.
    hero: Vec2,
}

impl SteppedAside {
    pub fn tick(&mut self, world: &World) {
        let hero = world.hero_body().feet;
        let is_still = std::mem::replace(&mut self.hero, hero) == hero;
        let gap = |fixture: &MapThing| tile_floor(fixture.tile).distance(hero);
        let people = world.fixtures().filter(|it| is_still && matches!(it.thing, Thing::Person(_)));
        let person = people
            .filter(|it| gap(it) < DISTANCE - PILLOW.x)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let (for_person, for_hero) = match person {
            Some(person) if !is_afoot(world, person) => {
                (None, way_out(world, hero, tile_floor(person.tile) + PILLOW))
            }
            Some(person) if self.person_shift == 0.0 || person.tile == self.tile => {
                self.tile = person.tile;
                (way_out(world, tile_floor(person.tile), hero), None)
            }
            _ => (None, None),
        };
        self.person_shift = step(self.person_shift, for_person);
        self.hero_shift = step(self.hero_shift, for_hero);
    }

    /// Where a fixture is drawn.
    pub fn place_of(self, fixture: &MapThing) -> Vec2 {
        let shift = if fixture.tile == self.tile { self.person_shift } else { 0.0 };
        tile_floor(fixture.tile) + Vec2::X * shift
    }
}

/// Whether it is a person who can turn to the hero, and make room for him.
pub fn is_afoot(world: &World, fixture: &MapThing) -> bool {
    let Thing::Person(person) = fixture.thing else { return false };
    Art::of(&world.region)
        .frame(world.progress.sprite_of(person), 0)
        .is_some_and(|it| it.size().x <= WIDEST_WALKER)
}

fn step(shift: f32, wanted: Option<f32>) -> f32 {
    wanted.unwrap_or(0.0).clamp(shift - PACE, shift + PACE)
}

/// If `feet` are too near `other`, the shift to the nearer side of it that has ground to stand on.
fn way_out(world: &World, feet: Vec2, other: Vec2) -> Option<f32> {
    let map = world.land.map();
    let gap = Some(feet.x - other.x).filter(|gap| gap.abs() < DISTANCE)?;
    let shifts = [gap.signum(), -gap.signum()].map(|side| side * DISTANCE - gap);
    shifts.into_iter().find(|&shift| {
        let tile = tile_at(feet + Vec2::new(shift, 0.5));
        !map.is_solid(tile) && map.tile(tile - IVec2::Y).footing != Footing::Open
    })
}
