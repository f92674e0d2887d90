//! What the games' big words have in common.

use super::Paint;
use crate::time::Ticks;

/// For titles and wins.
pub const GOLD_BANDS: &[Paint] = &[Paint::Cream, Paint::Gold, Paint::Orange];
/// For defeats.
pub const RED_BANDS: &[Paint] = &[Paint::Coral, Paint::Red, Paint::Crimson];

/// The row of a word that drops from the row `from` and comes to `rest` after `lasts`.
pub fn dropping(from: i32, rest: i32, age: Ticks, lasts: Ticks) -> i32 {
    rest - ((1.0 - age.share_of(lasts)).powi(2) * (rest - from) as f32) as i32
}
