//! The kinematic mover: a box that runs, jumps, swims and forgives.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::terrain::SKIN;
use super::{Aabb, Gait, Jump, Motion, Physique, Side, Terrain, Tile, tile_at};
use crate::time::{DT, Ticks};

/// Multiplies gravity for the rest of a jump that was cut short.
const CUT_GRAVITY: f32 = 2.5;
const WATER_GRAVITY: f32 = 0.3;
const WATER_SPEED: f32 = 0.65;
const SINK_SPEED: f32 = 3.0;
/// A swimming stroke, as a share of the jump's speed.
const STROKE: f32 = 0.4;
/// How much control is left while staggering.
const STAGGER_GRIP: f32 = 0.15;
/// In tiles: a careful runner stays on a ledge narrower than the first, and takes a fall up to the second.
const NARROW_LEDGE: f32 = 1.4;
const SAFE_FALL: i32 = 6;
/// No tuning or shove may move anything faster, which bounds the work of a step.
const SPEED_LIMIT: Vec2 = Vec2::splat(120.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    /// The middle of the bottom edge.
    pub feet: Vec2,
    pub velocity: Vec2,
    pub size: Vec2,
    pub on_ground: bool,
    pub in_water: bool,
    coyote: Ticks,
    buffered_jump: Ticks,
    stagger: Ticks,
    /// Rising from a jump of its own, which unlike a bounce can be cut short.
    jumping: bool,
}

/// What happened in a step, for sounds, dust and damage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stepped {
    pub jumped: bool,
    pub bounced: bool,
    /// The speed of the fall that ended.
    pub landed: Option<f32>,
    /// A wall stopped it, or an edge stopped its walk.
    pub blocked: Option<Side>,
    pub hazard: Option<IVec2>,
}

impl Walker {
    pub fn new(feet: Vec2, physique: &Physique) -> Self {
        Self { feet, size: physique.size, ..Self::default() }
    }

    pub fn centre(&self) -> Vec2 {
        self.feet + Vec2::Y * self.size.y / 2.0
    }

    pub fn bounds(&self) -> Aabb {
        Aabb::from_half_extents(self.centre(), self.size / 2.0)
    }

    /// The tile that its feet are in.
    pub fn tile(&self) -> IVec2 {
        tile_at(self.feet + Vec2::Y * 0.1)
    }

    /// Whether its numbers are ones that a step could have left; for checking saves.
    pub fn is_sane(&self) -> bool {
        self.feet.abs().cmplt(Vec2::splat(1e4)).all()
            && self.velocity.abs().cmple(SPEED_LIMIT).all()
            && self.size.cmpgt(Vec2::ZERO).all()
            && self.size.cmplt(Vec2::splat(32.0)).all()
    }

    /// Throws it, as a blow or a dash does, and takes most of its control away for `stagger`.
    pub fn launch(&mut self, velocity: Vec2, stagger: Ticks) {
        (self.velocity, self.stagger, self.jumping) = (velocity, stagger, false);
        if velocity.y > 0.0 {
            (self.on_ground, self.coyote) = (false, Ticks::ZERO);
        }
    }

    /// Moves it as far as walls allow without changing its velocity, as a gust does.
    pub fn shove(&mut self, offset: Vec2, terrain: Terrain) {
        self.slide(Vec2::X * offset.x, terrain, true);
        self.slide(Vec2::Y * offset.y, terrain, true);
    }

    pub fn step(&mut self, motion: Motion, physique: &Physique, terrain: Terrain) -> Stepped {
        crate::sim::watchdog::note_step();
        let mut stepped = Stepped::default();

        let medium = terrain.map.tile(tile_at(self.centre()));
        let ground =
            if self.on_ground { terrain.map.tile(self.tile() - IVec2::Y) } else { &Tile::OPEN };
        self.in_water = medium.water;
        self.accelerate(motion, physique, ground);
        if ground.bounce > 0.0 {
            self.launch(self.velocity.with_y(physique.speed_to_rise(ground.bounce)), Ticks::ZERO);
            stepped.bounced = true;
        }
        stepped.jumped = self.try_jump(motion, physique, terrain);
        let rise = self.fall(motion, physique, medium);
        let drift = medium.flow.x + ground.flow.x;
        stepped.blocked = self.move_across(drift, motion, physique, terrain);
        stepped.landed = self.move_up(rise, motion, physique, terrain);
        // Only the core of a body is hurt, so that a graze is forgiven.
        let core = self.bounds().add_half_extents(-self.size * 0.2);
        stepped.hazard = terrain.touched(&core, |tile| tile.hazard);
        stepped
    }

    fn accelerate(&mut self, motion: Motion, physique: &Physique, ground: &Tile) {
        let speed = match motion.gait {
            Gait::Run | Gait::Careful => {
                physique.run_speed * if self.in_water { WATER_SPEED } else { 1.0 }
            }
            Gait::Walk(tenths) => physique.run_speed.min(f32::from(tenths) / 10.0),
        };
        let wanted = motion.heading.map_or(0.0, Side::sign) * speed;
        let rate = if self.on_ground { physique.acceleration } else { physique.air_acceleration };
        let grip = if self.stagger.is_zero() { ground.grip } else { STAGGER_GRIP.min(ground.grip) };
        self.stagger.count_down();
        self.velocity.x = approach(self.velocity.x, wanted, rate * grip * DT);
    }

