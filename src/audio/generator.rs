//! What the mixer asks of a source of sound.

use super::{BLOCK_FRAMES, SampleBlock};

pub trait Generator: Default + Send + 'static {
    /// At full volume.
    const GAIN: f32;

    fn render(&mut self) -> SampleBlock;

    fn is_idle(&self) -> bool;
}

/// Scales a block by a gain that moves smoothly across it.
pub fn fade(block: &mut SampleBlock, from: f32, to: f32) {
    let (mut gain, ramp) = (from, (to - from) / BLOCK_FRAMES as f32);
    for [left, right] in block {
        gain += ramp;
        *left *= gain;
        *right *= gain;
    }
}
