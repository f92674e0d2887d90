//! The ratatui widget that turns a canvas into cells. Only this folder knows glyphs.

mod braille;
mod dots;
mod half;
mod label;
mod legible;
mod octant;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Canvas, GlyphSet};
use crate::term::ColorDepth;
use dots::DotGrid;

impl Widget for &Canvas {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let own = self.viewport().area();
        let shown = own.intersection(area).intersection(buf.area);
        if shown.is_empty() {
            return;
        }
        let look = self.look();
        let grid = look.glyphs.is_fine().then(|| DotGrid::of(self));
        let left = usize::from(shown.x - own.x);
        for y in shown.top()..shown.bottom() {
            let (row, first) = (usize::from(y - own.y), buf.index_of(shown.x, y));
            let cells = &mut buf.content[first..][..shown.width.into()];
            let Some(grid) = &grid else {
                half::render_row(self, left, row, cells);
                continue;
            };
            let is_line_art = look.glyphs == GlyphSet::Braille || look.depth == ColorDepth::Mono;
            for (column, cell) in (left..).zip(cells) {
                let (symbol, fg, bg) = match is_line_art {
                    true => braille::glyph(grid, column, row, look),
                    false => octant::glyph(grid, column, row, look.depth),
                };
                *cell = if symbol == ' ' { Cell::EMPTY } else { symbol.into() };
                (cell.fg, cell.bg) = (fg.into(), bg.into());
            }
        }
        self.labels.iter().for_each(|label| label.render(shown, buf));
    }
}
