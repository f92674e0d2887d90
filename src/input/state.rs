//! The controls as a game reads them on each tick.

use glam::Vec2;

use super::pad::Pad;
use super::{
    Bindings, Button, CellPos, Control, InputEvent, KeyEvent, KeyMode, KeyScheme, Keyboard,
};
use super::{Device, Key, KeyPhase, MouseAction, MouseEvent, RepeatTiming};

#[derive(Clone, Debug)]
pub struct Input {
    keyboard: Keyboard,
    pad: Pad,
    /// Unlike keys, a pad is heard by every window. One without the focus only keeps track of it.
    has_focus: bool,
    last_used: Device,
    bindings: Bindings,
    latched: bool,
    strokes: Vec<KeyEvent>,
    pointer: Option<CellPos>,
    buttons_down: Vec<Button>,
    buttons_pressed: Vec<Button>,
    interrupted: bool,
}

impl Input {
    pub fn new(mode: KeyMode) -> Self {
        Self {
            keyboard: Keyboard::new(mode),
            pad: Pad::default(),
            has_focus: true,
            last_used: Device::Keyboard,
            bindings: Bindings::default(),
            latched: false,
            strokes: Vec::new(),
            pointer: None,
            buttons_down: Vec::new(),
            buttons_pressed: Vec::new(),
            interrupted: false,
        }
    }

    pub fn configure(&mut self, mode: KeyMode, bindings: &Bindings, latched: bool) {
        self.keyboard.set_mode(mode);
        self.bindings.clone_from(bindings);
        self.latched = latched;
    }

    /// Takes in an event, and gives it back with repeats marked (see [`Keyboard::read`]).
    pub fn read(&mut self, event: InputEvent) -> InputEvent {
        match event {
            InputEvent::Key(stroke @ KeyEvent { key: Key::Pad(button), phase, .. }) => {
                self.pad.read_button(button, phase);
                if self.has_focus {
                    self.last_used = Device::Pad;
                    self.strokes.push(stroke);
                }
            }
            InputEvent::Stick(stick, lean) => {
                self.pad.read_stick(stick, lean);
                self.last_used = self.device();
            }
            InputEvent::Key(key) => {
                (self.last_used, self.has_focus) = (Device::Keyboard, true);
                let key = self.keyboard.read(key);
                self.strokes.push(key);
                return InputEvent::Key(key);
            }
            InputEvent::Mouse(mouse) => self.read_mouse(mouse),
            InputEvent::Focus(true) => self.has_focus = true,
            InputEvent::Focus(false) => {
                self.has_focus = false;
                self.interrupt();
            }
            _ => {}
        }
        event
    }

    /// Whether `event` is a pad's, and meant for another window.
    pub fn ignores(&self, event: &InputEvent) -> bool {
        let is_pads = matches!(
            event,
            InputEvent::Key(KeyEvent { key: Key::Pad(_), .. }) | InputEvent::Stick(..)
        );
        is_pads && !self.has_focus
    }

    /// The strokes that a pad's left stick and held directions have made. Each is yet to be read.
    pub fn take_implied(&mut self) -> Vec<InputEvent> {
        let stroke = |(button, phase)| InputEvent::Key(KeyEvent::new(Key::Pad(button), phase));
        self.pad.take_implied().into_iter().map(stroke).collect()
    }

    fn read_mouse(&mut self, MouseEvent { action, at }: MouseEvent) {
        (self.pointer, self.last_used) = (Some(at), Device::Keyboard);
        if let MouseAction::Down(button) | MouseAction::Up(button) = action {
            self.buttons_down.retain(|&other| other != button);
        }
        if let MouseAction::Down(button) = action {
            self.buttons_down.push(button);
            self.buttons_pressed.push(button);
        }
    }

    /// Lets go of everything, because the player's attention has left the game.
    pub fn interrupt(&mut self) {
        self.keyboard.release_all();
        self.pad.interrupt();
        self.strokes.clear();
        self.buttons_down.clear();
        self.buttons_pressed.clear();
        self.interrupted = true;
    }

    pub fn forget_keyboard(&mut self) {
        self.keyboard.forget();
        self.interrupt();
    }

    pub fn end_tick(&mut self) {
        self.keyboard.end_tick();
        self.pad.end_tick();
        self.strokes.clear();
        self.buttons_pressed.clear();
        self.interrupted = false;
    }

    /// True on the first tick after a pause or a loss of focus: drop any drag, charge or run.
    pub fn was_interrupted(&self) -> bool {
        self.interrupted
    }

    /// Whether `event` is a fresh press of `control`.
    pub fn presses(&self, event: &InputEvent, control: Control) -> bool {
        event.pressed_key().is_some_and(|key| self.bindings.binds(control, key))
    }

    /// Whether `event` is a press or a repeat of `control`.
    pub fn strikes(&self, event: &InputEvent, control: Control) -> bool {
        event.struck_key().is_some_and(|key| self.bindings.binds(control, key))
    }

    /// Whether `control` went down since the last tick.
    pub fn pressed(&self, control: Control) -> bool {
        let mut presses = self.strokes.iter().filter(|stroke| stroke.phase == KeyPhase::Press);
        presses.any(|stroke| self.bindings.binds(control, stroke.key))
    }

    /// Whether `control` is down, or was at some time since the last tick.
    /// With presses only, a key is not held between its press and its second repeat.
    pub fn held(&self, control: Control) -> bool {
        let is_down = |key| match key {
            Key::Pad(button) => self.pad.is_held(button),
            _ => self.keyboard.is_held(key),
        };
        self.pressed(control)
            || self.bindings.keys(control, Device::Keyboard).any(is_down)
            || (self.is_on_pad() && self.bindings.keys(control, Device::Pad).any(is_down))
    }

    /// Every key event since the last tick, in order.
    pub fn strokes(&self) -> &[KeyEvent] {
        &self.strokes
    }

    /// Where the mouse was last seen, if ever.
    pub fn pointer(&self) -> Option<CellPos> {
        self.pointer
    }

    /// Whether `button` is down, or was at some time since the last tick.
    pub fn button_held(&self, button: Button) -> bool {
        self.buttons_down.contains(&button) || self.buttons_pressed.contains(&button)
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub fn scheme(&self) -> KeyScheme {
        match self.device() {
            Device::Keyboard => self.keyboard.scheme(),
            Device::Pad => KeyScheme::Releases,
        }
    }

    /// The one in use, whose keys the screen shows.
    pub fn device(&self) -> Device {
        if self.is_on_pad() { Device::Pad } else { self.last_used }
    }

    fn is_on_pad(&self) -> bool {
        self.has_focus && self.pad.is_touched()
    }

    /// Where the pad's right stick leans, unless it is at rest.
    pub fn aim(&self) -> Option<Vec2> {
        self.pad.aim().filter(|_| self.has_focus)
    }

    pub fn timing(&self) -> RepeatTiming {
        self.keyboard.timing()
    }

    /// Whether the player chose to run until told otherwise.
    pub fn is_latched(&self) -> bool {
        self.latched && self.device() == Device::Keyboard
    }
}
