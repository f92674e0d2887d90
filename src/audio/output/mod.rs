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
pub enum Output {
    /// Still looking, which takes a moment.
    #[default]
    Starting,
    /// Through the sound system with this name.
    Playing(&'static str),
    /// Nowhere, for this reason.
    Silent(String),
}

impl fmt::Display for Output {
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
    status: Status,
}

impl Speaker {
    pub fn start() -> Self {
        let (sounds, inbox) = mpsc::channel();
        let status = Status::default();
        let shared = status.clone();
        let thread = thread::Builder::new().name("sound".to_owned());
        if let Err(error) = thread.spawn(move || serve(inbox, &shared)) {
            status.set(Output::Silent(error.to_string()));
        }
        Self { sounds, status }
    }

    pub fn play(&self, sound: Sound) {
        // With no device the thread has ended, and nobody listens.
        let _ = self.sounds.send(sound);
    }

    pub fn output(&self) -> Output {
        self.status.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

#[derive(Clone, Debug, Default)]
struct Status(Arc<Mutex<Output>>);

impl Status {
    fn set(&self, output: Output) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = output;
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", target_os = "windows")))]
fn serve(_inbox: mpsc::Receiver<Sound>, status: &Status) {
    status.set(Output::Silent("this system has no supported sound output".to_owned()));
}
