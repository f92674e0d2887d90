//! A room's match, and who has the reins of each fighter.

use std::sync::Arc;

use super::letters::{Frame, Lineup, Person, RoomNews};
use super::reins::Reins;
use crate::games::royale::rules::{Command, Match};
use crate::script::PlayerId;
use crate::time::Ticks;

const COUNTDOWN: Ticks = Ticks::seconds(3.0);
/// Steps a tick, in a hurry.
const HASTE: usize = 24;

pub struct Contest {
    rules: Match,
    /// By seat.
    reins: Vec<Reins>,
    /// The latest.
    frame: Frame,
    is_hurried: bool,
}

impl Contest {
    /// Seats those of the room who are present.
    pub fn new(room: &RoomNews, seed: u64) -> Self {
        let lineup =
            Lineup { arena: room.terms.arena.clone(), people: room.present().cloned().collect() };
        let classes: Vec<_> = lineup.people.iter().map(|person| person.class).collect();
        let rules = Match::new(lineup.arena.clone(), room.terms.settings, &classes, seed);
        let frame = Frame {
            lineup: Arc::new(lineup),
            snapshot: rules.snapshot().clone(),
            events: Vec::new(),
            countdown: COUNTDOWN,
            stand_ins: Vec::new(),
        };
        let reins = classes.iter().map(|_| Reins::default()).collect();
        Self { rules, reins, frame, is_hurried: false }
    }

    pub fn steer(&mut self, player: &PlayerId, command: Command) {
        let seat = self.frame.lineup.seat_of(player);
        if let Some(reins) = seat.and_then(|seat| self.reins.get_mut(usize::from(seat))) {
            reins.push(command);
        }
    }

    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    /// Bots play for the seated people who are not among those `present`.
    pub fn step(&mut self, present: &[&Person]) -> Frame {
        let frame = &mut self.frame;
        let mut commands = Vec::new();
        frame.stand_ins.clear();
        for ((seat, person), reins) in (0..).zip(&frame.lineup.people).zip(&mut self.reins) {
            let command = reins.take();
            match frame.snapshot.seated(seat) {
                Some(fighter) if present.iter().any(|other| other.id == person.id) => {
                    commands.push((fighter.id, command));
                }
                _ => frame.stand_ins.push(seat),
            }
        }
        self.is_hurried &= frame.has_only_bots();
        let steps = match frame.countdown {
            Ticks::ZERO if self.is_hurried => HASTE,
            Ticks::ZERO => 1,
            _ => 0,
        };
        frame.countdown.count_down();
        for _ in 0..steps {
            frame.events = self.rules.step(&commands);
        }
        frame.snapshot = self.rules.snapshot().clone();
        frame.clone()
    }
}
