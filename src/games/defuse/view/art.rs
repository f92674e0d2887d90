//! The sprites and particles.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::data::LEVELS;
use crate::gfx::{Burst, Sheet};

pub static SPRITES: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::builtin(&[include_str!("art/sprites.ron"), include_str!("art/scenery.ron")])
});
pub static BURSTS: LazyLock<Bursts> = LazyLock::new(|| LEVELS.parse("defuse/bursts.ron"));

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
