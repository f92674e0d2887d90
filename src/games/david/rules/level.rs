//! The level file, and its checks. `docs/levels/david.md` is the reference.

use glam::Vec2;
use serde::Deserialize;
use strum::IntoStaticStr;

use super::{Enemy, Par, Piece, Rock, Smashup, reach};
use crate::data::{LevelFile, Problem, Source, plain_within};
use crate::sim::siege::{Block, BodySpec, Ground, Plan, Rope, no_enemy, out_of_range};

const MOST_ROCKS: usize = 6;
const MOST_PROPS: usize = 32;
const TITLE_COLUMNS: usize = 22;
const HINT_COLUMNS: usize = 76;

/// So that no rock can shove him.
const GIANT_DENSITY: f32 = 12.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "DavidLevel", deny_unknown_fields)]
pub struct Level {
    pub title: String,
    #[serde(default)]
    pub hint: String,
    #[serde(default)]
    pub region: Region,
    pub par: Par,
    pub rocks: Vec<Rock>,
    /// How many seconds of a throw's flight the dotted line shows.
    #[serde(default = "usual_guide")]
    pub guide: f32,
    /// Where his feet are.
    #[serde(default = "usual_place")]
    pub david: Vec2,
    pub ground: Vec<Ground>,
    #[serde(default)]
    blocks: Vec<Block>,
    #[serde(default)]
    ropes: Vec<Rope>,
    #[serde(default)]
    pub(super) enemies: Vec<Post>,
    #[serde(default)]
    pub(super) smashups: Vec<Placed<Smashup>>,
    #[serde(default)]
    pub props: Vec<Placed<Prop>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Region {
    #[default]
    Hills,
    Valley,
    Camp,
}

/// Scenery that nothing touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Prop {
    Tent,
    Banner,
    Fire,
    Torch,
    Palm,
    Olive,
    Sheep,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placed<T> {
    pub kind: T,
    /// The bottom-left corner.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Post {
    pub kind: Enemy,
    pub at: Vec2,
    /// How far to the right he walks and back, once the first rock is thrown.
    #[serde(default)]
    pub patrol: f32,
}

fn usual_guide() -> f32 {
    0.35
}

fn usual_place() -> Vec2 {
    Vec2::new(13.0, 7.0)
}

impl Level {
    /// Every level is what an 80x24 window shows, so that no throw is blind.
    pub const SIZE: Vec2 = Vec2::new(80.0, 44.0);
    /// From David's feet to the hand that holds the sling.
    pub const RAISED_HAND: Vec2 = Vec2::new(-4.5, 11.5);

    /// The centre of the whirl.
    pub fn sling(&self) -> Vec2 {
        self.david + Self::RAISED_HAND
    }

    /// The height of the land at `x`, unless there is a pit.
    pub fn land_at(&self, x: f32) -> Option<f32> {
        Ground::land_at(&self.ground, x, Self::SIZE.x)
    }

    pub(super) fn plan(&self) -> Plan<'_, Piece> {
        self.plan_with(Post::body)
    }

    /// With the body that `enemy` gives for each.
    pub(super) fn plan_with(&self, enemy: fn(&Post) -> (Piece, BodySpec)) -> Plan<'_, Piece> {
        let smashups = self.smashups.iter().map(|&Placed { kind, at }| {
            (Piece::Smashup(kind), BodySpec::target(at, kind.tuning().size, kind.tuning().health))
        });
        Plan::new(Self::SIZE, &self.ground, &self.ropes)
            .blocks(Piece::Block, &self.blocks)
            .bodies("enemies", self.enemies.iter().map(enemy))
            .bodies("smashups", smashups)
    }
}

impl LevelFile for Level {
    fn faults(&self, source: &Source) -> Vec<Problem> {
        let unless = |is_fine: bool, path: &str, message: &str| {
            (!is_fine).then(|| source.problem(path, message))
        };
        let is_inside = |at: Vec2| at.cmpge(Vec2::ZERO).all() && at.cmple(Self::SIZE).all();
        let giants = self.enemies.iter().filter(|post| post.kind == Enemy::Goliath).count();
        let stray_prop = self.props.iter().position(|prop| !is_inside(prop.at));
        let [low, middle, top] = self.par.0;
        let patrol = (0..).zip(&self.enemies).find_map(|(index, post): (usize, _)| {
            out_of_range(source, &format!("enemies.{index}.patrol"), post.patrol, -60.0..=60.0)
        });
        let problems = [
            no_enemy(source, "enemies", &self.enemies, "(kind: Scout, at: (60, 7))"),
            unless(giants <= 1, "enemies", "there is only one Goliath; remove the others"),
            unless(
                (1..=MOST_ROCKS).contains(&self.rocks.len()),
                "rocks",
                &format!("give David 1 to {MOST_ROCKS} rocks"),
            ),
            unless(
                0 < low && low < middle && middle < top,
                "par",
                "give three rising scores above 0, such as `par: (4000, 9000, 18000)`",
            ),
            unless(
                self.props.len() <= MOST_PROPS,
                "props",
                &format!("there are more props than the limit of {MOST_PROPS}; remove some"),
            ),
            stray_prop.map(|index| {
                source
                    .problem(&format!("props.{index}.at"), "this is outside the level; move it in")
            }),
            out_of_range(source, "guide", self.guide, 0.1..=2.0),
            out_of_range(source, "david.0", self.david.x, 10.0..=70.0),
            out_of_range(source, "david.1", self.david.y, 5.0..=24.0),
            patrol,
        ];
        self.plan().problems(source).into_iter().chain(problems.into_iter().flatten()).collect()
    }

    fn flaws(&self, source: &Source) -> Vec<Problem> {
        [self.plan().collapses(source), reach::problems(self, source)].concat()
    }

    fn tidied(self) -> Self {
        let title = plain_within(&self.title, TITLE_COLUMNS);
        Self { title, hint: plain_within(&self.hint, HINT_COLUMNS), ..self }
    }
}

impl Post {
    pub(super) fn body(&self) -> (Piece, BodySpec) {
        let body = BodySpec::target(self.at, self.kind.tuning().size, self.kind.tuning().health);
        let density = if self.kind == Enemy::Goliath { GIANT_DENSITY } else { body.density };
        (Piece::Enemy(self.kind, self.kind == Enemy::Shield), BodySpec { density, ..body })
    }
}
