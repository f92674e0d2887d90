//! The sprites and particles.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::palette_swap::PaletteSwap;
use crate::data::LEVELS;
use crate::gfx::{Burst, Sheet};

pub static SPRITES: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::builtin(&[
        include_str!("art/sprites.ron"),
        include_str!("art/scenery.ron"),
        include_str!("art/gadgets.ron"),
    ])
});
pub static BURSTS: LazyLock<Bursts> = LazyLock::new(|| LEVELS.parse("defuse/bursts.ron"));
/// By the achievement that unlocks each.
pub static LAPTOP_CASES: LazyLock<BTreeMap<String, PaletteSwap>> =
    LazyLock::new(|| LEVELS.parse("defuse/laptops.ron"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bursts {
    pub short_circuit: Burst,
    pub sparks: Burst,
    pub grit: Burst,
    pub trail: Burst,
    pub dust: Burst,
    pub firework: Burst,
    pub confetti: Burst,
}
