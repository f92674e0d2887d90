//! Renders a run's sounds, tick by tick, to a WAV file.

use std::io::{self, ErrorKind, Seek, Write};

use super::mixer::Mixer;
use super::{CHANNELS, SAMPLE_RATE, Sound};
use crate::time::TICKS_PER_SECOND;

const FRAMES_PER_TICK: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
const SAMPLE_BITS: u16 = 16;
const FRAME_BYTES: u16 = CHANNELS * SAMPLE_BITS / 8;
/// What the header's first size counts, apart from the samples.
const HEADER_REST: u32 = 36;

/// Writes 16-bit stereo at 48 kHz. The same sounds on the same ticks give the same bytes.
pub struct WavWriter<W> {
    out: W,
    mixer: Mixer,
    data_bytes: u32,
}

impl<W: Write + Seek> WavWriter<W> {
    pub fn new(mut out: W) -> io::Result<Self> {
        out.write_all(&header(0))?;
        Ok(Self { out, mixer: Mixer::default(), data_bytes: 0 })
    }

    /// Starts these sounds, and writes one tick of audio.
    pub fn tick<'a>(&mut self, sounds: impl IntoIterator<Item = &'a Sound>) -> io::Result<()> {
        sounds.into_iter().for_each(|sound| self.mixer.play(sound));
        let pcm = self.mixer.next_pcm(FRAMES_PER_TICK);
        if self.data_bytes.checked_add(HEADER_REST + pcm.len() as u32).is_none() {
            return Err(io::Error::new(
                ErrorKind::FileTooLarge,
                "a WAV file holds 6 hours at most",
            ));
        }
        self.data_bytes += pcm.len() as u32;
        self.out.write_all(&pcm)
    }

    /// Puts the length in the header; without this the file plays as empty.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.rewind()?;
        self.out.write_all(&header(self.data_bytes))?;
        self.out.flush()
    }
}

fn header(data_bytes: u32) -> Vec<u8> {
    const FORMAT_BYTES: u32 = 16;
    const PCM: u16 = 1;
    let fields: [&[u8]; 12] = [
        b"RIFF",
        &(HEADER_REST + data_bytes).to_le_bytes(),
        b"WAVEfmt ",
        &FORMAT_BYTES.to_le_bytes(),
        &PCM.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(FRAME_BYTES)).to_le_bytes(),
        &FRAME_BYTES.to_le_bytes(),
        &SAMPLE_BITS.to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    fields.concat()
}
