//! One line of text being typed, in any script.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Surface, span};
use crate::data::{plain, plain_within};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};

/// Holds only plain text, at most `columns` wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    text: String,
    /// A byte offset between two characters.
    caret: usize,
    columns: usize,
}

impl TextField {
    pub fn new(text: &str, columns: usize) -> Self {
        let text = plain_within(text, columns);
        Self { caret: text.len(), text, columns }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the field took the event. It leaves Enter, Esc, Tab, Up and Down to its screen.
    pub fn respond(&mut self, event: &InputEvent) -> bool {
        let (before, after) = self.text.split_at(self.caret);
        let previous = self.caret - before.graphemes(true).next_back().map_or(0, str::len);
        let next = self.caret + after.graphemes(true).next().map_or(0, str::len);
        match (event, event.struck_key()) {
            (InputEvent::Paste(text), _) => {
                plain(text).chars().take(self.columns * 8).for_each(|c| self.insert(c))
            }
            (_, Some(Key::Left)) => self.caret = previous,
            (_, Some(Key::Right)) => self.caret = next,
            (_, Some(Key::Home)) => self.caret = 0,
            (_, Some(Key::End)) => self.caret = self.text.len(),
            (_, Some(Key::Delete)) => self.text.replace_range(self.caret..next, ""),
            (_, Some(Key::Backspace)) => {
                self.text.replace_range(previous..self.caret, "");
                self.caret = previous;
            }
            (InputEvent::Key(stroke), Some(Key::Char(_) | Key::Space)) => {
                stroke.text.into_iter().for_each(|c| self.insert(c))
            }
            _ => return false,
        }
        true
    }

    fn insert(&mut self, c: char) {
        let mut longer = self.text.clone();
        longer.insert(self.caret, c);
        if plain_within(&longer, self.columns) == longer {
            self.text = longer;
            self.caret += c.len_utf8();
        }
    }

    /// Text that is too long for `area` loses its start, as far as the caret needs.
    pub fn draw(&self, surface: &mut Surface, area: Rect, focused: bool) {
        let (mut before, after) = self.text.split_at(self.caret);
        while before.width() >= area.width.into()
            && let Some(first) = before.graphemes(true).next()
        {
            before = &before[first.len()..];
        }
        surface.fill(area, Paint::Ink);
        surface.text(area, span([before, after].concat(), Paint::White));
        if focused {
            let under =
                span(after.graphemes(true).next().unwrap_or("_"), Paint::Ink).bg(Paint::Gold);
            let caret = Rect { x: area.x.saturating_add(before.width() as u16), width: 2, ..area };
            surface.text(caret.intersection(area), under);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{KeyEvent, KeyPhase};

    #[test]
    fn a_paste_is_cleaned_capped_and_edited_by_whole_characters() {
        let mut field = TextField::new("", 6);
        field.respond(&InputEvent::Paste("\x1b日e\u{301}本語です".into()));
        assert_eq!(field.text(), "日e\u{301}本");
        for key in [Key::Left, Key::Backspace] {
            field.respond(&InputEvent::Key(KeyEvent::new(key, KeyPhase::Press)));
        }
        assert_eq!(field.text(), "日本");
    }
}
