//! The per-tick command that moves a walker, whoever gives it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Left,
    #[default]
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side on which an offset along x lies.
    pub fn of(offset: f32) -> Self {
        if offset < 0.0 { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    #[default]
    Run,
    /// A run that stops short of a pit or a hazard, and stays on a ledge one tile wide.
    Careful,
    /// At so many tenths of a tile a second, and never over an edge.
    Walk(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Jump {
    /// A jump under way goes on to its full height.
    #[default]
    Keep,
    Start,
    /// A jump under way ends early.
    Cut,
}

/// The default stands still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motion {
    pub heading: Option<Side>,
    pub gait: Gait,
    pub jump: Jump,
    /// Falls through a one-way platform.
    pub drop: bool,
}

impl Motion {
    pub fn run(side: Side) -> Self {
        Self { heading: Some(side), ..Self::default() }
    }

    pub fn jumping(self) -> Self {
        Self { jump: Jump::Start, ..self }
    }
}
