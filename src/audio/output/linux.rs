//! Linux: feeds the mixer to the first device that works, and sleeps while there is silence.

use std::io;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use super::{SharedStatus, SpeakerStatus, aplay, pulse};
use crate::audio::mixer::Mixer;
use crate::audio::{CHANNELS, SAMPLE_RATE, Sound};

pub const FRAME_BYTES: usize = CHANNELS as usize * size_of::<i16>();
/// Long enough to play out what is buffered, and not to stop between a menu's clicks.
const FRAMES_BEFORE_SLEEP: usize = 2 * SAMPLE_RATE as usize;
/// A device that worked for this long is worth opening again: its server may have restarted.
const PROVEN: Duration = Duration::from_secs(10);

/// Takes 16-bit little-endian stereo.
pub trait PcmDevice {
    /// Waits until the device has room, and says for how many frames.
    fn wait_for_room(&mut self) -> io::Result<usize>;

    fn write(&mut self, pcm: &[u8]) -> io::Result<()>;

    fn set_paused(&mut self, _paused: bool) -> io::Result<()> {
        Ok(())
    }
}

type Open = fn() -> io::Result<Box<dyn PcmDevice>>;

const ROUTES: [(&str, Open); 2] = [("PulseAudio", pulse::open), ("aplay", aplay::open)];

pub fn serve(inbox: Receiver<Sound>, status: &SharedStatus) {
    serve_by(&ROUTES, &inbox, status);
}

fn serve_by(routes: &[(&'static str, Open)], inbox: &Receiver<Sound>, status: &SharedStatus) {
    let mut mixer = Mixer::default();
    // One for each route that has been tried.
    let mut failures = Vec::new();
    while let Some(&(name, open)) = routes.get(failures.len()) {
        let start = Instant::now();
        let played = open().and_then(|mut device| {
            status.set(SpeakerStatus::Playing(name));
            feed(device.as_mut(), &mut mixer, inbox)
        });
        match played {
            Ok(()) => return,
            Err(_) if start.elapsed() > PROVEN => failures.clear(),
            Err(error) => failures.push(format!("{name}: {error}")),
        }
    }
    status.set(SpeakerStatus::Silent(failures.join("; ")));
}

/// Plays until the speaker is dropped or the device fails.
fn feed(device: &mut dyn PcmDevice, mixer: &mut Mixer, inbox: &Receiver<Sound>) -> io::Result<()> {
    let mut silent_frames = 0;
    loop {
        let frames = device.wait_for_room()?;
        loop {
            match inbox.try_recv() {
                Ok(sound) => mixer.play(&sound),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Ok(()),
            }
        }
        silent_frames = if mixer.is_silent() { silent_frames + frames } else { 0 };
        if silent_frames > FRAMES_BEFORE_SLEEP {
            device.set_paused(true)?;
            while mixer.is_silent() {
                let Ok(sound) = inbox.recv() else { return Ok(()) };
                mixer.play(&sound);
            }
            device.set_paused(false)?;
            silent_frames = 0;
        }
        device.write(&Vec::from_iter(mixer.next_samples(frames).flat_map(i16::to_le_bytes)))?;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Sender};
    use std::thread;

    use super::*;
    use crate::audio::Cue;

    /// Tells each change between `quiet`, `loud` and `paused`.
    struct Listener(Sender<&'static str>, &'static str);

    impl Listener {
        fn hear(&mut self, state: &'static str) -> io::Result<()> {
            if std::mem::replace(&mut self.1, state) == state {
                return Ok(());
            }
            self.0.send(state).map_err(io::Error::other)
        }
    }

    impl PcmDevice for Listener {
        fn wait_for_room(&mut self) -> io::Result<usize> {
            Ok(4800)
        }

        fn write(&mut self, pcm: &[u8]) -> io::Result<()> {
            self.hear(if pcm.iter().all(|&byte| byte == 0) { "quiet" } else { "loud" })
        }

        fn set_paused(&mut self, paused: bool) -> io::Result<()> {
            if paused { self.hear("paused") } else { Ok(()) }
        }
    }

    #[test]
    fn the_device_sleeps_in_silence_and_wakes_for_a_sound() {
        let ((sounds, inbox), (states, heard)) = (mpsc::channel(), mpsc::channel());
        let player =
            thread::spawn(move || feed(&mut Listener(states, ""), &mut Mixer::default(), &inbox));
        assert!(heard.iter().take(2).eq(["quiet", "paused"]));
        sounds.send(Sound::Effect { bank: "arcade", cue: Cue::new("move") }).unwrap();
        assert!(heard.iter().take(3).eq(["loud", "quiet", "paused"]));
        drop(sounds);
        player.join().unwrap().unwrap();
    }

    #[test]
    fn each_route_is_tried_in_turn_and_silence_says_why() {
        let absent: Open = || Err(io::Error::other("absent"));
        let breaks: Open = || Ok(Box::new(Listener(mpsc::channel().0, "")));
        let ((_sounds, inbox), status) = (mpsc::channel(), SharedStatus::default());
        serve_by(&[("one", absent), ("two", breaks)], &inbox, &status);
        let output = status.0.lock().unwrap().to_string();
        assert!(output.starts_with("none (one: absent; two: "), "{output}");
    }
}
