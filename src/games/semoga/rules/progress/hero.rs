//! The hero's levels, stats and mastery.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use super::Refusal;
use crate::games::semoga::content::{
    Abilities, CONTENT, Charm, CharmEffect, ItemId, ItemKind, Technique, WeaponClass,
};
use crate::time::Ticks;

pub const MAX_LEVEL: u32 = 50;

/// What points are spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Stat {
    Attack,
    Defense,
    Hp,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hero {
    pub level: u32,
    /// Towards the next level.
    pub xp: u32,
    pub hp: u32,
    pub gold: u32,
    /// The points spent on attack, defense and HP.
    pub spent: [u32; 3],
    pub weapon: ItemId,
    pub armour: Option<ItemId>,
    pub charm: Option<ItemId>,
    /// Hits landed with each class of weapon.
    pub practice: BTreeMap<WeaponClass, u32>,
    /// Everything carried, equipment included, with how many.
    pub bag: BTreeMap<ItemId, u32>,
    /// What he may buy back.
    pub sold: BTreeMap<ItemId, u32>,
    pub abilities: Abilities,
}

impl Hero {
    pub fn novice() -> Self {
        let tuning = &CONTENT.tuning;
        let mut hero = Self {
            level: 1,
            xp: 0,
            hp: tuning.base_hp,
            gold: tuning.first_gold,
            spent: [0; 3],
            weapon: tuning.first_weapon,
            armour: None,
            charm: None,
            practice: BTreeMap::new(),
            bag: BTreeMap::from([(tuning.first_weapon, 1)]),
            sold: BTreeMap::new(),
            abilities: Abilities::NONE,
        };
        tuning.first_items.iter().for_each(|&item| hero.gain(item, 1));
        hero
    }

    pub fn fit_for(tier: u32) -> Self {
        let fit = CONTENT.tuning.tier(tier);
        Self::outfitted(tier, fit.level, fit.rank)
    }

    /// The same hero, once he has come through the region.
    pub fn fit_for_boss(tier: u32) -> Self {
        let fit = CONTENT.tuning.tier(tier);
        Self::outfitted(tier, fit.boss_level, fit.top_rank)
    }

    fn outfitted(tier: u32, level: u32, rank: usize) -> Self {
        let tuning = &CONTENT.tuning;
        let fit = tuning.tier(tier);
        let hits = tuning.mastery_hits.iter().take(rank).next_back().copied().unwrap_or(0);
        let mut hero = Self {
            level,
            gold: 30 * tier,
            weapon: fit.gear.first().copied().unwrap_or(tuning.first_weapon),
            practice: WeaponClass::VARIANTS.iter().map(|&class| (class, hits)).collect(),
            bag: BTreeMap::new(),
            abilities: fit.abilities,
            ..Self::novice()
        };
        fit.gear.iter().for_each(|&item| hero.gain(item, 1));
        for &stat in Stat::VARIANTS.iter().cycle().take(hero.points() as usize) {
            _ = hero.spend(stat);
        }
        hero.heal_fully();
        hero
    }

    pub fn xp_needed(&self) -> u32 {
        let (base, linear, square) = CONTENT.tuning.level_curve;
        base + linear * self.level + square * self.level * self.level
    }

    /// True if it brought a new level, which also heals.
    pub fn earn_xp(&mut self, xp: u32) -> bool {
        let before = self.level;
        self.xp = self.xp.saturating_add(xp);
        while self.xp >= self.xp_needed() && self.level < MAX_LEVEL {
            self.xp -= self.xp_needed();
            self.level += 1;
            self.heal_fully();
        }
        self.level > before
    }

    pub fn earn_gold(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold);
    }

    /// Points not yet spent.
    pub fn points(&self) -> u32 {
        ((self.level - 1) * CONTENT.tuning.points_per_level).saturating_sub(self.spent.iter().sum())
    }

    pub fn spend(&mut self, stat: Stat) -> Result<(), Refusal> {
        if self.points() == 0 {
            return Err(Refusal::NoPoint);
        }
        let before = self.max_hp();
        self.spent[stat as usize] += 1;
        self.heal(self.max_hp() - before);
        Ok(())
    }

    /// What his charm gives.
    fn gifts(&self) -> Charm {
        match self.charm.map(|charm| charm.kind) {
            Some(ItemKind::Charm(gifts)) => gifts,
            _ => Charm::default(),
        }
    }

    pub fn has_charm(&self, effect: CharmEffect) -> bool {
        self.gifts().effect == Some(effect)
    }

    pub fn attack(&self) -> u32 {
        self.spent[Stat::Attack as usize] + self.gifts().attack
    }

    pub fn defense(&self) -> u32 {
        let armour = match self.armour.map(|armour| armour.kind) {
            Some(ItemKind::Armour(defense)) => defense,
            _ => 0,
        };
        self.spent[Stat::Defense as usize] + armour
    }

    pub fn max_hp(&self) -> u32 {
        let tuning = &CONTENT.tuning;
        tuning.base_hp + self.spent[Stat::Hp as usize] * tuning.hp_per_point + self.gifts().hp
    }

    /// Gives back how much it healed.
    pub fn heal(&mut self, hp: u32) -> u32 {
        let healed = hp.min(self.max_hp().saturating_sub(self.hp));
        self.hp += healed;
        healed
    }

    pub fn heal_fully(&mut self) {
        self.hp = self.max_hp();
    }

    /// The share of a blow that gets past his defense.
    pub fn exposure(&self) -> f32 {
        let halving = CONTENT.tuning.halving_defense;
        halving / (halving + self.defense() as f32)
    }

    /// Gives back the HP that the blow was worth, which is never none.
    pub fn suffer(&mut self, damage: f32) -> u32 {
        let taken = ((damage * self.exposure()).round() as u32).max(1);
        self.hp = self.hp.saturating_sub(taken);
        taken
    }

    pub fn class(&self) -> WeaponClass {
        self.weapon.weapon().map_or(WeaponClass::Sword, |(class, _)| class)
    }

    pub fn technique(&self) -> &'static Technique {
        &CONTENT.tuning.techniques[&self.class()]
    }

    /// What one plain blow deals with the weapon in hand.
    pub fn damage(&self) -> f32 {
        let tuning = &CONTENT.tuning;
        let (class, damage) = self.weapon.weapon().unwrap_or((WeaponClass::Sword, 1));
        damage as f32
            * (1.0 + self.attack() as f32 * tuning.damage_per_attack)
            * (1.0 + self.rank(class) as f32 * tuning.damage_per_rank)
    }

    /// How long a motion of the weapon in hand takes him, given what it takes a novice.
    pub fn quickened(&self, time: Ticks) -> Ticks {
        let speed = 1.0 + self.rank(self.class()) as f32 * CONTENT.tuning.speed_per_rank;
        Ticks((time.0 as f32 / speed).round() as u32)
    }

    pub fn hastened(&self, cooldown: Ticks) -> Ticks {
        cooldown - Ticks(cooldown.0 * self.gifts().haste / 100)
    }

    pub fn hits(&self, class: WeaponClass) -> u32 {
        self.practice.get(&class).copied().unwrap_or(0)
    }

    /// His mastery of `class`, from 0.
    pub fn rank(&self, class: WeaponClass) -> usize {
        let hits = self.hits(class);
        CONTENT.tuning.mastery_hits.partition_point(|&needed| needed <= hits)
    }

    /// Counts a hit; true if it brought a new rank.
    pub fn practise(&mut self, class: WeaponClass) -> bool {
        let before = self.rank(class);
        self.practice.insert(class, self.hits(class).saturating_add(1));
        self.rank(class) > before
    }
}
