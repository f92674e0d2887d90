//! What is left of broken things. It touches only terrain, and fades away.

use glam::Vec2;
use rapier2d::prelude::{LockedAxes, RigidBodyType, Rotation};

use super::body::{Body, CollisionLayer, Debris};
use super::track::OnTrack;
use super::{BodySpec, BodyState, Kind, Material, Role, Shape, Siege};
use crate::sim::Id;

const SHARD_LENGTH: f32 = 3.5;
const MOST_SHARDS_A_SIDE: f32 = 4.0;
const SCATTER_SPEED: f32 = 9.0;
const FASTEST_SHARD: f32 = 35.0;

impl<K: Kind> Siege<K> {
    /// Turns a live body into debris, without an event: for a spent projectile, say.
    pub fn wreck(&mut self, id: Id) {
        let Some(thing) = self.thing(id) else { return };
        match thing.role {
            Role::Block(material) => self.shatter(thing, material),
            _ => self.make_debris(id),
        }
    }

    fn shatter(&mut self, block: BodyState<K>, material: Material) {
        self.remove(block.id);
        let grid = (block.shape.size / SHARD_LENGTH).round();
        let grid = grid.clamp(Vec2::ONE, Vec2::splat(MOST_SHARDS_A_SIDE));
        let cell = block.shape.size / grid;
        let shape = Shape::rectangle((cell * 0.8).min(Vec2::splat(SHARD_LENGTH)).max(Vec2::ONE));
        let columns = grid.x as u32;
        for index in 0..columns * grid.y as u32 {
            let place = Vec2::new((index % columns) as f32, (index / columns) as f32);
            let local = (place + 0.5) * cell - block.shape.size / 2.0;
            if !block.shape.contains(local * 0.8) {
                continue;
            }
            let offset = Vec2::from_angle(block.angle).rotate(local);
            let side = if (index + block.id.0).is_multiple_of(2) { 1.0 } else { -1.0 };
            let scatter = offset.normalize_or_zero() + Vec2::new(side * 0.6, 1.0);
            let velocity =
                block.vel.clamp_length_max(FASTEST_SHARD) * 0.6 + scatter * SCATTER_SPEED;
            let whole = BodySpec::block(material, shape, block.pos + offset);
            let shard = self.spawn(block.kind, &BodySpec { velocity, bounce: 0.3, ..whole });
            self.make_debris(shard);
            if let Some(rigid) = self.rigid_mut(shard) {
                rigid.set_rotation(Rotation::new(block.angle), true);
                rigid.set_angvel(side * (4.0 + index as f32), true);
            }
        }
    }

    fn make_debris(&mut self, id: Id) {
        let (Some(&entity), Some(body)) = (self.index.get(&id), self.component::<Body>(id)) else {
            return;
        };
        self.untie(id);
        self.wake_neighbours(body);
        if let Some(collider) = self.physics.colliders.get_mut(body.collider) {
            collider.set_collision_groups(CollisionLayer::Debris.groups());
        }
        if let Some(rigid) = self.physics.bodies.get_mut(body.handle) {
            rigid.set_body_type(RigidBodyType::Dynamic, true);
            rigid.set_locked_axes(rigid.locked_axes() & LockedAxes::ROTATION_LOCKED, true);
            rigid.set_gravity_scale(1.0, true);
            rigid.set_linvel(rigid.linvel().clamp_length_max(FASTEST_SHARD), true);
        }
        // The entity is in the index, so it exists; it need not have been driven.
        let _ = self.entities.remove_one::<OnTrack>(entity);
        let _ = self.entities.insert_one(entity, Debris { since: self.time });
    }

    pub(super) fn sweep_debris(&mut self) {
        let faded =
            |id: &Id| self.component::<Debris>(*id).is_some_and(|d| d.fade(self.time) >= 1.0);
        for id in self.index.keys().copied().filter(faded).collect::<Vec<_>>() {
            self.remove(id);
        }
    }
}
