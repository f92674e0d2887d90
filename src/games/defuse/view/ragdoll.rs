//! The explosion's physics: the operator as a jointed ragdoll, thrown back with the furniture.
//! It is only for show: no rule reads it.
//!
//! It is flat, and seen from the side. One unit is one pixel of the operator's sprites, the
//! ground is at `y = 0`, and the operator stands at `x = 0`, with the table on the right.

use std::sync::LazyLock;

use glam::{Vec2, vec2};
use rapier2d::prelude::*;
use serde::Deserialize;
use strum::IntoStaticStr;

use super::figure::{BodyHalf, Tint};
use crate::data::Source;
use crate::sim::{Id, Random};
use crate::time::DT;

/// Where the bomb lies.
pub const ORIGIN: Vec2 = vec2(22.0, 18.0);
const GRAVITY: f32 = 230.0;
/// The speed given to something right beside the bomb; it halves at [`HALF_FORCE_REACH`].
const FORCE: f32 = 240.0;
const HALF_FORCE_REACH: f32 = 70.0;
/// No part of a body that lies flat is higher.
const LYING_HEIGHT: f32 = 16.0;

static PIECES: LazyLock<Pieces> =
    LazyLock::new(|| Source::new("ragdoll.ron", include_str!("art/ragdoll.ron")).parse_builtin());

#[derive(Deserialize)]
struct Pieces {
    /// The torso is first.
    pieces: Vec<RagdollPiece>,
    shard_count: usize,
    shards: Vec<RagdollPiece>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RagdollPiece {
    pub kind: RagdollPieceKind,
    at: Vec2,
    half: Vec2,
    /// Which way it is thrown. A shard has none.
    pub heading: Option<Vec2>,
    hinge: Option<(usize, Vec2, (f32, f32))>,
    /// The higher are drawn over the lower.
    pub order: u8,
    pub section: Option<BodyHalf>,
    pub rods: Vec<(Vec2, Vec2, f32, Tint)>,
}

/// What the state calls a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RagdollPieceKind {
    Operator,
    Limb,
    Table,
    Laptop,
    #[default]
    Debris,
}

/// One piece, as it is now.
#[derive(Clone, Copy, Debug)]
pub struct RagdollBody {
    pub id: Id,
    pub piece: &'static RagdollPiece,
    pub pos: Vec2,
    pub vel: Vec2,
    /// Anticlockwise, in radians.
    pub angle: f32,
}

impl RagdollBody {
    /// The operator's torso, before any explosion.
    pub fn standing() -> Self {
        let piece = &PIECES.pieces[0];
        Self { id: Id(1), piece, pos: piece.at, vel: Vec2::ZERO, angle: 0.0 }
    }
}

pub struct Ragdoll {
    physics: PhysicsWorld,
    pieces: Vec<(&'static RagdollPiece, RigidBodyHandle)>,
}

impl Ragdoll {
    pub fn new(random: &mut Random) -> Self {
        let mut physics = PhysicsWorld::new();
        physics.gravity = vec2(0.0, -GRAVITY);
        physics.integration_parameters.length_unit = 20.0;
        physics.insert(
            RigidBodyBuilder::fixed().translation(vec2(0.0, -50.0)),
            ColliderBuilder::cuboid(5000.0, 50.0).friction(0.9),
        );
        let mut ragdoll = Self { physics, pieces: Vec::new() };
        PIECES.pieces.iter().for_each(|piece| ragdoll.add(piece, piece.at));
        for shard in PIECES.shards.iter().cycle().take(PIECES.shard_count) {
            ragdoll.add(shard, ORIGIN + vec2(random.spread(6.0), random.between(0.0..6.0)));
        }
        ragdoll.throw(random);
        ragdoll
    }

    fn add(&mut self, piece: &'static RagdollPiece, at: Vec2) {
        // Pieces start inside one another, so each meets the ground and nothing else.
        let groups =
            InteractionGroups::all().with_memberships(Group::GROUP_2).with_filter(Group::GROUP_1);
        let shape = match piece.section {
            Some(BodyHalf::Head) => ColliderBuilder::ball(piece.half.y).density(0.3),
            _ => ColliderBuilder::cuboid(piece.half.x, piece.half.y),
        };
        let (body, _) = self.physics.insert(
            RigidBodyBuilder::dynamic().translation(at).linear_damping(0.25).angular_damping(0.5),
            shape.friction(0.9).restitution(0.45).collision_groups(groups),
        );
        if let Some((index, joint, limits)) = piece.hinge {
            let (parent, handle) = self.pieces[index];
            let hinge = RevoluteJointBuilder::new()
                .local_anchor1(joint - parent.at)
                .local_anchor2(joint - at)
                .limits(limits.into());
            self.physics.insert_impulse_joint(handle, body, hinge);
        }
        self.pieces.push((piece, body));
    }

    /// Throws everything away from the bomb and upward; all but shards go the operator's way.
    fn throw(&mut self, random: &mut Random) {
        for &(piece, handle) in &self.pieces {
            let body = &mut self.physics.bodies[handle];
            let offset = body.translation() - ORIGIN;
            let any_way = || vec2(random.spread(1.0), random.between(0.4..1.2));
            let heading = piece.heading.unwrap_or_else(any_way);
            let speed = FORCE / (1.0 + offset.length() / HALF_FORCE_REACH);
            body.set_linvel(heading.normalize() * speed * random.between(0.75..1.15), true);
            body.set_angvel(random.between(4.0..16.0), true);
        }
    }

    /// Steps by one tick at `pace`, where 1 is real time. True if the operator hit the ground.
    pub fn step(&mut self, pace: f32) -> bool {
        let before = self.operator().vel.y;
        self.physics.integration_parameters.dt = DT * pace;
        self.topple(DT * pace);
        self.physics.step();
        self.operator().vel.y - before > 30.0
    }

    /// A ragdoll can land propped on its head and hands, or on its feet. This pushes it over.
    fn topple(&mut self, seconds: f32) {
        for &(piece, handle) in &self.pieces {
            let body = &mut self.physics.bodies[handle];
            let propped = body.translation().y > LYING_HEIGHT && body.linvel().length() < 40.0;
            if propped && matches!(piece.kind, RagdollPieceKind::Operator | RagdollPieceKind::Limb)
            {
                body.set_linvel(body.linvel() - Vec2::X * GRAVITY * seconds, true);
            }
        }
    }

    pub fn bodies(&self) -> Vec<RagdollBody> {
        (0..self.pieces.len()).map(|index| self.body(index)).collect()
    }

    /// The torso.
    pub fn operator(&self) -> RagdollBody {
        self.body(0)
    }

    fn body(&self, index: usize) -> RagdollBody {
        let (piece, handle) = self.pieces[index];
        let body = &self.physics.bodies[handle];
        let angle = libm::atan2f(body.rotation().im, body.rotation().re);
        RagdollBody {
            id: Id(index as u32 + 1),
            piece,
            pos: body.translation(),
            vel: body.linvel(),
            angle,
        }
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/view/ragdoll.rs"]
mod tests;
