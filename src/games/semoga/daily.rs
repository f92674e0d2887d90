//! Deals a day's trial from its parts.

use strum::VariantArray;

use super::content::{CONTENT, Difficulty, ItemKind, TIERS, TrialPlan, WeaponClass};
use crate::games::{Daily, DailyCard};
use crate::sim::{Random, Stream};

const FEWEST_ROOMS: usize = 4;

pub fn plan(daily: Daily) -> Option<TrialPlan> {
    let (hardness, mut random) = (daily.hardness(), Random::new(daily.seed(), Stream::Rules));
    let usual = 1 + (hardness * (TIERS - 1) as f32).round() as u32;
    let tier = random.whole((usual - 1).max(1)..=(usual + 1).min(TIERS));
    let is_lively =
        |kind| matches!(kind, ItemKind::Charm(charm) if charm.effect.is_some() || charm.haste > 0);
    let charms: Vec<_> = CONTENT.items.keys().copied().filter(|it| is_lively(it.kind)).collect();
    let fitting = (0..).zip(&CONTENT.trial.rooms).filter(|(_, room)| room.hardness <= hardness);
    let mut dealt: Vec<_> = fitting.collect();
    random.shuffle(&mut dealt);
    dealt.truncate(
        FEWEST_ROOMS + (hardness * (TrialPlan::MOST_ROOMS - FEWEST_ROOMS) as f32).round() as usize,
    );
    dealt.sort_by(|one, other| one.1.hardness.total_cmp(&other.1.hardness));
    Some(TrialPlan {
        tier,
        class: *daily.deal("semoga weapon", WeaponClass::VARIANTS)?,
        charm: *daily.deal("semoga charm", &charms)?,
        difficulty: if hardness < 0.25 { Difficulty::Gentle } else { Difficulty::Normal },
        rooms: std::array::from_fn(|place| dealt.get(place).map(|room| room.0)),
    })
}

pub fn card(daily: Daily) -> DailyCard {
    let told = plan(daily).and_then(|plan| {
        let (region, rooms) = (CONTENT.wild(plan.tier)?, plan.rooms().count());
        let (boss, TrialPlan { class, charm, .. }) = (region.boss()?, plan);
        let blurb = format!(
            "{rooms} rooms, then {}. One life, a {class} and the {}.",
            boss.name, charm.name
        );
        Some((region.name.clone(), blurb, format!("{plan:?}")))
    });
    let (title, blurb, design) = told.unwrap_or_default();
    DailyCard { title, blurb, design }
}
