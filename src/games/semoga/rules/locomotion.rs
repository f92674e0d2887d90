//! Moves foes' bodies as their moves and brains have asked.

use glam::Vec2;
use hecs::With;

use super::World;
use super::components::{Active, Bulk, Cover, Drive, Locomotion};
use crate::sim::platform::{Gait, Motion, Physique, Side, Terrain, Walker, overlap};
use crate::time::DT;

const AIR_DRAG: f32 = 0.88;
const JOSTLE_SPEED: f32 = 2.5;

pub fn drive(world: &mut World) {
    let terrain = Terrain::of(world.land.map());
    let foes =
        world.ecs.query_mut::<With<(&mut Walker, &mut Drive, &Side, &Locomotion), &Active>>();
    for (body, drive, &facing, &locomotion) in foes {
        let drive = std::mem::take(drive);
        if locomotion.is_airborne() {
            body.velocity = if let Drive::Fly(it) = drive { it } else { body.velocity * AIR_DRAG };
            let moved = body.feet + body.velocity * DT;
            match (locomotion, world.region.arena) {
                (Locomotion::Soars, Some(arena)) => {
                    body.feet.x = arena.confine(moved.x, body.size.x / 2.0);
                    body.feet.y = moved.y.max(arena.floor);
                }
                (Locomotion::Drifts, _) => body.feet = moved,
                _ => body.shove(body.velocity * DT, terrain),
            }
            continue;
        }
        let mut physique = Physique::default();
        let mut motion = Motion { drop: locomotion == Locomotion::Plods, ..Motion::default() };
        match drive {
            Drive::Walk(speed) => {
                physique.run_speed = speed;
                (motion.heading, motion.gait) = (Some(facing), Gait::Walk(u8::MAX));
            }
            Drive::Ballistic => physique.air_acceleration = 0.0,
            Drive::Undecided | Drive::Still | Drive::Fly(_) => {}
        }
        body.step(motion, &physique, terrain);
    }
}

/// The hero can run through a boss, but not hide in it.
pub fn jostle(world: &mut World) {
    let hero = world.hero_body();
    let mut bulks = world.ecs.query_mut::<With<(&Walker, &Cover), &Bulk>>().into_iter();
    let met =
        bulks.find(|(body, cover)| cover.is_exposed() && overlap(&hero.bounds(), &body.bounds()));
    if let Some(away) = met.map(|(body, _)| Side::of(hero.feet.x - body.feet.x))
        && let Ok(hero) = world.ecs.query_one_mut::<&mut Walker>(world.hero)
    {
        hero.shove(Vec2::X * away.sign() * JOSTLE_SPEED * DT, Terrain::of(world.land.map()));
    }
}
