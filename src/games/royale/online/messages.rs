//! All that passes between a person's cabinet and the lobby.

use std::sync::Arc;

use crate::games::royale::content::level::Arena;
use crate::games::royale::rules::{Class, Command, Event, Settings, Snapshot};
use crate::script::PlayerId;
use crate::time::Ticks;

pub const FEWEST_PEOPLE: usize = 2;
pub const MOST_PEOPLE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(pub u64);

/// What the host chooses for a room's next match.
#[derive(Clone)]
pub struct Terms {
    pub arena: Arc<Arena>,
    pub settings: Settings,
}

#[derive(Clone)]
pub enum Ask {
    /// To the list of rooms, from outside or from a room.
    Browse,
    /// Out of the lobby altogether.
    Exit,
    Create(Terms),
    Join(RoomId),
    Pick(Class),
    /// The host's alone, as is `Start`.
    Propose(Terms),
    Start,
    /// Once only bots are left, plays the rest of the match at speed.
    Hurry,
    Steer(Command),
}

/// Each tells the whole of its matter, so that missing one does no lasting harm.
pub enum News {
    Lobby(Vec<RoomNews>),
    Room(RoomNews),
    Match(Frame),
    /// Why something didn't go as asked.
    Sorry(&'static str),
}

#[derive(Clone)]
pub struct RoomNews {
    pub id: RoomId,
    pub terms: Terms,
    /// In the order that they came.
    pub people: Vec<Person>,
    pub is_playing: bool,
}

impl RoomNews {
    /// The first who is there to act.
    pub fn host(&self) -> Option<&Person> {
        self.people.iter().find(|person| !person.is_away).or(self.people.first())
    }

    pub fn is_hosted_by(&self, player: &PlayerId) -> bool {
        self.host().is_some_and(|host| host.id == *player)
    }

    pub fn present(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| !person.is_away)
    }

    pub fn can_start(&self) -> bool {
        !self.is_playing && self.present().count() >= FEWEST_PEOPLE
    }
}

#[derive(Clone, Debug)]
pub struct Person {
    pub id: PlayerId,
    /// Unlike any other in the room.
    pub name: String,
    pub class: Class,
    pub is_away: bool,
}

/// What stays the same throughout one match.
pub struct Lineup {
    pub arena: Arc<Arena>,
    /// By seat.
    pub people: Vec<Person>,
}

impl Lineup {
    pub fn seat_of(&self, player: &PlayerId) -> Option<u8> {
        (0..).zip(&self.people).find(|(_, person)| person.id == *player).map(|(seat, _)| seat)
    }
}

/// A match after one tick.
#[derive(Clone)]
pub struct Frame {
    pub lineup: Arc<Lineup>,
    pub snapshot: Arc<Snapshot>,
    pub events: Vec<Event>,
    /// Until it begins.
    pub countdown: Ticks,
    /// The seats that bots are playing for people who are not there.
    pub stand_ins: Vec<u8>,
}

impl Frame {
    pub fn has_only_bots(&self) -> bool {
        let is_bots = |seat: Option<u8>| seat.is_none_or(|seat| self.stand_ins.contains(&seat));
        self.snapshot.fighters.iter().all(|fighter| is_bots(fighter.seat))
    }
}

macro_rules! not_yet_recorded {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_unit()
            }
        }
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
                Err(serde::de::Error::custom("not yet recorded"))
            }
        }
    )*};
}
not_yet_recorded!(Ask, News);
