//! The parts of a screen that many screens have.

use ratatui::layout::{Constraint, Rect, Size};

/// `area` without so many rows at its top and bottom.
pub fn between(area: Rect, top: u16, bottom: u16) -> Rect {
    Rect { y: area.y.saturating_add(top), height: area.height.saturating_sub(top + bottom), ..area }
}

/// All of `screen` but its line of keys.
pub fn above_hints(screen: Rect) -> Rect {
    between(screen, 0, 1)
}

/// What lies between a game's HUD and its line of keys.
pub fn playfield(screen: Rect) -> Rect {
    between(screen, 1, 1)
}

/// A box of at most `width` by `height` in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    // An odd cell to spare goes to the right and below, as it does round centred text.
    let even = |room: u16, size: u16| room - room.saturating_sub(size) % 2;
    let area = area.resize(Size::new(even(area.width, width), even(area.height, height)));
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// One row of `area`; empty if it has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

pub fn top_row(area: Rect) -> Rect {
    row(area, 0)
}

pub fn bottom_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}
