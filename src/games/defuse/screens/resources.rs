//! What every screen shares: the save, random streams, and the arming and recording of bombs.

use crate::games::Context;
use crate::games::defuse::content::{Adjustment, Appearance, CAMPAIGN, Profile, SiteId};
use crate::games::defuse::rules::Bomb;
use crate::games::defuse::save::{Mode, Save, boards};
use crate::games::defuse::view::SiteView;
use crate::sim::{Random, Stream};
use crate::time::Ticks;

pub struct Resources {
    pub save: Save,
    pub rules_random: Random,
    pub cosmetic_random: Random,
    /// The rules that options set for this run's quick games.
    pub forced: Option<Profile>,
    /// How long the screen has been shown.
    pub age: Ticks,
}

impl Resources {
    pub fn new(seed: u64, forced: Option<Profile>, ctx: &Context) -> Self {
        Self {
            save: ctx.saves.load(),
            rules_random: Random::new(seed, Stream::Rules),
            cosmetic_random: Random::new(seed, Stream::Cosmetics),
            forced,
            age: Ticks::ZERO,
        }
    }

    pub fn change(
        &mut self,
        ctx: &mut Context,
        change: impl Fn(&mut Save) + Send + Sync + 'static,
    ) {
        ctx.saves.change(&mut self.save, change);
    }

    /// The newest living operator's, for the title and for quick games.
    pub fn usual_appearance(&self) -> Appearance {
        self.save.living().last().map(|operator| operator.appearance).unwrap_or_default()
    }

    pub fn site_view(&self, site: SiteId, appearance: Appearance) -> SiteView {
        SiteView::new(site, self.save.preferences.time_of_day, appearance, self.age)
    }

    /// The site behind the menus, with the usual operator in it.
    pub fn home(&self) -> SiteView {
        self.site_view(CAMPAIGN.home, self.usual_appearance())
    }

    /// The quick game that was left armed, unless options ask for other rules.
    pub fn kept_quick_bomb(&self) -> Option<&Bomb> {
        let fits = |bomb: &&Bomb| self.forced.as_ref().is_none_or(|rules| *rules == bomb.profile);
        self.save.quick_bomb.as_ref().filter(fits)
    }

    /// The rules of the next quick game.
    pub fn quick_profile(&self) -> Profile {
        self.forced.clone().unwrap_or_else(|| self.save.chosen_profile())
    }

    pub fn new_quick_bomb(&mut self, reward: Adjustment) -> Bomb {
        let profile = self.quick_profile();
        let site = self.cosmetic_random.pick(&SiteId::all()).copied().unwrap_or_default();
        Bomb::new(profile, self.save.preferences.assist, reward, &mut self.rules_random).at(site)
    }

    /// Saves a bomb as it stands, and brings the boards up to date if it is over.
    pub fn record(&mut self, mode: Mode, bomb: &Bomb, ctx: &mut Context) {
        if matches!(mode, Mode::Practice { .. }) {
            return;
        }
        let saved = bomb.clone();
        self.change(ctx, move |save| save.record(mode, &saved));
        match mode {
            _ if bomb.outcome().is_none() => {}
            Mode::Career { operator, .. } => {
                self.save.operator(operator).into_iter().for_each(|own| boards::post(own, ctx));
            }
            _ => boards::post_quick_game(bomb, ctx),
        }
    }
}