    fn try_jump(&mut self, motion: Motion, physique: &Physique, terrain: Terrain) -> bool {
        self.buffered_jump.count_down();
        self.coyote.count_down();
        if motion.jump == Jump::Start {
            self.buffered_jump = physique.jump_buffer + Ticks(1);
        }
        if self.on_ground {
            self.coyote = physique.coyote_time + Ticks(1);
        }
        if self.buffered_jump.is_zero() || (self.coyote.is_zero() && !self.in_water) {
            return false;
        }
        // With its head out of the water a swimmer leaps, so that any bank can be climbed.
        let submerged = terrain.map.tile(tile_at(self.feet + Vec2::Y * self.size.y)).water;
        self.velocity.y = physique.jump_speed() * if submerged { STROKE } else { 1.0 };
        (self.buffered_jump, self.coyote) = (Ticks::ZERO, Ticks::ZERO);
        (self.on_ground, self.jumping) = (false, !self.in_water);
        true
    }

    /// Applies gravity, and returns how far it rises in this tick.
    fn fall(&mut self, motion: Motion, physique: &Physique, medium: &Tile) -> f32 {
        self.jumping &= self.velocity.y > 0.0;
        let (weight, limit) = match motion.jump {
            _ if self.in_water => (WATER_GRAVITY, SINK_SPEED),
            Jump::Cut if self.jumping => (CUT_GRAVITY, physique.max_fall_speed),
            _ => (1.0, physique.max_fall_speed),
        };
        let before = self.velocity.y;
        let terminal = if medium.flow.y > 0.0 { medium.flow.y } else { medium.flow.y - limit };
        // Drag, when it is falling too fast, is much stronger than gravity.
        let rate = physique.gravity * if before < terminal { 2.0 } else { weight };
        self.velocity.y = approach(before, terminal, rate * DT);
        self.velocity = self.velocity.clamp(-SPEED_LIMIT, SPEED_LIMIT);
        (before.clamp(-SPEED_LIMIT.y, SPEED_LIMIT.y) + self.velocity.y) / 2.0 * DT
    }

    fn move_across(
        &mut self,
        drift: f32,
        motion: Motion,
        physique: &Physique,
        terrain: Terrain,
    ) -> Option<Side> {
        let offset = Vec2::X * (self.velocity.x + drift) * DT;
        let side = Side::of(offset.x);
        let is_own_doing = self.on_ground && motion.heading == Some(side);
        if !(is_own_doing && self.balks(motion.gait, offset, terrain)) {
            let wall = self.slide(offset, terrain, true)?;
            let step = Vec2::new(side.sign() * SKIN * 4.0, wall.maxs.y - self.feet.y);
            if step.y <= physique.corner_correction && self.nudge(step, terrain) {
                return None;
            }
        }
        self.velocity.x = 0.0;
        Some(side)
    }

    /// Whether `gait` refuses the next `offset` along the ground.
    fn balks(&self, gait: Gait, offset: Vec2, terrain: Terrain) -> bool {
        let ahead = |reach: f32| self.feet + offset + Vec2::X * Side::of(offset.x).sign() * reach;
        let is_at_edge = || !terrain.bears(ahead(0.1)) && !terrain.bears(ahead(self.size.x / 2.0));
        match gait {
            Gait::Run => false,
            Gait::Walk(_) => is_at_edge(),
            Gait::Careful if is_at_edge() => {
                !terrain.bears(ahead(-NARROW_LEDGE))
                    || !terrain.is_safe_fall(ahead(self.size.x), SAFE_FALL)
            }
            Gait::Careful => {
                terrain.map.tile(tile_at(ahead(self.size.x / 2.0) + Vec2::Y * 0.1)).hazard
            }
        }
    }

    fn move_up(
        &mut self,
        rise: f32,
        motion: Motion,
        physique: &Physique,
        terrain: Terrain,
    ) -> Option<f32> {
        let was_on_ground = std::mem::take(&mut self.on_ground);
        let obstacle = self.slide(Vec2::Y * rise, terrain, !motion.drop)?;
        if (rise > 0.0 || motion.drop) && self.slip_past(&obstacle, rise, motion, physique, terrain)
        {
            return None;
        }
        if rise > 0.0 {
            self.velocity.y = 0.0;
            return None;
        }
        self.on_ground = true;
        let speed = -std::mem::take(&mut self.velocity.y);
        (!was_on_ground).then_some(speed)
    }

    /// Steps aside from a corner that only just stops a jump or a drop.
    fn slip_past(
        &mut self,
        corner: &Aabb,
        rise: f32,
        motion: Motion,
        physique: &Physique,
        terrain: Terrain,
    ) -> bool {
        let body = self.bounds();
        [corner.mins.x - body.maxs.x, corner.maxs.x - body.mins.x].into_iter().any(|slip| {
            slip.abs() <= physique.corner_correction
                && motion.heading != Some(Side::of(-slip))
                && self.nudge(Vec2::new(slip, rise.signum() * SKIN * 4.0), terrain)
        })
    }

    /// Moves by `offset` if it fits there.
    fn nudge(&mut self, offset: Vec2, terrain: Terrain) -> bool {
        let fits = terrain.fits(&self.bounds().translated(offset));
        if fits {
            self.feet += offset;
        }
        fits
    }

    /// Moves along one axis, and returns what stopped it.
    fn slide(&mut self, offset: Vec2, terrain: Terrain, lands: bool) -> Option<Aabb> {
        if offset == Vec2::ZERO {
            return None;
        }
        let obstacle = terrain.sweep(&self.bounds(), offset, lands);
        match obstacle {
            None => self.feet += offset,
            Some(wall) if offset.x > 0.0 => self.feet.x = wall.mins.x - self.size.x / 2.0,
            Some(wall) if offset.x < 0.0 => self.feet.x = wall.maxs.x + self.size.x / 2.0,
            Some(roof) if offset.y > 0.0 => self.feet.y = roof.mins.y - self.size.y,
            Some(floor) => self.feet.y = floor.maxs.y,
        }
        obstacle
    }
}

fn approach(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).min(step).max(-step)
}
