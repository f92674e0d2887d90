//! What a foe does between moves: a monster hunts, and a boss picks its next.

use glam::Vec2;
use hecs::{Entity, Satisfies, With};

use super::components::{Active, Boss, Cover, Drive, Health, Hunter, Move, Pose, Stagger, Stance};
use super::world::NOTICE;
use super::{Duel, Event, World};
use crate::games::semoga::content::{Approach, MoveStep};
use crate::sim::platform::{Side, Terrain, TileMap, Walker, tile_at};
use crate::time::Ticks;

pub const ACTIVE_REACH: Vec2 = Vec2::new(23.0, 14.0);
const PATROL: f32 = 3.0;
/// How far above the hero's feet a flyer keeps: within reach of a jump.
const HOVER: f32 = 3.2;
/// One that walks attacks only a hero on about its own level.
const SAME_LEVEL: f32 = 3.5;
/// A harmless display, when a boss wakes and when it grows angry.
static ROAR: [MoveStep; 3] =
    [MoveStep::Tell(Ticks(30)), MoveStep::Hold(Ticks(40)), MoveStep::Rest(Ticks(24))];

/// Marks the foes that act in this tick.
pub fn wake(world: &mut World) {
    let (hero, mut changed) = (world.hero_body().feet, Vec::new());
    let foes = world.ecs.query_mut::<(Entity, &Walker, &mut Health, Satisfies<&Active>)>();
    for (entity, body, health, was_active) in foes {
        health.flash.count_down();
        // Nothing outside meddles in a duel, and what boards a ship must get there.
        let is_active = match world.region.arena {
            Some(arena) if world.duel == Duel::Fighting => arena.holds(body.feet),
            _ => {
                world.region.voyage.is_some() || (body.feet - hero).abs().cmple(ACTIVE_REACH).all()
            }
        };
        changed.extend((is_active != was_active).then_some(entity));
    }
    for entity in changed {
        if world.ecs.remove_one::<Active>(entity).is_err() {
            _ = world.ecs.insert_one(entity, Active);
        }
    }
}

pub fn hunt(world: &mut World) {
    type Mind<'a> = (&'a mut Hunter, Option<&'a mut Stagger>, &'a mut Move, &'a mut Drive);
    let (hero, map) = (world.hero_body(), world.land.map());
    let hunters = world.ecs.query_mut::<With<(Mind, &Walker, &mut Side, &mut Pose), &Active>>();
    for ((hunter, stagger, under_way, drive), body, facing, pose) in hunters {
        if *drive != Drive::Undecided {
            continue;
        }
        let line = hero.feet - body.feet;
        let notices = line.abs().cmplt(NOTICE).all()
            && (hunter.approach == Approach::Drift
                || Terrain::of(map).is_in_sight(body.centre(), hero.centre()));
        (*pose, *drive) = if let Some(stagger) = stagger.filter(|it| !it.left.is_zero()) {
            stagger.left.count_down();
            (Pose::Hurt, Drive::Still)
        } else if !notices && world.region.voyage.is_none() {
            // A boarder never roams: it knows what it came for.
            roam(hunter, body, facing, *pose, map)
        } else if notices && is_in_range(hunter, body, line) {
            *facing = Side::of(line.x);
            let moves = [hunter.attack].into_iter().chain(hunter.also.iter().map(Vec::as_slice));
            under_way.begin(moves.cycle().nth(hunter.moves_made).unwrap_or_default());
            hunter.moves_made = (hunter.moves_made + 1) % (hunter.also.len() + 1);
            (Pose::Move, Drive::Still)
        } else {
            *facing = Side::of(line.x);
            close_in(hunter, line)
        };
    }
}

fn is_in_range(&Hunter { approach, range, .. }: &Hunter, body: &Walker, line: Vec2) -> bool {
    match approach {
        Approach::Walk => line.x.abs() < range && line.y.abs() < SAME_LEVEL && body.on_ground,
        Approach::Fly | Approach::Drift => line.length() < range,
    }
}

fn close_in(&Hunter { approach, speed, .. }: &Hunter, line: Vec2) -> (Pose, Drive) {
    let fly = |line: Vec2| (Pose::Move, Drive::Fly(line.clamp_length_max(1.0) * speed));
    match approach {
        Approach::Walk if line.x.abs() < 0.5 || speed == 0.0 => (Pose::Idle, Drive::Still),
        Approach::Walk => (Pose::Move, Drive::Walk(speed)),
        Approach::Fly => fly(line + Vec2::Y * HOVER),
        Approach::Drift => fly(line),
    }
}

fn roam(
    hunter: &mut Hunter,
    body: &Walker,
    facing: &mut Side,
    pose: Pose,
    map: &TileMap,
) -> (Pose, Drive) {
    if hunter.speed == 0.0 {
        return (Pose::Idle, Drive::Still);
    }
    let (walks, speed) = (hunter.approach == Approach::Walk, hunter.speed / 2.0);
    let strayed = body.feet.x - hunter.home.x;
    let ahead = body.centre() + Vec2::X * facing.sign() * (body.size.x / 2.0 + 0.2);
    let is_stopped = pose == Pose::Move && body.on_ground && body.velocity.x == 0.0;
    if if walks { is_stopped } else { map.is_solid(tile_at(ahead)) } {
        (*facing, hunter.home.x) = (facing.opposite(), body.feet.x);
    } else if strayed.abs() > PATROL {
        *facing = Side::of(-strayed);
    }
    let flight = Vec2::new(facing.sign() * speed, (hunter.home.y - body.feet.y).min(speed));
    (Pose::Move, if walks { Drive::Walk(speed) } else { Drive::Fly(flight) })
}

pub fn lead_duel(world: &mut World) {
    let bosses = world.ecs.query_mut::<(&mut Boss, &Health, &mut Cover, &mut Move, &Drive)>();
    for (boss, health, cover, under_way, drive) in bosses {
        match under_way.stance() {
            // It is the opening that a hero who would not wait for it loses.
            Stance::Open | Stance::Dazed if boss.temper >= 1.0 => {
                boss.temper = 0.0;
                under_way.begin(&boss.id.entry().counter);
                world.events.push(Event::BossCountered(boss.id));
            }
            Stance::Open | Stance::Dazed | Stance::Gathering => boss.temper = 0.0,
            Stance::Busy | Stance::Parrying => {}
        }
        if world.duel != Duel::Fighting || *drive != Drive::Undecided {
            continue;
        }
        if std::mem::take(&mut cover.is_asleep) {
            under_way.begin(&ROAR);
            world.events.push(Event::BossWoke);
        } else if !boss.is_enraged && health.hp <= health.max / 2 {
            (boss.is_enraged, boss.moves_made) = (true, 0);
            under_way.begin(&ROAR);
            world.events.push(Event::BossEnraged(boss.id));
        } else {
            let moves = &boss.id.entry().phases[usize::from(boss.is_enraged)];
            under_way.begin(moves.iter().cycle().nth(boss.moves_made).map_or(&[], Vec::as_slice));
            boss.moves_made += 1;
        }
    }
}
