//! A cabinet with nothing round it, for a script that is only watched. What it saves is dropped.

use std::io;

use crate::arcade::Cabinet;
use crate::audio::Sound;
use crate::games::LaunchError;
use crate::script::{Event, Host, Start, Subject};

pub struct Sandbox {
    pub cabinet: Cabinet,
    /// Of the latest tick.
    pub sounds: Vec<Sound>,
}

impl Sandbox {
    pub fn new(start: &Start) -> Result<Self, LaunchError> {
        Ok(Self { cabinet: Cabinet::new(start)?, sounds: Vec::new() })
    }
}

impl Host for Sandbox {
    fn subject(&mut self) -> &mut dyn Subject {
        &mut self.cabinet
    }

    fn send(&mut self, event: Event) {
        self.cabinet.send(event);
    }

    fn tick(&mut self) -> io::Result<Vec<Sound>> {
        self.sounds = self.cabinet.tick().sounds;
        Ok(self.sounds.clone())
    }
}
