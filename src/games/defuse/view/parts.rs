//! The art of the parts that operators are made of, and of their expressions.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::IVec2;
use serde::Deserialize;

use super::palette_swap::PaletteSwap;
use crate::data::LEVELS;
use crate::games::defuse::content::{Appearance, Slot, wardrobe};
use crate::gfx::{Paint, Sprite};

static PARTS: LazyLock<Vec<Vec<SpritePart>>> = LazyLock::new(|| wardrobe::parse_files().into());
static MOODS: LazyLock<BTreeMap<Expression, BTreeMap<Slot, SpritePart>>> =
    LazyLock::new(|| LEVELS.parse("defuse/moods.ron"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expression {
    Calm,
    Blink,
    Tense,
    Joy,
    Dazed,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpritePart {
    #[serde(rename = "name")]
    _name: String,
    pub front: Option<Patch>,
    /// Facing right.
    pub side: Option<Patch>,
    pub back: Option<Patch>,
    /// Seen from the front, but under everything else.
    pub behind: Option<Patch>,
    /// Hair is hidden above this row.
    pub covers: i32,
    pub limbs: Option<Limbs>,
    pub colours: PaletteSwap,
}

/// A piece of the 20 by 30 frame that holds head and torso.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    at: IVec2,
    rows: Sprite,
}

impl Patch {
    pub fn paint_at(&self, at: IVec2) -> Option<Paint> {
        self.rows.paint_at(at - self.at)
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limbs {
    pub upper_arm: Paint,
    pub forearm: Paint,
    pub legs: Paint,
    pub shoes: Paint,
}

/// What is drawn in a slot: the mood's own part if it has one, and else the operator's.
pub fn worn(appearance: Appearance, slot: Slot, mood: Expression) -> &'static SpritePart {
    let expression = MOODS.get(&mood).and_then(|parts| parts.get(&slot));
    expression.unwrap_or_else(|| &PARTS[slot as usize][appearance.part(slot)])
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/view/parts.rs"]
mod tests;
