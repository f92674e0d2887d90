//! Copies a world, which neither hecs nor rapier does by itself, so that a search can branch.

use hecs::{Component, EntityBuilder};
use rapier2d::prelude::PhysicsWorld;

use super::body::{Body, Debris};
use super::health::Health;
use super::rope::RopeLink;
use super::track::OnTrack;
use super::{Kind, Siege};
use crate::sim::Id;

impl<K: Kind> Clone for Siege<K> {
    fn clone(&self) -> Self {
        fn copy<C: Component + Clone>(from: hecs::EntityRef, to: &mut EntityBuilder) {
            if let Some(component) = from.get::<&C>() {
                to.add(C::clone(&component));
            }
        }
        let components = [
            copy::<Id>,
            copy::<K>,
            copy::<Body>,
            copy::<Health>,
            copy::<Debris>,
            copy::<OnTrack>,
            copy::<RopeLink>,
        ];
        let mut entities = hecs::World::new();
        let mut builder = EntityBuilder::new();
        for entity in &self.entities {
            components.iter().for_each(|copy| copy(entity, &mut builder));
            entities.spawn_at(entity.entity(), builder.build());
        }
        let from = &self.physics;
        let physics = PhysicsWorld {
            gravity: from.gravity,
            integration_parameters: from.integration_parameters,
            islands: from.islands.clone(),
            broad_phase: from.broad_phase.clone(),
            narrow_phase: from.narrow_phase.clone(),
            bodies: from.bodies.clone(),
            colliders: from.colliders.clone(),
            impulse_joints: from.impulse_joints.clone(),
            ..PhysicsWorld::new()
        };
        Self {
            entities,
            physics,
            index: self.index.clone(),
            ids: self.ids.clone(),
            recent_impacts: self.recent_impacts.clone(),
            fuses: self.fuses.clone(),
            events: Vec::new(),
            ..*self
        }
    }
}
