//! What can be wrong with a level file, down to a slime that no shot can reach.

use glam::Vec2;

use super::{Ammo, Level, Piece, TUNING};
use crate::data::{LevelFile, Problem, Source, plain_within};
use crate::sim::siege::{Arsenal, GRAVITY, Nature, no_enemy, out_of_range};

const STRONGEST_SHIELD: u8 = 3;
const TITLE_COLUMNS: usize = 24;
const HINT_COLUMNS: usize = 72;
/// How many strengths of pull are tried, each at every whole degree.
const POWERS: u32 = 16;

impl LevelFile for Level {
    fn faults(&self, source: &Source) -> Vec<Problem> {
        let shared = self.plan().problems(source);
        if !shared.is_empty() {
            return shared;
        }
        let room = TUNING.sling.radius;
        let shields =
            self.slimes.iter().position(|slime| slime.shield > STRONGEST_SHIELD).map(|index| {
                let message =
                    format!("a shield takes {STRONGEST_SHIELD} hits at most; use a smaller number");
                source.problem(&format!("slimes.{index}.shield"), message)
            });
        let no_enemy = no_enemy(source, "slimes", &self.slimes, "(at: (60, 4))");
        let numbers = [
            out_of_range(source, "sling.0", self.sling.x, room..=self.size.x),
            out_of_range(source, "sling.1", self.sling.y, room..=self.size.y),
            out_of_range(source, "power", self.power, 20.0..=200.0),
        ];
        numbers.into_iter().chain([shields, no_enemy]).flatten().collect()
    }

    fn flaws(&self, source: &Source) -> Vec<Problem> {
        [self.plan().collapses(source), out_of_reach(self, source)].concat()
    }

    fn tidied(mut self) -> Self {
        let title = plain_within(&self.title, TITLE_COLUMNS);
        (self.title, self.hint) = (title, plain_within(&self.hint, HINT_COLUMNS));
        self
    }
}

fn out_of_reach(level: &Level, source: &Source) -> Vec<Problem> {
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
