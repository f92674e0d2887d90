//! The pixel widget, which turns a canvas into cells. Only this folder knows glyphs.

mod braille;
mod dots;
mod half;
mod label;
mod legible;
mod memo;
mod octant;
#[cfg(test)]
#[path = "../../../tests/unit/gfx/widget.rs"]
mod tests;

use ratatui::layout::Rect;

use super::{Canvas, GlyphSet};
use crate::term::{ColorDepth, FrameBuffer};
use dots::DotGrid;
use memo::Memo;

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
        match (look.glyphs, look.depth) {
            (GlyphSet::Half | GlyphSet::Ascii, _) => {
                rows.for_each(|(row, cells)| half::render_row(self, left, row, cells));
            }
            (GlyphSet::Braille, _) | (_, ColorDepth::Mono) => {
                let (grid, mut memo) = (DotGrid::of(self), Memo::new());
                rows.for_each(|(row, cells)| {
                    braille::render_row(grid.row(row, left), cells, &mut memo, look)
                });
            }
            (GlyphSet::Octant, depth) => {
                let (grid, mut memo) = (DotGrid::of(self), Memo::new());
                rows.for_each(|(row, cells)| {
                    octant::render_row(grid.row(row, left), cells, &mut memo, depth)
                });
            }
        }
        self.labels.iter().for_each(|label| label.render(shown, frame));
    }
}
