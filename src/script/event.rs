//! All that can reach a cabinet once it has started.

use super::{JobReport, Message, Replay, ReplayId, Today};
use crate::data::Source;
use crate::input::InputEvent;
use crate::store::{Contents, StoreReport};
use crate::term::Traits;
use crate::time::Ticks;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Input(InputEvent),
    /// The probe learnt more about the terminal.
    Terminal(Traits),
    /// The link's round trip, by which a game may judge what the player saw.
    LinkDelay(Ticks),
    /// The host fell behind or lost the link: a solo game saves and pauses.
    Stalled,
    /// The player has moved to another terminal, so what was learnt of their keyboard is void.
    NewKeyboard,
    /// From the room server of the game with this id, which may no longer be running.
    Message {
        game: String,
        message: Message,
    },
    /// Something to tell the player, such as a failed save.
    Notice(String),
    /// A document as it now stands in the store, with others' changes merged in.
    Saved {
        name: String,
        contents: Contents,
    },
    /// Every change that the store has been sent for the document of this name is on disk.
    Written(String),
    /// The level file being played was saved again.
    LevelEdited(Source),
    /// Of a job that the workshop asked for.
    Job(JobReport),
    /// Midnight has passed.
    NewDay(Today),
    /// A server's answer to a request for a replay: none if it is no longer kept.
    Replay {
        id: ReplayId,
        replay: Option<Replay>,
    },
    /// Save and stop, as on a signal.
    Quit,
}

impl From<InputEvent> for Event {
    fn from(event: InputEvent) -> Self {
        Self::Input(event)
    }
}

impl From<StoreReport> for Event {
    fn from(report: StoreReport) -> Self {
        match report {
            StoreReport::Saved { name, contents } => Self::Saved { name, contents },
            StoreReport::Written(name) => Self::Written(name),
            StoreReport::Notice(text) => Self::Notice(text),
        }
    }
}
