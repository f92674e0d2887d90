//! Colour swaps kept as data, for skin, hair and cloth, and for the light of each hour.

use serde::Deserialize;
use strum::VariantArray;

use crate::gfx::Paint;

/// Written as pairs of palette letters: `"hd OT"` paints peach as sand, and coral as tan.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct PaletteSwap([Paint; Paint::VARIANTS.len()]);

impl Default for PaletteSwap {
    fn default() -> Self {
        Self(std::array::from_fn(|index| Paint::VARIANTS[index]))
    }
}

impl PaletteSwap {
    pub fn of(&self, paint: Paint) -> Paint {
        self.0[paint as usize]
    }

    /// These swaps, and those of `other` for the colours that it changes.
    pub fn and(mut self, other: &Self) -> Self {
        for &paint in Paint::VARIANTS.iter().filter(|&&paint| other.of(paint) != paint) {
            self.0[paint as usize] = other.of(paint);
        }
        self
    }
}

impl TryFrom<String> for PaletteSwap {
    type Error = String;

    fn try_from(pairs: String) -> Result<Self, String> {
        let mut swap = Self::default();
        for pair in pairs.split_whitespace() {
            match pair.chars().map(Paint::from_letter).collect::<Vec<_>>()[..] {
                [Some(from), Some(to)] => swap.0[from as usize] = to,
                _ => return Err(format!("`{pair}` is not two palette letters")),
            }
        }
        Ok(swap)
    }
}
