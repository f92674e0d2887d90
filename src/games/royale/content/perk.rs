//! What sets one fighter apart, read from `levels/royale/perks.ron`.

use serde::Deserialize;

use super::catalog::{CatalogId, CatalogSet, listed_in};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PerkKind {
    pub key: String,
    /// At most 16 columns. The circuit offers only a perk that has one.
    pub name: String,
    pub blurb: String,
    pub tweaks: Tweaks,
}

listed_in!(PerkKind, "perk", "royale/perks.ron", key);

pub type Perk = CatalogId<PerkKind>;
pub type Perks = CatalogSet<PerkKind>;

/// What perks come to. Fractions multiply the usual figure, and whole numbers are added to it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tweaks {
    pub health: f32,
    pub damage: f32,
    pub range: f32,
    pub storm_damage: f32,
    pub healing_time: f32,
    /// For a shot that is fired while standing still.
    pub planted_cooldown: f32,
    /// For the first shot after a silence.
    pub ambush_damage: f32,
    /// These three are what a fighter starts with.
    pub upgrades: u32,
    pub medkits: u32,
    pub boxes: u32,
    /// Off walls, for each bullet.
    pub bounces: u32,
    pub air_jumps: u32,
    /// Health for each elimination.
    pub trophy: u32,
    /// The health that the first fatal blow leaves.
    pub second_wind: u32,
    pub shoves: bool,
    pub mends_armor: bool,
    /// Standing still hides, as reeds do.
    pub blends_in: bool,
}

impl Default for Tweaks {
    fn default() -> Self {
        Self {
            health: 1.0,
            damage: 1.0,
            range: 1.0,
            storm_damage: 1.0,
            healing_time: 1.0,
            planted_cooldown: 1.0,
            ambush_damage: 1.0,
            upgrades: 0,
            medkits: 0,
            boxes: 0,
            bounces: 0,
            air_jumps: 0,
            trophy: 0,
            second_wind: 0,
            shoves: false,
            mends_armor: false,
            blends_in: false,
        }
    }
}

impl Perks {
    pub fn tweaks(self) -> Tweaks {
        self.iter().map(|perk| perk.tweaks).fold(Tweaks::default(), |a, b| Tweaks {
            health: a.health * b.health,
            damage: a.damage * b.damage,
            range: a.range * b.range,
            storm_damage: a.storm_damage * b.storm_damage,
            healing_time: a.healing_time * b.healing_time,
            planted_cooldown: a.planted_cooldown * b.planted_cooldown,
            ambush_damage: a.ambush_damage * b.ambush_damage,
            upgrades: a.upgrades + b.upgrades,
            medkits: a.medkits + b.medkits,
            boxes: a.boxes + b.boxes,
            bounces: a.bounces + b.bounces,
            air_jumps: a.air_jumps + b.air_jumps,
            trophy: a.trophy + b.trophy,
            second_wind: a.second_wind + b.second_wind,
            shoves: a.shoves || b.shoves,
            mends_armor: a.mends_armor || b.mends_armor,
            blends_in: a.blends_in || b.blends_in,
        })
    }
}

/// `amount` times a tweak, to the nearest whole number.
pub fn scaled(amount: u32, factor: f32) -> u32 {
    (amount as f32 * factor).round() as u32
}
