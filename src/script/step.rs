//! One line of a script.

use std::path::PathBuf;

use ratatui::layout::Rect;

use super::{Comparator, Comparison, Event, HeaderStep};
use crate::input::{
    Button, CellPos, InputEvent, Key, KeyEvent, KeyPhase, MouseAction, MouseEvent, Wheel,
};
use crate::sim::platform::KeyStep;
use crate::time::Ticks;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Setup(HeaderStep),
    Gesture(Gesture),
    Event(Event),
    Wait(Ticks),
    /// Tick once, and on until the state's `screen` is this.
    Until(String),
    /// Tick once, and on until this holds.
    UntilHolds(Check),
    /// Click the middle of these words.
    ClickLabel(Button, String),
    /// Set up a scene. The run then earns and saves nothing.
    Set {
        field: String,
        value: serde_json::Value,
    },
    /// Compare the screen with the golden frame of this name.
    Snapshot(String),
    /// Hide an area from later snapshots; with none, show all again.
    Mask(Option<Rect>),
    Check(Check),
    PrintScreen,
    PrintState,
    Png(PathBuf),
}

/// Input whose events depend on what went before; [`ScriptedInput`](super::ScriptedInput) spell it out.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Press(KeyEvent),
    Down(KeyEvent),
    Up(Key),
    Type(String),
    Click(Button, CellPos),
    Wheel(Wheel),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Check {
    Expect(String),
    Reject(String),
    Assert(Comparison),
    /// The rules' state now.
    Checksum(u64),
    /// A short digest of the rules' state after each of the latest ticks, oldest first.
    Trail(Vec<u16>),
}

impl Check {
    pub const LONGEST_TRAIL: usize = 600;

    /// A checksum as it stands in a trail.
    pub fn digest(checksum: u64) -> u16 {
        (checksum ^ checksum >> 16 ^ checksum >> 32 ^ checksum >> 48) as u16
    }
}

impl Step {
    /// `until` gives up after this long.
    pub const PATIENCE: Ticks = Ticks::seconds(120.0);

    pub fn into_setup(self) -> Option<HeaderStep> {
        match self {
            Self::Setup(setup) => Some(setup),
            _ => None,
        }
    }

    /// Whether it can fail by what the game does.
    pub fn is_check(&self) -> bool {
        matches!(
            self,
            Self::Check(_)
                | Self::Until(_)
                | Self::UntilHolds(_)
                | Self::ClickLabel(..)
                | Self::Snapshot(_)
                | Self::Set { .. }
        )
    }

    pub fn press(key: Key) -> Self {
        Self::Gesture(Gesture::Press(KeyEvent::new(key, KeyPhase::Press)))
    }

    pub fn down(key: Key) -> Self {
        Self::Gesture(Gesture::Down(KeyEvent::new(key, KeyPhase::Press)))
    }

    pub fn up(key: Key) -> Self {
        Self::Gesture(Gesture::Up(key))
    }

    pub fn mouse(action: MouseAction, at: CellPos) -> Self {
        InputEvent::Mouse(MouseEvent { action, at }).into()
    }

    pub fn wait(ticks: u32) -> Self {
        Self::Wait(Ticks(ticks))
    }

    pub fn assert(field: &str, value: impl Into<serde_json::Value>) -> Self {
        Self::Check(Check::Assert(Comparison {
            field: field.to_owned(),
            operator: Comparator::Equal,
            value: value.into(),
        }))
    }
}

impl From<InputEvent> for Step {
    fn from(event: InputEvent) -> Self {
        Self::Event(event.into())
    }
}

impl From<KeyStep> for Step {
    fn from(step: KeyStep) -> Self {
        match step {
            KeyStep::Press(key) => Self::press(key),
            KeyStep::Down(key) => Self::down(key),
            KeyStep::Up(key) => Self::up(key),
        }
    }
}
