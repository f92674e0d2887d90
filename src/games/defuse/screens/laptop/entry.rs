//! The box in which a guess is typed, with its caret and pins, and the notes under it.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Block, BorderType};

use super::large_history::draw_digits;
use crate::games::defuse::rules::{Bomb, Evidence};
use crate::gfx::{Font, Paint};
use crate::ui::{Surface, between, bold, row, span};

/// The columns of each place within the box `area`.
pub fn places(area: Rect, digits: usize) -> Vec<Rect> {
    let (inside, count) = (area.inner(Margin::new(1, 0)), digits.max(1) as u16);
    let pitch = if area.height > 3 { inside.width / count } else { (inside.width / count).min(4) };
    let left = inside.x + (inside.width - pitch * count) / 2;
    (0..count).map(|at| Rect { x: left + at * pitch, width: pitch, ..area }).collect()
}

pub fn draw(surface: &mut Surface, area: Rect, bomb: &Bomb, known: &Evidence, is_warned: bool) {
    let entry = bomb.entry();
    let edge = match entry.typed() == bomb.digits() {
        _ if is_warned => Paint::Red,
        true => Paint::Lime,
        false => Paint::Gold,
    };
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().fg(edge.into()));
    let title = if known.odd.is_empty() { " Code " } else { "" };
    surface.widget(area, frame.title(span(title, Paint::Ash)));
    for (at, place) in places(area, bomb.digits()).into_iter().enumerate() {
        let (has_caret, digit) = (entry.caret() == at, entry.at(at));
        let paint = match digit {
            Some(_) if entry.is_pinned(at) => Paint::Sky,
            Some(digit) if bomb.is_ruled_out(digit) || bomb.notes(at).any(|it| it == digit) => {
                Paint::Rose
            }
            Some(_) => Paint::White,
            None => Paint::Steel,
        };
        if area.height > 3 {
            let font = if place.width >= 7 { Font::Bold } else { Font::Small };
            let shown =
                (digit.map_or('-', char::from), if has_caret { Paint::Gold } else { paint });
            let ground = if has_caret { Paint::Dusk } else { Paint::Ink };
            draw_digits(surface, between(place, 1, 1), font, vec![shown], ground);
        } else {
            let shown = bold(digit.map_or('_', char::from).to_string(), paint);
            let shown = if has_caret { shown.fg(Paint::Ink).bg(Paint::Gold) } else { shown };
            surface.centred_text(row(place, 1), shown);
        }
        if let Some(&is_odd) = known.odd.get(at) {
            let words = match place.width {
                ..3 => ["e", "o"],
                3..5 => ["ev", "od"],
                _ => ["even", "odd"],
            };
            let paint = if is_odd { Paint::Pink } else { Paint::Mint };
            surface.centred_text(row(place, 0), bold(words[usize::from(is_odd)], paint));
        }
        if entry.is_pinned(at) {
            let pin = if place.width >= 5 { "▲ pin" } else { "▲" };
            surface.centred_text(row(place, area.height - 1), bold(pin, Paint::Sky));
        }
    }
}

/// Under each of `places`, the digits that are ruled out of it; a `+` stands for any more.
pub fn draw_notes(surface: &mut Surface, area: Rect, places: &[Rect], bomb: &Bomb) {
    for (at, place) in places.iter().enumerate() {
        let column = Rect { y: area.y, height: area.height, ..*place };
        let width = usize::from(place.width.saturating_sub(1).max(1));
        let mut notes: Vec<_> = bomb.notes(at).map(char::from).collect();
        let room = width * usize::from(area.height);
        if notes.len() > room {
            notes.truncate(room.saturating_sub(1));
            notes.push('+');
        }
        for (line, notes) in column.rows().zip(notes.chunks(width)) {
            surface.centred_text(line, span(String::from_iter(notes), Paint::Rose).crossed_out());
        }
    }
}
