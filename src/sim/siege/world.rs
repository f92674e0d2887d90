//! The world of one level: hecs entities, their rapier bodies, and the tick.

use std::collections::BTreeMap;

use glam::Vec2;
use hecs::{Component, Entity, EntityBuilder};
use rapier2d::prelude::*;

use super::body::{Body, CollisionLayer, Debris};
use super::health::Health;
use super::track::OnTrack;
use super::{Blast, BodyMotion, BodySpec, BodyState, Ground, Kind, PatrolPath, Role, SiegeEvent};
use crate::sim::{Id, Ids};
use crate::time::{DT, Ticks};

/// Downward, in units a second squared.
pub const GRAVITY: f32 = 60.0;
/// Rapier's tolerances are tuned for bodies of about this size.
const TYPICAL_LENGTH: f32 = 5.0;
const RESTING_SPEED: f32 = 1.5;
/// Longer than the pause at the top of a swing or a bounce.
const RESTING_TIME: Ticks = Ticks(24);
/// How far past a side a centre may be. A projectile gets more, since it may steer back.
const MARGIN: f32 = 2.0;
const PROJECTILE_MARGIN: f32 = 16.0;
const LOWEST: f32 = -6.0;

/// Where a free projectile is after `seconds`.
pub fn ballistic(from: Vec2, velocity: Vec2, seconds: f32) -> Vec2 {
    from + velocity * seconds - Vec2::Y * (GRAVITY * seconds * seconds / 2.0)
}

/// The components from which a [`BodyState`] is told.
type ThingQuery<'a, K> = (&'a K, &'a Body, Option<&'a Health>, Option<&'a Debris>);

/// A level in play. A clone goes on exactly as the original would.
pub struct Siege<K> {
    pub(super) entities: hecs::World,
    /// Every entity, in the stable order in which systems visit them.
    pub(super) index: BTreeMap<Id, Entity>,
    pub(super) ids: Ids,
    pub(super) physics: PhysicsWorld,
    pub(super) terrain: RigidBodyHandle,
    /// When each pair last met, and how fast.
    pub(super) recent_impacts: BTreeMap<(Id, Option<Id>), (Ticks, f32)>,
    /// Blasts that are yet to go off, and how soon.
    pub(super) fuses: Vec<(Ticks, Blast)>,
    pub(super) events: Vec<SiegeEvent<K>>,
    pub(super) time: Ticks,
    pub(super) width: f32,
    pub(super) still_for: Ticks,
}

impl<K: Kind> Siege<K> {
    pub(super) fn new(width: f32, ground: &[Ground]) -> Self {
        let mut physics = PhysicsWorld { gravity: Vec2::NEG_Y * GRAVITY, ..PhysicsWorld::new() };
        physics.integration_parameters.dt = DT;
        physics.integration_parameters.length_unit = TYPICAL_LENGTH;
        let terrain = physics.insert_body(RigidBodyBuilder::fixed());
        for (pose, solid) in ground.iter().flat_map(|piece| piece.solids(width)) {
            let collider = ColliderBuilder::new(solid).position(pose).friction(0.9);
            physics.insert_collider(
                collider.collision_groups(CollisionLayer::Terrain.groups()),
                Some(terrain),
            );
        }
        Self {
            entities: hecs::World::new(),
            index: BTreeMap::new(),
            ids: Ids::default(),
            physics,
            terrain,
            recent_impacts: BTreeMap::new(),
            fuses: Vec::new(),
            events: Vec::new(),
            time: Ticks::ZERO,
            width,
            still_for: Ticks::ZERO,
        }
    }

    pub fn step(&mut self) -> Vec<SiegeEvent<K>> {
        crate::sim::watchdog::note_step();
        self.time.count_up();
        self.drive();
        let before = self.prior_motions();
        self.physics.step();
        for impact in self.impacts(&before) {
            self.resolve(impact, &before);
        }
        self.cut_ropes();
        self.drop_strays();
        self.sweep_debris();
        self.still_for = if self.is_moving() { Ticks::ZERO } else { self.still_for + Ticks(1) };
        std::mem::take(&mut self.events)
    }

