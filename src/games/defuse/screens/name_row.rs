//! A text field that lies on the first row of a menu.

use ratatui::layout::Rect;

use crate::games::Context;
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{Cursor, Surface, TextField, span};

const FIELD_WIDTH: u16 = 21;

pub struct NameRow {
    field: TextField,
    /// Used if nothing is typed, so that a gamepad alone is enough.
    pub suggestion: String,
}

impl NameRow {
    pub fn new(text: &str, suggestion: String, columns: usize) -> Self {
        Self { field: TextField::new(text, columns), suggestion }
    }

    pub fn is_focused(cursor: Cursor) -> bool {
        cursor.index == 0
    }

    pub fn name(&self) -> &str {
        Some(self.field.text().trim()).filter(|typed| !typed.is_empty()).unwrap_or(&self.suggestion)
    }

    /// Whether the field took the event.
    pub fn respond(&mut self, event: &InputEvent, cursor: Cursor, ctx: &mut Context) -> bool {
        let taken = Self::is_focused(cursor) && self.field.respond(event);
        if taken {
            ctx.sounds.play("type");
        }
        taken
    }

    pub fn draw(&self, surface: &mut Surface, row: Rect, cursor: Cursor) {
        let area = Rect::new(row.right().saturating_sub(FIELD_WIDTH + 1), row.y, FIELD_WIDTH, 1);
        self.field.draw(surface, area, Self::is_focused(cursor));
        if self.field.text().is_empty() {
            let after_caret = Rect { x: area.x + 1, width: area.width - 1, ..area };
            surface.text(after_caret, span(&self.suggestion, Paint::Steel));
        }
    }
}
