//! What every screen shares: the records, random streams, and the arming and recording of bombs.

use super::career::{Job, Look, Records, fame};
use super::rules::{Adjustment, Bomb, Profile};
use super::view::{Set, Site};
use crate::games::Context;
use crate::sim::{Random, Stream};
use crate::time::Ticks;

pub struct Kit {
    pub records: Records,
    pub random: Random,
    pub whims: Random,
    /// The rules that options set for this run's quick games.
    pub forced: Option<Profile>,
    /// How long the screen has been shown.
    pub age: Ticks,
}

impl Kit {
    pub fn new(seed: u64, forced: Option<Profile>, ctx: &Context) -> Self {
        Self {
            records: ctx.saves.load(),
            random: Random::new(seed, Stream::Rules),
            whims: Random::new(seed, Stream::Cosmetics),
            forced,
            age: Ticks::ZERO,
        }
    }

    pub fn save(
        &mut self,
        ctx: &mut Context,
        change: impl Fn(&mut Records) + Send + Sync + 'static,
    ) {
        ctx.saves.change(&mut self.records, change);
    }

    /// The newest living operator's, for the title and for quick games.
    pub fn usual_look(&self) -> Look {
        self.records.living().last().map(|operator| operator.look.clone()).unwrap_or_default()
    }

    pub fn set<'a>(&self, site: &str, look: &'a Look) -> Set<'a> {
        Set::new(site, self.records.preferences.time_of_day, look, self.age)
    }

    /// The quick game that was left armed, unless options ask for other rules.
    pub fn kept_quick_bomb(&self) -> Option<&Bomb> {
        let fits = |bomb: &&Bomb| self.forced.as_ref().is_none_or(|rules| *rules == bomb.profile);
        self.records.quick_bomb.as_ref().filter(fits)
    }

    /// The rules of the next quick game.
    pub fn quick_profile(&self) -> Profile {
        self.forced.clone().unwrap_or_else(|| self.records.chosen_profile())
    }

    pub fn new_quick_bomb(&mut self, reward: Adjustment) -> Bomb {
        let profile = self.quick_profile();
        let site = self.whims.pick(Site::all()).map_or("", |site| &site.id);
        Bomb::new(profile, self.records.preferences.assist, reward, &mut self.random).at(site)
    }

    /// Saves a bomb as it stands, and brings the boards up to date if it is over.
    pub fn record(&mut self, job: Job, bomb: &Bomb, ctx: &mut Context) {
        if matches!(job, Job::Practice { .. }) {
            return;
        }
        let saved = bomb.clone();
        self.save(ctx, move |records| records.record(job, &saved));
        match job {
            _ if bomb.outcome().is_none() => {}
            Job::Career { operator, .. } => {
                self.records.operator(operator).into_iter().for_each(|own| fame::post(own, ctx));
            }
            _ => fame::post_quick_game(bomb, ctx),
        }
    }
}
