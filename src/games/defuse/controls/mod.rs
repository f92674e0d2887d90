//! The bindings, and how keys, clicks and a gamepad become one [`Command`] a tick.

mod keypad;

pub use keypad::{GridPlace, Keypad, KeypadKey};

use ratatui::layout::Rect;

use super::rules::{Command, Digit, LaptopAction, Phase, Round};
use crate::games::Sounds;
use crate::input::Key::Pad;
use crate::input::{
    Button, Control, Input, InputEvent, Key, MouseAction, MouseEvent, PadButton, Wheel,
};
use crate::time::Ticks;
use crate::ui::Nav;

pub const VIEW: Control =
    Control::new("defuse.view", "Overview or laptop", &[Key::Tab, Pad(PadButton::North)]);
pub const MARK: Control =
    Control::new("defuse.mark", "Rule out a digit", &[Key::Char('x'), Pad(PadButton::West)]);
pub const NOTE: Control =
    Control::new("defuse.note", "Rule out of one place", &[Key::Char('n'), Pad(PadButton::Lt)]);
pub const PIN: Control =
    Control::new("defuse.pin", "Pin a digit", &[Key::Char('p'), Pad(PadButton::Rt)]);
pub const TOOL: Control = Control::new("defuse.tool", "Use the tool", &[Key::Char('t')]);
pub const CARET_LEFT: Control =
    Control::new("defuse.caret_left", "Caret left", &[Key::Char(','), Pad(PadButton::Lb)]);
pub const CARET_RIGHT: Control =
    Control::new("defuse.caret_right", "Caret right", &[Key::Char('.'), Pad(PadButton::Rb)]);

const PRESS_SHOWN: Ticks = Ticks(6);

#[derive(Default)]
pub struct Controls {
    /// None until the arrows, the pad or the mouse are used.
    pub focus: Option<GridPlace>,
    /// Mark or Note, which wait for a digit; or Tool, which waits to be pressed again.
    pub waiting: Option<KeypadKey>,
    pub pressed: Option<KeypadKey>,
    /// How many of the guesses that have scrolled out of sight are brought back.
    pub scrolled_back: usize,
    press_left: Ticks,
    command: Command,
    /// The round as the command so far will leave it, on which the next key's meaning depends.
    ahead: Option<Round>,
}

/// What the pointer can hit on the laptop's screen.
pub struct Targets {
    pub keypad: Keypad,
    pub hidden_guesses: usize,
    pub places: Vec<Rect>,
    /// The entries of the line of keys.
    pub hints: Vec<(Rect, KeypadKey)>,
    pub has_tool: bool,
}

impl Controls {
    /// Adds what `event` means to this tick's command.
    pub fn read(
        &mut self,
        event: &InputEvent,
        round: &Round,
        targets: &Targets,
        input: &Input,
        sounds: &mut Sounds,
    ) {
        let phase = self.ahead.as_ref().unwrap_or(round).phase();
        let noticeable = |own: &Self| (own.focus, own.waiting, own.scrolled_back);
        let before = noticeable(self);
        let mut action = match phase {
            Phase::Laptop => self.use_laptop(event, targets, input),
            _ if Nav::skips(event) => Some(LaptopAction::Skip),
            Phase::Overview | Phase::Interlude if !matches!(event, InputEvent::Mouse(_)) => {
                self.use_laptop(event, targets, input)
            }
            _ => None,
        };
        let hovers = matches!(event, InputEvent::Mouse(mouse) if mouse.action == MouseAction::Move);
        if action.is_none() && !hovers && noticeable(self) != before {
            sounds.play("move");
            action = (phase == Phase::Overview).then_some(LaptopAction::SwitchView);
        }
        if let Some(action) = action {
            self.ahead.get_or_insert_with(|| round.clone()).act(action);
            self.command.actions.push(action);
        }
    }

    pub fn has_input(&self) -> bool {
        self.ahead.is_some()
    }

    /// All that was read since the last tick.
    pub fn command(&mut self) -> Command {
        if self.press_left.count_down() {
            self.pressed = None;
        }
        self.ahead = None;
        std::mem::take(&mut self.command)
    }

    /// Where the operator's finger is, counted from the left, while a key is down.
    pub fn finger(&self) -> Option<i32> {
        self.pressed.map(|key| match key {
            KeypadKey::Digit(digit) => digit.index() as i32 / 2,
            _ => 6,
        })
    }

