//! What a [`Runner`](super::Runner) plays a script on.

use std::io;
use std::path::Path;

use serde_json::{Map, Value};

use super::Event;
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

    fn has_quit(&self) -> bool;

    /// All but `sounds`, which depends on when the script last looked.
    fn state(&self) -> Map<String, Value>;

    /// Of the rules' state only.
    fn checksum(&self) -> u64;

    fn draw(&mut self) -> &FrameBuffer;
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

    fn write_png(&mut self, _name: &Path) -> io::Result<()> {
        Ok(())
    }
}
