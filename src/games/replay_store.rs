//! The replays of a local arcade's boards. A server keeps its own in its database.

use serde::{Deserialize, Serialize};

use super::boards::Boards;
use crate::script::{Replay, ReplayId};
use crate::store::Document;

/// The newest are kept even if no row names them: another running arcade's boards may.
const ALWAYS_KEPT: usize = 5;
/// Keeps the file well inside a save's limit, even if each is of the largest size.
const MOST_BYTES: usize = 8 << 20;

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReplayStore(Vec<(ReplayId, Replay)>);

impl Document for ReplayStore {
    const NAME: &'static str = "replays";
    const VERSION: u32 = 1;
}

impl ReplayStore {
    pub fn get(&self, id: ReplayId) -> Option<&Replay> {
        self.0.iter().find(|(known, _)| *known == id).map(|(_, replay)| replay)
    }

    /// Drops those whose rows have left `boards`.
    pub fn add(&mut self, replay: &Replay, boards: &Boards) {
        let id = replay.id();
        self.0.retain(|(known, _)| *known != id);
        self.0.insert(0, (id, replay.clone()));
        let (mut count, mut bytes) = (0, 0);
        self.0.retain(|(id, replay)| {
            count += 1;
            (count <= ALWAYS_KEPT || boards.has_replay(*id)) && {
                bytes += replay.size();
                bytes <= MOST_BYTES
            }
        });
    }
}
