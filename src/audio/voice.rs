//! One sounding note: an oscillator through a low-pass filter and an envelope.

use std::f32::consts::TAU;

use libm::{exp2f, expf, sqrtf};

use super::harmony::hertz;
use super::instrument::{Instrument, Wave};
use super::{BLOCK_FRAMES, BLOCK_SECONDS, SAMPLE_RATE, SampleBlock};

/// Anything quicker is heard as a click.
const SHORTEST_RAMP: f32 = 0.002;
/// Vibrato grows over this many seconds, as a player's does.
const VIBRATO_ONSET: f32 = 0.25;
/// A decay counts as over once it has fallen this many factors of e.
const DECAY_DEPTH: f32 = 4.0;
const INAUDIBLE: f32 = 0.002;

/// Everything about a note. Pitches are MIDI note numbers, and times are seconds.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub instrument: Instrument,
    pub pitch: f32,
    /// Starts this many semitones away, and takes this long to arrive.
    pub slide: (f32, f32),
    /// Semitones above the pitch, visited in turn at the instrument's `arpeggio` rate.
    pub arpeggio: [f32; 4],
    pub delay: f32,
    /// Until the release begins.
    pub held: f32,
}

impl Note {
    pub fn new(instrument: Instrument, pitch: f32) -> Self {
        let slide = instrument.bend;
        Self { instrument, pitch, slide, arpeggio: [0.0; 4], delay: 0.0, held: 0.0 }
    }

    pub fn louder(mut self, factor: f32) -> Self {
        self.instrument.volume *= factor;
        self
    }

    fn pitch_at(&self, age: f32) -> f32 {
        let (distance, time) = self.slide;
        let slide = distance * (1.0 - age / time.max(SHORTEST_RAMP)).max(0.0);
        let (rate, depth) = self.instrument.vibrato;
        let onset = (age / VIBRATO_ONSET.min(self.held + SHORTEST_RAMP)).min(1.0);
        let vibrato = depth * onset * sine(fraction(age * rate));
        let step = (age * self.instrument.arpeggio) as usize % self.arpeggio.len();
        self.pitch + slide + vibrato + self.arpeggio[step]
    }
}

#[derive(Clone, Debug)]
pub struct Voice {
    note: Note,
    /// Negative until the note's delay has passed.
    age: f32,
    phase: f32,
    noise: u32,
    filter: [f32; 2],
    gain: f32,
    is_over: bool,
}

impl Voice {
    pub fn new(note: Note, noise_seed: u32) -> Self {
        let (age, noise) = (-note.delay, noise_seed | 1);
        Self { note, age, phase: 0.0, noise, filter: [0.0; 2], gain: 0.0, is_over: false }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn echo(&self) -> f32 {
        self.note.instrument.echo
    }

    /// Adds the next block to `mix`, and returns it as it was before panning.
    pub fn render(&mut self, mix: &mut SampleBlock) -> [f32; BLOCK_FRAMES] {
        let mut samples = [0.0; BLOCK_FRAMES];
        self.age += BLOCK_SECONDS;
        if self.age <= 0.0 {
            return samples;
        }
        let Instrument { wave, volume, attack, decay, sustain, release, cutoff, pan, .. } =
            self.note.instrument;
        let rising = (self.age / attack.max(SHORTEST_RAMP)).min(1.0);
        let undecayed = expf(-DECAY_DEPTH * self.age / decay.max(SHORTEST_RAMP));
        let released = (self.age - self.note.held) / release.max(SHORTEST_RAMP);
        let level =
            (sustain + (1.0 - sustain) * undecayed) * (1.0 - released.clamp(0.0, 1.0)).powi(2);
        self.is_over = level < INAUDIBLE;

        let step = (hertz(self.note.pitch_at(self.age)) / SAMPLE_RATE as f32).min(0.45);
        let octaves_open = cutoff.1 + (cutoff.0 - cutoff.1) * undecayed;
        let wave_gain = self.oscillate(wave, step, step * exp2f(octaves_open), &mut samples);

        let target = if self.is_over { 0.0 } else { volume * wave_gain * rising * level };
        let ramp = (target - self.gain) / BLOCK_FRAMES as f32;
        let (left, right) = (sqrtf(1.0 - pan), sqrtf(1.0 + pan));
        for i in 0..BLOCK_FRAMES {
            self.gain += ramp;
            samples[i] *= self.gain;
            mix[i][0] += samples[i] * left;
            mix[i][1] += samples[i] * right;
        }
        samples
    }

    /// Fills `out`, and returns the gain that makes this wave about as loud as the others.
    /// `step` and `cutoff` are in cycles a sample.
    fn oscillate(&mut self, wave: Wave, step: f32, cutoff: f32, out: &mut [f32]) -> f32 {
        let openness = |cutoff: f32| 1.0 - expf(-TAU * cutoff);
        match wave {
            Wave::Pulse(duty) => {
                let pulse = |phase| saw(phase, step) - saw(fraction(phase + duty), step);
                self.tone(pulse, step, openness(cutoff), out);
                0.6
            }
            Wave::Saw => self.tone(|phase| saw(phase, step), step, openness(cutoff), out),
            Wave::Triangle => self.tone(triangle, step, openness(cutoff), out),
            Wave::Sine => self.tone(sine, step, 1.0, out),
            Wave::Noise => {
                let open = openness(step);
                for sample in out {
                    let white = self.white();
                    *sample = self.low_pass(white, open);
                }
                // The filter lets through about this share of white noise's power.
                0.65 / sqrtf(0.25 * open + 0.75 * open.powi(4)).max(0.01)
            }
            Wave::Hiss => {
                let open = openness(step / 2.0);
                for sample in out {
                    let white = self.white();
                    *sample = white - self.low_pass(white, open);
                }
                0.8
            }
        }
    }

    fn tone(&mut self, shape: impl Fn(f32) -> f32, step: f32, open: f32, out: &mut [f32]) -> f32 {
        for sample in out {
            *sample = self.low_pass(shape(self.phase), open);
            self.phase += step;
            if self.phase >= 1.0 {
                self.phase -= 1.0;
            }
        }
        1.0
    }

    #[inline]
    fn low_pass(&mut self, sample: f32, open: f32) -> f32 {
        self.filter[0] += open * (sample - self.filter[0]);
        self.filter[1] += open * (self.filter[0] - self.filter[1]);
        self.filter[1]
    }

    /// A shift register, as in the sound chips.
    #[inline]
    fn white(&mut self) -> f32 {
        self.noise ^= self.noise << 13;
        self.noise ^= self.noise >> 17;
        self.noise ^= self.noise << 5;
        self.noise.cast_signed() as f32 / i32::MAX as f32
    }
}

/// For positive numbers, and without the library call that `fract` makes.
#[inline]
fn fraction(number: f32) -> f32 {
    number - number as i32 as f32
}

/// With its jump rounded over two samples (PolyBLEP), so that high notes don't alias.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        ramp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        ramp - (1.0 + (phase - 1.0) / step).powi(2)
    } else {
        ramp
    }
}

#[inline]
fn triangle(phase: f32) -> f32 {
    1.0 - 4.0 * (fraction(phase + 0.25) - 0.5).abs()
}

/// Two parabolas: within 6% of a sine, and far cheaper.
#[inline]
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    4.0 * x * (1.0 - x.abs())
}
