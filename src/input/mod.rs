//! What a player does: events, the controls that keys are bound to, and what is held.

mod controls;
mod event;
mod key;
mod keyboard;
mod pad;
mod phase;
mod state;

pub use controls::{Bindings, Control};
pub use event::{Button, CellPos, InputEvent, KeyEvent, MouseAction, MouseEvent, Wheel};
pub use key::{Device, Key};
pub use keyboard::{KeyMode, KeyScheme, Keyboard, RepeatTiming};
pub use pad::{PadButton, Stick};
pub use phase::KeyPhase;
pub use state::Input;
