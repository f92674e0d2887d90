//! Running, jumping and falling.

use hecs::Entity;

use super::Match;
use super::command::Command;
use super::components::{Afoot, Harm, Medkits, Recent, Shield, Spent, by_id};
use super::event::Event;
use crate::games::royale::content::{TUNING, Tweaks};
use crate::sim::platform::{Jump, Physique, Terrain, Walker};
use crate::time::Ticks;

/// Landings softer than this raise no dust.
const HARD_LANDING: f32 = 9.0;
/// In tiles: how high molten metal throws whoever touches it, and a jump in mid-air.
const MELT_THROW: f32 = 4.0;
const AIR_JUMP: f32 = 2.8;

type MovingParts<'a> = (
    (Entity, &'a mut Walker, &'a Command),
    (Option<&'a Shield>, &'a Medkits, &'a Tweaks, &'a mut Spent, &'a mut Recent),
);

impl Match {
    pub(super) fn move_bodies(&mut self) {
        let (blocks, usual) = (self.snapshot.blocks(), self.snapshot.options.physique());
        let terrain = Terrain { map: &self.arena.tiles, blocks: &blocks };
        let mut melting = Vec::new();
        for (who, ((entity, body, command), state)) in by_id::<Afoot<MovingParts>>(&mut self.world)
        {
            let (shield, medkits, tweaks, spent, recent) = state;
            let pace = match shield {
                Some(shield) if shield.is_raised => TUNING.shield.speed,
                _ if !medkits.in_use.is_zero() => TUNING.medkit.speed,
                _ => 1.0,
            };
            let physique = Physique { run_speed: usual.run_speed * pace, ..*usual };
            let mut stepped = body.step(command.motion, &physique, terrain);
            let rise = |body: &mut Walker, height| {
                body.launch(body.velocity.with_y(physique.speed_to_rise(height)), Ticks::ZERO);
            };
            let asks_again = command.motion.jump == Jump::Start && !stepped.jumped;
            if body.on_ground {
                spent.air_jumps = 0;
            } else if asks_again && spent.air_jumps < tweaks.air_jumps {
                rise(body, AIR_JUMP);
                (spent.air_jumps, stepped.jumped) = (spent.air_jumps + 1, true);
            }
            if stepped.hazard.is_some() && body.velocity.y <= 0.0 {
                rise(body, MELT_THROW);
                melting.push(entity);
            }
            let is_still = body.on_ground && body.velocity.x.abs() < 0.1;
            recent.still = if is_still { recent.still + Ticks(1) } else { Ticks::ZERO };
            recent.rooted = match is_still {
                true => (recent.rooted + Ticks(1)).min(Recent::ROOTED),
                false => recent.rooted - Ticks(2),
            };
            if stepped.bounced {
                self.events.push(Event::Bounced { at: body.feet });
            } else if stepped.jumped {
                self.events.push(Event::Jumped { who, at: body.feet });
            } else if stepped.landed.is_some_and(|speed| speed > HARD_LANDING) {
                self.events.push(Event::Landed { who, at: body.feet });
            }
        }
        melting.into_iter().for_each(|it| self.scorch(it, Harm::Melt, TUNING.melt_damage));
    }
}
