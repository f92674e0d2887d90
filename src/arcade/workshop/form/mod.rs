//! A form for the properties of a thing, or of the level. Each change is an edit of its own.

mod field;

use ratatui::layout::Rect;

use self::field::{BoundField, FieldStyle};
use super::revision::Revision;
use super::toolset::{Edited, FormSubject};
use crate::data::plain_within;
use crate::games::Context;
use crate::gfx::Paint;
use crate::input::{CellPos, InputEvent, Key, PadButton};
use crate::ui::{Action, Actions, Cursor, Dialog, Menu, MenuItem, Reply, Surface, TextField, Turn};
use crate::ui::{between, bottom_row, centred, span};

const WIDTH: u16 = 40;
/// Under the fields, for what the chosen one means.
const ABOUT_ROWS: u16 = 3;
/// The most of a value that is typed at once; the caret takes one more column.
const TYPED_COLUMNS: usize = 79;

pub struct PropertyForm {
    subject: FormSubject,
    cursor: Cursor,
    typing: Option<TextField>,
    /// Where its subject is drawn, which it stands clear of.
    place: CellPos,
}

pub enum FormReply {
    Changed(Edited),
    Closed,
}

#[derive(Clone, Copy)]
enum FormKey {
    Next,
    Raise,
    Type,
    Back,
}

impl PropertyForm {
    pub fn new(subject: FormSubject, place: CellPos) -> Self {
        Self { subject, cursor: Cursor::default(), typing: None, place }
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// `room` is the part of the screen that it may cover.
    pub fn input(
        &mut self,
        event: &InputEvent,
        (level, room): (&Revision, Rect),
        ctx: &mut Context,
    ) -> Option<FormReply> {
        let fields = fields_of(&self.subject, level);
        let (area, menu) = (self.dialog(room, &fields).area(), self.menu(room, &fields));
        let (key, field) = (self.actions().chosen(ctx.area(), event), menu.selected(self.cursor));
        let field = fields.get(field?)?;
        if let Some(typing) = &mut self.typing {
            match key {
                Some(FormKey::Back) => self.typing = None,
                Some(_) => {
                    return Some(FormReply::Changed(field.typed(self.typing.take()?.text())));
                }
                None => drop(typing.respond(event).then(|| ctx.sounds.play("type"))),
            }
            return None;
        }
        let is_digit = matches!(event.pressed_key(), Some(Key::Char('0'..='9' | '-')));
        let (field, turn) = match (key, event.click()) {
            (Some(FormKey::Back), _) => return Some(FormReply::Closed),
            (None, Some(_)) if !event.clicks(area) => return Some(FormReply::Closed),
            (Some(FormKey::Next), Some(_)) => {
                self.cursor = Cursor::at(Turn::Forward.index(self.cursor.index, fields.len()));
                return None;
            }
            (Some(FormKey::Raise), Some(_)) => (field, Some(Turn::Forward)),
            (Some(FormKey::Type), _) => {
                (field, (field.style() == FieldStyle::Ring).then_some(Turn::Forward))
            }
            _ if is_digit && field.style() == FieldStyle::Number => {
                self.typing.insert(TextField::new("", TYPED_COLUMNS)).respond(event);
                return None;
            }
            _ => match ctx.menu(&menu, &mut self.cursor, event)? {
                Reply::Turned(index, turn) => (fields.get(index)?, Some(turn)),
                Reply::Chosen(index) => (fields.get(index)?, None),
                _ => return None,
            },
        };
        if let Some(turn) = turn {
            return Some(FormReply::Changed(field.turned(turn)));
        }
        let (text, columns) = (field.shown(), field.columns().min(TYPED_COLUMNS));
        if plain_within(&text, columns) != text && field.columns() > TYPED_COLUMNS {
            return Some(FormReply::Changed(Err(
                "That is too long to type here; change it in the file",
            )));
        }
        self.typing = Some(TextField::new(&text, columns));
        None
    }

    pub fn draw(&self, surface: &mut Surface, level: &Revision, room: Rect) {
        let fields = fields_of(&self.subject, level);
        let (dialog, menu) = (self.dialog(room, &fields), self.menu(room, &fields));
        dialog.draw(surface);
        menu.draw(surface, self.cursor);
        self.actions().draw(surface);
        let Some(field) = menu.selected(self.cursor).and_then(|index| fields.get(index)) else {
            return;
        };
        let inner = dialog.inner();
        let about = between(inner, (inner.height + 1).saturating_sub(ABOUT_ROWS), 0);
        surface.paragraph(about, &field.spec.about, Paint::Ash);
        if let Some(typing) = &self.typing {
            let strip = between(room, room.height.saturating_sub(2), 0);
            let line = centred(bottom_row(strip), TYPED_COLUMNS as u16 + 1, 1);
            surface.fill(strip, Paint::Purple);
            surface.text(Rect { y: strip.y, ..line }, span(&field.spec.label, Paint::White));
            typing.draw(surface, line, true);
        }
    }

    fn dialog(&self, room: Rect, fields: &[BoundField]) -> Dialog<'_> {
        let height = (fields.len() as u16 + ABOUT_ROWS + 2).min(room.height);
        let x = if self.place.col >= f32::from(room.width) / 2.0 {
            room.x
        } else {
            room.right().saturating_sub(WIDTH + 4)
        };
        let is_low = self.place.row <= f32::from(room.y + room.height / 2);
        let y = if is_low { room.bottom() - height } else { room.y };
        Dialog::at(&self.subject.title, Rect::new(x, y, WIDTH + 4, height)).accented(Paint::Violet)
    }

    fn menu(&self, room: Rect, fields: &[BoundField]) -> Menu<usize> {
        let item = |(index, field): (usize, &BoundField)| match field.style() {
            FieldStyle::Typed => {
                MenuItem::noted(index, &field.spec.label, shortened(&field.shown(), 20))
            }
            _ => MenuItem::choice(index, &field.spec.label, shortened(&field.shown(), 17)),
        };
        let area = between(self.dialog(room, fields).inner(), 0, ABOUT_ROWS);
        Menu::new(area, fields.iter().enumerate().map(item))
    }

    fn actions(&self) -> Actions<FormKey> {
        if self.is_typing() {
            let cancel = Action::new(FormKey::Back, Key::Esc, PadButton::East, "Cancel");
            return Actions::new([Action::choose(FormKey::Type, "Done"), cancel]);
        }
        Actions::new([
            Action::new(FormKey::Next, Key::Down, PadButton::Down, "Field").shown_as("↑↓"),
            Action::new(FormKey::Raise, Key::Right, PadButton::Right, "Change").shown_as("←→"),
            Action::choose(FormKey::Type, "Type"),
            Action::back(FormKey::Back),
        ])
    }
}

fn fields_of<'a>(subject: &'a FormSubject, level: &'a Revision) -> Vec<BoundField<'a>> {
    let fields = subject.fields.iter().map(|spec| BoundField { spec, owner: &subject.path, level });
    fields.filter(BoundField::applies).collect()
}

/// Plain, and ending in an ellipsis if it is wider than `columns`.
pub fn shortened(text: &str, columns: usize) -> String {
    match plain_within(text, columns) {
        whole if whole == plain_within(text, columns + 2) => whole,
        _ => plain_within(text, columns.saturating_sub(1)) + "…",
    }
}
