//! One row of a menu.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Reply;
use crate::gfx::Paint;
use crate::input::CellPos;
use crate::ui::{Surface, Turn, bold, meter, row, span};

/// Choices and sliders stand in this many columns at the right.
const VALUE_WIDTH: u16 = 21;
const TRACK_WIDTH: u16 = 10;

pub struct MenuItem<T> {
    pub(super) value: T,
    pub(super) kind: ItemControl,
    label: String,
    enabled: bool,
    is_note_dim: bool,
}

pub(super) enum ItemControl {
    Action { note: String },
    Choice { shown: String },
    Slider { level: u8, top: u8 },
}

impl<T: Copy> MenuItem<T> {
    pub fn action(value: T, label: impl Into<String>) -> Self {
        Self {
            value,
            kind: ItemControl::Action { note: String::new() },
            label: label.into(),
            enabled: true,
            is_note_dim: false,
        }
    }

    /// An action with a remark at the right, such as a price or a key.
    pub fn noted(value: T, label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { kind: ItemControl::Action { note: note.into() }, ..Self::action(value, label) }
    }

    /// One of a ring of values; `shown` may be 17 columns wide.
    pub fn choice(value: T, label: impl Into<String>, shown: impl ToString) -> Self {
        Self {
            kind: ItemControl::Choice { shown: shown.to_string() },
            ..Self::action(value, label)
        }
    }

    pub fn switch(value: T, label: impl Into<String>, on: bool) -> Self {
        Self::choice(value, label, if on { "on" } else { "off" })
    }

    /// A level from 0 to `top`.
    pub fn slider(value: T, label: impl Into<String>, level: u8, top: u8) -> Self {
        Self { kind: ItemControl::Slider { level, top }, ..Self::action(value, label) }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Greys the note alone, as for a price that is too high.
    pub fn dim_note(self, is_note_dim: bool) -> Self {
        Self { is_note_dim, ..self }
    }

    fn unless_disabled(&self, reply: Reply<T>) -> Option<Reply<T>> {
        Some(if self.enabled { reply } else { Reply::Refused })
    }

    pub(super) fn choose(&self) -> Option<Reply<T>> {
        match self.kind {
            ItemControl::Action { .. } => self.unless_disabled(Reply::Chosen(self.value)),
            ItemControl::Choice { .. } => self.turn(Turn::Forward),
            ItemControl::Slider { .. } => None,
        }
    }

    pub(super) fn turn(&self, turn: Turn) -> Option<Reply<T>> {
        self.unless_disabled(match (&self.kind, turn) {
            (ItemControl::Action { .. }, _) => return None,
            (ItemControl::Choice { .. }, _) => Reply::Turned(self.value, turn),
            (&ItemControl::Slider { level, .. }, Turn::Back) => {
                Reply::Slid(self.value, level.saturating_sub(1))
            }
            (&ItemControl::Slider { level, top }, Turn::Forward) => {
                Reply::Slid(self.value, level.saturating_add(1).min(top))
            }
        })
    }

    pub(super) fn click(&self, row: Rect, at: CellPos) -> Option<Reply<T>> {
        match self.kind {
            ItemControl::Choice { .. } if at.is_in(Rect { width: 3, ..Self::value_area(row) }) => {
                self.turn(Turn::Back)
            }
            ItemControl::Slider { .. } => Some(Reply::Moved),
            _ => self.choose(),
        }
    }

    pub(super) fn drag(&self, row: Rect, at: CellPos) -> Option<Reply<T>> {
        let ItemControl::Slider { level, top } = self.kind else { return None };
        let filled = at.whole().col - f32::from(Self::value_area(row).x + 3);
        let wanted = ((filled / f32::from(TRACK_WIDTH) * f32::from(top)).round() as u8).min(top);
        (wanted != level && self.enabled).then_some(Reply::Slid(self.value, wanted))
    }

    pub(super) fn value_area(row: Rect) -> Rect {
        Rect { x: row.right().saturating_sub(VALUE_WIDTH + 1), width: VALUE_WIDTH, ..row }
    }

    pub(super) fn draw(&self, surface: &mut Surface, area: Rect, selected: bool) {
        let row = row(area, area.height / 2);
        let (words, accent) = match (self.enabled, selected) {
            (false, false) => (Paint::Steel, Paint::Steel),
            (false, true) => (Paint::Ash, Paint::Ash),
            (true, false) => (Paint::Mist, Paint::Ash),
            (true, true) => (Paint::White, Paint::Gold),
        };
        if selected {
            surface.fill(area, Paint::Purple);
            surface.text(row, vec![span(" ▶ ", accent), bold(&self.label, words)]);
        } else {
            surface.text(row, span(format!("   {}", self.label), words));
        }
        let value = Self::value_area(row);
        match &self.kind {
            ItemControl::Action { note } if note.is_empty() => {}
            ItemControl::Action { note } => {
                let dim = if selected { Paint::Ash } else { Paint::Steel };
                let paint = if self.is_note_dim { dim } else { accent };
                surface.text(row, Line::from(span(format!(" {note} "), paint)).right_aligned())
            }
            ItemControl::Choice { shown } => {
                surface.text(value, span(format!("◀{:19}▶", ""), accent));
                surface.centred_text(value, bold(shown, words));
            }
            &ItemControl::Slider { level, top } => {
                let paint = if self.enabled { Paint::Gold } else { words };
                let [full, empty] =
                    meter(f32::from(level) / f32::from(top.max(1)), TRACK_WIDTH, paint);
                surface.text(
                    value,
                    vec![span("    ", words), full, empty, bold(format!("{level:4}"), words)],
                );
            }
        }
    }
}
