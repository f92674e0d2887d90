//! macOS and Windows: rodio plays the mixer on the default device.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{array, io, mem};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::routes::Connection;
use crate::audio::cue::Sound;
use crate::audio::mixer::{BlockSource, Mixer};

pub const NAME: &str = if cfg!(target_os = "macos") { "Core Audio" } else { "WASAPI" };
/// About 20 ms.
const BUFFER_FRAMES: u32 = 1024;
/// How soon a lost device is noticed while no sound is asked for.
const CHECK_GAP: Duration = Duration::from_millis(250);

/// The device plays for as long as the sink lives.
struct Native {
    sink: MixerDeviceSink,
    failures: Receiver<cpal::Error>,
}

pub fn open() -> io::Result<Box<dyn Connection>> {
    let (report, failures) = mpsc::channel();
    // The default callback prints over the game.
    let on_error = move |error: cpal::Error| match error.kind() {
        // The stream goes on after these; it has followed a changed default device by itself.
        ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
        _ => drop(report.send(error)),
    };
    let sink = DeviceSinkBuilder::from_default_device().and_then(|device| {
        let device = device.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
        device.with_error_callback(on_error).open_sink_or_fallback()
    });
    let mut sink = sink.map_err(|error| io::Error::other(error.to_string()))?;
    sink.log_on_drop(false);
    Ok(Box::new(Native { sink, failures }))
}

impl Connection for Native {
    fn play(&mut self, mixer: &mut Mixer, inbox: &Receiver<Sound>) -> io::Result<()> {
        // The device's own thread pulls the samples, so the mixer is lent to it.
        let lent = Arc::new(Mutex::new(mem::take(mixer)));
        let pulled = Arc::clone(&lent);
        self.sink.mixer().add(BlockSource::new(move || {
            let mut mixer = locked(&pulled);
            Some(array::from_fn(|_| mixer.next_frame()))
        }));
        loop {
            match inbox.recv_timeout(CHECK_GAP) {
                Ok(sound) => locked(&lent).play(&sound),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            if let Ok(failure) = self.failures.try_recv() {
                mem::swap(mixer, &mut locked(&lent));
                return Err(io::Error::other(failure.to_string()));
            }
        }
    }
}

fn locked(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
