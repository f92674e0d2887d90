//! What happened in a step. Views turn these into sights and sounds.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::components::Harm;
use crate::games::royale::content::{Gear, Weapon};
use crate::sim::Id;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Jumped {
        who: Id,
        at: Vec2,
    },
    Landed {
        who: Id,
        at: Vec2,
    },
    Bounced {
        at: Vec2,
    },
    Took {
        who: Id,
        gear: Gear,
        points: u32,
        at: Vec2,
    },
    Fired {
        who: Id,
        weapon: Weapon,
        at: Vec2,
    },
    Shield {
        at: Vec2,
        raised: bool,
    },
    Hit {
        who: Id,
        by: Id,
        blow: HitResult,
        at: Vec2,
        direction: Vec2,
    },
    /// By the storm, or molten metal.
    Scorched {
        who: Id,
        harm: Harm,
        blow: HitResult,
    },
    /// The fighter is now among the snapshot's fallen. `by` is itself if nobody had a hand in it.
    Eliminated {
        who: Id,
        by: Id,
        direction: Vec2,
    },
    /// A bullet or a blade met a wall or a box.
    Struck {
        at: Vec2,
        direction: Vec2,
    },
    Built {
        at: Vec2,
    },
    /// There was no box left, or no room for one.
    CouldNotBuild {
        who: Id,
    },
    BoxBroke {
        at: Vec2,
    },
    ShieldBroke {
        who: Id,
    },
    Healing {
        who: Id,
        step: HealingStep,
    },
    ArmorMended {
        who: Id,
    },
    SecondWind {
        who: Id,
    },
    TruceOver,
    DropCalled,
    DropLanded {
        at: Vec2,
    },
    StormWarning,
    StormCloses,
    /// Bots begin to hunt, and everyone is shown where the others are.
    Showdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HealingStep {
    /// There was no medkit, or no wound.
    Refused,
    Began,
    Interrupted,
    /// With so much health, which a trophy gives too.
    Done(u32),
}

/// What a hit came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HitResult {
    Shielded,
    BrokeArmor,
    Wound(u32),
}
