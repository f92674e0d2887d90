//! Rooms for several people, on a server.

use super::game::Royale;
use crate::games::Game;
use crate::games::hall::Hall;

pub const HALL: Option<fn(u64) -> Box<dyn Hall>> = None;

pub fn with_lobby(solo: Royale, _seed: u64) -> Box<dyn Game> {
    Box::new(solo)
}
