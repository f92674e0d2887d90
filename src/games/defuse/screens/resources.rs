//! What every screen shares: the save, random streams, and the arming and recording of bombs.

use std::sync::Arc;

use crate::games::defuse::content::options::BombOptions;
use crate::games::defuse::content::{Adjustment, Appearance, CAMPAIGN, Profile, SiteId};
use crate::games::defuse::rules::Bomb;
use crate::games::defuse::save::{BombPurpose, Save, boards};
use crate::games::defuse::view::SiteView;
use crate::games::{Context, Daily};
use crate::script::Replay;
use crate::sim::{Random, Stream};
use crate::time::Ticks;

pub struct Resources {
    /// As of the last [`Resources::refresh`].
    pub save: Arc<Save>,
    pub rules_random: Random,
    pub cosmetic_random: Random,
    pub options: BombOptions,
    /// With a daily, nothing else is played.
    pub daily: Option<Daily>,
    /// How long the screen has been shown.
    pub age: Ticks,
}

impl Resources {
    pub fn new(seed: u64, options: BombOptions, ctx: &mut Context) -> Self {
        let save = ctx.saves.get();
        boards::follow(&save, &save, ctx);
        Self {
            save,
            rules_random: Random::new(seed, Stream::Rules),
            cosmetic_random: Random::new(seed, Stream::Cosmetics),
            options,
            daily: None,
            age: Ticks::ZERO,
        }
    }

    pub fn change(
        &mut self,
        ctx: &mut Context,
        change: impl Fn(&mut Save) + Send + Sync + 'static,
    ) {
        ctx.saves.update(change);
        self.refresh(ctx);
    }

    /// Takes in what this window or another has saved, and has the boards follow.
    pub fn refresh(&mut self, ctx: &mut Context) {
        let before = std::mem::replace(&mut self.save, ctx.saves.get());
        if !Arc::ptr_eq(&before, &self.save) {
            boards::follow(&before, &self.save, ctx);
        }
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

    /// The latest quick game that was left armed, of those that the options allow.
    pub fn kept_quick_bomb(&self) -> Option<&Bomb> {
        let fits = |bomb: &&Bomb| {
            self.options
                .profile
                .as_ref()
                .is_none_or(|rules| *rules == bomb.profile && self.options.tool == bomb.tool)
        };
        self.save.quick_bombs().filter(fits).last()
    }

    /// The rules of the next quick game.
    pub fn quick_profile(&self) -> Profile {
        self.options.profile.clone().unwrap_or_else(|| self.save.chosen_profile())
    }

    pub fn arm_quick_bomb(&mut self, reward: Adjustment, ctx: &mut Context) -> Bomb {
        let (profile, assist) = (self.quick_profile(), self.save.preferences.assist);
        let site = self.cosmetic_random.pick(&SiteId::all()).copied().unwrap_or_default();
        let mut bomb = Bomb::new(profile, assist, reward, &mut self.rules_random).at(site);
        bomb.tool = self.options.tool;
        self.arm(BombPurpose::Quick, bomb, ctx)
    }

    /// Saves a fresh bomb before it is seen, so that leaving can't swap it for another.
    pub fn arm(&mut self, mode: BombPurpose, mut bomb: Bomb, ctx: &mut Context) -> Bomb {
        bomb.known_seed = ctx.is_seed_known();
        let saved = bomb.clone();
        self.change(ctx, move |save| save.arm(mode, &saved));
        bomb
    }

    /// Saves a bomb as it stands, unless that is no news, and ranks a quick game that it wins.
    pub fn record(
        &mut self,
        mode: BombPurpose,
        bomb: &Bomb,
        replay: Option<Replay>,
        ctx: &mut Context,
    ) {
        self.refresh(ctx);
        let Some(mut merged) =
            self.save.kept_bomb(mode, bomb).filter(|kept| *kept != bomb).cloned()
        else {
            return;
        };
        merged.merge(bomb);
        let saved = bomb.clone();
        self.change(ctx, move |save| save.record(mode, &saved));
        if mode == BombPurpose::Quick {
            boards::post_quick_game(&merged, replay.filter(|_| merged == *bomb), ctx);
        }
    }
}
