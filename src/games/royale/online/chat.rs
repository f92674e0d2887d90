//! What people say to each other, and how much of it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::data::{LEVELS, plain_within};
use crate::games::royale::content::Team;
use crate::script::PlayerId;
use crate::time::Ticks;

pub const LINE_COLUMNS: usize = 60;
/// One line is earned in this time...
const LINE_COST: Ticks = Ticks::seconds(2.0);
/// ...and so many may be said ahead of that.
const BURST: u32 = 4;

pub static CALLS: LazyLock<Vec<String>> = LazyLock::new(|| LEVELS.parse("royale/calls.ron"));

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Speech {
    Typed(String),
    /// One of [`CALLS`].
    Call(usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChatLine {
    /// Counts a room's lines from 1.
    pub number: u64,
    pub from: PlayerId,
    pub name: String,
    pub text: String,
    pub is_call: bool,
    /// The only one that hears it, if any.
    pub team: Option<Team>,
}

impl Speech {
    /// Plain, and not blank.
    pub fn text(&self) -> Option<String> {
        let text = match self {
            Self::Typed(text) => text,
            Self::Call(index) => CALLS.get(*index)?,
        };
        Some(plain_within(text, LINE_COLUMNS).trim().to_owned()).filter(|text| !text.is_empty())
    }
}

/// Holds each person to a rate. It is the lobby's, so that changing rooms doesn't start it afresh.
#[derive(Default)]
pub struct RateLimit {
    debts: BTreeMap<PlayerId, Ticks>,
}

impl RateLimit {
    /// Counts one more use, unless that would be too many.
    pub fn allows(&mut self, player: &PlayerId) -> bool {
        let debt = self.debts.entry(player.clone()).or_default();
        let allows = debt.0 <= LINE_COST.0 * (BURST - 1);
        *debt += if allows { LINE_COST } else { Ticks::ZERO };
        allows
    }

    pub fn tick(&mut self) {
        self.debts.retain(|_, debt| !debt.count_down());
    }

    pub fn is_still(&self) -> bool {
        self.debts.is_empty()
    }
}
