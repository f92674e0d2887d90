//! The Tank's shield: it stops everything, until it is lowered or worn out.

use super::Match;
use super::command::Command;
use super::components::{Afoot, Shield, by_id};
use super::event::Event;
use crate::games::royale::content::TUNING;
use crate::sim::platform::Walker;

impl Match {
    pub(super) fn work_shields(&mut self) {
        let tuning = &TUNING.shield;
        let bearers = by_id::<Afoot<(&Command, &Walker, &mut Shield)>>(&mut self.world);
        for (who, (command, body, Shield { is_raised, fatigue })) in bearers {
            fatigue.opening.count_down();
            if *is_raised && fatigue.wear >= tuning.strength {
                (*is_raised, fatigue.wear) = (false, tuning.strength);
                fatigue.opening = tuning.broken_opening;
                self.events.push(Event::ShieldBroke { who });
            } else if command.toggle_shield && fatigue.opening.is_zero() {
                if std::mem::replace(is_raised, !*is_raised) {
                    fatigue.opening = tuning.opening;
                }
                self.events.push(Event::Shield { at: body.centre(), raised: *is_raised });
            }
            fatigue.wear = match is_raised {
                true => fatigue.wear + tuning.wear_raised,
                false => fatigue.wear.saturating_sub(1),
            };
        }
    }
}
