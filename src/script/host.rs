//! What a [`Runner`](super::Runner) plays a script on.

use std::io;
use std::path::Path;

use ratatui::layout::Rect;
use serde_json::{Map, Value};

use super::{Event, Failure, Step};
use crate::audio::Sound;
use crate::input::KeyMode;
use crate::term::FrameBuffer;
use crate::time::Ticks;

/// What checks look at: a cabinet, or a solver's bare game.
pub trait Subject {
    /// Ticks since the start.
    fn now(&self) -> Ticks;

    fn key_mode(&self) -> KeyMode;

    fn screen(&self) -> &'static str;

    /// Every name that [`Subject::screen`] can ever give.
    fn screens(&self) -> Vec<&'static str>;

    /// Every kind that the running game's entities can be.
    fn entity_kinds(&self) -> &'static [&'static str];

    /// Gives a field of the state this value. The run then earns and saves nothing.
    fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError>;

    fn has_quit(&self) -> bool;

    /// All but `sounds`, which depends on when the script last looked.
    fn state(&self) -> Map<String, Value>;

    /// Of the rules' state only.
    fn checksum(&self) -> u64;

    fn draw(&mut self) -> &FrameBuffer;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetError {
    /// That field can't be set, or not on this screen. These can.
    Fixed(&'static [&'static str]),
    /// What the value must be, such as "a whole number from 1 to 99".
    Expected(String),
}

/// Drives a subject for a script. Unless it says otherwise, it prints and writes nothing.
pub trait Host {
    fn subject(&mut self) -> &mut dyn Subject;

    fn send(&mut self, event: Event);

    /// Gives the tick's sounds.
    fn tick(&mut self) -> io::Result<Vec<Sound>>;

    fn print(&mut self, _text: &str) -> io::Result<()> {
        Ok(())
    }

    /// A step that is no event has changed the subject, which a recording must hold.
    fn note(&mut self, _step: &Step) {}

    /// Compares the screen, but for `masks`, with the golden frame of this name.
    fn snapshot(&mut self, _name: &str, _masks: &[Rect]) -> Result<(), Failure> {
        Ok(())
    }

    fn write_png(&mut self, _name: &Path) -> io::Result<()> {
        Ok(())
    }
}
