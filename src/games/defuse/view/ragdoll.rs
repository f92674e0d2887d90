//! The explosion's physics: the operator as a jointed ragdoll, thrown back with the furniture.
//! It is only for show: no rule reads it.
//!
//! It is flat, and seen from the side. One unit is one pixel of the operator's sprites, the
//! ground is at `y = 0`, and the operator stands at `x = 0`, with the table on the right.

use glam::{Vec2, vec2};
use rapier2d::prelude::*;
use strum::IntoStaticStr;

use crate::sim::{Id, Random};
use crate::time::DT;

/// Where the bomb lies.
pub const ORIGIN: Vec2 = vec2(22.0, 18.0);
/// Where the middle of the operator's body is, before the blast.
pub const TORSO: Vec2 = vec2(0.0, 17.5);
const GRAVITY: f32 = 230.0;
/// The speed given to something right beside the bomb; it halves at [`HALF_FORCE_REACH`].
const FORCE: f32 = 240.0;
const HALF_FORCE_REACH: f32 = 70.0;
/// No part of a body that lies flat is higher.
const LYING_HEIGHT: f32 = 16.0;
const SHARDS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Torso,
    Head,
    Limb(Limb),
    TableTop,
    TableLeg,
    LaptopBase,
    LaptopLid,
    Shard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limb {
    UpperArm,
    Forearm,
    Thigh,
    Shin,
}

/// What the state calls a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Operator,
    Limb,
    Table,
    Laptop,
    Debris,
}

impl Piece {
    pub fn kind(self) -> Kind {
        match self {
            Self::Torso => Kind::Operator,
            Self::Head | Self::Limb(_) => Kind::Limb,
            Self::TableTop => Kind::Table,
            Self::LaptopBase => Kind::Laptop,
            Self::TableLeg | Self::LaptopLid | Self::Shard => Kind::Debris,
        }
    }

    /// Half its width and height, as it stood before the blast.
    pub fn half_size(self) -> Vec2 {
        match self {
            Self::Torso => vec2(4.0, 5.5),
            Self::Head => vec2(6.0, 7.0),
            Self::Limb(Limb::UpperArm | Limb::Forearm) => vec2(1.5, 3.0),
            Self::Limb(Limb::Thigh | Limb::Shin) => vec2(2.0, 3.0),
            Self::TableTop => vec2(12.0, 1.2),
            Self::TableLeg => vec2(1.0, 6.0),
            Self::LaptopBase => vec2(5.0, 1.0),
            Self::LaptopLid => vec2(1.0, 5.0),
            Self::Shard => vec2(1.5, 1.0),
        }
    }
}

/// One piece, as it is now.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub id: Id,
    pub piece: Piece,
    pub pos: Vec2,
    pub vel: Vec2,
    /// Anticlockwise, in radians.
    pub angle: f32,
}

