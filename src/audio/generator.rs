//! What the mixer asks of a source of sound.

use super::{BLOCK_FRAMES, Block};

pub trait Generator: Default + Send + 'static {
    /// At full volume.
    const GAIN: f32;

    fn render(&mut self) -> Block;

    fn is_idle(&self) -> bool;
}

/// Scales a block by a gain that moves smoothly across it.
pub fn fade(block: &mut Block, from: f32, to: f32) {
    let (mut gain, ramp) = (from, (to - from) / BLOCK_FRAMES as f32);
    for [left, right] in block {
        gain += ramp;
        *left *= gain;
        *right *= gain;
    }
}
