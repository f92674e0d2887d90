//! What can be wrong with a level file, down to a slime that no shot can reach.

use glam::Vec2;

use super::bodies::{Balloon, Barrier, Slime};
use super::campaign::BUILT_IN;
use super::{Ammo, Breed, Level, Piece, TUNING, Wind};
use crate::data::{Findings, Problem, Source};
use crate::games::BuiltInLevels;
use crate::games::sling::level::SlingLevel;
use crate::sim::siege::{GRAVITY, Plan, PossibleShots, ReachTraits};

const STRONGEST_SHIELD: u8 = 3;
/// Each takes a shot, and there are five.
const MOST_PERCHES: usize = 5;
const MOST_PORTALS: usize = 4;
const MOST_WINDS: usize = 8;
const STRONGEST_WIND: Vec2 = Vec2::splat(400.0);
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
            .bodies("barriers", self.barriers.iter().map(Barrier::body))
            .bodies("slimes", self.slimes.iter().map(Slime::body))
            .bodies("balloons", self.balloons.iter().map(Balloon::body))
            .bodies("queen", self.queen.first().map(|perch| perch.body(self.queen.len())))
    }

    fn check_fields(&self, findings: &mut Findings) {
        let room = Vec2::splat(TUNING.sling.radius);
        findings.point("sling", self.sling, room, self.size.max(room));
        findings.number("power", self.power, 20.0..=200.0);
        let advice =
            format!("a shield takes {STRONGEST_SHIELD} hits at most; use a smaller number");
        for (index, slime) in self.slimes.iter().enumerate() {
            let path = format!("slimes.{index}.shield");
            findings.require(slime.shield <= STRONGEST_SHIELD, &path, &advice);
        }
        let advice = "there is no enemy; add one, such as `slimes: [(at: (60, 4))]`";
        findings.require(self.slimes.len() + self.queen.len() > 0, "slimes", advice);
        self.check_winds("winds", &self.winds, findings);
        self.brief().check(findings);
        self.check_portals(findings);
        self.check_perches(findings);
    }

    fn review(&self, findings: &mut Findings) {
        self.review_fields(findings);
    }

    fn out_of_reach(&self, source: &Source) -> Vec<Problem> {
        let volley = |step: u32| {
            let speed = self.power * step as f32 / POWERS as f32;
            let aim = |degrees: u16| Vec2::from_angle(f32::from(degrees).to_radians());
            let exits = self.portals.iter().flat_map(|portal| {
                let all_round = (0..360).step_by(6).map(|degrees| aim(degrees) * speed * 1.5);
                all_round.map(|velocity| (portal.to, portal.exit_velocity(velocity)))
            });
            (0..=90).map(|degrees| (self.sling, aim(degrees) * speed)).chain(exits).collect()
        };
        let has = |ammo| self.ammo().contains(&ammo);
        let is_windy =
            !self.winds.is_empty() || self.queen.iter().any(|perch| !perch.winds.is_empty());
        let possible_shots = PossibleShots {
            volleys: (1..=POWERS).rev().map(volley).collect(),
            radius: TUNING.shot.radius,
            stray: match () {
                () if has(Ammo::Homing) || is_windy => f32::INFINITY,
                () if has(Ammo::Multi) => TUNING.split_angle * self.power * self.power / GRAVITY,
                () => 0.0,
            },
            blast: has(Ammo::Bomb).then_some(TUNING.bomb.radius),
        };
        let traits = |piece| match piece {
            Piece::Slime(slime) => {
                let blast = slime.explosive.then_some(TUNING.explosive_slime.radius);
                ReachTraits { is_enemy: true, blast, ..ReachTraits::default() }
            }
            _ => ReachTraits::default(),
        };
        let message = "no shot can reach this slime; open a way through what shields it, move it \
                   nearer and to the right of the sling, or raise `power`";
        self.plan().unreachable(source, &possible_shots, traits, message)
    }
}

impl Level {
    fn check_winds(&self, field: &str, winds: &[Wind], findings: &mut Findings) {
        findings.count(field, "winds", winds.len(), MOST_WINDS);
        for (index, wind) in winds.iter().enumerate().take(MOST_WINDS) {
            let path = |part| format!("{field}.{index}.{part}");
            if findings.point(&path("size"), wind.size, Vec2::ONE, self.size) {
                findings.point(&path("at"), wind.at, Vec2::ZERO, self.size - wind.size);
            }
            findings.point(&path("push"), wind.push, -STRONGEST_WIND, STRONGEST_WIND);
        }
    }

    fn check_portals(&self, findings: &mut Findings) {
        findings.count("portals", "portals", self.portals.len(), MOST_PORTALS);
        for (index, portal) in self.portals.iter().enumerate().take(MOST_PORTALS) {
            let path = |part| format!("portals.{index}.{part}");
            for (end, point) in [("from", portal.from), ("to", portal.to)] {
                if findings.point(&path(end), point, Vec2::ZERO, self.size) {
                    let advice = "this end is inside the ground; move it into the open";
                    findings.require(!self.is_solid(point), &path(end), advice);
                }
            }
            findings.number(&path("heading"), portal.heading.unwrap_or(0.0), -360.0..=360.0);
            let is_clear = self.portals.iter().all(|other| !other.takes(portal.to));
            let advice = "this exit is inside a portal's mouth; move them apart";
            findings.require(is_clear, &path("to"), advice);
        }
    }

    fn check_perches(&self, findings: &mut Findings) {
        findings.count("queen", "perches", self.queen.len(), MOST_PERCHES);
        for (index, perch) in self.queen.iter().enumerate().take(MOST_PERCHES) {
            let (path, patrol) = (format!("queen.{index}"), perch.patrol());
            // The plan has checked the first, where she starts.
            if index > 0 {
                let furthest = self.size - Breed::Queen.size();
                findings.point(&format!("{path}.at"), perch.at, Vec2::ZERO, furthest);
                patrol.track.check(&path, self.size, findings);
                let advice = "this perch is inside the ground; move it into the open";
                findings.require(!self.is_solid(patrol.start), &path, advice);
            }
            self.check_winds(&format!("{path}.winds"), &perch.winds, findings);
        }
    }
}
