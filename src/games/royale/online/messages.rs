//! All that passes between a person's cabinet and the lobby.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chat::Speech;
use super::made_map::MadeMap;
use super::room_info::{Picks, RoomId, RoomInfo, Terms};
use crate::games::royale::rules::{Command, Event, Snapshot};
use crate::script::PlayerId;
use crate::time::Ticks;

#[derive(Serialize, Deserialize)]
pub enum ClientMessage {
    /// To the list of rooms, from outside or from a room.
    Browse,
    /// Out of the lobby altogether.
    Exit,
    Create,
    /// Into the liveliest room that is open, or else a new one.
    Find,
    Join(RoomId),
    JoinByCode(String),
    Pick(Picks),
    Say(Speech),
    /// The host's alone, as are `Bring`, `Start` and `Remove`.
    Propose(Terms),
    /// In place of any made map that the room has.
    Bring(Option<MadeMap>),
    /// Without waiting for everyone to be ready.
    Start,
    Remove(PlayerId),
    /// Once only bots are left, plays the rest of the match at speed.
    Hurry,
    Steer(Command),
}

/// Each tells the whole of its matter, so that missing one does no lasting harm.
#[derive(Serialize, Deserialize)]
pub enum ServerMessage {
    /// The public ones, without their talk.
    Rooms(Vec<RoomInfo>),
    Room(Box<RoomInfo>),
    Match(MatchUpdate),
    /// Why something didn't go as asked.
    Refusal(String),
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
