//! Lines that show over the screen for a few seconds, such as a failed save.

use std::collections::VecDeque;

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::data::plain_within;
use crate::games::Notice;
use crate::gfx::Paint;
use crate::time::Ticks;
use crate::ui::{Dialog, Surface, bold, centred, row, span, wrap};

const COLUMNS: u16 = 74;
const MAX_LENGTH: usize = 290;
const MAX_SHOWN: usize = 3;
/// The rest wait their turn: each save that needed repair has one.
const MAX_KEPT: usize = 12;
const CHEER_TIME: Ticks = Ticks::seconds(4.0);

#[derive(Default)]
pub struct Notices {
    shown: Vec<(String, Ticks)>,
    /// One at a time, just above the line of keys.
    cheers: VecDeque<(String, Ticks)>,
    changed: bool,
}

impl Notices {
    /// False if that notice is showing already.
    pub fn add(&mut self, notice: Notice) -> bool {
        let text = match notice {
            Notice::News(text) => plain_within(&text, MAX_LENGTH),
            Notice::Cheer(text) => {
                self.cheers.push_back((text, CHEER_TIME));
                self.changed = true;
                return true;
            }
        };
        let is_new = self.shown.iter().all(|(shown, _)| *shown != text);
        if is_new {
            let reading_time = Ticks::seconds(1.5 + text.len() as f32 / 15.0);
            self.shown.drain(..(self.shown.len() + 1).saturating_sub(MAX_KEPT));
            self.shown.push((text, reading_time));
            self.changed = true;
        }
        is_new
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty() && self.cheers.is_empty()
    }

    /// Whether what shows has changed.
    pub fn tick(&mut self) -> bool {
        let before = self.shown.len();
        let mut places = 0..MAX_SHOWN;
        self.shown.retain_mut(|(_, left)| places.next().is_none() || !left.count_down());
        self.changed |= self.cheers.pop_front_if(|(_, left)| left.count_down()).is_some();
        std::mem::take(&mut self.changed) || self.shown.len() != before
    }

    pub fn draw(&self, surface: &mut Surface) {
        if let Some((text, _)) = self.cheers.front() {
            let area = surface.area();
            let at = Vec2::new(f32::from(area.width) / 2.0, f32::from(area.height) - 2.0);
            surface.plate(area, at, bold(format!(" {text} "), Paint::Gold).into(), Paint::Purple);
        }
        let lines = self.shown.iter().take(MAX_SHOWN).flat_map(|(text, _)| wrap(text, COLUMNS));
        let lines: Vec<_> = lines.map(|line| Line::from(span(line, Paint::Cream))).collect();
        let Some(widest) = lines.iter().map(Line::width).max() else { return };
        let width = widest as u16 + 4;
        let top = Rect { y: 1, height: lines.len() as u16 + 2, ..surface.area() };
        let area = centred(top, width, top.height);
        let dialog = Dialog::at("", area).accented(Paint::Orange);
        dialog.draw(surface);
        for (index, line) in (0..).zip(lines) {
            surface.text(row(dialog.inner(), index), line);
        }
    }
}
