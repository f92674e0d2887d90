//! Text that appears letter by letter.

use ratatui::layout::Rect;

use crate::games::Sounds;
use crate::gfx::Paint;
use crate::ui::{Surface, bottom_row, row, span, wrap};

const LETTERS_A_TICK: usize = 3;

pub struct Typewriter {
    text: String,
    shown: usize,
}

impl Typewriter {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), shown: 0 }
    }

    pub fn is_whole(&self) -> bool {
        self.shown >= self.text.chars().count()
    }

    pub fn tick(&mut self, sounds: &mut Sounds) {
        if !self.is_whole() {
            if self.shown.is_multiple_of(LETTERS_A_TICK * 5) {
                sounds.play("talk");
            }
            self.shown += LETTERS_A_TICK;
        }
    }

    /// Shows all of it; false if it all showed already.
    pub fn hurry(&mut self) -> bool {
        let was_whole = self.is_whole();
        self.shown = self.text.len();
        !was_whole
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let mut left = self.shown;
        for (index, line) in (0..).zip(wrap(&self.text, area.width.saturating_sub(2))) {
            let shown: String = line.chars().take(left).collect();
            left = left.saturating_sub(line.chars().count() + 1);
            surface.text(row(area, index), span(shown, Paint::White));
        }
        if self.is_whole() {
            let corner = Rect { x: area.right().saturating_sub(1), width: 1, ..bottom_row(area) };
            surface.text(corner, span("▼", Paint::Gold));
        }
    }
}
