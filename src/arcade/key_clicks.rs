//! A click on the line of keys, as the key that it names. So no screen need answer such clicks itself.

use ratatui::layout::Position;
use ratatui::style::Modifier;

use crate::gfx::Paint;
use crate::input::Key;
use crate::term::FrameBuffer;

/// `frame` is in palette colours. An entry is its keys in bold gold, then words up to a double space.
pub fn key_at(frame: &FrameBuffer, at: Position) -> Option<Key> {
    let area = frame.area();
    let cell = |x| frame[Position::new(x, at.y)];
    let is_key = |x: &u16| {
        cell(*x).fg() == Paint::Gold as u8 && cell(*x).modifier().contains(Modifier::BOLD)
    };
    let is_blank = |x: u16| x >= area.width || cell(x).symbol() == Some(' ');
    if !area.contains(at)
        || at.y + 1 != area.bottom()
        || (is_blank(at.x) && (is_key(&at.x) || is_blank(at.x + 1)))
    {
        return None;
    }
    let within = (0..=at.x).rfind(is_key)?;
    let first = (0..within).rev().take_while(is_key).last().unwrap_or(within);
    let keys: String =
        (first..area.width).take_while(is_key).filter_map(|x| cell(x).symbol()).collect();
    // Of several ways the first is taken, and of a pair of arrows the one that goes on.
    let name = keys.trim().split(['/', ' ']).next()?;
    match name {
        "↑↓" => Some(Key::Down),
        "←→" => Some(Key::Right),
        _ => Key::labelled(name),
    }
}
