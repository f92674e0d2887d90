//! One operator and their career.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::games::defuse::content::{Adjustment, Appearance, BombTool, Mission, Profile};
use crate::games::defuse::rules::{Bomb, Code, Outcome, Score};
use crate::sim::Random;

/// Each rank, and the defusals that earn it.
const RANKS: [(u32, &str); 6] = [
    (0, "Recruit"),
    (2, "Technician"),
    (5, "Specialist"),
    (8, "Veteran"),
    (12, "Master"),
    (20, "Legend"),
];

pub fn rank(defused: u32) -> &'static str {
    RANKS.iter().rfind(|(needed, _)| defused >= *needed).map_or("", |(_, rank)| rank)
}

/// Careers are ranked only against those that were played on the same terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum League {
    /// On a preset, and never assisted.
    Standard,
    Assisted,
    /// On a custom profile, or under a known seed.
    Custom,
}

/// Random, so that operators made in two running arcades stay apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OperatorId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Operator {
    pub id: OperatorId,
    pub name: String,
    #[serde(default, rename = "look")]
    pub appearance: Appearance,
    /// Fixed for the whole career.
    pub profile: Profile,
    /// One entry a mission, from the first.
    pub log: Vec<LogEntry>,
    /// Earned by the last defusal, for the next bomb.
    pub reward: Adjustment,
    /// A bomb that was left armed.
    pub bomb: Option<Bomb>,
}

/// How one mission ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    /// An unreadable one must not revive the fallen; repair knows a defusal by its score.
    #[serde(default = "out_of_time")]
    pub outcome: Outcome,
    #[serde(default)]
    pub code: Code,
    pub guesses: u32,
    pub seconds: u32,
    pub score: u32,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub known_seed: bool,
}

fn out_of_time() -> Outcome {
    Outcome::OutOfTime
}

impl Operator {
    /// The widest name, in terminal columns.
    pub const NAME_COLUMNS: usize = 16;

    pub fn new(id: OperatorId, name: String, appearance: Appearance, profile: Profile) -> Self {
        Self {
            id,
            name,
            appearance,
            profile,
            log: Vec::new(),
            reward: Adjustment::default(),
            bomb: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.defused() as usize == self.log.len()
    }

    /// The number of the mission that comes next, or that ended the career.
    pub fn mission(&self) -> u32 {
        self.defused() + 1
    }

    pub fn defused(&self) -> u32 {
        self.defusals().count() as u32
    }

    pub fn score(&self) -> u32 {
        self.sum(|entry| entry.score)
    }

    pub fn rank(&self) -> &'static str {
        rank(self.defused())
    }

    pub fn league(&self) -> League {
        if !self.profile.is_preset() || self.log.iter().any(|entry| entry.known_seed) {
            League::Custom
        } else if self.log.iter().any(|entry| entry.assisted) {
            League::Assisted
        } else {
            League::Standard
        }
    }

    /// The rules of each stage of the bomb that waits.
    pub fn next_stages(&self) -> Vec<Profile> {
        let fresh = || Mission::numbered(self.mission()).stages(&self.profile);
        self.bomb.as_ref().map_or_else(fresh, Bomb::stage_profiles)
    }

    /// A fresh bomb for the next mission.
    pub fn next_bomb(&self, assisted: bool, tool: Option<BombTool>, random: &mut Random) -> Bomb {
        let mut bomb = Bomb::in_stages(self.next_stages(), assisted, self.reward, random);
        bomb.tool = tool;
        bomb.at(Mission::numbered(self.mission()).site)
    }

    /// Keeps the bomb of `mission` if it is still armed, and logs it if it is over. A mission is
    /// decided once: later news of it, as from a second arcade, changes nothing.
    pub fn record(&mut self, mission: u32, bomb: &Bomb) {
        if !self.is_alive() || mission != self.mission() {
            return;
        }
        let mut kept = self.bomb.take().unwrap_or_else(|| bomb.clone());
        kept.merge(bomb);
        // Two windows may arm a mission at once. The first bomb stands, but no win is refused.
        let bomb = if bomb.is_defused() && !kept.is_same(bomb) { bomb } else { &kept };
        let Some(outcome) = bomb.outcome() else {
            self.bomb = Some(kept);
            return;
        };
        self.reward = if outcome == Outcome::Defused { bomb.reward() } else { Default::default() };
        self.log.push(LogEntry {
            outcome,
            code: bomb.code().clone(),
            guesses: bomb.total_guesses(),
            seconds: bomb.seconds_taken(),
            score: Score::of(bomb).total(),
            assisted: bomb.assisted,
            known_seed: bomb.known_seed,
        });
    }

    pub fn defusals(&self) -> impl Iterator<Item = &LogEntry> {
        self.log.iter().filter(|entry| entry.outcome == Outcome::Defused)
    }

    pub fn sum(&self, of: impl Fn(&LogEntry) -> u32) -> u32 {
        self.log.iter().map(of).fold(0, u32::saturating_add)
    }
}
