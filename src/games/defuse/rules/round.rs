//! The phases that one bomb goes through. Its clock runs only while the player can type.

use super::{Bomb, Command, Event, LaptopAction};
use crate::time::Ticks;

/// A key that was meant for the laptop doesn't skip the ending.
const UNSKIPPABLE: Ticks = Ticks::seconds(0.6);
const INTERLUDE: Ticks = Ticks::seconds(3.0);
const EXPLOSION: Ticks = Ticks::seconds(5.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Intro,
    Laptop,
    Overview,
    /// A look at the bomb between two stages, while the clock waits.
    Interlude,
    /// The explosion or the celebration.
    Ending,
    Results,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    bomb: Bomb,
    phase: Phase,
    age: Ticks,
}

impl Round {
    pub const INTRO: Ticks = Ticks::seconds(4.6);
    pub const CELEBRATION: Ticks = Ticks::seconds(3.2);

    pub fn new(bomb: Bomb) -> Self {
        Self { bomb, phase: Phase::Intro, age: Ticks::ZERO }
    }

    /// Carries out the command's actions in order, and then lets one tick pass.
    pub fn step(&mut self, command: &Command) -> Vec<Event> {
        let mut events: Vec<_> =
            command.actions.iter().flat_map(|&action| self.act(action)).collect();
        self.age.count_up();
        match self.phase {
            Phase::Intro if self.age >= Self::INTRO => events.extend(self.act(LaptopAction::Skip)),
            Phase::Laptop | Phase::Overview => {
                events.extend(self.bomb.tick());
                self.end_if_decided();
            }
            Phase::Interlude if self.age >= INTERLUDE => {
                events.extend(self.act(LaptopAction::Skip))
            }
            Phase::Ending if self.age >= self.ending_length() => self.phase = Phase::Results,
            _ => {}
        }
        events
    }

    /// One action, in no time.
    pub fn act(&mut self, action: LaptopAction) -> Vec<Event> {
        let mut events = Vec::new();
        match (self.phase, action) {
            (Phase::Intro, LaptopAction::Skip) => {
                self.enter(Phase::Laptop);
                events.push(Event::Armed);
            }
            (Phase::Ending, LaptopAction::Skip) if self.age >= UNSKIPPABLE => {
                (self.phase, self.age) = (Phase::Results, self.ending_length());
            }
            (Phase::Laptop, LaptopAction::SwitchView) => {
                self.enter(Phase::Overview);
                events.push(Event::ViewSwitched);
            }
            // Anything done in the overview also returns to the laptop.
            (Phase::Overview | Phase::Interlude, _) => {
                self.enter(Phase::Laptop);
                events.push(Event::ViewSwitched);
            }
            _ => {}
        }
        if self.phase == Phase::Laptop {
            events.extend(self.bomb.act(action));
            if events.contains(&Event::StageOpened) {
                self.enter(Phase::Interlude);
            }
            self.end_if_decided();
        }
        events
    }

    pub fn bomb(&self) -> &Bomb {
        &self.bomb
    }

    /// For a script that sets a scene.
    pub fn bomb_mut(&mut self) -> &mut Bomb {
        &mut self.bomb
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Since the phase began; the results go on from the ending's.
    pub fn age(&self) -> Ticks {
        self.age
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, Ticks::ZERO);
    }

    fn end_if_decided(&mut self) {
        if self.bomb.outcome().is_some() {
            self.enter(Phase::Ending);
        }
    }

    fn ending_length(&self) -> Ticks {
        if self.bomb.is_defused() { Self::CELEBRATION } else { EXPLOSION }
    }
}
