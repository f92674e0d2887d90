//! The line of keys during play, where there may be more keys than room.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{Surface, bottom_row, hints};
use crate::gfx::Paint;

const HELP: (&str, &str) = ("?", "Help");
/// With less between them, the hints run together.
const LEAST_GAP: u16 = 2;

/// `pairs`, and then `? Help`. While that is wider than `width`, the actions named in `spare` are
/// left out in that order, and after them the last of `pairs`.
pub fn key_line(pairs: &[(&str, &str)], spare: &[&str], width: u16) -> Line<'static> {
    // Each hint is counted with a gap, which the last doesn't need.
    let room = width.saturating_add(LEAST_GAP);
    let length =
        |(key, action): &(&str, &str)| key.width() + 1 + action.width() + usize::from(LEAST_GAP);
    let (mut pairs, mut spare) = (pairs.to_vec(), spare.iter());
    while !pairs.is_empty() && pairs.iter().chain([&HELP]).map(length).sum::<usize>() > room.into()
    {
        match spare.next() {
            Some(lesser) => pairs.retain(|(_, action)| action != lesser),
            None => pairs.truncate(pairs.len() - 1),
        }
    }
    pairs.push(HELP);
    hints(&pairs, room)
}

impl Surface<'_> {
    /// A [`key_line`] at the foot of the screen.
    pub fn key_line(&mut self, pairs: &[(String, &str)], spare: &[&str]) {
        let area = bottom_row(self.area());
        let pairs: Vec<_> = pairs.iter().map(|(key, action)| (key.as_str(), *action)).collect();
        self.fill(area, Paint::Ink);
        self.centred_text(area, key_line(&pairs, spare, area.width));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spare_keys_go_first_and_help_never() {
        let pairs = [("M", "Map"), ("X", "Skill"), ("Esc", "Pause")];
        assert_eq!(
            [33, 32, 25, 0].map(|width| key_line(&pairs, &["Map"], width).to_string()),
            [
                "M Map  X Skill  Esc Pause  ? Help",
                "X Skill   Esc Pause   ? Help",
                "X Skill   ? Help",
                "? Help"
            ]
        );
    }
}
