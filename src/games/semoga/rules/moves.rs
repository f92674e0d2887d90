//! Carries out the steps that foes' moves are written in.

use glam::{IVec2, Vec2};
use hecs::Entity;

use super::casting::{self, Caster};
use super::{Breed, Event, Foe, Team, World, monster};
use crate::games::semoga::content::{Approach, Pose, Spot, Step};
use crate::sim::platform::{Footing, Gait, Motion, Physique, Side, Terrain, Walker, tile_at};
use crate::time::{DT, Ticks};

const LONGEST_APPROACH: Ticks = Ticks::seconds(2.0);
const BLINK_TIME: Ticks = Ticks(44);
const SINK_TIME: Ticks = Ticks(22);
const RISE_TIME: Ticks = Ticks(8);
const AIR_DRAG: f32 = 0.88;
const MOST_SUMMONED: usize = 2;

/// How a foe's body is to move in this tick.
#[derive(Clone, Copy)]
pub enum Drive {
    /// Stands, or hovers.
    Still,
    /// At this speed, the way it faces, and never over an edge.
    Walk(f32),
    /// As it was thrown.
    Ballistic,
    Fly(Vec2),
}

/// Goes on with the move under way. Steps that take no time lead straight to the next.
pub fn perform(world: &mut World, entity: Entity, body: &mut Walker, foe: &mut Foe) -> Drive {
    while let Some((step, rest)) = foe.steps.split_first() {
        if let Some(drive) = advance(world, entity, body, foe, step) {
            foe.age.count_up();
            return drive;
        }
        foe.begin(rest);
    }
    Drive::Still
}

/// `None` once the step is over.
fn advance(
    world: &mut World,
    entity: Entity,
    body: &mut Walker,
    foe: &mut Foe,
    step: &Step,
) -> Option<Drive> {
    let (hero, age) = (world.hero().0, foe.age);
    let (towards_hero, is_new) = (Side::of(hero.feet.x - body.feet.x), age.is_zero());
    let posed = |foe: &mut Foe, pose, time| {
        foe.pose = pose;
        (age < time).then_some(Drive::Still)
    };
    match *step {
        Step::Tell(time) => {
            if is_new {
                // A second wind-up after a cast belongs to the attack that is already aimed.
                foe.facing = if foe.pose == Pose::Windup { foe.facing } else { towards_hero };
                world.tell(Event::Warned);
            }
            posed(foe, Pose::Windup, time)
        }
        Step::Hold(time) => posed(foe, Pose::Attack, time),
        Step::Rest(time) => posed(foe, Pose::Idle, time),
        Step::Dazed(time) => posed(foe, Pose::Hurt, time),
        Step::Cast(ref attack) => {
            let Foe { facing, damage, .. } = *foe;
            let caster = Caster { entity, feet: body.feet, facing, team: Team::Foes, damage };
            casting::cast(world, attack, caster);
            None
        }
        Step::Stalk { speed, within } => {
            (foe.pose, foe.facing) = (Pose::Move, towards_hero);
            let is_far = (hero.feet.x - body.feet.x).abs() > within;
            (is_far && age < LONGEST_APPROACH).then_some(Drive::Walk(speed))
        }
        Step::Charge { speed, time } => {
            let is_stopped = age > Ticks(2) && body.velocity.x == 0.0;
            if is_stopped && foe.breed.is_boss() {
                world.tell(Event::Thud(body.centre() + Vec2::X * foe.facing.sign() * 2.0));
            }
            (foe.pose, foe.harmful) = (Pose::Attack, !is_stopped);
            (!is_stopped && age < time).then_some(Drive::Walk(speed))
        }
        Step::Leap { height, reach } => leap(world, body, foe, height, reach),
        Step::Swoop { speed, time } => {
            if is_new {
                foe.target = hero.feet;
                foe.facing = towards_hero;
            }
            (foe.pose, foe.harmful) = (Pose::Attack, true);
            let line = foe.target - body.feet;
            let ahead = Vec2::X * foe.facing.sign();
            // Down to where the hero stood, and level from there.
            let heading = if line.y < -0.1 || line.dot(ahead) > 0.3 { line } else { ahead };
            (age < time).then_some(Drive::Fly(heading.normalize_or(ahead) * speed))
        }
        Step::Fly { to, speed } => {
            if is_new {
                foe.target = locate(world, to, body);
            }
            let line = foe.target - body.feet;
            (foe.pose, foe.facing) = (Pose::Move, towards_hero);
            let velocity = (line / DT).clamp_length_max(speed);
            body.velocity = Vec2::ZERO;
            (line.length() > 0.01 && age < LONGEST_APPROACH).then_some(Drive::Fly(velocity))
        }
        Step::Blink(to) => {
            foe.hidden = 1.0 - (age.share_of(BLINK_TIME) * 2.0 - 1.0).abs();
            if age.0 == BLINK_TIME.0 / 2 {
                body.feet = locate(world, to, body);
                foe.facing = Side::of(hero.feet.x - body.feet.x);
            }
            posed(foe, Pose::Idle, BLINK_TIME)
        }
        Step::Burrow { speed, time } => {
            (foe.pose, foe.facing, foe.hidden) =
                (Pose::Move, towards_hero, age.share_of(SINK_TIME));
            let follows = age > SINK_TIME && (hero.feet.x - body.feet.x).abs() > 0.3;
            (age < time).then_some(if follows { Drive::Walk(speed) } else { Drive::Still })
        }
        Step::Erupt(warning) => {
            if age == warning {
                world.tell(Event::Thud(body.feet));
            }
            foe.hidden = 1.0 - (age - warning).share_of(RISE_TIME);
            foe.harmful = age > warning;
            posed(foe, Pose::Attack, warning + RISE_TIME)
        }
        Step::Summon(ref id) => {
            let arena = world.region.arena?;
            if world.select::<Foe>(|other| arena.holds(other.feet)).len() <= MOST_SUMMONED {
                monster::spawn(world, id, body.centre());
            }
            None
        }
        Step::Gust { speed, time } => {
            world.land.gale = (towards_hero.sign() * speed, time);
            None
        }
    }
}

