//! Renders a run's sounds, tick by tick, to a WAV file.

use std::io::{self, ErrorKind, Seek, Write};

use hound::{SampleFormat, WavSpec};

use super::cue::Sound;
use super::mixer::Mixer;
use super::{CHANNELS, SAMPLE_RATE};
use crate::time::{TICKS_PER_SECOND, Ticks};

const FRAMES_PER_TICK: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// The format counts bytes in 32 bits.
const MAX_FRAMES: u32 = 6 * 3600 * SAMPLE_RATE;
const LONGEST_TAIL: Ticks = Ticks::seconds(6.0);
const SPEC: WavSpec = WavSpec {
    channels: CHANNELS,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// Writes 16-bit stereo at 48 kHz. The same sounds on the same ticks give the same bytes.
pub struct WavWriter<W: Write + Seek> {
    out: hound::WavWriter<W>,
    mixer: Mixer,
}

impl<W: Write + Seek> WavWriter<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let out = hound::WavWriter::new(out, SPEC).map_err(io::Error::other)?;
        Ok(Self { out, mixer: Mixer::default() })
    }

    /// Starts these sounds, and writes one tick of audio.
    pub fn tick<'a>(&mut self, sounds: impl IntoIterator<Item = &'a Sound>) -> io::Result<()> {
        if self.out.duration() >= MAX_FRAMES {
            let message = "a WAV file holds 6 hours at most";
            return Err(io::Error::new(ErrorKind::FileTooLarge, message));
        }
        self.write_tick(sounds)
    }

    fn write_tick<'a>(&mut self, sounds: impl IntoIterator<Item = &'a Sound>) -> io::Result<()> {
        sounds.into_iter().for_each(|sound| self.mixer.play(sound));
        let mut samples = self.mixer.next_samples(FRAMES_PER_TICK);
        samples.try_for_each(|sample| self.out.write_sample(sample)).map_err(io::Error::other)
    }

    /// The music fades and the effects ring out, so the file ends in silence, a little after its run.
    pub fn finish(mut self) -> io::Result<()> {
        self.mixer.play(&Sound::StopMusic);
        let hush = Sound::Volumes { music: 0.into(), effects: 0.into() };
        let mut tail = Ticks::ZERO;
        while !self.mixer.is_silent() && tail < LONGEST_TAIL {
            tail.count_up();
            self.write_tick((tail == LONGEST_TAIL).then_some(&hush))?;
        }
        // The mixer has rendered a little ahead.
        if !tail.is_zero() {
            self.write_tick([])?;
        }
        self.out.finalize().map_err(io::Error::other)
    }
}
