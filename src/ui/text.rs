//! Small pieces of styled text.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;

use super::{bottom_row, centred};
use crate::gfx::Paint;
use crate::input::{Device, InputEvent, PadButton};

/// Between two hints.
const WIDEST_GAP: &str = "   ";

pub fn span<'a>(text: impl Into<Cow<'a, str>>, paint: Paint) -> Span<'a> {
    Span::styled(text, Style::new().fg(paint.into()))
}

pub fn bold<'a>(text: impl Into<Cow<'a, str>>, paint: Paint) -> Span<'a> {
    Span::styled(text, Style::new().fg(paint.into()).bold())
}

/// `pairs`, with the keys that every screen shares named as `device` has them, and without the
/// actions that it has no key for. Slashes part the ways to do one thing.
pub(super) fn named_for<'a>(
    device: Device,
    pairs: &[(&'a str, &'a str)],
) -> Vec<(Cow<'a, str>, &'a str)> {
    let named = pairs.iter().map(|&(keys, action)| match device {
        Device::Keyboard => (Cow::from(keys), action),
        Device::Pad => {
            let ways: Vec<_> = keys.split('/').filter_map(|key| on_pad(key, action)).collect();
            (ways.join("/").into(), action)
        }
    });
    let mut named: Vec<_> = named.collect();
    named.retain(|(keys, _)| !keys.is_empty());
    named
}

fn on_pad<'a>(key: &'a str, action: &str) -> Option<&'a str> {
    Some(match key {
        "Esc" if action == "Pause" => PadButton::Start.label(),
        "Esc" => PadButton::East.label(),
        "Enter" | "Enter or double click" => PadButton::South.label(),
        "?" => PadButton::Select.label(),
        "Drag" => "R-stick",
        "Click" | "Let go" | "Type" => return None,
        _ => key,
    })
}

/// Keys in gold, each with what it does. The gaps close up if `width` is short.
pub fn hints(pairs: &[(&str, &str)], width: u16, device: Device) -> Line<'static> {
    let pairs = named_for(device, pairs);
    let words: usize = pairs.iter().map(|(key, action)| key.width() + 1 + action.width()).sum();
    let gap =
        (usize::from(width).saturating_sub(words) / pairs.len().max(1)).clamp(1, WIDEST_GAP.len());
    let spans = pairs.iter().enumerate().flat_map(|(index, (key, action))| {
        let lead = &WIDEST_GAP[..if index == 0 { 0 } else { gap }];
        [bold([lead, key].concat(), Paint::Gold), span([" ", action].concat(), Paint::Ash)]
    });
    spans.collect()
}

/// Which of the hints at the foot of `screen` an event clicks.
pub fn clicked_hint(pairs: &[(&str, &str)], screen: Rect, event: &InputEvent) -> Option<usize> {
    let line = hints(pairs, screen.width, Device::Keyboard);
    let mut area = centred(bottom_row(screen), line.width() as u16, 1);
    line.spans.chunks(2).position(|pair| {
        let width = pair.iter().map(Span::width).sum::<usize>() as u16;
        area.x += width;
        event.clicks(Rect { x: area.x - width, width, ..area })
    })
}

/// A bar `width` cells long, filled to `share`. Anything above nothing shows one cell.
pub fn meter(share: f32, width: u16, paint: Paint) -> [Span<'static>; 2] {
    let full = ((share * f32::from(width) - 1e-3).ceil() as u16).min(width);
    [span("■".repeat(full.into()), paint), span("·".repeat((width - full).into()), Paint::Steel)]
}

/// `12450` as `12,450`.
pub fn thousands(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// Breaks `text` at spaces into lines of at most `width` columns. A longer word is cut.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).map(Cow::into_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped() {
        assert_eq!(
            [0_u32, 999, 1000, 1_234_567].map(thousands),
            ["0", "999", "1,000", "1,234,567"]
        );
    }

    #[test]
    fn text_breaks_between_words() {
        assert_eq!(wrap("one two three\nfour", 7), ["one two", "three", "four"]);
    }
}
