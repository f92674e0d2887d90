//! Coming down by parachute, in front of the map and onto any of its grounds.

use glam::Vec2;
use hecs::Entity;

use super::Match;
use super::command::Command;
use super::components::{Alive, Parachute, by_id};
use super::event::Event;
use crate::games::royale::content::{Arena, TUNING};
use crate::sim::platform::{Motion, Side, Terrain, Walker, tile_floor};
use crate::time::{DT, Ticks};

/// Long enough to last from a key's press to its first repeat.
const DIVE: Ticks = Ticks(32);

impl Match {
    pub(super) fn steer_parachutes(&mut self) {
        let aloft =
            by_id::<Alive<(Entity, &Command, &mut Walker, &mut Parachute)>>(&mut self.world);
        let mut landed = Vec::new();
        for (who, (entity, command, body, parachute)) in aloft {
            if descend(body, parachute, command.motion, self.truce.is_zero(), &self.arena) {
                self.events.push(Event::Landed { who, at: body.feet });
                landed.push(entity);
            }
        }
        landed.into_iter().for_each(|entity| _ = self.world.remove_one::<Parachute>(entity));
    }
}

/// True once it has landed. One that `is_late` comes down quickly, and can't hover.
fn descend(
    body: &mut Walker,
    parachute: &mut Parachute,
    motion: Motion,
    is_late: bool,
    arena: &Arena,
) -> bool {
    let (grounds, tuning) = (arena.grounds(), &TUNING.landing);
    parachute.diving = if motion.drop { DIVE } else { parachute.diving - Ticks(1) };
    let is_diving = !parachute.diving.is_zero();
    let heading = match grounds.below(body.feet).next() {
        None if is_late || motion.heading.is_none() => {
            let below = grounds.nearest(body.feet, |place| place.y as f32 <= body.feet.y + 0.1);
            let Some(place) = below else { return true };
            Some(Side::of(tile_floor(place).x - body.feet.x))
        }
        _ => motion.heading,
    };
    let speed = heading.map_or(0.0, Side::sign) * TUNING.physique.run_speed;
    body.feet.x = (body.feet.x + speed * DT).min(arena.tiles.size().x as f32 - 0.5).max(0.5);
    body.velocity = Vec2::X * speed;
    let mut below = grounds.below(body.feet);
    let Some(place) = (if is_diving { below.last() } else { below.next() }) else { return false };
    body.velocity.y = -if is_diving || is_late { tuning.dive_speed } else { tuning.speed };
    body.feet.y += body.velocity.y * DT;
    if body.feet.y > place.y as f32 {
        return false;
    }
    (body.feet.y, body.velocity.y, body.on_ground) = (place.y as f32, 0.0, true);
    if !Terrain::of(&arena.tiles).fits(&body.bounds()) {
        body.feet = tile_floor(place);
    }
    true
}