    pub fn spawn(&mut self, kind: K, spec: &BodySpec) -> Id {
        let id = self.reserve_id();
        self.spawn_as(id, kind, spec);
        id
    }

    /// Gives a body to an id from [`Siege::reserve_id`], such as that of the shot in the sling.
    pub fn spawn_as(&mut self, id: Id, kind: K, spec: &BodySpec) {
        let collider = spec.collider().user_data(id.0.into());
        let (handle, collider) = self.physics.insert(spec.rigid_body(), collider);
        let mut entity = EntityBuilder::new();
        entity.add(id).add(kind).add(Body { handle, collider, role: spec.role, shape: spec.shape });
        if let Some(health) = spec.health {
            entity.add(Health::new(health));
        }
        if let BodyMotion::Driven(track) = &spec.motion {
            entity.add(OnTrack { start: spec.centre, track: track.clone() });
        }
        self.index.insert(id, self.entities.spawn(entity.build()));
        self.still_for = Ticks::ZERO;
    }

    /// Takes a body away at once, leaving no debris and no event.
    pub fn remove(&mut self, id: Id) {
        let Some(body) = self.component::<Body>(id) else { return };
        self.untie(id);
        self.physics.remove_body(body.handle);
        self.despawn(id);
    }

    /// An id for something of the game's that has no body, such as its sling.
    pub fn reserve_id(&mut self) -> Id {
        self.ids.fresh()
    }

    /// The body with this id, unless it is broken or gone.
    pub fn thing(&self, id: Id) -> Option<BodyState<K>> {
        let mut query = self.entities.query_one::<ThingQuery<K>>(*self.index.get(&id)?);
        self.describe(id, query.get().ok()?).filter(|thing| thing.fade.is_none())
    }

    /// The live bodies, oldest first.
    pub fn things(&self) -> impl Iterator<Item = BodyState<K>> {
        self.things_and_debris().filter(|thing| thing.fade.is_none())
    }

    /// The live bodies and the debris, oldest first. Debris keeps the kind of what it was.
    pub fn things_and_debris(&self) -> impl Iterator<Item = BodyState<K>> {
        let (view, mut things) =
            (self.entities.view::<ThingQuery<K>>(), Vec::with_capacity(self.index.len()));
        things.extend(self.index.iter().filter_map(|(&id, &at)| self.describe(id, view.get(at)?)));
        things.into_iter()
    }

    pub fn set_kind(&mut self, id: Id, kind: K) {
        if let Some(current) = self.component_mut(id) {
            *current = kind;
        }
    }

    pub fn set_velocity(&mut self, id: Id, velocity: Vec2) {
        if let Some(rigid) = self.rigid_mut(id) {
            rigid.set_linvel(velocity, true);
        }
    }

    /// Puts a free body elsewhere at once. Its ropes stay behind.
    pub fn teleport(&mut self, id: Id, centre: Vec2) {
        let Some(body) = self.component::<Body>(id) else { return };
        self.untie(id);
        self.wake_neighbours(body);
        if let Some(rigid) = self.rigid_mut(id) {
            rigid.set_translation(centre, true);
        }
    }

    /// Where a driven body's track starts, and the track.
    pub fn track_of(&self, id: Id) -> Option<(Vec2, PatrolPath)> {
        let on_track = self.entities.get::<&OnTrack>(*self.index.get(&id)?).ok()?;
        Some((on_track.start, on_track.track.clone()))
    }

    /// Puts a driven body on another track at once.
    pub fn reroute(&mut self, id: Id, start: Vec2, track: PatrolPath) {
        self.teleport(id, start + track.offset_at(self.time));
        if let Some(on_track) = self.component_mut(id) {
            *on_track = OnTrack { start, track };
        }
    }

    /// Multiplies gravity for one body.
    pub fn set_gravity(&mut self, id: Id, scale: f32) {
        if let Some(rigid) = self.rigid_mut(id) {
            rigid.set_gravity_scale(scale, true);
        }
    }

    /// Whether everything but debris and driven bodies has been still for a moment, with no fuse lit.
    pub fn is_at_rest(&self) -> bool {
        self.still_for >= RESTING_TIME && self.fuses.is_empty()
    }

