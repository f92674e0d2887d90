//! The rules: a [`World`] steps on one [`Command`] a tick and tells what happened.
//!
//! `components/` has what entities are made of, and `spawn.rs` which parts each kind gets.
//! A tick runs [`SYSTEMS`] in turn.

mod ambush;
mod attempt;
mod blows;
mod brains;
mod casting;
mod challenge;
mod choices;
mod combat;
mod command;
pub mod components;
mod deaths;
mod drinking;
mod duel;
mod event;
mod fixtures;
mod forecast;
mod foresight;
mod hazards;
mod hero;
mod land;
mod locomotion;
mod moves;
mod perishing;
mod pickups;
pub mod progress;
mod set_pieces;
mod spawn;
mod strikes;
mod surge;
mod switches;
mod talk;
#[cfg(test)]
#[path = "../../../../tests/unit/semoga/rules/mod.rs"]
mod tests;
mod travel;
mod voyage;
mod weapons;
mod world;

pub use attempt::{Attempt, Challenge, Outcome};
pub use command::{Command, WindowCommand};
pub use event::{BlowStrength, Event};
pub use foresight::{Foe, ForeseenTick, Foresight};
pub use land::{LandVersion, VENT_HEIGHT, VentState, is_gusting, vent_state};
pub use world::{Duel, World};

const SYSTEMS: &[fn(&mut World)] = &[
    hero::recover,
    weapons::swap,
    drinking::drink,
    hero::run,
    weapons::fight,
    hazards::blow,
    hazards::crumble,
    hazards::drop_fangs,
    hazards::mend,
    hazards::harm,
    surge::chase,
    switches::shift,
    switches::note_broken_floors,
    ambush::wage,
    voyage::sail,
    duel::shut_gates,
    brains::wake,
    moves::perform,
    brains::hunt,
    brains::lead_duel,
    locomotion::drive,
    combat::touch,
    locomotion::jostle,
    strikes::fly,
    strikes::send_back,
    strikes::hit_foes,
    deaths::slay_monsters,
    deaths::fell_boss,
    strikes::hit_hero,
    strikes::expire,
    perishing::spoil,
    pickups::drift,
    pickups::collect,
    fixtures::light_checkpoints,
    fixtures::interact,
    travel::look_round,
    challenge::advance,
    travel::depart,
];

impl World {
    pub fn step(&mut self, command: Command) -> Vec<Event> {
        if let Some(choice) = command.choice {
            choices::apply(self, choice);
            return std::mem::take(&mut self.events);
        }
        if self.attempt.is_some_and(|it| it.outcome != Outcome::Open) {
            return Vec::new();
        }
        self.progress.journal.played.count_up();
        self.command = command.after(std::mem::take(&mut self.command));
        if !self.hit_stop.is_zero() {
            self.hit_stop.count_down();
        } else if self.progress.hero.hp > 0 {
            self.clock.count_up();
            SYSTEMS.iter().for_each(|system| system(self));
            self.command = Command::default();
        }
        std::mem::take(&mut self.events)
    }
}
