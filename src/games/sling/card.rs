//! The card on which a win's score is added up.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::hud::is_roomy;
use crate::gfx::{GOLD_BANDS, Paint};
use crate::ui::{Dialog, Surface, bold, centred, row, span, thousands};

const WIDTH: u16 = 44;
/// Of the total's digits, in a large window.
const DIGITS: (u16, u16) = (46, 5);

pub struct ScoreCard<'a> {
    /// What each part of the score is for, and what it comes to.
    pub terms: Vec<(String, String)>,
    /// Before the total, as stars are.
    pub rating: String,
    pub total: u32,
    /// Under the total, such as a record.
    pub remarks: Vec<Span<'a>>,
}

impl ScoreCard<'_> {
    /// In the middle of the screen, from the row `top` down.
    pub fn draw(self, surface: &mut Surface, top: u16) {
        let screen = surface.area();
        let (digits, rows) = (if is_roomy(screen) { DIGITS.0 } else { 0 }, self.terms.len() as u16);
        let height = (rows + 3).max(DIGITS.1) + 2;
        let area = centred(Rect { y: top, height, ..screen }, WIDTH + digits, height);
        let dialog = Dialog::at("", area).accented(Paint::Gold);
        dialog.draw(surface);
        let words = Rect { width: WIDTH - 4, ..dialog.inner() };
        for (index, (label, value)) in (0..).zip(self.terms) {
            surface.ends(row(words, index), span(label, Paint::Ash), span(value, Paint::White));
        }
        let total = bold(format!("{}  {}", self.rating, thousands(self.total)), Paint::Gold);
        surface.ends(row(words, rows), span("Total", Paint::Ash), total);
        surface.centred_text(row(words, rows + 2), Line::from(self.remarks));
        let beside = Rect { x: words.right() + 2, width: digits.saturating_sub(2), ..words };
        if digits > 0 {
            surface.headline(centred(beside, digits, DIGITS.1), &thousands(self.total), GOLD_BANDS);
        }
    }
}
