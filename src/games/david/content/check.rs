//! What can be wrong with a level file, down to an enemy that no throw can reach.

use glam::Vec2;

use super::campaign::BUILT_IN;
use super::level::EnemySpec;
use super::{Enemy, Level, Piece, TUNING};
use crate::data::{Findings, Problem, Source};
use crate::games::BuiltInLevels;
use crate::games::sling::level::SlingLevel;
use crate::sim::siege::{BodySpec, Ground, Plan, PossibleShots, ReachTraits, Shape};

const MOST_ROCKS: usize = 6;
const MOST_PROPS: usize = 32;
const MOST_FIXTURES: usize = 16;
/// How many spins are tried, each at every other degree.
const SPINS: u32 = 12;

impl SlingLevel for Level {
    type Piece = Piece;

    const COLUMNS: [usize; 2] = [22, 76];

    fn built_in() -> &'static BuiltInLevels<Self> {
        &BUILT_IN
    }

    fn words(&mut self) -> [&mut String; 2] {
        [&mut self.title, &mut self.hint]
    }

    fn plan(&self) -> Plan<'_, Piece> {
        self.plan_with(EnemySpec::body)
    }

    fn check_fields(&self, findings: &mut Findings) {
        let advice = "there is no enemy; add one, such as `enemies: [(kind: Scout, at: (60, 7))]`";
        findings.require(!self.enemies.is_empty(), "enemies", advice);
        let giants = self.enemies.iter().enumerate().filter(|it| it.1.kind == Enemy::Goliath);
        for (index, _) in giants.skip(1) {
            findings.add(&format!("enemies.{index}"), "there is only one Goliath; remove this one");
        }
        let advice = format!("give David 1 to {MOST_ROCKS} rocks");
        findings.require((1..=MOST_ROCKS).contains(&self.rocks.len()), "rocks", &advice);
        self.brief().check(findings);
        findings.count("fixtures", "fixtures", self.fixtures.len(), MOST_FIXTURES);
        findings.count("props", "props", self.props.len(), MOST_PROPS);
        let is_inside = |at: Vec2| at.cmpge(Vec2::ZERO).all() && at.cmple(Self::SIZE).all();
        for (index, prop) in self.props.iter().enumerate() {
            let path = format!("props.{index}.at");
            findings.require(is_inside(prop.at), &path, "this is outside the level; move it in");
        }
        findings.number("guide", self.guide, 0.1..=2.0);
        findings.point("david", self.david, Vec2::new(10.0, 5.0), Vec2::new(70.0, 24.0));
        for (index, enemy) in self.enemies.iter().enumerate() {
            findings.number(&format!("enemies.{index}.patrol"), enemy.patrol, -60.0..=60.0);
        }
    }

    fn review(&self, findings: &mut Findings) {
        self.review_fields(findings);
    }

    fn out_of_reach(&self, source: &Source) -> Vec<Problem> {
        let is_standing = is_ground(self, self.david - Vec2::Y * 0.5);
        if !is_standing || is_ground(self, self.david + Vec2::Y) || is_ground(self, self.sling()) {
            let message =
                "David must stand on the ground, in the open; set `david` to a spot on it";
            return vec![source.problem("david", message)];
        }
        let traits = |piece| match piece {
            Piece::Enemy(enemy, _) => {
                ReachTraits { is_enemy: true, is_blast_proof: enemy == Enemy::Goliath, blast: None }
            }
            Piece::Smashup(smashup) => ReachTraits {
                blast: smashup.tuning().burst.map(|burst| burst.radius),
                ..ReachTraits::default()
            },
            Piece::Block | Piece::Rock(_) | Piece::Fixture(_) => ReachTraits::default(),
        };
        let message =
            "no throw can reach this enemy; open a way through what shields him, or move him";
        self.plan_with(beat).unreachable(source, &possible_shots(self), traits, message)
    }
}

fn possible_shots(level: &Level) -> PossibleShots {
    let rocks = || level.rocks.iter().map(|rock| rock.tuning());
    let pace = rocks().map(|rock| rock.pace).fold(0.0, f32::max);
    let slowest =
        TUNING.whirl.least_spin * rocks().map(|rock| rock.pace).fold(pace, f32::min) / pace;
    let volley = |step: u32| {
        let spin = slowest + (TUNING.whirl.most_spin - slowest) * step as f32 / (SPINS - 1) as f32;
        let aims = (-90..90).map(|half| Vec2::from_angle((half as f32 * 2.0).to_radians()));
        let radius = TUNING.whirl.radius;
        aims.map(|aim| (level.sling() + aim.perp() * radius, aim * spin * radius * pace)).collect()
    };
    PossibleShots {
        volleys: (0..SPINS).rev().map(volley).collect(),
        radius: rocks().map(|rock| rock.radius).fold(f32::INFINITY, f32::min),
        stray: 0.0,
        blast: rocks().filter_map(|rock| rock.burst).map(|burst| burst.radius).reduce(f32::max),
    }
}

/// One body for everywhere that a sentry may be: along his beat, and below it if he walks off an edge.
fn beat(enemy: &EnemySpec) -> (Piece, BodySpec) {
    let (piece, body) = enemy.body();
    if enemy.patrol == 0.0 {
        return (piece, body);
    }
    let corner = Vec2::new(enemy.at.x + enemy.patrol.min(0.0), 0.0);
    let size = body.shape.size + Vec2::new(enemy.patrol.abs(), enemy.at.y);
    (piece, BodySpec { shape: Shape::rectangle(size), centre: corner + size / 2.0, ..body })
}

fn is_ground(level: &Level, point: Vec2) -> bool {
    level.ground.iter().any(|piece| match *piece {
        Ground::Land(_) => piece.height_at(point.x, Level::SIZE.x).is_some_and(|top| point.y < top),
        Ground::Rock { at, size, shape } => {
            Shape { form: shape, size }.contains(point - at - size / 2.0)
        }
    })
}