    /// The number of steps taken.
    pub fn time(&self) -> Ticks {
        self.time
    }

    fn drive(&mut self) {
        for (body, drive) in self.entities.query_mut::<(&Body, &OnTrack)>() {
            if let Some(rigid) = self.physics.bodies.get_mut(body.handle) {
                rigid
                    .set_next_kinematic_translation(drive.start + drive.track.offset_at(self.time));
            }
        }
    }

    fn drop_strays(&mut self) {
        let is_outside = |(_, body): &(Id, Body)| {
            let margin = if body.role == Role::Projectile { PROJECTILE_MARGIN } else { MARGIN };
            self.physics.bodies.get(body.handle).filter(|rigid| rigid.is_dynamic()).is_some_and(
                |rigid| {
                    let pos = rigid.translation();
                    !(pos.y > LOWEST && (-margin..self.width + margin).contains(&pos.x))
                },
            )
        };
        let strays = self.live_bodies().filter(is_outside).filter_map(|(id, _)| self.thing(id));
        for stray in strays.collect::<Vec<_>>() {
            self.leave_the_level(stray);
        }
    }

    fn is_moving(&self) -> bool {
        self.live_bodies().any(|(_, body)| {
            self.physics.bodies.get(body.handle).is_some_and(|rigid| {
                let tip_speed = rigid.angvel().abs() * body.shape.size.max_element() / 2.0;
                rigid.is_dynamic() && rigid.linvel().length() + tip_speed > RESTING_SPEED
            })
        })
    }

    fn describe(
        &self,
        id: Id,
        (&kind, body, health, debris): ThingQuery<K>,
    ) -> Option<BodyState<K>> {
        let rigid = self.physics.bodies.get(body.handle)?;
        Some(BodyState {
            id,
            kind,
            role: body.role,
            shape: body.shape,
            pos: rigid.translation(),
            angle: rigid.rotation().angle(),
            vel: rigid.linvel(),
            is_pinned: rigid.locked_axes().contains(LockedAxes::TRANSLATION_LOCKED_X),
            health: health.map_or(f32::INFINITY, |health| health.left),
            wear: health.map_or(0.0, |health| 1.0 - health.left / health.full),
            hits: health.map_or(0, |health| health.hits),
            since_hurt: health.and_then(|health| health.latest).map(|hit| self.time - hit.began),
            fade: debris.map(|debris| debris.fade(self.time)),
        })
    }

    pub(super) fn live_bodies(&self) -> impl Iterator<Item = (Id, Body)> + use<K> {
        let mut query = self.entities.query::<(&Id, &Body)>().without::<&Debris>();
        let mut bodies: Vec<_> = query.iter().map(|(&id, &body)| (id, body)).collect();
        bodies.sort_unstable_by_key(|&(id, _)| id);
        bodies.into_iter()
    }

    pub(super) fn component<C: Component + Copy>(&self, id: Id) -> Option<C> {
        self.entities.get::<&C>(*self.index.get(&id)?).ok().map(|component| *component)
    }

    pub(super) fn component_mut<C: Component>(&mut self, id: Id) -> Option<&mut C> {
        self.entities.query_one_mut::<&mut C>(*self.index.get(&id)?).ok()
    }

    pub(super) fn rigid_mut(&mut self, id: Id) -> Option<&mut RigidBody> {
        self.physics.bodies.get_mut(self.component::<Body>(id)?.handle)
    }

    /// Whatever slept on a body must notice that it no longer holds anything up.
    pub(super) fn wake_neighbours(&mut self, body: Body) {
        let pairs = self.physics.contact_pairs_with(body.collider);
        let colliders = pairs.flat_map(|pair| [pair.collider1, pair.collider2]);
        let parents =
            colliders.filter_map(|collider| self.physics.colliders.get(collider)?.parent());
        for handle in parents.collect::<Vec<_>>() {
            self.physics.wake_up(handle, true);
        }
    }

    pub(super) fn despawn(&mut self, id: Id) {
        if let Some(entity) = self.index.remove(&id) {
            // It was in the index, so it exists.
            let _ = self.entities.despawn(entity);
        }
    }
}
