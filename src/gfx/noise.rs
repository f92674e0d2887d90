//! Randomness for scenery and textures that keep no state.

/// A steady number from 0 to 1 for each `index`.
#[inline]
pub fn noise(index: i32, salt: u32) -> f32 {
    let mix = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    (mix(mix(mix(index as u32) ^ salt.wrapping_add(1).wrapping_mul(0x9e37_79b9))) >> 8) as f32
        / (1 << 24) as f32
}
