//! A room's match, and who steers each fighter.

use super::command_buffer::CommandBuffer;
use super::messages::MatchUpdate;
use super::room_info::{Picks, RoomInfo, RoomMember};
use crate::games::royale::bot::{self, Brain};
use crate::games::royale::rules::{Command, Entrant, Match};
use crate::time::Ticks;

const COUNTDOWN: Ticks = Ticks::seconds(3.0);
/// Steps a tick, in a hurry.
const HASTE: usize = 24;

pub struct SharedMatch {
    rules: Match,
    /// By seat.
    buffers: Vec<CommandBuffer>,
    countdown: Ticks,
    pub is_hurried: bool,
}

impl SharedMatch {
    pub fn new(room: &RoomInfo, seed: u64) -> Self {
        let entrant =
            |&RoomMember { picks: Picks { class, team, .. }, .. }| Entrant { team, ..class.into() };
        let entrants: Vec<_> = room.seats.iter().map(entrant).collect();
        Self {
            rules: Match::new(room.setup_on(Some(&room.map)), &entrants, seed, Brain::new),
            buffers: entrants.iter().map(|_| CommandBuffer::default()).collect(),
            countdown: COUNTDOWN,
            is_hurried: false,
        }
    }

    pub fn steer(&mut self, seat: Option<u8>, command: Command) {
        if let Some(buffer) = seat.and_then(|seat| self.buffers.get_mut(usize::from(seat))) {
            buffer.push(command);
        }
    }

    /// Bots play for the seated people who are not present.
    pub fn step(&mut self, room: &RoomInfo) -> MatchUpdate {
        let (snapshot, mut commands) = (self.rules.snapshot().clone(), Vec::new());
        let mut update = MatchUpdate { round: room.round, snapshot, ..MatchUpdate::default() };
        for ((seat, person), buffer) in (0..).zip(&room.seats).zip(&mut self.buffers) {
            let command = buffer.take();
            match update.snapshot.seated(seat) {
                Some(fighter) if room.present().any(|other| other.id == person.id) => {
                    commands.push((fighter.id, command));
                }
                _ => update.stand_ins.push(seat),
            }
        }
        self.is_hurried &= update.has_only_bots();
        if self.countdown.is_zero() {
            for _ in 0..if self.is_hurried { HASTE } else { 1 } {
                update.events = bot::step(&mut self.rules, &commands);
            }
        }
        self.countdown.count_down();
        MatchUpdate { snapshot: self.rules.snapshot().clone(), countdown: self.countdown, ..update }
    }
}
