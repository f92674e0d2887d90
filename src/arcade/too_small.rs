//! What shows in a window too small to play in.

use ratatui::layout::Size;

use crate::gfx::Paint;
use crate::ui::{Surface, bold, centred, row, span};

/// 80x24, less the rows that tmux and its kin take.
const SMALLEST: Size = Size::new(80, 22);

pub fn applies(size: Size) -> bool {
    size.width < SMALLEST.width || size.height < SMALLEST.height
}

pub fn draw(surface: &mut Surface) {
    let area = surface.area();
    let lines = [
        bold("Window too small", Paint::Gold),
        span(format!("Needs {SMALLEST}"), Paint::White),
        span(format!("Now {}", area.as_size()), Paint::Ash),
        span("Ctrl-C quits", Paint::Ash),
    ];
    let block = centred(area, area.width, lines.len() as u16);
    for (index, line) in (0..).zip(lines) {
        surface.centred_text(row(block, index), line);
    }
}
