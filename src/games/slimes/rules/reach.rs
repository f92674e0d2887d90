//! Finds slimes that no shot can harm.

use glam::Vec2;

use super::{Ammo, Level, Piece, TUNING};
use crate::data::{Problem, Source};
use crate::sim::siege::{Arsenal, GRAVITY, Nature};

/// How many strengths of pull are tried, each at every whole degree.
const POWERS: u32 = 16;

pub fn problems(level: &Level, source: &Source) -> Vec<Problem> {
    let volley = |step: u32| {
        let speed = level.power * step as f32 / POWERS as f32;
        let aim = |degrees: u8| Vec2::from_angle(f32::from(degrees).to_radians());
        (0..=90).map(|degrees| (level.sling, aim(degrees) * speed)).collect()
    };
    let has = |ammo| level.ammo().contains(&ammo);
    let arsenal = Arsenal {
        volleys: (1..=POWERS).rev().map(volley).collect(),
        radius: TUNING.shot.radius,
        stray: match () {
            () if has(Ammo::Homing) => f32::INFINITY,
            () if has(Ammo::Multi) => TUNING.split_angle * level.power * level.power / GRAVITY,
            () => 0.0,
        },
        blast: has(Ammo::Bomb).then_some(TUNING.bomb.radius),
    };
    let nature = |piece| match piece {
        Piece::Slime { explosive, .. } => {
            let blast = explosive.then_some(TUNING.explosive_slime.radius);
            Nature { is_enemy: true, blast, ..Nature::default() }
        }
        _ => Nature::default(),
    };
    let message = "no shot can reach this slime; open a way through what shields it, move it \
                   nearer and to the right of the sling, or raise `power`";
    level.plan().unreachable(source, &arsenal, nature, message)
}
