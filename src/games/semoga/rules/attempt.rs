//! What a challenge is, and how far a try at one has come.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::progress::Hero;
use crate::games::semoga::content::{
    Abilities, CONTENT, ItemKind, Region, TIERS, TrialPlan, WeaponClass,
};
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Challenge {
    /// With the boss of this tier.
    Duel(u32),
    Rush,
    Trial(TrialPlan),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    Won,
    Fell,
    OutOfTime,
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub challenge: Challenge,
    /// From 0.
    pub stage: u32,
    pub outcome: Outcome,
    /// What is left of the pause after a boss falls.
    pub(super) lull: Ticks,
}

impl Challenge {
    pub fn stages(self) -> u32 {
        match self {
            Self::Duel(_) => 1,
            Self::Rush => TIERS,
            Self::Trial(_) => 2,
        }
    }

    pub fn time_limit(self) -> Ticks {
        Ticks::seconds(if self == Self::Rush { 25.0 * 60.0 } else { 8.0 * 60.0 })
    }

    pub(super) fn tier(self) -> u32 {
        match self {
            Self::Duel(tier) | Self::Trial(TrialPlan { tier, .. }) => tier,
            Self::Rush => TIERS,
        }
    }

    pub(super) fn region(self, stage: u32) -> Option<Arc<Region>> {
        match self {
            Self::Trial(plan) if stage == 0 => plan.course().map(Arc::new),
            Self::Rush => CONTENT.wild(stage + 1).cloned(),
            _ => CONTENT.wild(self.tier()).cloned(),
        }
    }

    pub(super) fn hero(self) -> Hero {
        let mut hero = Hero { gold: 0, ..Hero::fit_for_boss(self.tier()) };
        for &class in WeaponClass::VARIANTS {
            let of_class =
                CONTENT.items.keys().filter(|it| it.weapon().is_some_and(|it| it.0 == class));
            if !of_class.clone().any(|&it| hero.count(it) > 0) {
                of_class.min_by_key(|it| it.kind).into_iter().for_each(|&it| hero.gain(it, 1));
            }
        }
        if let Self::Trial(plan) = self {
            hero.bag.retain(|item, _| match item.kind {
                ItemKind::Weapon(class, _) => class == plan.class,
                kind => !matches!(kind, ItemKind::Charm(_)),
            });
            (hero.abilities, hero.charm) = (Abilities::ALL, None);
            hero.next_weapon();
            hero.gain(plan.charm, 1);
            hero.heal_fully();
        }
        hero
    }
}
