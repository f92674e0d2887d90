//! All that a player can do to the world.

use serde::{Deserialize, Serialize};

use super::progress::Stat;
use crate::games::semoga::content::{Intent, ItemId, PersonId, RegionId};
use crate::sim::platform::{Jump, Motion};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    pub motion: Motion,
    pub dodge: bool,
    pub pound: bool,
    pub attack: bool,
    pub skill: bool,
    pub swap: bool,
    pub drink: bool,
    pub interact: bool,
    /// With this, the rest is not read and no time passes. A challenge has no windows, so no
    /// replay holds one.
    #[serde(skip)]
    pub choice: Option<WindowCommand>,
}

/// What is done in a window, while the world stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowCommand {
    Use(ItemId),
    PutDown(ItemId),
    Buy(ItemId),
    Sell(ItemId),
    BuyBack(ItemId),
    Forge(ItemId),
    Spend(Stat),
    /// He has heard this person out, and given the answer at this index, if any.
    EndTalk(PersonId, Option<usize>),
    Travel(RegionId),
    /// Back to the last checkpoint, whole, with the monsters back too.
    Revive,
    /// As if he had died there and then.
    GiveUp,
}

impl From<Intent> for Command {
    fn from(Intent { motion, dodge, pound }: Intent) -> Self {
        Self { motion, dodge, pound, ..Self::default() }
    }
}

impl Command {
    pub fn intent(self) -> Intent {
        Intent { motion: self.motion, dodge: self.dodge, pound: self.pound }
    }

    /// This command with the presses of an `earlier` one that could not be acted on.
    pub(super) fn after(self, earlier: Self) -> Self {
        let jump = if earlier.motion.jump == Jump::Start { Jump::Start } else { self.motion.jump };
        Self {
            motion: Motion { jump, drop: self.motion.drop || earlier.motion.drop, ..self.motion },
            dodge: self.dodge || earlier.dodge,
            pound: self.pound || earlier.pound,
            attack: self.attack || earlier.attack,
            skill: self.skill || earlier.skill,
            swap: self.swap || earlier.swap,
            drink: self.drink || earlier.drink,
            interact: self.interact || earlier.interact,
            choice: None,
        }
    }
}
