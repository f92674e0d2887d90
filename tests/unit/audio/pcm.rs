//! Feeding a made-up device.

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
