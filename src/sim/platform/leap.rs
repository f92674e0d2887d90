//! One way of getting through the air, flown by the same code when planned and when performed.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::{Footing, Jump, Motion, Physique, Side, Terrain, Walker};
use crate::time::{DT, Ticks};

const LONGEST_FLIGHT: Ticks = Ticks::seconds(6.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Takeoff {
    /// Runs off an edge, or is thrown by a spring.
    Run,
    Jump,
    /// Goes straight up and steers only near the top, to get round an overhang.
    Climb,
    /// Through a one-way platform.
    Drop,
    /// Jumps into the updraft in the column `via`, and steers only once it is `height` up.
    Soar {
        via: i32,
        height: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Leap {
    pub takeoff: Takeoff,
    /// The column that it steers for.
    pub column: i32,
}

/// A leap under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Flight {
    leap: Leap,
    age: Ticks,
    airborne: bool,
    /// Whether it has soared as high as it meant to.
    aloft: bool,
}

impl Flight {
    pub fn new(leap: Leap) -> Self {
        Self { leap, age: Ticks::ZERO, airborne: false, aloft: false }
    }

    /// This tick's motion; none once it has landed, or failed to take off.
    pub fn next(&mut self, walker: &Walker, physique: &Physique) -> Option<Motion> {
        let Leap { takeoff, column } = self.leap;
        self.airborne |= !walker.on_ground;
        let grounded = walker.on_ground && (self.airborne || self.age > Ticks(20));
        if grounded || self.age > LONGEST_FLIGHT {
            return None;
        }
        let first = self.age.is_zero();
        self.age.count_up();
        let column = match takeoff {
            Takeoff::Soar { via, height } => {
                self.aloft |= walker.feet.y >= height as f32;
                if self.aloft { column } else { via }
            }
            _ => column,
        };
        let heading = head_for(column as f32 + 0.5, walker, physique.air_acceleration);
        let rising = first || walker.velocity.y > physique.jump_speed() * 0.4;
        let swims = walker.in_water && walker.velocity.y <= 1.0;
        let swims = swims && (heading.is_some() || takeoff == Takeoff::Climb);
        let jumps = !matches!(takeoff, Takeoff::Run | Takeoff::Drop) && (first || swims);
        Some(Motion {
            heading: heading.filter(|_| !(takeoff == Takeoff::Climb && rising)),
            jump: if jumps { Jump::Start } else { Jump::Keep },
            drop: first && takeoff == Takeoff::Drop,
            ..Motion::default()
        })
    }
}

impl Leap {
    /// Flies a copy of `walker`, and returns where it stands afterwards and how long that took.
    pub fn rehearse(
        self,
        mut walker: Walker,
        physique: &Physique,
        terrain: Terrain,
    ) -> Option<(IVec2, Ticks)> {
        let mut flight = Flight::new(self);
        while let Some(motion) = flight.next(&walker, physique) {
            if walker.step(motion, physique, terrain).hazard.is_some() || walker.feet.y < 0.0 {
                return None;
            }
        }
        (walker.on_ground && flight.airborne).then(|| (standing_tile(&walker, terrain), flight.age))
    }
}

/// The way to run so as to come to rest at `x`.
pub fn head_for(x: f32, walker: &Walker, braking: f32) -> Option<Side> {
    let speed = walker.velocity.x;
    let skid = speed * (speed.abs() / (2.0 * braking) + DT / 2.0);
    let miss = x - (walker.feet.x + skid);
    (miss.abs() > 0.12).then(|| Side::of(miss))
}

/// The tile that a walker stands in: when its middle is over an edge, the one that bears it.
pub fn standing_tile(walker: &Walker, terrain: Terrain) -> IVec2 {
    let tile = walker.tile();
    let beside = tile + IVec2::X * Side::of(walker.feet.x - tile.x as f32 - 0.5).sign() as i32;
    let borne = |at: IVec2| terrain.map.tile(at - IVec2::Y).footing != Footing::Open;
    if !borne(tile) && borne(beside) { beside } else { tile }
}
