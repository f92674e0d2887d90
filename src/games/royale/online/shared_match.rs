//! A room's match, and who has the buffer of each fighter.

use std::sync::Arc;

use super::command_buffer::CommandBuffer;
use super::messages::{Frame, Lineup, Person, RoomNews};
use crate::games::royale::rules::{Command, Match};
use crate::script::PlayerId;
use crate::time::Ticks;

const COUNTDOWN: Ticks = Ticks::seconds(3.0);
/// Steps a tick, in a hurry.
const HASTE: usize = 24;

pub struct SharedMatch {
    rules: Match,
    /// By seat.
    buffer: Vec<CommandBuffer>,
    /// The latest.
    frame: Frame,
    is_hurried: bool,
}

impl SharedMatch {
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
        let buffer = classes.iter().map(|_| CommandBuffer::default()).collect();
        Self { rules, buffer, frame, is_hurried: false }
    }

    pub fn steer(&mut self, player: &PlayerId, command: Command) {
        let seat = self.frame.lineup.seat_of(player);
        if let Some(buffer) = seat.and_then(|seat| self.buffer.get_mut(usize::from(seat))) {
            buffer.push(command);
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
        for ((seat, person), buffer) in (0..).zip(&frame.lineup.people).zip(&mut self.buffer) {
            let command = buffer.take();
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
