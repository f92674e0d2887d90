//! Arming a bomb, and going from one of its stages to the next.

use std::collections::{BTreeMap, BTreeSet};

use super::Bomb;
use super::answers::LieSeed;
use crate::games::defuse::content::{Adjustment, BombTwist, Profile, SiteId};
use crate::games::defuse::rules::{Clock, Code, CodeEntry};
use crate::sim::Random;
use crate::time::Ticks;

impl Bomb {
    pub fn new(profile: Profile, assisted: bool, reward: Adjustment, random: &mut Random) -> Self {
        let Profile { digits, symbols, .. } = profile;
        let draw = match profile.has(BombTwist::Unique) {
            true => Code::random_unique,
            false => Code::random,
        };
        let code = draw(digits, symbols, random);
        let twin = profile.has(BombTwist::Twins).then(|| {
            std::iter::repeat_with(|| draw(digits, symbols, random)).find(|twin| *twin != code)
        });
        Self {
            twin: twin.flatten(),
            code,
            lie: profile.has(BombTwist::Liar).then(|| LieSeed(random.seed() as u32)),
            clock: profile.timer.then(|| Clock::new(profile.seconds, reward)),
            head_start: if profile.timer { reward } else { Adjustment::default() },
            profile,
            site: SiteId::default(),
            assisted,
            known_seed: false,
            tool: None,
            tool_use: None,
            guessed: Vec::new(),
            entry: CodeEntry::default(),
            ruled_out: BTreeSet::new(),
            notes: BTreeMap::new(),
            frozen: Ticks::ZERO,
            elapsed: Ticks::ZERO,
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }

    /// One with a stage for each profile.
    pub fn in_stages(
        profiles: Vec<Profile>,
        assisted: bool,
        reward: Adjustment,
        random: &mut Random,
    ) -> Self {
        let mut profiles = profiles.into_iter();
        let first = Self::new(profiles.next().unwrap_or_default(), assisted, reward, random);
        let later = profiles.map(|profile| Self::new(profile, assisted, reward, random)).collect();
        Self { later, ..first }
    }

    /// The same bomb from its start, with other codes.
    pub fn rearmed(&self, assisted: bool, random: &mut Random) -> Self {
        let fresh = Self::in_stages(self.stage_profiles(), assisted, self.head_start, random);
        Self { tool: self.tool, site: self.site, ..fresh }
    }

    pub fn stage_profiles(&self) -> Vec<Profile> {
        self.stages_begun().chain(&self.later).map(|stage| stage.profile.clone()).collect()
    }

    /// Those that are open, and then this one.
    pub fn stages_begun(&self) -> impl Iterator<Item = &Self> {
        self.earlier.iter().chain([self])
    }

    /// Counted from 1.
    pub fn stage(&self) -> usize {
        self.earlier.len() + 1
    }

    pub fn stage_count(&self) -> usize {
        self.stage() + self.later.len()
    }

    /// On every stage so far.
    pub fn total_guesses(&self) -> u32 {
        self.stages_begun().map(Self::attempts_used).sum()
    }

    /// The next stage takes this one's place, and its clock and tool. False if this is the last.
    pub(super) fn open_next_stage(&mut self) -> bool {
        let mut later = std::mem::take(&mut self.later).into_iter();
        let Some(next) = later.next() else { return false };
        let Self { site, known_seed, tool, clock, frozen, elapsed, .. } = *self;
        let (earlier, later) = (std::mem::take(&mut self.earlier), later.collect());
        let next = Self { site, known_seed, tool, clock, frozen, elapsed, earlier, later, ..next };
        let opened = std::mem::replace(self, next);
        self.earlier.push(opened);
        true
    }
}
