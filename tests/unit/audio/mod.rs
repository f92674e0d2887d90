//! Checks on rendered audio: the synth's behaviour, and everything in `sounds/`.

mod built_in;
mod synth;

use super::generator::Generator;
use super::{BLOCK_SECONDS, SAMPLE_RATE};

type Frame = [f32; 2];

/// What the generator gives at full volume, before the limiter.
fn render<G: Generator>(generator: &mut G, seconds: f32) -> Vec<Frame> {
    let mut frames = Vec::with_capacity(frames_in(seconds));
    for _ in 0..(seconds / BLOCK_SECONDS).round() as usize {
        let mut block = generator.render();
        super::generator::fade(&mut block, G::GAIN, G::GAIN);
        frames.extend_from_slice(&block);
    }
    frames
}

fn frames_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Root mean square, in decibels below full scale.
fn level(frames: &[Frame]) -> f32 {
    let samples = frames.as_flattened();
    let energy: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    10.0 * (energy / samples.len() as f64).log10() as f32
}

/// The largest step from one sample to the next.
fn steepest(frames: &[Frame]) -> f32 {
    frames.windows(2).fold(0.0, |most, pair| (pair[1][0] - pair[0][0]).abs().max(most))
}
