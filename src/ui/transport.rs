//! Pause, single step and speed, for watching a run again.

use super::{Action, Actions, Surface, bold, bottom_row, span};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 3;

pub struct Transport {
    motion: PlaybackState,
    speed: usize,
    /// Ticks due at this speed, with the fraction left over.
    owed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlaybackState {
    Playing,
    Paused,
    Ended,
}

/// What a transport leaves to its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Step,
    Rewind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TransportKey {
    Toggle,
    Step,
    Faster,
    Rewind,
}

impl Default for Transport {
    fn default() -> Self {
        Self { motion: PlaybackState::Playing, speed: NORMAL_SPEED, owed: 0.0 }
    }
}

impl Transport {
    pub fn is_playing(&self) -> bool {
        self.motion == PlaybackState::Playing
    }

    pub fn pause(&mut self) {
        self.motion = PlaybackState::Paused;
    }

    pub fn end(&mut self) {
        self.motion = PlaybackState::Ended;
    }

    /// How many of the run's ticks this tick is worth.
    pub fn due(&mut self) -> u32 {
        self.owed = self.owed.fract() + SPEEDS[self.speed];
        if self.is_playing() { self.owed as u32 } else { 0 }
    }

    /// Its keys, each wrapped by `own`, for the owner to add to.
    pub fn actions<T: Copy>(&self, own: fn(TransportKey) -> T) -> Actions<T> {
        let toggle = match self.motion {
            PlaybackState::Playing => "Pause",
            PlaybackState::Paused => "Play",
            PlaybackState::Ended => "Again",
        };
        Actions::new([
            Action::new(own(TransportKey::Toggle), Key::Space, PadButton::South, toggle),
            Action::new(own(TransportKey::Step), Key::Right, PadButton::Right, "Step"),
            Action::new(own(TransportKey::Faster), Key::Up, PadButton::Up, "Speed").shown_as("↑↓"),
            Action::new(own(TransportKey::Rewind), Key::Char('r'), PadButton::West, "Restart"),
        ])
    }

    /// `key` is what the event chose of [`Transport::actions`], if anything.
    pub fn respond(&mut self, event: &InputEvent, key: Option<TransportKey>) -> Option<Seek> {
        use TransportKey::{Faster, Rewind, Step, Toggle};
        match (key, event.struck_key(), self.motion) {
            (Some(Rewind), ..) | (Some(Toggle), _, PlaybackState::Ended) => {
                self.motion = PlaybackState::Playing;
                return Some(Seek::Rewind);
            }
            (Some(Toggle), _, PlaybackState::Playing) => self.pause(),
            (Some(Toggle), _, PlaybackState::Paused) => self.motion = PlaybackState::Playing,
            (Some(Step), ..) | (_, Some(Key::Right | Key::Char('.')), _)
                if self.motion != PlaybackState::Ended =>
            {
                self.pause();
                return Some(Seek::Step);
            }
            // A mouse has no way down, so it goes round.
            (Some(Faster), None, _) => self.speed = (self.speed + 1) % SPEEDS.len(),
            (_, Some(Key::Up | Key::Char('+' | '=') | Key::Pad(PadButton::Up)), _) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            (_, Some(Key::Down | Key::Char('-') | Key::Pad(PadButton::Down)), _) => {
                self.speed = self.speed.saturating_sub(1);
            }
            _ => {}
        }
        None
    }

    /// The row above the line of keys: `label` at the left, and the speed and `position` at the right.
    pub fn draw(&self, surface: &mut Surface, label: &str, position: &str) {
        let status = match self.motion {
            PlaybackState::Playing => "Playing",
            PlaybackState::Paused => "Paused",
            PlaybackState::Ended => "The end",
        };
        let figures = span(format!(" ×{} {position}", SPEEDS[self.speed]), Paint::Mist);
        let area = bottom_row(super::above_hints(surface.area()));
        surface.bar(area, bold(label, Paint::White), vec![bold(status, Paint::White), figures]);
    }
}
