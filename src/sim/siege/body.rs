//! Bodies: how a game asks for one, and how it sees one.

use glam::Vec2;
use rapier2d::prelude::*;

use super::{Form, Material, PatrolPath, Shape};
use crate::sim::Id;
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Shatters when it breaks.
    Block(Material),
    /// An enemy or a bonus item. It stays in one piece when it breaks.
    Target,
    /// Never tunnels, cuts ropes, goes on through what it breaks, and ignores other projectiles.
    Projectile,
    /// Anything else, such as a barrier.
    Prop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BodyMotion {
    Free,
    /// Turns about its centre, like a seesaw.
    Pinned,
    Driven(PatrolPath),
}

/// A body to be made. Start from a constructor and change fields with `..`.
#[derive(Clone, Debug, PartialEq)]
pub struct BodySpec {
    pub role: Role,
    pub shape: Shape,
    pub centre: Vec2,
    /// Radians, anticlockwise.
    pub angle: f32,
    pub velocity: Vec2,
    pub motion: BodyMotion,
    /// `None` never breaks.
    pub health: Option<f32>,
    pub density: f32,
    pub friction: f32,
    /// The share of speed kept in a rebound. The bouncier of two bodies decides.
    pub bounce: f32,
    /// Never tips over.
    pub upright: bool,
    /// Multiplies gravity. Below zero the body rises.
    pub gravity: f32,
}

impl BodySpec {
    pub fn new(role: Role, shape: Shape, centre: Vec2) -> Self {
        Self {
            role,
            shape,
            centre,
            angle: 0.0,
            velocity: Vec2::ZERO,
            motion: BodyMotion::Free,
            health: None,
            density: 1.0,
            friction: 0.7,
            bounce: 0.0,
            upright: false,
            gravity: 1.0,
        }
    }

    pub fn block(material: Material, shape: Shape, centre: Vec2) -> Self {
        let properties = material.properties();
        Self {
            health: properties.strength.map(|strength| strength * shape.area()),
            density: properties.density,
            friction: properties.friction,
            ..Self::new(Role::Block(material), shape, centre)
        }
    }

    /// An upright box whose bottom-left corner is `at`.
    pub fn target(at: Vec2, size: Vec2, health: f32) -> Self {
        let body = Self::new(Role::Target, Shape::rectangle(size), at + size / 2.0);
        Self { health: Some(health), density: 0.8, upright: true, ..body }
    }

    pub fn projectile(centre: Vec2, radius: f32, mass: f32, velocity: Vec2) -> Self {
        let shape = Shape::ball(radius);
        let body = Self::new(Role::Projectile, shape, centre);
        Self { velocity, density: mass / shape.area(), bounce: 0.3, ..body }
    }

    /// The upright box round it.
    pub fn bounds(&self) -> Aabb {
        self.shape.bounds(self.angle).translated(self.centre)
    }

    pub(super) fn contains(&self, point: Vec2) -> bool {
        self.shape.contains(self.pose().inverse_transform_point(point))
    }

    pub(super) fn pose(&self) -> Pose {
        Pose::new(self.centre, self.angle)
    }

    pub(super) fn rigid_body(&self) -> RigidBodyBuilder {
        let body = match self.motion {
            BodyMotion::Free => RigidBodyBuilder::dynamic(),
            BodyMotion::Pinned => RigidBodyBuilder::dynamic().lock_translations(),
            BodyMotion::Driven(_) => RigidBodyBuilder::kinematic_position_based(),
        };
        // Rapier has no rolling resistance; without this a ball would never stop.
        let spin_damping = match (self.shape.form, self.role) {
            (Form::Ball, Role::Projectile) => 5.0,
            (Form::Ball, _) => 1.0,
            _ => 0.2,
        };
        let body = if self.upright { body.lock_rotations() } else { body };
        body.pose(self.pose())
            .linvel(self.velocity)
            .gravity_scale(self.gravity)
            .angular_damping(spin_damping)
            .ccd_enabled(self.role == Role::Projectile)
    }

    pub(super) fn collider(&self) -> ColliderBuilder {
        let layer = if self.role == Role::Projectile {
            CollisionLayer::Projectile
        } else {
            CollisionLayer::Body
        };
        ColliderBuilder::new(self.shape.solid())
            .density(self.density)
            .friction(self.friction)
            .restitution(self.bounce)
            .restitution_combine_rule(CoefficientCombineRule::Max)
            .collision_groups(layer.groups())
    }
}

/// Decides what touches what.
#[derive(Clone, Copy)]
pub(super) enum CollisionLayer {
    Terrain,
    Body,
    Projectile,
    Debris,
}

impl CollisionLayer {
    pub fn groups(self) -> InteractionGroups {
        let touches = match self {
            Self::Terrain => Group::ALL,
            Self::Body => Self::Terrain.bit() | Self::Body.bit() | Self::Projectile.bit(),
            Self::Projectile => Self::Terrain.bit() | Self::Body.bit(),
            Self::Debris => Self::Terrain.bit(),
        };
        InteractionGroups::new(self.bit(), touches, InteractionTestMode::And)
    }

    fn bit(self) -> Group {
        Group::from_bits_truncate(1 << self as u32)
    }
}

/// The component that ties an entity to rapier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub handle: RigidBodyHandle,
    pub collider: ColliderHandle,
    pub role: Role,
    pub shape: Shape,
}

/// The component that marks debris.
#[derive(Clone, Copy, Debug)]
pub(super) struct Debris {
    pub since: Ticks,
}

impl Debris {
    pub fn fade(self, now: Ticks) -> f32 {
        (now - self.since).share_of(Ticks::seconds(1.2))
    }
}

/// A body as it is at one moment. `kind` is the game's own data about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyState<K> {
    pub id: Id,
    pub kind: K,
    pub role: Role,
    pub shape: Shape,
    /// The centre of its shape's box.
    pub pos: Vec2,
    /// Radians, anticlockwise.
    pub angle: f32,
    pub vel: Vec2,
    pub is_pinned: bool,
    /// What is left; infinite if it never breaks.
    pub health: f32,
    /// From 0, unharmed, to 1, broken.
    pub wear: f32,
    /// How many separate collisions have harmed it.
    pub hits: u32,
    /// The time since it was last harmed.
    pub since_hurt: Option<Ticks>,
    /// For debris, how far it has faded, from 0 to 1.
    pub fade: Option<f32>,
}

impl<K> BodyState<K> {
    pub fn material(&self) -> Option<Material> {
        match self.role {
            Role::Block(material) => Some(material),
            _ => None,
        }
    }
}
