//! Linux: feeds the mixer to a device, and sleeps while there is silence.

use std::io;
use std::sync::mpsc::{Receiver, TryRecvError};

use super::routes::Connection;
use crate::audio::mixer::Mixer;
use crate::audio::{CHANNELS, SAMPLE_RATE, Sound};

pub const FRAME_BYTES: usize = CHANNELS as usize * size_of::<i16>();
/// Long enough to play out what is buffered, and not to stop between a menu's clicks.
const FRAMES_BEFORE_SLEEP: usize = 2 * SAMPLE_RATE as usize;

/// Takes 16-bit little-endian stereo.
pub trait PcmDevice {
    /// Waits until the device has room, and says for how many frames.
    fn wait_for_room(&mut self) -> io::Result<usize>;

    fn write(&mut self, pcm: &[u8]) -> io::Result<()>;

    fn set_paused(&mut self, _paused: bool) -> io::Result<()> {
        Ok(())
    }
}

impl<D: PcmDevice> Connection for D {
    fn play(&mut self, mixer: &mut Mixer, inbox: &Receiver<Sound>) -> io::Result<()> {
        feed(self, mixer, inbox)
    }
}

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
#[path = "../../../tests/unit/audio/pcm.rs"]
mod tests;
