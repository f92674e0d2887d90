//! Gamepads. A button is a [`Key`](super::Key) like any other, so it can be bound and held; this
//! adds what a keyboard does by itself, and the sticks.

use glam::Vec2;
use strum::{Display, EnumString, VariantNames};

use super::KeyPhase;
use crate::time::Ticks;

/// The left stick presses a direction beyond the first, and lets go within the second. The gap
/// keeps a trembling thumb from pressing twice.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;
/// Within this the right stick is at rest.
const DEAD_ZONE: f32 = 0.25;
const REPEAT_DELAY: Ticks = Ticks::seconds(0.35);
const REPEAT_INTERVAL: Ticks = Ticks(6);

/// Named by place, since makers disagree on the letters.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    /// The bumpers and triggers.
    Lb,
    Rb,
    Lt,
    Rt,
    Select,
    Start,
    Left,
    Right,
    Up,
    Down,
}

impl PadButton {
    /// As on an Xbox pad, in brackets that tell it from a key.
    pub fn label(self) -> &'static str {
        match self {
            Self::South => "(A)",
            Self::East => "(B)",
            Self::West => "(X)",
            Self::North => "(Y)",
            Self::Lb => "LB",
            Self::Rb => "RB",
            Self::Lt => "LT",
            Self::Rt => "RT",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Stick {
    /// Acts as the d-pad.
    Left,
    /// Aims.
    Right,
}

const DIRECTIONS: [(PadButton, Vec2); 4] = [
    (PadButton::Left, Vec2::NEG_X),
    (PadButton::Right, Vec2::X),
    (PadButton::Up, Vec2::Y),
    (PadButton::Down, Vec2::NEG_Y),
];

fn is_direction(button: PadButton) -> bool {
    DIRECTIONS.iter().any(|&(direction, _)| direction == button)
}

#[derive(Clone, Debug, Default)]
pub struct Pad {
    down: Vec<PadButton>,
    /// The directions in which the left stick is pushed.
    leaning: Vec<PadButton>,
    aim: Vec2,
    /// The latest direction, and how long until it repeats.
    repeating: Option<(PadButton, Ticks)>,
    implied: Vec<(PadButton, KeyPhase)>,
}

impl Pad {
    pub fn read_button(&mut self, button: PadButton, phase: KeyPhase) {
        match phase {
            KeyPhase::Press => {
                self.down.extend(Some(button).filter(|button| !self.down.contains(button)));
                if is_direction(button) {
                    self.repeating = Some((button, REPEAT_DELAY));
                }
            }
            KeyPhase::Repeat => {}
            KeyPhase::Release => {
                self.down.retain(|&other| other != button);
                self.repeating.take_if(|&mut (other, _)| other == button);
            }
        }
    }

    /// `lean` has y up, and reaches 1.
    pub fn read_stick(&mut self, stick: Stick, lean: Vec2) {
        if stick == Stick::Right {
            return self.aim = lean.clamp_length_max(1.0);
        }
        for (button, way) in DIRECTIONS {
            match (self.leaning.contains(&button), lean.dot(way)) {
                (true, ..LET_GO) => {
                    self.leaning.retain(|&other| other != button);
                    self.implied.push((button, KeyPhase::Release));
                }
                (false, PUSHED..) => {
                    self.leaning.push(button);
                    self.implied.push((button, KeyPhase::Press));
                }
                _ => {}
            }
        }
    }

    /// The strokes that the left stick and held directions have made since the last call.
    pub fn take_implied(&mut self) -> Vec<(PadButton, KeyPhase)> {
        std::mem::take(&mut self.implied)
    }

    pub fn is_held(&self, button: PadButton) -> bool {
        self.down.contains(&button) || self.leaning.contains(&button)
    }

    pub fn is_touched(&self) -> bool {
        !self.down.is_empty() || !self.leaning.is_empty() || self.aim().is_some()
    }

    /// Where the right stick leans, unless it is at rest.
    pub fn aim(&self) -> Option<Vec2> {
        Some(self.aim).filter(|lean| lean.length() > DEAD_ZONE)
    }

    /// Directions stay held: a thumb rests on them through a pause, and a pad loses no release.
    pub fn interrupt(&mut self) {
        self.down.retain(|&button| is_direction(button));
        self.repeating = None;
    }

    pub fn end_tick(&mut self) {
        if let Some((button, wait)) = &mut self.repeating
            && wait.count_down()
        {
            *wait = REPEAT_INTERVAL;
            self.implied.push((*button, KeyPhase::Repeat));
        }
    }
}
