//! One pixel of a canvas: a colour, and what it is part of.

use super::Paint;

/// What a pixel is part of. Where a cell has too few colours, the higher layer keeps its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Scenery: dimmed in 16 colours, and faint contours in braille and mono.
    #[default]
    Backdrop,
    /// Ground and walls: outlined in braille, and hatched in mono.
    Terrain,
    /// Whatever moves or matters: solid in braille and mono, but for its dark details.
    Actor,
}

const PAINT_BITS: u8 = 6;
const PAINT_MASK: u8 = (1 << PAINT_BITS) - 1;

/// One byte, so that filling and comparing rows is quick. Pixels sort by layer first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pixel(u8);

impl Pixel {
    pub const fn new(paint: Paint, layer: Layer) -> Self {
        Self((layer as u8) << PAINT_BITS | paint as u8)
    }

    pub fn paint(self) -> Paint {
        Paint::from_index(self.paint_index())
    }

    pub fn paint_index(self) -> u8 {
        self.0 & PAINT_MASK
    }

    pub fn layer(self) -> Layer {
        match self.0 >> PAINT_BITS {
            0 => Layer::Backdrop,
            1 => Layer::Terrain,
            _ => Layer::Actor,
        }
    }

    pub fn is_backdrop(self) -> bool {
        self.0 <= PAINT_MASK
    }

    pub fn luma(self) -> u32 {
        self.paint().luma()
    }

    /// Takes `paint` if there is one. It has no branch, so that a row of it is done all at once.
    #[inline]
    pub fn cover(&mut self, paint: Option<Paint>, layer: Layer) {
        let over = Self::new(paint.unwrap_or_default(), layer);
        *self = std::hint::select_unpredictable(paint.is_some(), over, *self);
    }

    /// Eight pixels as one number, to compare at once.
    #[inline]
    pub fn word([a, b, c, d, e, f, g, h]: [Self; 8]) -> u64 {
        u64::from_le_bytes([a.0, b.0, c.0, d.0, e.0, f.0, g.0, h.0])
    }

    pub fn repainted(self, paint: Paint) -> Self {
        Self(self.0 & !PAINT_MASK | paint as u8)
    }
}
