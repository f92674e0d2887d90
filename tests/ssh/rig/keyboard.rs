//! What a person does at either kind of client.

use std::thread::sleep;

use super::Screen;
use super::wire::{Act, acts};

pub trait Keyboard {
    fn screen(&self) -> &Screen;

    /// False if the channel has closed.
    fn send(&self, bytes: &str) -> bool;

    /// Plays a script's keys, mouse and waits; `;` ends a step too.
    fn play(&self, script: &str) -> &Self {
        for act in acts(script) {
            match act {
                Act::Send(bytes) => assert!(self.send(&bytes), "closed:\n{}", self.screen().text()),
                Act::Wait(time) => sleep(time),
            }
        }
        self
    }

    #[track_caller]
    fn click(&self, label: &str) -> &Self {
        self.play(&click_on(label, &self.screen().shows(label)).unwrap())
    }
}

/// The steps that click the first `label` on a screen.
pub fn click_on(label: &str, screen: &str) -> Option<String> {
    let place = |(row, line): (usize, &str)| Some((line[..line.find(label)?].chars().count(), row));
    let (column, row) = screen.lines().enumerate().find_map(place)?;
    Some(format!("mouse down {column} {row}; mouse up {column} {row}"))
}
