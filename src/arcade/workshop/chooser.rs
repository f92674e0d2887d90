//! A dialog with some words and a short menu: a question, or a list to pick from.

use ratatui::layout::Rect;

use crate::games::Context;
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{
    Action, Actions, Cursor, Dialog, Menu, MenuItem, Surface, between, meter, row, wrap,
};

pub struct Chooser<T> {
    title: String,
    pub words: String,
    /// From 0 to 1, shown under the words.
    pub progress: Option<f32>,
    entries: Vec<ChooserEntry<T>>,
    /// What going back means.
    dismissal: T,
    cursor: Cursor,
    width: u16,
}

pub struct ChooserEntry<T> {
    pub value: T,
    pub label: String,
    /// At the right.
    pub note: String,
    /// Takes the place of the words while it is picked out.
    pub about: String,
}

impl<T> ChooserEntry<T> {
    pub fn new(value: T, label: impl Into<String>) -> Self {
        Self { value, label: label.into(), note: String::new(), about: String::new() }
    }
}

impl<T: Copy> Chooser<T> {
    pub fn new(
        title: &str,
        words: impl Into<String>,
        entries: impl IntoIterator<Item = ChooserEntry<T>>,
        dismissal: T,
    ) -> Self {
        let (title, words, entries) = (title.to_owned(), words.into(), Vec::from_iter(entries));
        Self {
            title,
            words,
            progress: None,
            entries,
            dismissal,
            cursor: Cursor::default(),
            width: 52,
        }
    }

    pub fn wide(self, width: u16) -> Self {
        Self { width, ..self }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<T> {
        let (dialog, menu) = self.parts(ctx.area());
        let (is_outside, chosen) =
            (!event.clicks(dialog.area()), actions().chosen(ctx.area(), event));
        let index = match (chosen, event.click()) {
            (Some(Key::Down), Some(_)) => {
                self.cursor = Cursor::at((self.cursor.index + 1) % self.entries.len().max(1));
                return None;
            }
            (Some(Key::Enter), Some(_)) => menu.selected(self.cursor)?,
            (chosen, click) if chosen == Some(Key::Esc) || click.is_some() && is_outside => {
                ctx.sounds.play("back");
                return Some(self.dismissal);
            }
            _ => ctx.menu(&menu, &mut self.cursor, event)?.chosen()?,
        };
        self.entries.get(index).map(|entry| entry.value)
    }

    pub fn draw(&self, surface: &mut Surface) {
        let (dialog, menu) = self.parts(surface.area());
        let picked = menu.selected(self.cursor).and_then(|index| self.entries.get(index));
        let about = picked.map(|entry| &entry.about).filter(|about| !about.is_empty());
        dialog.draw(surface);
        surface.paragraph(dialog.inner(), about.unwrap_or(&self.words), Paint::White);
        if let Some(progress) = self.progress {
            let bar = meter(progress, self.width, Paint::Mint).to_vec();
            surface.text(row(dialog.inner(), self.top_rows().saturating_sub(2)), bar);
        }
        menu.draw(surface, self.cursor);
        actions().draw(surface);
    }

    fn top_rows(&self) -> u16 {
        let texts = self.entries.iter().map(|entry| &entry.about).chain([&self.words]);
        let rows = texts.map(|text| wrap(text, self.width).len() as u16).max().unwrap_or(0);
        rows + u16::from(rows > 0) + u16::from(self.progress.is_some())
    }

    fn parts(&self, screen: Rect) -> (Dialog<'_>, Menu<usize>) {
        let rows = self.top_rows() + self.entries.len() as u16;
        let dialog = Dialog::new(&self.title, between(screen, 1, 0), self.width, rows);
        let items = self.entries.iter().enumerate();
        let items = items.map(|(index, entry)| MenuItem::noted(index, &entry.label, &entry.note));
        let menu = Menu::new(between(dialog.inner(), self.top_rows(), 0), items);
        (dialog.accented(Paint::Violet), menu)
    }
}

/// Each stands for its key.
fn actions() -> Actions<Key> {
    Actions::new([
        Action::new(Key::Down, Key::Down, PadButton::Down, "Move").shown_as("↑↓"),
        Action::choose(Key::Enter, "Choose"),
        Action::back(Key::Esc),
    ])
}
