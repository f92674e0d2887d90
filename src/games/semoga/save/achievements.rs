//! Watches a game for what earns an achievement, and counts towards the totals.

use std::collections::BTreeMap;

use strum::VariantArray;

use crate::games::Context;
use crate::games::semoga::content::{CONTENT, RegionKind, TIERS, WeaponClass};
use crate::games::semoga::rules::progress::{FortuneChange, Progress};
use crate::games::semoga::rules::{Event, World};

#[derive(Default)]
pub struct AchievementTracker {
    /// Since the boss woke.
    was_hurt: bool,
    /// What is not yet in the totals, since each addition is a save.
    counts: BTreeMap<&'static str, u64>,
}

impl AchievementTracker {
    pub fn react(&mut self, event: &Event, world: &World, ctx: &mut Context) {
        let total = match event {
            Event::Slain { .. } => Some("slain"),
            Event::Evaded => Some("dodged"),
            Event::BossFell(..) => Some("bosses"),
            Event::Noticed(FortuneChange::QuestDone(_)) => Some("quests"),
            _ => None,
        };
        if let Some(total) = total {
            *self.counts.entry(total).or_default() += 1;
        }
        match event {
            Event::BossWoke => self.was_hurt = false,
            Event::Hurt(..) => self.was_hurt = true,
            Event::BossFell(..) => {
                let is_last = world.region.tier == TIERS;
                let feats = [
                    ("unhurt", !self.was_hurt),
                    ("rusty", is_last && world.progress.hero.weapon.heirloom),
                ];
                feats
                    .into_iter()
                    .filter(|&(_, is_done)| is_done)
                    .for_each(|(id, _)| ctx.achieve(id));
            }
            Event::Noticed(
                FortuneChange::Gained(..)
                | FortuneChange::Gold(_)
                | FortuneChange::Rank(..)
                | FortuneChange::QuestDone(_),
            )
            | Event::Cured => {
                review(&world.progress, ctx);
            }
            _ => {}
        }
    }

    pub fn keep(&mut self, progress: &Progress, ctx: &mut Context) {
        std::mem::take(&mut self.counts)
            .into_iter()
            .for_each(|(total, count)| ctx.tally(total, count));
        review(progress, ctx);
    }
}

/// Those that can be read from a saved game, so that an older one earns them too.
fn review(progress: &Progress, ctx: &mut Context) {
    let is_master = |&class| progress.hero.rank(class) == CONTENT.tuning.mastery_hits.len();
    let wilds = CONTENT.regions.values().filter(|region| region.kind == RegionKind::Wild);
    let mut secrets = wilds.map(|region| progress.secrets_of(region));
    let feats = [
        ("master", WeaponClass::VARIANTS.iter().any(is_master)),
        ("secrets", secrets.any(|(found, all)| found == all && all > 0)),
        ("complete", progress.completion() == 100),
    ];
    let of_the_story =
        CONTENT.story.achievements.iter().map(|(id, when)| (id.as_str(), progress.all_hold(when)));
    feats
        .into_iter()
        .chain(of_the_story)
        .filter(|&(_, is_done)| is_done)
        .for_each(|(id, _)| ctx.achieve(id));
}
