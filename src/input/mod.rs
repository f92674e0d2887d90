//! What a player does: events, the controls that keys are bound to, and what is held.

mod controls;
mod event;
mod key;
mod keyboard;
mod state;

pub use controls::{Bindings, Control};
pub use event::{
    Button, CellPos, InputEvent, KeyEvent, MouseAction, MouseEvent, PadButton, Phase, Wheel,
};
pub use key::Key;
pub use keyboard::{KeyMode, KeyScheme, Keyboard, RepeatTiming};
pub use state::Input;
