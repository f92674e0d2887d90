//! The entries of a level file that become bodies: slimes, barriers, balloons and the Queen.

use glam::Vec2;
use serde::Deserialize;

use super::{Breed, Need, Piece, SlimeTraits, TUNING, Wind};
use crate::sim::siege::{BodyMotion, BodySpec, PatrolPath, Role, Shape};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slime {
    pub at: Vec2,
    #[serde(default)]
    pub shield: u8,
    #[serde(default)]
    pub explosive: bool,
    /// Only for show.
    #[serde(default)]
    crown: bool,
    #[serde(default)]
    twin: bool,
    #[serde(default)]
    pub needs: Option<Need>,
    /// With one it has wings.
    #[serde(default)]
    path: Vec<Vec2>,
    #[serde(default = "PatrolPath::usual_speed")]
    speed: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Barrier {
    pub at: Vec2,
    size: Vec2,
    #[serde(default)]
    path: Vec<Vec2>,
    #[serde(default = "PatrolPath::usual_speed")]
    pub speed: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Balloon {
    pub at: Vec2,
}

/// Where the Queen waits for one of the hits that it takes to beat her.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perch {
    pub at: Vec2,
    #[serde(default)]
    path: Vec<Vec2>,
    #[serde(default = "PatrolPath::usual_speed")]
    speed: f32,
    #[serde(default)]
    pub says: String,
    /// They blow while she is here.
    #[serde(default)]
    pub winds: Vec<Wind>,
}

/// The track of something that moves, and where its middle starts.
#[derive(Clone, Debug)]
pub struct Patrol {
    pub start: Vec2,
    pub track: PatrolPath,
}

impl Patrol {
    fn new(at: Vec2, size: Vec2, path: &[Vec2], speed: f32) -> Self {
        Self { start: at + size / 2.0, track: PatrolPath { stops: path.to_vec(), speed } }
    }
}

impl Slime {
    fn traits(&self) -> SlimeTraits {
        let breed = if self.twin { Breed::Twin } else { Breed::Plain };
        let Self { explosive, crown, needs, .. } = *self;
        SlimeTraits { breed, explosive, crown, needs, winged: !self.path.is_empty() }
    }

    pub fn size(&self) -> Vec2 {
        self.traits().breed.size()
    }

    pub fn patrol(&self) -> Patrol {
        Patrol::new(self.at, self.size(), &self.path, self.speed)
    }

    pub(super) fn body(&self) -> (Piece, BodySpec) {
        let mut body = BodySpec::target(self.at, self.size(), f32::from(self.shield) + 1.0);
        if self.traits().winged {
            body.motion = BodyMotion::Driven(self.patrol().track);
        }
        (Piece::Slime(self.traits()), body)
    }
}

impl Barrier {
    pub fn patrol(&self) -> Patrol {
        Patrol::new(self.at, self.size, &self.path, self.speed)
    }

    pub(super) fn body(&self) -> (Piece, BodySpec) {
        let Patrol { start, track } = self.patrol();
        let body = BodySpec::new(Role::Prop, Shape::rectangle(self.size), start);
        let motion = BodyMotion::Driven(track);
        (Piece::Barrier, BodySpec { motion, bounce: TUNING.barrier_bounce, friction: 0.0, ..body })
    }
}

impl Balloon {
    pub(super) fn body(&self) -> (Piece, BodySpec) {
        let balloon = &TUNING.balloon;
        let shape = Shape::ball(balloon.radius);
        let body = BodySpec {
            health: Some(1.0),
            density: balloon.mass / shape.area(),
            gravity: -balloon.lift / balloon.mass,
            upright: true,
            ..BodySpec::new(Role::Target, shape, self.at + balloon.radius)
        };
        (Piece::Balloon, body)
    }
}

impl Perch {
    pub const SAYS_COLUMNS: usize = 64;

    pub fn patrol(&self) -> Patrol {
        Patrol::new(self.at, Breed::Queen.size(), &self.path, self.speed)
    }

    /// The Queen, here, with `hits` to take.
    pub(super) fn body(&self, hits: usize) -> (Piece, BodySpec) {
        let traits = SlimeTraits { breed: Breed::Queen, winged: true, ..SlimeTraits::default() };
        let body = BodySpec::target(self.at, Breed::Queen.size(), hits as f32);
        (Piece::Slime(traits), BodySpec { motion: BodyMotion::Driven(self.patrol().track), ..body })
    }
}