pub struct Ragdoll {
    physics: PhysicsWorld,
    /// The torso is first.
    pieces: Vec<(Piece, RigidBodyHandle)>,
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
        ragdoll.add_operator();
        ragdoll.add_furniture();
        for _ in 0..SHARDS {
            ragdoll.add(Piece::Shard, ORIGIN + vec2(random.spread(6.0), random.between(0.0..6.0)));
        }
        ragdoll.throw(random);
        ragdoll
    }

    fn add_operator(&mut self) {
        let torso = self.add(Piece::Torso, TORSO);
        let head = self.add(Piece::Head, vec2(0.0, 30.0));
        self.join(torso, head, vec2(0.0, 23.0), [-0.5, 0.5]);
        for side in [-1.0_f32, 1.0] {
            // Each joint's limits, inwards and outwards.
            for (upper, lower, top, swing, bend) in [
                (Limb::Thigh, Limb::Shin, vec2(2.6, 12.0), [-0.2, 1.2], [-1.3, 0.3]),
                (Limb::UpperArm, Limb::Forearm, vec2(6.0, 21.0), [0.0, 2.6], [-0.3, 1.7]),
            ] {
                let down = |by: f32| vec2(top.x * side, top.y - by);
                let limits = |[inwards, outwards]: [f32; 2]| {
                    if side > 0.0 { [inwards, outwards] } else { [-outwards, -inwards] }
                };
                let upper = self.add(Piece::Limb(upper), down(3.0));
                let lower = self.add(Piece::Limb(lower), down(9.0));
                self.join(torso, upper, down(0.0), limits(swing));
                self.join(upper, lower, down(6.0), limits(bend));
            }
        }
    }

    fn add_furniture(&mut self) {
        let top = self.add(Piece::TableTop, vec2(19.0, 13.5));
        for x in [10.0, 28.0] {
            let leg = self.add(Piece::TableLeg, vec2(x, 6.2));
            self.join(top, leg, vec2(x, 12.5), [-0.3, 0.3]);
        }
        let base = self.add(Piece::LaptopBase, vec2(13.0, 16.0));
        let lid = self.add(Piece::LaptopLid, vec2(18.0, 21.5));
        self.join(base, lid, vec2(18.0, 16.5), [-1.2, 1.3]);
    }

    fn add(&mut self, piece: Piece, at: Vec2) -> RigidBodyHandle {
        // Pieces start inside one another, so each meets the ground and nothing else.
        let groups =
            InteractionGroups::all().with_memberships(Group::GROUP_2).with_filter(Group::GROUP_1);
        let half = piece.half_size();

        let shape = match piece {
            Piece::Head => ColliderBuilder::ball(half.y).density(0.3),
            _ => ColliderBuilder::cuboid(half.x, half.y),
        };
        let (body, _) = self.physics.insert(
            RigidBodyBuilder::dynamic().translation(at).linear_damping(0.25).angular_damping(0.5),
            shape.friction(0.9).restitution(0.45).collision_groups(groups),
        );
        self.pieces.push((piece, body));
        body
    }

    /// Hinges two bodies at a point of the world, to turn within `limits`.
    fn join(&mut self, a: RigidBodyHandle, b: RigidBodyHandle, at: Vec2, limits: [f32; 2]) {
        let anchor = |body: RigidBodyHandle| at - self.physics.bodies[body].translation();
        let hinge = RevoluteJointBuilder::new()
            .local_anchor1(anchor(a))
            .local_anchor2(anchor(b))
            .limits(limits);
        self.physics.insert_impulse_joint(a, b, hinge);
    }

    /// Throws everything away from the bomb and upward; all but shards go the operator's way.
    fn throw(&mut self, random: &mut Random) {
        for &(piece, handle) in &self.pieces {
            let body = &mut self.physics.bodies[handle];
            let offset = body.translation() - ORIGIN;
            let heading = match piece.kind() {
                _ if piece == Piece::Shard => vec2(random.spread(1.0), random.between(0.4..1.2)),
                // Hands and feet are flung outwards, so that the body flies spreadeagled.
                _ if matches!(piece, Piece::Limb(Limb::Forearm | Limb::Shin)) => {
                    vec2(body.translation().x.signum() * 1.6 - 0.6, 1.0)
                }
                Kind::Operator | Kind::Limb => vec2(-1.0, 1.0),
                Kind::Laptop => vec2(-0.5, 1.0),
                Kind::Table | Kind::Debris => vec2(-0.36, 1.0),
            };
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
            if propped && matches!(piece.kind(), Kind::Operator | Kind::Limb) {
                body.set_linvel(body.linvel() - Vec2::X * GRAVITY * seconds, true);
            }
        }
    }

    pub fn bodies(&self) -> Vec<Body> {
        (0..self.pieces.len()).map(|index| self.body(index)).collect()
    }

    /// The torso.
    pub fn operator(&self) -> Body {
        self.body(0)
    }

    fn body(&self, index: usize) -> Body {
        let (piece, handle) = self.pieces[index];
        let body = &self.physics.bodies[handle];
        let angle = libm::atan2f(body.rotation().im, body.rotation().re);
        Body { id: Id(index as u32 + 1), piece, pos: body.translation(), vel: body.linvel(), angle }
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/view/ragdoll.rs"]
mod tests;
