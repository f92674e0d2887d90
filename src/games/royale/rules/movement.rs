//! Running, jumping and falling.

use super::Match;
use super::command::Command;
use super::components::{Alive, by_id};
use super::event::Event;
use crate::games::royale::content::TUNING;
use crate::sim::platform::{Terrain, Walker};

/// Landings softer than this raise no dust.
const HARD_LANDING: f32 = 9.0;

impl Match {
    pub(super) fn move_bodies(&mut self) {
        let blocks = self.snapshot.blocks();
        let terrain = Terrain { map: &self.arena.tiles, blocks: &blocks };
        for (who, (body, command)) in by_id::<Alive<(&mut Walker, &Command)>>(&mut self.world) {
            let stepped = body.step(command.motion, &TUNING.physique, terrain);
            if stepped.bounced {
                self.events.push(Event::Bounced { at: body.feet });
            } else if stepped.jumped {
                self.events.push(Event::Jumped { who, at: body.feet });
            } else if stepped.landed.is_some_and(|speed| speed > HARD_LANDING) {
                self.events.push(Event::Landed { who, at: body.feet });
            }
        }
    }
}
