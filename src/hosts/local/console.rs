//! Turns crossterm's events, as the Windows console gives them, into ours.

use std::time::Instant;

use crossterm::event::{self as console, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEventKind};

use crate::input::{
    Button, CellPos, InputEvent, Key, KeyEvent, KeyPhase, MouseAction, MouseEvent, Wheel,
};
use crate::term::{HeldKeys, KeyTransition, Modifiers};

#[derive(Debug, Default)]
pub struct Translator {
    held: HeldKeys<KeyCode>,
    /// The last character to go down that is not a letter.
    last_sign: Option<KeyCode>,
}

impl Translator {
    pub fn translate(&mut self, event: Event, now: Instant) -> Option<InputEvent> {
        match event {
            Event::Key(key) => {
                let stroke = self.stroke(key);
                self.held.read_console(stroke, now).map(InputEvent::Key)
            }
            Event::Mouse(mouse) => {
                // Left of the window, the console's signed positions have wrapped round.
                let [col, row] = [mouse.column, mouse.row].map(|at| f32::from(at.cast_signed()));
                let at = CellPos::new(col, row);
                Some(InputEvent::Mouse(MouseEvent { action: action(mouse.kind)?, at }))
            }
            Event::FocusGained | Event::FocusLost => {
                self.held.clear();
                Some(InputEvent::Focus(event == Event::FocusGained))
            }
            Event::Paste(text) => Some(InputEvent::Paste(text)),
            Event::Resize(..) => None,
        }
    }

    /// The console names only what a key gives, and Shift may come or go while it is down.
    fn stroke(&mut self, event: console::KeyEvent) -> KeyTransition<KeyCode> {
        let phase =
            if event.kind == KeyEventKind::Release { KeyPhase::Release } else { KeyPhase::Press };
        let code = match event.code {
            KeyCode::BackTab => KeyCode::Tab,
            KeyCode::Char(c) if c.is_alphabetic() => {
                KeyCode::Char(Key::typing(c).text().unwrap_or(c))
            }
            sign @ KeyCode::Char(_) if phase == KeyPhase::Press => *self.last_sign.insert(sign),
            sign @ KeyCode::Char(_) if !self.held.contains(sign) => self.last_sign.unwrap_or(sign),
            code => code,
        };
        KeyTransition { code, phase, meaning: meaning(event) }
    }
}

fn meaning(event: console::KeyEvent) -> Option<KeyEvent> {
    let [shift, alt, ctrl] = [KeyModifiers::SHIFT, KeyModifiers::ALT, KeyModifiers::CONTROL]
        .map(|modifier| event.modifiers.contains(modifier));
    let held = Modifiers { shift, alt, ctrl };
    let key = match event.code {
        KeyCode::Char(c) => return held.without_alt_gr().press(c),
        KeyCode::Enter => return held.press('\r'),
        KeyCode::Esc => return held.press('\x1b'),
        KeyCode::Tab | KeyCode::BackTab => return held.press('\t'),
        KeyCode::Backspace => return held.press('\x08'),
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number) => Key::F(number),
        _ => return None,
    };
    Some(KeyEvent::new(key, KeyPhase::Press))
}

fn action(kind: MouseEventKind) -> Option<MouseAction> {
    let ours = |button| match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Middle => None,
    };
    match kind {
        MouseEventKind::Down(button) => ours(button).map(MouseAction::Down),
        MouseEventKind::Up(button) => ours(button).map(MouseAction::Up),
        MouseEventKind::Drag(_) | MouseEventKind::Moved => Some(MouseAction::Move),
        MouseEventKind::ScrollUp => Some(MouseAction::Wheel(Wheel::Up)),
        MouseEventKind::ScrollDown => Some(MouseAction::Wheel(Wheel::Down)),
        MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => None,
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/hosts/console.rs"]
mod tests;
