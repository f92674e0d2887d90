//! What can be wrong with a level file, down to a slime that no shot can reach.

use glam::Vec2;

use super::campaign::BUILT_IN;
use super::level::Slime;
use super::{Ammo, Level, Piece, TUNING};
use crate::data::{Problem, Source};
use crate::games::BuiltInLevels;
use crate::games::sling::level::SlingLevel;
use crate::sim::siege::{Findings, GRAVITY, Plan, PossibleShots, ReachTraits};

const STRONGEST_SHIELD: u8 = 3;
/// How many strengths of pull are tried, each at every whole degree.
const POWERS: u32 = 16;

impl SlingLevel for Level {
    type Piece = Piece;

    const COLUMNS: [usize; 2] = [24, 72];

    fn built_in() -> &'static BuiltInLevels<Self> {
        &BUILT_IN
    }

    fn words(&mut self) -> [&mut String; 2] {
        [&mut self.title, &mut self.hint]
    }

    fn plan(&self) -> Plan<'_, Piece> {
        Plan::new(self.size, &self.ground, &self.ropes)
            .blocks(Piece::Block, &self.blocks)
            .bodies(
                "barriers",
                self.barriers.iter().map(|barrier| (Piece::Barrier, barrier.body())),
            )
            .bodies("slimes", self.slimes.iter().map(Slime::body))
    }

    fn check_fields(&self, findings: &mut Findings) {
        let room = Vec2::splat(TUNING.sling.radius);
        findings.point("sling", self.sling, room, self.size.max(room));
        findings.number("power", self.power, 20.0..=200.0);
        let advice =
            format!("a shield takes {STRONGEST_SHIELD} hits at most; use a smaller number");
        if let Some(index) = self.slimes.iter().position(|slime| slime.shield > STRONGEST_SHIELD) {
            findings.add(&format!("slimes.{index}.shield"), &advice);
        }
        let advice = "there is no enemy; add one, such as `slimes: [(at: (60, 4))]`";
        findings.require(!self.slimes.is_empty(), "slimes", advice);
    }

    fn out_of_reach(&self, source: &Source) -> Vec<Problem> {
        let volley = |step: u32| {
            let speed = self.power * step as f32 / POWERS as f32;
            let aim = |degrees: u8| Vec2::from_angle(f32::from(degrees).to_radians());
            (0..=90).map(|degrees| (self.sling, aim(degrees) * speed)).collect()
        };
        let has = |ammo| self.ammo().contains(&ammo);
        let possible_shots = PossibleShots {
            volleys: (1..=POWERS).rev().map(volley).collect(),
            radius: TUNING.shot.radius,
            stray: match () {
                () if has(Ammo::Homing) => f32::INFINITY,
                () if has(Ammo::Multi) => TUNING.split_angle * self.power * self.power / GRAVITY,
                () => 0.0,
            },
            blast: has(Ammo::Bomb).then_some(TUNING.bomb.radius),
        };
        let traits = |piece| match piece {
            Piece::Slime { explosive, .. } => {
                let blast = explosive.then_some(TUNING.explosive_slime.radius);
                ReachTraits { is_enemy: true, blast, ..ReachTraits::default() }
            }
            _ => ReachTraits::default(),
        };
        let message = "no shot can reach this slime; open a way through what shields it, move it \
                   nearer and to the right of the sling, or raise `power`";
        self.plan().unreachable(source, &possible_shots, traits, message)
    }
}
