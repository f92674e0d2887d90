//! Turns an attack's description into strikes: where each starts and which way it goes.

use std::f32::consts::TAU;

use glam::Vec2;
use hecs::{Entity, With};

use super::components::{Caster, Cover, Strike, Striker, Struck, Swing};
use super::{World, spawn};
use crate::games::semoga::content::{Attack, AttackId, AttackOrigin, CharmEffect, Trajectory};
use crate::sim::Id;
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;

/// Gentler than a body's, so that an arc can be read and dodged.
pub const GRAVITY: f32 = 24.0;
/// How far off the hero's own attacks find a target.
const SIGHT: Vec2 = Vec2::new(11.0, 8.0);
/// The hero's shots lean towards a foe by at most this slope.
const STEEPEST_AIM: f32 = 1.2;
const LOB_SECONDS: f32 = 1.15;
const DROP_HEIGHT: f32 = 7.4;

/// An attack of the land or the sea.
pub fn cast_by_nature(world: &mut World, attack: AttackId, feet: Vec2, facing: Side) {
    let (team, damage) = (Striker::Foes, world.hazard_damage());
    cast(world, attack, Caster { entity: Entity::DANGLING, feet, facing, team, damage });
}

/// An attack of the hero's, from where he stands.
pub fn cast_by_hero(world: &mut World, attack: AttackId, power: f32) {
    let hero = &world.progress.hero;
    let is_desperate = hero.has_charm(CharmEffect::LastStand) && hero.hp * 3 <= hero.max_hp();
    let is_bold = is_desperate || hero.has_charm(CharmEffect::Reckless);
    let damage = hero.damage() * power * if is_bold { CharmEffect::BOLDNESS } else { 1.0 };
    let (feet, facing, team) = (world.hero_body().feet, world.hero(), Striker::Hero(hero.class()));
    cast(world, attack, Caster { entity: world.hero, feet, facing, team, damage });
}

pub fn cast(world: &mut World, id: AttackId, caster: Caster) {
    let attack = id.entry();
    let mut targets = targets(&world.ecs, caster.team, caster.feet);
    if caster.team != Striker::Foes && attack.aim == AttackOrigin::AtTarget {
        // What can be sent back is shot at before anything else.
        world.each::<(&Walker, &Strike)>(|(&body, strike)| {
            targets.splice(..0, strike.can_be_returned().then_some(body));
        });
    }
    let arena = world.arena_round(caster.feet);
    let size = match (attack.aim, arena) {
        (AttackOrigin::Across, Some(arena)) => attack.size.with_x(arena.width()),
        _ => attack.size,
    };
    for index in 0..attack.count {
        let Some((centre, velocity)) = launch(world, attack, caster, &targets, index) else {
            continue;
        };
        let is_loose = caster.team == Striker::Foes && attack.flight != Trajectory::Held;
        if is_loose && arena.is_some_and(|arena| !arena.holds(centre)) {
            continue;
        }
        let delay = Ticks(attack.stagger.0 * index);
        let strike = Strike { id, attack, velocity, delay, age: Ticks::ZERO, is_returned: false };
        let body = spawn::body(centre - Vec2::Y * size.y / 2.0, size);
        spawn::entity(world, (body, strike, caster, Struck::default()));
    }
}

/// Whom `team` would aim at from `from`, nearest first.
pub fn targets(ecs: &hecs::World, team: Striker, from: Vec2) -> Vec<Walker> {
    if team == Striker::Foes {
        return ecs.query::<With<&Walker, &Swing>>().iter().copied().collect();
    }
    let mut foes = ecs.query::<(&Id, &Walker, &Cover)>();
    let is_seen = |body: &Walker| (body.feet - from).abs().cmplt(SIGHT).all();
    let mut seen: Vec<_> =
        foes.iter().filter(|(_, body, cover)| cover.is_exposed() && is_seen(body)).collect();
    // A distance is never negative, so its bits sort as it does.
    seen.sort_by_key(|&(&id, body, _)| (body.centre().distance(from).to_bits(), id));
    seen.into_iter().map(|(_, body, _)| *body).collect()
}

/// The centre and velocity of the strike with this `index`, unless it has no target.
fn launch(
    world: &World,
    attack: &Attack,
    caster: Caster,
    targets: &[Walker],
    index: u32,
) -> Option<(Vec2, Vec2)> {
    let ahead = Vec2::X * caster.facing.sign();
    let origin = caster.feet + attack.offset * ahead.with_y(1.0);
    let arena = world.arena_round(caster.feet);
    let floor = arena.map_or(caster.feet.y, |arena| arena.floor);
    let standing = |x: f32, floor: f32| (Vec2::new(x, floor + attack.size.y / 2.0), Vec2::ZERO);
    // The first is dead on, and the rest go to either side in turn.
    let aside =
        index.div_ceil(2) as f32 * if index.is_multiple_of(2) { -1.0 } else { 1.0 } * attack.spread;
    let fanned = |aim: Vec2| (origin, Vec2::from_angle(aside).rotate(aim) * attack.speed);
    let target = targets.first();
    Some(match attack.aim {
        AttackOrigin::Ahead => fanned(ahead),
        AttackOrigin::AtTarget => {
            let mut lines = targets.iter().map(|target| target.centre() - origin);
            let in_front = |line: &Vec2| line.y.abs() < line.dot(ahead) * STEEPEST_AIM;
            let line = lines.find(|line| caster.team == Striker::Foes || in_front(line));
            fanned(line.map_or(ahead, |line| line.normalize_or(ahead)))
        }
        AttackOrigin::Around => {
            (origin, Vec2::from_angle(TAU * index as f32 / attack.count as f32) * attack.speed)
        }
        AttackOrigin::Lobbed => {
            let line = target?.feet + ahead * aside - origin;
            (origin, line / LOB_SECONDS + Vec2::Y * GRAVITY * LOB_SECONDS / 2.0)
        }
        AttackOrigin::Underfoot => standing(target?.feet.x + aside, floor),
        AttackOrigin::Marching => {
            standing(origin.x + ahead.x * attack.spread * index as f32, floor)
        }
        AttackOrigin::Overhead => {
            (Vec2::new(target?.feet.x + aside, floor + DROP_HEIGHT), Vec2::ZERO)
        }
        AttackOrigin::Smiting => match targets.get(index as usize) {
            Some(target) => standing(target.feet.x, target.feet.y),
            None if index == 0 => standing(origin.x + ahead.x * 4.0, caster.feet.y),
            None => return None,
        },
        AttackOrigin::Across => (Vec2::new(arena?.middle(), floor + attack.offset.y), Vec2::ZERO),
    })
}
