//! The pixel widget, which turns a canvas into cells. Only this folder knows glyphs.

mod braille;
mod dots;
mod half;
mod label;
mod legible;
mod octant;
#[cfg(test)]
#[path = "../../../tests/unit/gfx/widget.rs"]
mod tests;

use ratatui::layout::Rect;

use super::{Canvas, GlyphSet};
use crate::term::{ColorDepth, FrameBuffer, FrameCell};
use dots::DotGrid;

impl Canvas {
    /// Shows as much of the picture as lies in `area`.
    pub fn render(&self, area: Rect, frame: &mut FrameBuffer) {
        let (own, look) = (self.viewport().area(), self.look());
        let shown = own.intersection(area).intersection(frame.area());
        if shown.is_empty() {
            return;
        }
        let left = usize::from(shown.x - own.x);
        let rows = (usize::from(shown.y - own.y)..).zip(frame.rows_mut(shown));
        if look.glyphs.is_fine() {
            let grid = DotGrid::of(self);
            let is_line_art = look.glyphs == GlyphSet::Braille || look.depth == ColorDepth::Mono;
            for (row, cells) in rows {
                for (column, cell) in (left..).zip(cells) {
                    let (symbol, fg, bg) = match is_line_art {
                        true => braille::glyph(&grid, column, row, look),
                        false => octant::glyph(&grid, column, row, look.depth),
                    };
                    *cell = FrameCell::new(symbol, fg as u8, bg as u8);
                }
            }
        } else {
            rows.for_each(|(row, cells)| half::render_row(self, left, row, cells));
        }
        self.labels.iter().for_each(|label| label.render(shown, frame));
    }
}
