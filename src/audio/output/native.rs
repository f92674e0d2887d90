//! macOS and Windows: rodio plays the mixer on the default device.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use rodio::cpal::BufferSize;
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use super::{SharedStatus, SpeakerStatus};
use crate::audio::Sound;
use crate::audio::mixer::{BlockSource, Mixer};

/// About 20 ms.
const BUFFER_FRAMES: u32 = 1024;
const NAME: &str = if cfg!(target_os = "macos") { "Core Audio" } else { "WASAPI" };

pub fn serve(inbox: Receiver<Sound>, status: &SharedStatus) {
    let mut sink = match open() {
        Ok(sink) => sink,
        Err(error) => return status.set(SpeakerStatus::Silent(error.to_string())),
    };
    sink.log_on_drop(false);
    status.set(SpeakerStatus::Playing(NAME));

    let (finish, finished) = mpsc::channel();
    let mut mixer = Mixer::default();
    sink.mixer().add(BlockSource::new(move || {
        loop {
            match inbox.try_recv() {
                Ok(sound) => mixer.play(&sound),
                Err(TryRecvError::Empty) => {
                    return Some(std::array::from_fn(|_| mixer.next_frame()));
                }
                Err(TryRecvError::Disconnected) => {
                    let _ = finish.send(());
                    return None;
                }
            }
        }
    }));
    // The device plays for as long as the sink lives.
    let _ = finished.recv();
}

fn open() -> Result<MixerDeviceSink, DeviceSinkError> {
    DeviceSinkBuilder::from_default_device()?
        .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
        // The default callback prints over the game.
        .with_error_callback(|_| {})
        .open_sink_or_fallback()
}
