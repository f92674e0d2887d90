//! A map that a player has made, which a room's host has brought.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::made::MadeLevel;
use crate::games::royale::content::{Arena, MapFile, check};

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "(MapFile, String)", try_from = "(MapFile, String)")]
pub struct MadeMap {
    pub arena: Arc<Arena>,
    pub author: String,
}

impl MadeMap {
    /// Checks it and works out its routes. That is for the host's own cabinet, so that no room waits.
    pub fn prepare(level: &MadeLevel, author: String) -> Result<Self, String> {
        let first = |faults: Vec<_>| faults.first().map(ToString::to_string).unwrap_or_default();
        let arena = check::load(&level.source()).map_err(first)?;
        arena.grounds();
        arena.low_gravity_nav();
        Ok(Self { arena: Arc::new(arena), author })
    }

    /// How many can play on it.
    pub fn places(&self) -> usize {
        self.arena.spawns().count()
    }
}

impl From<MadeMap> for (MapFile, String) {
    fn from(map: MadeMap) -> Self {
        (map.arena.file.clone(), map.author)
    }
}

impl TryFrom<(MapFile, String)> for MadeMap {
    type Error = String;

    fn try_from((file, author): (MapFile, String)) -> Result<Self, String> {
        let arena = Arena::new(file).map_err(|error| error.to_string())?;
        Ok(Self { arena: Arc::new(arena), author })
    }
}
