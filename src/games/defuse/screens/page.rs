//! What the pages have in common: their heading, an operator's photograph, and lines of facts.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use crate::games::defuse::view::{Figure, PORTRAIT};
use crate::gfx::Paint;
use crate::ui::{Surface, bold, span, top_row};

pub const MENU_HINTS: [(&str, &str); 3] = [("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back")];

pub fn heading(surface: &mut Surface, title: &str, remark: &str) {
    let title = vec![bold("CODE DEFUSER  ", Paint::Mint), bold(title, Paint::White)];
    surface.bar(top_row(surface.area()), title, span(remark, Paint::Ash));
}

/// The cells that a photograph takes, from its top left.
pub fn photo_area(corner: impl Into<Position>, zoom: u16) -> Rect {
    let Position { x, y } = corner.into();
    Rect::new(x, y, PORTRAIT.x as u16 * zoom, PORTRAIT.y as u16 / 2 * zoom)
}

pub fn photograph(surface: &mut Surface, area: Rect, figure: &Figure, backing: Paint) {
    surface.fine_picture(area, |canvas| figure.portrait(canvas, backing));
}

/// A label, and a value that starts `indent` columns in.
pub fn fact(label: &str, value: impl ToString, indent: usize) -> Line<'static> {
    vec![span(format!("{label:indent$}"), Paint::Ash), bold(value.to_string(), Paint::White)].into()
}
