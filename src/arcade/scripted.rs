//! A cabinet as scripts see it.

use std::io;

use serde_json::{Map, Value};

use super::cabinet::Cabinet;
use crate::audio::Sound;
use crate::games::{CARTRIDGES, LaunchError};
use crate::input::KeyMode;
use crate::script::{Event, Host, Start, Subject};
use crate::term::FrameBuffer;
use crate::time::Ticks;

const OWN_SCREENS: [&str; 6] = ["launcher", "paused", "help", "settings", "scores", "too_small"];

impl Subject for Cabinet {
    fn now(&self) -> Ticks {
        self.now()
    }

    fn key_mode(&self) -> KeyMode {
        self.settings().keys
    }

    fn screen(&self) -> &'static str {
        self.screen()
    }

    fn screens(&self) -> Vec<&'static str> {
        if CARTRIDGES.iter().any(|cartridge| cartridge.screens.is_empty()) {
            return Vec::new();
        }
        let of_games = CARTRIDGES.iter().flat_map(|cartridge| cartridge.screens).copied();
        of_games.chain(OWN_SCREENS).collect()
    }

    fn has_quit(&self) -> bool {
        self.has_quit()
    }

    fn state(&self) -> Map<String, Value> {
        self.state()
    }

    fn checksum(&self) -> u64 {
        self.checksum()
    }

    fn draw(&mut self) -> &FrameBuffer {
        self.draw()
    }
}

/// A cabinet with nothing round it, for a script that is only watched. What it saves is dropped.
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
