//! Swings, shots and spells under way: how they fly and what they meet.

use glam::{IVec2, Vec2};
use hecs::Entity;

use super::casting::{self, Caster};
use super::{Event, Fate, Fighter, Foe, World, combat, land};
use crate::games::semoga::content::{Attack, Flight, TileKind, WeaponClass};
use crate::sim::platform::{Side, Walker, overlap, tile_at};
use crate::time::{DT, Ticks};

/// Gentler than a body's, so that an arc can be read and dodged.
pub const GRAVITY: f32 = 24.0;
const BOUNCE_SPEED: f32 = 14.0;
/// Radians a second.
const HERO_HOMING: f32 = 5.0;
const FOE_HOMING: f32 = 0.8;
const ORBIT_TURN: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    /// With the class of weapon that its hits teach.
    Hero(WeaponClass),
    Foes,
}

#[derive(Clone)]
pub struct Strike {
    pub attack: &'static Attack,
    pub caster: Caster,
    pub velocity: Vec2,
    /// Until its warning starts.
    delay: Ticks,
    /// Since its warning started.
    age: Ticks,
    struck: Vec<Entity>,
}

impl Strike {
    pub(super) fn new(
        attack: &'static Attack,
        caster: Caster,
        velocity: Vec2,
        delay: Ticks,
    ) -> Self {
        Self { attack, caster, velocity, delay, age: Ticks::ZERO, struck: Vec::new() }
    }

    pub fn has_begun(&self) -> bool {
        self.delay.is_zero()
    }

    /// How long it has been able to hurt; `None` while it only warns.
    pub fn live_for(&self) -> Option<Ticks> {
        (self.age > self.attack.warning).then(|| self.age - self.attack.warning)
    }

    /// How much of its warning is over.
    pub fn ripeness(&self) -> f32 {
        self.age.share_of(self.attack.warning)
    }
}

pub(super) fn step(world: &mut World) {
    world.update(world.select(|_| true), |world, _, body, strike: &mut Strike| {
        if !strike.has_begun() {
            strike.delay.count_down();
            return Fate::Stays;
        }
        strike.age.count_up();
        if strike.attack.flight == Flight::Held && !follow_caster(world, body, strike) {
            return Fate::Gone;
        }
        let Some(age) = strike.live_for() else { return Fate::Stays };
        if age == Ticks(1) {
            world.tell(Event::Unleashed(strike.attack));
        }
        fly(world, body, strike, age);
        let has_hit = meet_bodies(world, body, strike) && !strike.attack.pierces;
        let is_over = has_hit || meet_ground(world, body, strike) || age >= strike.attack.life;
        if is_over { Fate::Gone } else { Fate::Stays }
    });
}

/// False if the caster is gone.
fn follow_caster(world: &World, body: &mut Walker, strike: &mut Strike) -> bool {
    let Ok(holder) = world.ecs.get::<&Walker>(strike.caster.entity) else { return false };
    if let Ok(fighter) = world.ecs.get::<&Fighter>(strike.caster.entity) {
        strike.caster.facing = fighter.facing;
    }
    let offset = strike.attack.offset * Vec2::new(strike.caster.facing.sign(), 1.0);
    body.feet = holder.feet + offset - Vec2::Y * body.size.y / 2.0;
    true
}

fn fly(world: &World, body: &mut Walker, strike: &mut Strike, age: Ticks) {
    let Strike { attack, caster, velocity, .. } = strike;
    match attack.flight {
        Flight::Straight | Flight::Ghostly | Flight::Held => {}
        Flight::Falling | Flight::Bouncing => velocity.y -= GRAVITY * DT,
        Flight::Homing => {
            let rate = if caster.team == Team::Foes { FOE_HOMING } else { HERO_HOMING } * DT;
            if let Some(target) = casting::targets(world, caster.team, body.feet).first() {
                let line = target.centre() - body.centre();
                let turn = if velocity.perp_dot(line) < 0.0 { -rate } else { rate };
                *velocity = Vec2::from_angle(turn).rotate(*velocity);
            }
        }
        Flight::Orbiting => {
            *velocity = Vec2::from_angle(ORBIT_TURN * DT).rotate(*velocity);
            let hub = caster.feet + attack.offset - Vec2::Y * body.size.y / 2.0;
            body.feet = hub + *velocity * age.as_seconds();
        }
    }
    body.velocity = *velocity;
    body.feet += *velocity * DT;
}

/// True if it hit someone.
fn meet_bodies(world: &mut World, body: &Walker, strike: &mut Strike) -> bool {
    let bounds = body.bounds();
    let damage = strike.caster.damage * strike.attack.power;
    let Team::Hero(class) = strike.caster.team else {
        return combat::touches_hero(world, &bounds) && combat::hurt_hero(world, damage, body.feet);
    };
    if let Some(tile) = world.land.touching(&bounds, TileKind::Cracked) {
        land::shatter(world, tile);
    }
    let towards = match strike.attack.flight {
        Flight::Held => None,
        _ => Some(Side::of(strike.velocity.x)),
    };
    let touched = world.select::<Foe>(|foe| overlap(&foe.bounds(), &bounds));
    let fresh = |(entity, .., foe): &(Entity, _, _, Foe)| {
        foe.is_exposed() && !strike.struck.contains(entity)
    };
    let Some((entity, _, target, _)) = touched.into_iter().find(fresh) else { return false };
    let towards = towards.unwrap_or(Side::of(target.feet.x - world.hero().0.feet.x));
    strike.struck.push(entity);
    combat::hurt_foe(
        world,
        entity,
        combat::Blow { damage, knock: strike.attack.knock, towards, class },
    );
    true
}

/// True if the ground or a wall has ended it.
fn meet_ground(world: &mut World, body: &Walker, strike: &mut Strike) -> bool {
    let (attack, map) = (strike.attack, world.land.map());
    if matches!(attack.flight, Flight::Ghostly | Flight::Held | Flight::Orbiting) {
        return false;
    }
    let is_falling = strike.velocity.y < 0.0;
    if attack.flight == Flight::Bouncing && is_falling && map.is_solid(tile_at(body.feet)) {
        strike.velocity.y = BOUNCE_SPEED;
    }
    let tile = tile_at(body.centre());
    // A lob may graze a low roof on its way up.
    let is_stopped = map.is_solid(tile) && (attack.flight != Flight::Falling || is_falling);
    if is_stopped {
        let is_on_top = is_falling && !map.is_solid(tile + IVec2::Y);
        world.tell(Event::Spent(attack.paint, body.centre()));
        if let Some(remains) = attack.leaves.as_ref().filter(|_| is_on_top) {
            let feet = body.feet.with_y(tile.y as f32 + 1.0);
            casting::cast(world, remains, Caster { feet, ..strike.caster });
        }
    }
    is_stopped
}
