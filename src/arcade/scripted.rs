//! A cabinet as scripts see it.

use serde_json::{Map, Value};

use super::cabinet::Cabinet;
use crate::games::CARTRIDGES;
use crate::input::KeyMode;
use crate::script::{SetError, Subject};
use crate::term::FrameBuffer;
use crate::time::Ticks;

const OWN_SCREENS: &[&str] = &[
    "launcher",
    "paused",
    "help",
    "settings",
    "scores",
    "too_small",
    "daily",
    "achievements",
    "replay",
    "made_levels",
    "workshop",
    "watch",
];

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
        let of_games = CARTRIDGES.iter().flat_map(|cartridge| cartridge.screens).copied();
        of_games.chain(OWN_SCREENS.iter().copied()).collect()
    }

    fn entity_kinds(&self) -> &'static [&'static str] {
        let running = CARTRIDGES.iter().find(|cartridge| Some(cartridge.id) == self.game());
        running.map_or(&[], |cartridge| cartridge.entity_kinds)
    }

    fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError> {
        self.set(field, value)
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
