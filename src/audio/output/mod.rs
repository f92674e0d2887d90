//! Plays sounds on this machine, from a thread of their own, or stays silent if it can't.

#[cfg(target_os = "linux")]
mod aplay;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", target_os = "windows"))]
mod native;
#[cfg(target_os = "linux")]
mod pulse;

use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{fmt, thread};

#[cfg(target_os = "linux")]
use linux::serve;
#[cfg(any(target_os = "macos", target_os = "windows"))]
use native::serve;

use super::Sound;

/// Where sound is going.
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

/// Never waits for the device and never prints. Sound ends when it is dropped.
#[derive(Debug)]
pub struct Speaker {
    sounds: mpsc::Sender<Sound>,
    status: SharedStatus,
}

impl Speaker {
    pub fn start() -> Self {
        let (sounds, inbox) = mpsc::channel();
        let status = SharedStatus::default();
        let shared = status.clone();
        let thread = thread::Builder::new().name("sound".to_owned());
        if let Err(error) = thread.spawn(move || serve(inbox, &shared)) {
            status.set(SpeakerStatus::Silent(error.to_string()));
        }
        Self { sounds, status }
    }

    pub fn play(&self, sound: Sound) {
        // With no device the thread has ended, and nobody listens.
        let _ = self.sounds.send(sound);
    }

    pub fn output(&self) -> SpeakerStatus {
        self.status.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

#[derive(Clone, Debug, Default)]
struct SharedStatus(Arc<Mutex<SpeakerStatus>>);

impl SharedStatus {
    fn set(&self, output: SpeakerStatus) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = output;
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", target_os = "windows")))]
fn serve(_inbox: mpsc::Receiver<Sound>, status: &SharedStatus) {
    status.set(SpeakerStatus::Silent("this system has no supported sound output".to_owned()));
}