    fn use_laptop(
        &mut self,
        event: &InputEvent,
        targets: &Targets,
        input: &Input,
    ) -> Option<LaptopAction> {
        if let Some(action) = self.move_caret(event, targets, input) {
            return Some(action);
        }
        let key = match (event, event.struck_key(), Nav::of(event)) {
            _ if input.presses(event, VIEW) => KeypadKey::View,
            _ if input.presses(event, MARK) => KeypadKey::Mark,
            _ if input.presses(event, NOTE) => KeypadKey::Note,
            _ if input.presses(event, PIN) => KeypadKey::Pin,
            _ if input.presses(event, TOOL) => KeypadKey::Tool,
            (InputEvent::Mouse(mouse), ..) => self.point(*mouse, targets)?,
            (InputEvent::Key(stroke), Some(Key::Char(c)), _) => {
                self.focus = None;
                // Layouts such as the French one type their digits with Shift.
                KeypadKey::Digit(stroke.text.unwrap_or(c).try_into().or(Digit::try_from(c)).ok()?)
            }
            (_, Some(Key::Backspace), _) | (_, _, Some(Nav::Back)) => KeypadKey::Erase,
            (_, Some(Key::Delete), _) => KeypadKey::Clear,
            (_, Some(key @ (Key::PageUp | Key::PageDown)), _) => {
                self.scrolled_back = if key == Key::PageUp { targets.hidden_guesses } else { 0 };
                return None;
            }
            (_, Some(Key::Enter), Some(_)) => KeypadKey::Enter,
            (_, Some(Key::Space), _) => self.focus?.key(),
            (_, _, Some(nav)) => match (self.focus, nav) {
                (Some(place), Nav::Choose) => place.key(),
                (focus, _) => {
                    self.focus =
                        Some(focus.map_or_else(GridPlace::default, |place| place.moved(nav)));
                    return None;
                }
            },
            _ => return None,
        };
        self.press(key, targets.has_tool)
    }

    /// The arrow keys are the caret's until Up or Down gives them to the keypad.
    fn move_caret(
        &self,
        event: &InputEvent,
        targets: &Targets,
        input: &Input,
    ) -> Option<LaptopAction> {
        Some(match event.struck_key() {
            _ if input.strikes(event, CARET_LEFT) => LaptopAction::CaretLeft,
            _ if input.strikes(event, CARET_RIGHT) => LaptopAction::CaretRight,
            Some(Key::Left) if self.focus.is_none() => LaptopAction::CaretLeft,
            Some(Key::Right) if self.focus.is_none() => LaptopAction::CaretRight,
            Some(Key::Home) => LaptopAction::CaretTo(0),
            Some(Key::End) => LaptopAction::CaretTo(targets.places.len()),
            _ => {
                LaptopAction::CaretTo(targets.places.iter().position(|&place| event.clicks(place))?)
            }
        })
    }

    /// The key that the mouse presses, if any.
    fn point(&mut self, mouse: MouseEvent, targets: &Targets) -> Option<KeypadKey> {
        if let MouseAction::Wheel(wheel) = mouse.action {
            let by = if wheel == Wheel::Up { 1 } else { -1 };
            self.scrolled_back =
                self.scrolled_back.saturating_add_signed(by).min(targets.hidden_guesses);
            return None;
        }
        self.focus = targets.keypad.place_at(mouse.at);
        let hint = targets.hints.iter().find(|(area, _)| mouse.at.is_in(*area)).map(|hint| hint.1);
        match (mouse.action, self.focus.map(GridPlace::key).or(hint)?) {
            (MouseAction::Down(Button::Left), key) => Some(key),
            (MouseAction::Down(Button::Right), key @ KeypadKey::Digit(_)) => {
                self.waiting = Some(KeypadKey::Mark);
                Some(key)
            }
            _ => None,
        }
    }

    fn press(&mut self, key: KeypadKey, has_tool: bool) -> Option<LaptopAction> {
        (self.pressed, self.press_left) = (Some(key), PRESS_SHOWN);
        let waiting = self.waiting.take();
        Some(match key {
            KeypadKey::Digit(digit) if waiting == Some(KeypadKey::Mark) => {
                LaptopAction::RuleOut(digit)
            }
            KeypadKey::Digit(digit) if waiting == Some(KeypadKey::Note) => {
                LaptopAction::Note(digit)
            }
            KeypadKey::Pin => LaptopAction::Pin,
            KeypadKey::Tool if waiting == Some(key) || !has_tool => LaptopAction::UseTool,
            KeypadKey::Digit(digit) => LaptopAction::Type(digit),
            KeypadKey::Erase => LaptopAction::Erase,
            KeypadKey::Clear => LaptopAction::Clear,
            KeypadKey::View => LaptopAction::SwitchView,
            KeypadKey::Enter => {
                self.scrolled_back = 0;
                LaptopAction::Submit
            }
            KeypadKey::Mark | KeypadKey::Note | KeypadKey::Tool => {
                self.waiting = Some(key).filter(|_| waiting != Some(key));
                return None;
            }
        })
    }
}
