//! Takes in a frame, packing only the stretches that differ from the last one.

use std::hint::select_unpredictable;

use super::cell::{GlyphId, PackedCell, PackedColor};
use super::glyphs::{GlyphTable, pack_fixed};
use super::grid::Grid;
use super::writer::Pen;
use crate::term::{FrameBuffer, FrameCell};

/// Cells are compared this many at a time.
const STRETCH: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct FramePacker {
    last: FrameBuffer,
    /// The colour of each index of the last frame's palette.
    colors: Vec<PackedColor>,
}

impl FramePacker {
    /// The grid no longer holds the last frame.
    pub fn forget(&mut self) {
        self.last = FrameBuffer::default();
    }

    pub fn pack(&mut self, frame: &FrameBuffer, glyphs: &mut GlyphTable, grid: &mut Grid) {
        let is_new = !frame.is_comparable(&self.last);
        if is_new {
            self.last.clone_from(frame);
            self.colors = (0..=u8::MAX).map(|index| frame.color(index).into()).collect();
        }
        let Some(colors) = self.colors.first_chunk::<256>() else { return };
        let width = grid.width.max(1);
        let rows = frame.cells.chunks(width).zip(self.last.cells.chunks_mut(width));
        for ((new, old), row) in rows.zip(&mut grid.rows) {
            // What a wide glyph covered must come back when it goes.
            let is_whole = is_new || row.irregular;
            if !is_whole && FrameCell::all_alike(new, old) {
                continue;
            }
            let mut pack = |cells: &[FrameCell], packed: &mut [PackedCell]| {
                for (&cell, packed) in cells.iter().zip(packed) {
                    let (fg, bg) = (colors[usize::from(cell.fg())], colors[usize::from(cell.bg())]);
                    *packed = pack_common(cell, fg, bg).unwrap_or_else(|| {
                        let pen = Pen { fg, bg, modifier: cell.modifier() };
                        glyphs.pack(frame.text_of(cell, &mut [0; 4]), pen, &mut row.irregular)
                    });
                }
            };
            let (stretches, rest) = new.as_chunks::<STRETCH>();
            let (packed, packed_rest) = row.cells.as_chunks_mut::<STRETCH>();
            for ((new, old), packed) in
                stretches.iter().zip(old.as_chunks::<STRETCH>().0).zip(packed)
            {
                if is_whole || !FrameCell::all_alike(new, old) {
                    pack(new, packed);
                }
            }
            pack(rest, packed_rest);
            old.copy_from_slice(new);
        }
    }
}

#[inline]
fn pack_common(cell: FrameCell, fg: PackedColor, bg: PackedColor) -> Option<PackedCell> {
    let (is_blank, is_halves) = (cell.is_plain(' '), cell.is_plain('▀'));
    // One test for both, since a branch between them would often be mispredicted.
    if is_blank | (is_halves & (fg != PackedColor::DEFAULT) & (bg != PackedColor::DEFAULT)) {
        let halves = PackedCell::new(GlyphId::HALVES, fg, bg);
        return Some(select_unpredictable(is_blank | (fg == bg), PackedCell::solid(bg), halves));
    }
    pack_fixed(cell.symbol().filter(|_| cell.modifier().is_empty())?, fg, bg)
}
