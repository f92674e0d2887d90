//! Where sound is going, as the sound thread tells the rest of the program.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SpeakerStatus {
    /// Still looking, which takes a moment.
    #[default]
    Starting,
    /// Through the sound system with this name.
    Playing(&'static str),
    /// Nowhere, for this reason.
    Silent(String),
}

impl fmt::Display for SpeakerStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Starting => f.write_str("starting"),
            Self::Playing(name) => f.write_str(name),
            Self::Silent(reason) => write!(f, "none ({reason})"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct SharedStatus(Arc<Mutex<SpeakerStatus>>);

impl SharedStatus {
    pub fn get(&self) -> SpeakerStatus {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn set(&self, status: SpeakerStatus) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }
}
