//! Rounding to whole pixels. The standard functions are library calls on the oldest x86-64, which
//! builds are for, and drawing would make thousands a frame.

use glam::{IVec2, Vec2};

#[inline]
pub fn floor(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_sub(i32::from(whole as f32 > value))
}

/// Halves go away from zero.
#[inline]
pub fn round(value: f32) -> i32 {
    let whole = value as i32;
    let rest = value - whole as f32;
    whole.saturating_add(i32::from(rest >= 0.5) - i32::from(rest <= -0.5))
}

#[inline]
pub fn floor_both(point: Vec2) -> IVec2 {
    IVec2::new(floor(point.x), floor(point.y))
}
