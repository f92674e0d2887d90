//! Sound as an endless Sun audio file, thin enough for a network: one channel of mu-law.
//!
//! Unlike WAV, the format has a way to say that its length is unknown.

use std::f32::consts::PI;
use std::sync::LazyLock;

use super::SAMPLE_RATE;
use super::cue::Sound;
use super::mixer::Mixer;

/// The mixer's frames for each sample.
const THINNING: usize = 3;
const TAPS: usize = 21;
const HEADER_BYTES: usize = 40;
/// sox tells a pipe's format only if its first read brings a few hundred bytes.
const OPENING_BYTES: usize = 512;
/// Silence, and to a terminal a character that does nothing.
const FILLER: u8 = 0x7f;
const UNKNOWN_LENGTH: u32 = u32::MAX;
const MU_LAW: u32 = 1;

/// Takes out the pitches that the lower rate would fold into others: a sinc in a Hann window.
static LOW_PASS: LazyLock<[f32; TAPS]> = LazyLock::new(|| {
    let taps: [f32; TAPS] = std::array::from_fn(|index| {
        let offset = index as f32 - (TAPS / 2) as f32;
        let angle = offset * PI * 0.85 / THINNING as f32;
        let sinc = if offset == 0.0 { 1.0 } else { libm::sinf(angle) / angle };
        sinc * (1.0 + libm::cosf(offset * PI / (TAPS / 2 + 1) as f32))
    });
    taps.map(|tap| tap / taps.iter().sum::<f32>())
});

#[derive(Default)]
pub struct AuStream {
    mixer: Mixer,
    /// The latest last.
    recent: [f32; TAPS],
}

impl AuStream {
    /// A sample is a byte.
    pub const SAMPLES_A_SECOND: u32 = SAMPLE_RATE / THINNING as u32;

    /// The header and a moment of silence. Players skip `comment`, which may have 15 bytes.
    pub fn opening(comment: &str) -> Vec<u8> {
        let fields = [HEADER_BYTES as u32, UNKNOWN_LENGTH, MU_LAW, Self::SAMPLES_A_SECOND, 1];
        let fields = fields.map(u32::to_be_bytes);
        let mut header = [b".snd", fields.as_flattened(), comment.as_bytes()].concat();
        header.resize(HEADER_BYTES, 0);
        header.resize(OPENING_BYTES, FILLER);
        header
    }

    pub fn play(&mut self, sound: &Sound) {
        self.mixer.play(sound);
    }

    pub fn render(&mut self, samples: usize) -> Vec<u8> {
        let low_pass = &*LOW_PASS;
        let sample = |_| {
            self.recent.copy_within(THINNING.., 0);
            for frame in &mut self.recent[TAPS - THINNING..] {
                *frame = self.mixer.next_frame().iter().sum::<f32>() / 2.0;
            }
            mu_law(self.recent.iter().zip(low_pass).map(|(frame, tap)| frame * tap).sum())
        };
        (0..samples).map(sample).collect()
    }
}

/// As ITU-T G.711 has it: a sign, three bits of exponent and four of mantissa, all inverted.
fn mu_law(sample: f32) -> u8 {
    const BIAS: u16 = 132;
    let size = ((sample.abs() * 32768.0) as u16).min(i16::MAX as u16 - BIAS) + BIAS;
    let exponent = size.ilog2() - 7;
    let mantissa = (size >> (exponent + 3)) & 0xf;
    !(u8::from(sample < 0.0) << 7 | (exponent as u8) << 4 | mantissa as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_and_the_extremes_have_the_standard_codes() {
        assert_eq!([0.0, 1.0, -1.0, 8.0 / 32768.0].map(mu_law), [0xff, 0x80, 0x00, 0xfe]);
    }
}
