//! Turns crossterm's events, as the Windows console gives them, into ours.

use crossterm::event::{self as console, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEventKind};

use crate::input::{
    Button, CellPos, InputEvent, Key, KeyEvent, MouseAction, MouseEvent, Phase, Wheel,
};
use crate::term::typed;

/// The console sends releases, and reports a repeat as one more press.
#[derive(Debug, Default)]
pub struct Translator {
    last_down: Option<Key>,
}

impl Translator {
    pub fn translate(&mut self, event: Event) -> Option<InputEvent> {
        match event {
            Event::Key(key) => self.key(key).map(InputEvent::Key),
            Event::Mouse(mouse) => {
                // Left of the window, the console's signed positions have wrapped round.
                let [col, row] = [mouse.column, mouse.row].map(|at| f32::from(at.cast_signed()));
                let at = CellPos::new(col, row);
                Some(InputEvent::Mouse(MouseEvent { action: action(mouse.kind)?, at }))
            }
            Event::FocusGained | Event::FocusLost => {
                self.last_down = None;
                Some(InputEvent::Focus(event == Event::FocusGained))
            }
            Event::Paste(text) => Some(InputEvent::Paste(text)),
            Event::Resize(..) => None,
        }
    }

    fn key(&mut self, event: console::KeyEvent) -> Option<KeyEvent> {
        let meaning = meaning(event)?;
        let phase = if event.kind == KeyEventKind::Release {
            self.last_down.take_if(|key| *key == meaning.key);
            Phase::Release
        } else if self.last_down.replace(meaning.key) == Some(meaning.key) {
            Phase::Repeat
        } else {
            Phase::Press
        };
        Some(KeyEvent { phase, ..meaning })
    }
}

fn meaning(event: console::KeyEvent) -> Option<KeyEvent> {
    // AltGr shows as Ctrl and Alt together.
    let ctrl = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    let key = match event.code {
        KeyCode::Char(c) => match typed(c)? {
            KeyEvent { key: Key::Char(letter), .. } if ctrl => Key::Ctrl(letter),
            event => return Some(event),
        },
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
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
    Some(KeyEvent::new(key, Phase::Press))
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
mod tests {
    use super::*;

    #[test]
    fn a_held_key_is_a_press_then_repeats_then_a_release() {
        let mut translator = Translator::default();
        let mut stroke = |kind| {
            let event =
                console::KeyEvent::new_with_kind(KeyCode::Char('D'), KeyModifiers::SHIFT, kind);
            translator.translate(Event::Key(event))
        };
        let kinds = [KeyEventKind::Press, KeyEventKind::Press, KeyEventKind::Release];
        let expected = [Phase::Press, Phase::Repeat, Phase::Release]
            .map(|phase| Some(InputEvent::Key(KeyEvent { phase, ..KeyEvent::typing('D') })));
        assert_eq!(kinds.map(&mut stroke), expected);
    }
}
