//! Sounds in, samples out: music and effects meet in a rodio mixer, and pass a limiter.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rodio::mixer::MixerSource;
use rodio::{ChannelCount, SampleRate, Source};

use super::effect::EffectPlayer;
use super::generator::{Generator, fade};
use super::sequencer::Sequencer;
use super::{CHANNELS, SAMPLE_RATE, SILENCE, SampleBlock, Sound, Volume, library};

/// No sample is ever larger.
pub const CEILING: f32 = 0.9;
/// The share of its lost gain that the limiter takes back each frame: about 80 ms in all.
const RECOVERY: f32 = 1.0 / 4000.0;

/// The same sounds at the same frames always give the same samples. Volumes start at full.
pub struct Mixer {
    music: Bus<Sequencer>,
    effects: Bus<EffectPlayer>,
    sum: MixerSource,
    limiter_gain: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        let (inputs, sum) = rodio::mixer::mixer(CHANNEL_COUNT, RATE);
        Self { music: Bus::new(&inputs), effects: Bus::new(&inputs), sum, limiter_gain: 1.0 }
    }
}

impl Mixer {
    /// A name that no bank has is silent.
    pub fn play(&mut self, sound: &Sound) {
        let (mut music, mut effects) = (self.music.strip(), self.effects.strip());
        match sound {
            Sound::Effect { bank, cue } => {
                if let Some(effect) = library::effect(bank, &cue.name).filter(|_| effects.is_on()) {
                    effects.generator.play(effect, cue);
                }
            }
            Sound::Music { bank, tune } => match library::track(bank, &tune.track) {
                Some(track) => music.generator.play(track, tune.tempo),
                None => music.generator.stop(),
            },
            Sound::StopMusic => music.generator.stop(),
            Sound::Volumes { music: music_volume, effects: effects_volume } => {
                music.set_volume(*music_volume);
                effects.set_volume(*effects_volume);
                if !effects.is_on() {
                    effects.generator.stop();
                }
            }
        }
    }

    /// True when nothing can be heard before the next [`Mixer::play`].
    pub fn is_silent(&self) -> bool {
        self.music.strip().is_silent() && self.effects.strip().is_silent()
    }

    pub fn next_frame(&mut self) -> [f32; 2] {
        let (left, right) = (self.sum.next().unwrap_or(0.0), self.sum.next().unwrap_or(0.0));
        let recovered = self.limiter_gain + (1.0 - self.limiter_gain) * RECOVERY;
        self.limiter_gain = recovered.min(CEILING / left.abs().max(right.abs()));
        [left * self.limiter_gain, right * self.limiter_gain]
    }

    /// The next frames as 16-bit samples, left then right.
    pub fn next_samples(&mut self, frames: usize) -> impl Iterator<Item = i16> {
        let samples = (0..frames).flat_map(|_| self.next_frame());
        samples.map(|sample| (sample * f32::from(i16::MAX)) as i16)
    }
}

/// A generator and its volume control.
struct Strip<G> {
    generator: G,
    gain: f32,
    wanted_gain: f32,
}

impl<G: Generator> Strip<G> {
    fn set_volume(&mut self, volume: Volume) {
        // Loudness is heard on a curve, and this one makes the steps sound about even.
        let share = f32::from(volume.steps()) / f32::from(Volume::STEPS);
        self.wanted_gain = G::GAIN * share * share.sqrt();
        if self.generator.is_idle() {
            self.gain = self.wanted_gain;
        }
    }

    fn is_on(&self) -> bool {
        self.wanted_gain > 0.0
    }

    fn is_silent(&self) -> bool {
        self.generator.is_idle() || (!self.is_on() && self.gain == 0.0)
    }

    fn render(&mut self) -> SampleBlock {
        if self.is_silent() {
            return SILENCE;
        }
        let mut block = self.generator.render();
        fade(&mut block, self.gain, self.wanted_gain);
        self.gain = self.wanted_gain;
        block
    }
}

/// A strip that rodio pulls samples from. Only one thread ever locks it: the lock is there because
/// rodio's mixer owns its sources.
struct Bus<G>(Arc<Mutex<Strip<G>>>);

impl<G: Generator> Bus<G> {
    fn new(inputs: &rodio::mixer::Mixer) -> Self {
        let strip = Strip { generator: G::default(), gain: G::GAIN, wanted_gain: G::GAIN };
        let bus = Self(Arc::new(Mutex::new(strip)));
        let tap = Self(Arc::clone(&bus.0));
        inputs.add(BlockSource::new(move || Some(tap.strip().render())));
        bus
    }

    fn strip(&self) -> MutexGuard<'_, Strip<G>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

const CHANNEL_COUNT: ChannelCount = NonZero::new(CHANNELS).unwrap();
const RATE: SampleRate = NonZero::new(SAMPLE_RATE).unwrap();

/// A rodio source that lasts for as long as a function gives it blocks.
pub struct BlockSource<F> {
    next_block: F,
    block: SampleBlock,
    position: usize,
}

impl<F: FnMut() -> Option<SampleBlock>> BlockSource<F> {
    pub fn new(next_block: F) -> Self {
        Self { next_block, block: SILENCE, position: SILENCE.as_flattened().len() }
    }
}

impl<F: FnMut() -> Option<SampleBlock>> Iterator for BlockSource<F> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position == self.block.as_flattened().len() {
            (self.block, self.position) = ((self.next_block)()?, 0);
        }
        self.position += 1;
        self.block.as_flattened().get(self.position - 1).copied()
    }
}

impl<F: FnMut() -> Option<SampleBlock>> Source for BlockSource<F> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        CHANNEL_COUNT
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Cue;
    use crate::data::Source;

    #[test]
    fn the_limiter_holds_a_pile_of_blasts_at_the_ceiling_and_then_lets_go() {
        let mut mixer = Mixer::default();
        for _ in 0..10 {
            let blast = Source::new("a.ron", "[(wave: Noise, hz: 900, volume: 1, hold: 0.5)]");
            let blast = Box::leak(Box::new(blast.parse().unwrap()));
            mixer.effects.strip().generator.play(blast, &Cue::new("blast"));
        }
        let samples = (0..SAMPLE_RATE).flat_map(|_| mixer.next_frame());
        let peak = samples.map(f32::abs).fold(0.0, f32::max);
        assert!((peak - CEILING).abs() < 1e-6, "{peak}");
        assert!(mixer.limiter_gain > 0.99);
    }
}
