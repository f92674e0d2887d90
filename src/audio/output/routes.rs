//! Plays through the first sound system that works, and finds one again when it goes away.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::status::{SharedStatus, SpeakerStatus};
use crate::audio::cue::Sound;
use crate::audio::mixer::Mixer;

/// The pause between rounds of tries doubles from the first of these to the second.
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// A route that was playing has this many rounds to come back before a later one is tried: `aplay`
/// would take the card from a server that is only restarting.
const ROUNDS_OF_GRACE: u32 = 6;
/// A route that played for this long wasn't failing from the start.
const PROVEN: Duration = Duration::from_secs(10);

/// An open sound system.
pub trait Connection {
    /// Plays until the speaker is dropped, or fails.
    fn play(&mut self, mixer: &mut Mixer, inbox: &Receiver<Sound>) -> io::Result<()>;
}

/// A sound system's name, and how to open it.
pub type OutputRoute<'a> = (&'static str, &'a dyn Fn() -> io::Result<Box<dyn Connection>>);

/// Returns when the speaker is dropped. Music and volumes carry over to each new connection.
pub fn serve(routes: &[OutputRoute], inbox: &Receiver<Sound>, status: &SharedStatus) {
    let mut mixer = Mixer::default();
    let (mut pause, mut grace, mut last_used) = (SHORTEST_PAUSE, ROUNDS_OF_GRACE, None);
    loop {
        let mut failures = Vec::new();
        for &(name, open) in routes {
            let played = open().and_then(|mut connection| {
                status.set(SpeakerStatus::Playing(name));
                let start = Instant::now();
                let played = connection.play(&mut mixer, inbox);
                if start.elapsed() > PROVEN {
                    (pause, grace) = (SHORTEST_PAUSE, ROUNDS_OF_GRACE);
                }
                last_used = Some(name);
                played
            });
            let Err(error) = played else { return };
            failures.push(format!("{name}: {error}"));
            if last_used == Some(name) && grace > 0 {
                grace -= 1;
                break;
            }
        }
        status.set(SpeakerStatus::Silent(failures.join("; ")));
        if wait(pause, &mut mixer, inbox).is_none() {
            return;
        }
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}

/// Waits out `pause`, and then until there is something to hear. `None` if the speaker is dropped.
fn wait(pause: Duration, mixer: &mut Mixer, inbox: &Receiver<Sound>) -> Option<()> {
    let (end, mut missed_an_effect) = (Instant::now() + pause, false);
    loop {
        let is_wanted = missed_an_effect || !mixer.is_silent();
        let left = end.saturating_duration_since(Instant::now());
        match inbox.recv_timeout(if is_wanted { left } else { Duration::MAX }) {
            // Played late, it would mean nothing.
            Ok(Sound::Effect { .. }) => missed_an_effect = true,
            Ok(sound) => mixer.play(&sound),
            Err(RecvTimeoutError::Timeout) => return Some(()),
            Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/audio/routes.rs"]
mod tests;
