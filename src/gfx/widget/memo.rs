//! Remembers the cells lately chosen for some dots. Tiles and edges repeat, so most are met again.

use crate::term::FrameCell;

const SLOT_BITS: u32 = 8;

/// The dots are `N` [words](crate::gfx::pixel::Pixel::word). A new entry takes the place of an old one.
pub struct Memo<const N: usize>([Option<([u64; N], FrameCell)>; 1 << SLOT_BITS]);

impl<const N: usize> Memo<N> {
    pub fn new() -> Self {
        Self([None; 1 << SLOT_BITS])
    }

    #[inline]
    pub fn get(&mut self, dots: [u64; N], choose: impl FnOnce() -> FrameCell) -> FrameCell {
        let hash = dots
            .iter()
            .fold(0, |hash: u64, word| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        match &mut self.0[(hash >> (64 - SLOT_BITS)) as usize] {
            Some((known, cell)) if *known == dots => *cell,
            slot => slot.insert((dots, choose())).1,
        }
    }
}