fn leap(
    world: &mut World,
    body: &mut Walker,
    foe: &mut Foe,
    height: f32,
    reach: f32,
) -> Option<Drive> {
    if foe.age.is_zero() {
        let physique = Physique::default();
        let rise = physique.speed_to_rise(height);
        let mut across = (world.hero().0.feet.x - body.feet.x).min(reach).max(-reach);
        let has_footing = |across: f32| {
            let under = tile_at(body.feet + Vec2::new(across, -0.5));
            (0..3)
                .any(|drop| world.land.map().tile(under - IVec2::Y * drop).footing != Footing::Open)
        };
        while across.abs() > 0.5 && !has_footing(across) {
            across -= across.signum() * 0.5;
        }
        (foe.target, foe.facing) = (body.feet + Vec2::X * across, Side::of(across));
        body.launch(Vec2::new(across * physique.gravity / (2.0 * rise), rise), Ticks::ZERO);
    } else if body.on_ground || foe.age > LONGEST_APPROACH {
        body.velocity.x = 0.0;
        if foe.breed.is_boss() {
            world.tell(Event::Thud(body.feet));
        }
        return None;
    }
    foe.pose = Pose::Attack;
    // Something so large would be unfair to meet on its way up.
    foe.harmful = !foe.breed.is_boss() || body.velocity.y < 0.0;
    Some(Drive::Ballistic)
}

fn locate(world: &World, spot: Spot, body: &Walker) -> Vec2 {
    let Some(arena) = world.region.arena else { return body.feet };
    let hero = world.hero().0.feet.x;
    let roomier = Side::of(arena.middle() - hero).sign();
    let (x, height) = match spot {
        Spot::Far(height) => (arena.middle() + roomier * arena.width(), height),
        Spot::Middle(height) => (arena.middle(), height),
        Spot::Near(height) => (hero + roomier * 6.0, height),
    };
    Vec2::new(arena.confine(x, body.size.x / 2.0 + 0.5), arena.floor + height)
}

pub fn drive(world: &World, body: &mut Walker, foe: &Foe, drive: Drive) {
    let terrain = Terrain::of(world.land.map());
    if foe.breed.flies() {
        body.velocity = match drive {
            Drive::Fly(velocity) => velocity,
            _ => body.velocity * AIR_DRAG,
        };
        let moved = body.feet + body.velocity * DT;
        match (foe.breed, world.region.arena) {
            (Breed::Boss(..), Some(arena)) => {
                body.feet.x = arena.confine(moved.x, body.size.x / 2.0);
                body.feet.y = moved.y.max(arena.floor);
            }
            (Breed::Monster(_, kind), _) if kind.approach == Approach::Drift => body.feet = moved,
            _ => body.shove(body.velocity * DT, terrain),
        }
        return;
    }
    let mut physique = Physique::default();
    // A boss is too big for a ledge to bear, and a boarder must not hide in the rigging.
    let drop = foe.breed.is_boss() || world.region.voyage.is_some();
    let mut motion = Motion { drop, ..Motion::default() };
    match drive {
        Drive::Walk(speed) => {
            physique.run_speed = speed;
            (motion.heading, motion.gait) = (Some(foe.facing), Gait::Walk(u8::MAX));
        }
        Drive::Ballistic => physique.air_acceleration = 0.0,
        Drive::Still | Drive::Fly(_) => {}
    }
    body.step(motion, &physique, terrain);
}
