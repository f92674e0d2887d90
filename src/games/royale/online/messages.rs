//! All that passes between a person's cabinet and the lobby.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::royale::content::Class;
use crate::games::royale::rules::{Command, Event, MatchSetup, Snapshot};
use crate::script::PlayerId;
use crate::time::Ticks;

const FEWEST_PEOPLE: usize = 2;
pub const MOST_PEOPLE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomId(pub u64);

#[derive(Serialize, Deserialize)]
pub enum ClientMessage {
    /// To the list of rooms, from outside or from a room.
    Browse,
    /// Out of the lobby altogether.
    Exit,
    Create,
    Join(RoomId),
    Pick(Class),
    /// The host's alone, as is `Start`.
    Propose(MatchSetup),
    Start,
    /// Once only bots are left, plays the rest of the match at speed.
    Hurry,
    Steer(Command),
}

/// Each tells the whole of its matter, so that missing one does no lasting harm.
#[derive(Serialize, Deserialize)]
pub enum ServerMessage {
    Rooms(Vec<RoomInfo>),
    Room(RoomInfo),
    Match(MatchUpdate),
    /// Why something didn't go as asked.
    Refusal(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RoomInfo {
    pub id: RoomId,
    pub setup: MatchSetup,
    /// In the order that they came.
    pub people: Vec<Person>,
    /// How many matches it has begun, which names the last.
    pub round: u32,
    /// The people of the match that is on, by seat; empty between matches.
    pub seats: Vec<Person>,
}

impl RoomInfo {
    /// The first who is there to act.
    pub fn host(&self) -> Option<&Person> {
        self.present().next().or(self.people.first())
    }

    pub fn is_hosted_by(&self, player: &PlayerId) -> bool {
        self.host().is_some_and(|host| host.id == *player)
    }

    pub fn present(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| !person.is_away)
    }

    pub fn person_mut(&mut self, player: &PlayerId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == *player)
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<u8> {
        self.seats.iter().position(|person| person.id == *player).map(|seat| seat as u8)
    }

    pub fn is_playing(&self) -> bool {
        !self.seats.is_empty()
    }

    pub fn can_start(&self) -> bool {
        !self.is_playing() && self.present().count() >= FEWEST_PEOPLE
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    /// Unlike any other in the room.
    pub name: String,
    pub class: Class,
    pub is_away: bool,
}

/// A match after one tick. Its map and its people are in the [`RoomInfo`] of the same round.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MatchUpdate {
    pub round: u32,
    pub snapshot: Arc<Snapshot>,
    pub events: Vec<Event>,
    /// Until it begins.
    pub countdown: Ticks,
    /// The seats that bots are playing for people who are not there.
    pub stand_ins: Vec<u8>,
}

impl MatchUpdate {
    pub fn has_only_bots(&self) -> bool {
        let is_bots = |seat: Option<u8>| seat.is_none_or(|seat| self.stand_ins.contains(&seat));
        self.snapshot.fighters.iter().all(|fighter| is_bots(fighter.seat))
    }
}
