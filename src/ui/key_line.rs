//! The line of keys during play, where there may be more keys than room.

use std::borrow::Cow;

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::text::named_for;
use super::{Surface, bottom_row, hints};
use crate::gfx::Paint;
use crate::input::Device;

const HELP: (&str, &str) = ("?", "Help");
/// With less between them, the hints run together.
const LEAST_GAP: u16 = 2;

/// `pairs`, and then `? Help`. While that is wider than `width`, the actions named in `spare` are
/// left out in that order, and after them the last of `pairs`.
pub fn key_line(
    pairs: &[(&str, &str)],
    spare: &[&str],
    width: u16,
    device: Device,
) -> Line<'static> {
    // Each hint is counted with a gap, which the last doesn't need.
    let room = width.saturating_add(LEAST_GAP);
    let length = |(key, action): &(Cow<str>, &str)| {
        key.width() + 1 + action.width() + usize::from(LEAST_GAP)
    };
    let (mut pairs, mut spare) = (named_for(device, pairs), spare.iter());
    let help = named_for(device, &[HELP]);
    while !pairs.is_empty() && pairs.iter().chain(&help).map(length).sum::<usize>() > room.into() {
        match spare.next() {
            Some(lesser) => pairs.retain(|(_, action)| action != lesser),
            None => pairs.truncate(pairs.len() - 1),
        }
    }
    pairs.extend(help);
    let pairs: Vec<_> = pairs.iter().map(|(key, action)| (key.as_ref(), *action)).collect();
    hints(&pairs, room, device)
}

impl Surface<'_> {
    /// A [`key_line`] at the foot of the screen.
    pub fn key_line(&mut self, pairs: &[(String, &str)], spare: &[&str]) {
        let area = bottom_row(self.area());
        let pairs: Vec<_> = pairs.iter().map(|(key, action)| (key.as_str(), *action)).collect();
        self.fill(area, Paint::Ink);
        self.centred_text(area, key_line(&pairs, spare, area.width, self.device()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spare_keys_go_first_and_help_never() {
        let pairs = [("M", "Map"), ("X", "Skill"), ("Esc", "Pause")];
        assert_eq!(
            [33, 32, 25, 0]
                .map(|width| key_line(&pairs, &["Map"], width, Device::Keyboard).to_string()),
            [
                "M Map  X Skill  Esc Pause  ? Help",
                "X Skill   Esc Pause   ? Help",
                "X Skill   ? Help",
                "? Help"
            ]
        );
    }
}
