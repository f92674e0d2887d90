//! Plays sounds on this machine, from a thread of their own, or stays silent while it can't.

#[cfg(target_os = "linux")]
mod aplay;
#[cfg(any(target_os = "macos", target_os = "windows"))]
mod native;
#[cfg(target_os = "linux")]
mod pcm;
#[cfg(target_os = "linux")]
mod pulse;
mod routes;
mod status;

use std::sync::mpsc;
use std::thread;

use super::cue::Sound;
use routes::OutputRoute;
use status::SharedStatus;
pub use status::SpeakerStatus;

#[cfg(target_os = "linux")]
const ROUTES: &[OutputRoute] = &[("PulseAudio", &pulse::open), ("aplay", &aplay::open)];
#[cfg(any(target_os = "macos", target_os = "windows"))]
const ROUTES: &[OutputRoute] = &[(native::NAME, &native::open)];
#[cfg(not(any(target_os = "linux", target_os = "macos", target_os = "windows")))]
const ROUTES: &[OutputRoute] = &[("this system", &|| Err(std::io::ErrorKind::Unsupported.into()))];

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
        if let Err(error) = thread.spawn(move || routes::serve(ROUTES, &inbox, &shared)) {
            status.set(SpeakerStatus::Silent(error.to_string()));
        }
        Self { sounds, status }
    }

    pub fn play(&self, sound: Sound) {
        // If the thread couldn't start, nobody listens.
        let _ = self.sounds.send(sound);
    }

    pub fn output(&self) -> SpeakerStatus {
        self.status.get()
    }
}
