//! Fighters, pickups and boxes as plain records. They are not components: no system changes them.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::command::Aim;
use super::components::{Fate, Fatigue, Figures, Medkits, Parachute, Recent, Spent, is_default};
use super::options::MatchOptions;
use crate::games::royale::content::level::REEDS;
use crate::games::royale::content::{
    Class, Gear, Gift, Perks, Persona, TUNING, Team, Weapon, scaled,
};
use crate::sim::Id;
use crate::sim::platform::{Aabb, TileMap, Walker};
use crate::time::Ticks;

const FLINCH: Ticks = Ticks::seconds(1.0);
const BLENDING: Ticks = Ticks::seconds(0.7);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: Id,
    /// None for a bot.
    pub seat: Option<u8>,
    pub class: Class,
    pub body: Walker,
    pub aim: Aim,
    pub health: u32,
    pub armor: bool,
    pub shielding: bool,
    pub cooldown: Ticks,
    pub boxes: u32,
    pub upgrades: u32,
    pub armors_taken: u32,
    pub eliminations: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<Team>,
    /// None for a person.
    #[serde(default, skip_serializing_if = "is_default")]
    pub persona: Option<Persona>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub perks: Perks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fatigue: Fatigue,
    #[serde(default, skip_serializing_if = "is_default")]
    pub medkits: Medkits,
    #[serde(default, skip_serializing_if = "is_default")]
    pub parachute: Option<Parachute>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recent: Recent,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: Spent,
    #[serde(default, skip_serializing_if = "is_default")]
    pub figures: Figures,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fate: Option<Fate>,
}

impl Fighter {
    pub fn is_foe_of(&self, other: &Self) -> bool {
        self.id != other.id && (self.team.is_none() || self.team != other.team)
    }

    /// Its middle, which is also where its shots start.
    pub fn pos(&self) -> Vec2 {
        self.body.centre()
    }

    pub fn weapon(&self) -> Weapon {
        self.class.weapon(self.upgrades)
    }

    /// Of its weapon.
    pub fn range(&self) -> f32 {
        self.weapon().stats().range * self.perks.tweaks().range
    }

    pub fn full_health(&self) -> u32 {
        scaled(self.class.stats().health, self.perks.tweaks().health).max(1)
    }

    /// From 0 to 1.
    pub fn health_share(&self) -> f32 {
        self.health as f32 / self.full_health() as f32
    }

    /// How much of its shield's strength is left, from 0 to 1.
    pub fn shield_share(&self) -> f32 {
        1.0 - (self.fatigue.wear as f32 / TUNING.shield.strength as f32).min(1.0)
    }

    /// Whether its shield has just come down.
    pub fn is_open(&self) -> bool {
        !self.fatigue.opening.is_zero()
    }

    pub fn can_heal(&self) -> bool {
        self.medkits.count > 0 && self.health < self.full_health()
    }

    pub fn healing_time(&self) -> Ticks {
        Ticks(scaled(TUNING.medkit.takes.0, self.perks.tweaks().healing_time))
    }

    /// How far it has got with a medkit, from 0 to 1.
    pub fn healing(&self) -> Option<f32> {
        let in_use = self.medkits.in_use;
        (!in_use.is_zero()).then(|| in_use.share_of(self.healing_time()))
    }

    /// The most boxes that it carries; none if it can't build.
    pub fn box_stock(&self, options: MatchOptions) -> u32 {
        self.perks.tweaks().boxes.max(if options.building { TUNING.boxes.stock } else { 0 })
    }

    /// Whether it has just attacked or been hit, which no cover or darkness hides.
    pub fn is_conspicuous(&self) -> bool {
        !self.recent.loud.is_zero() || self.recent.was_hit_within(FLINCH)
    }

    /// In reeds, or blending in.
    pub fn is_in_cover(&self, map: &TileMap) -> bool {
        map.symbol(self.body.tile()) == REEDS
            || (self.recent.still > BLENDING && self.perks.tweaks().blends_in)
    }

    pub fn can_take(&self, gift: Gift, options: MatchOptions) -> bool {
        match gift {
            Gift::Upgrade => {
                self.upgrades < self.class.most_upgrades() && !options.has_twist(|it| it.no_guns)
            }
            Gift::Armor => !self.armor,
            Gift::Medkit => self.medkits.count < TUNING.medkit.most,
        }
    }

    pub fn can_use(&self, gear: Gear, options: MatchOptions) -> bool {
        gear.gives.iter().any(|&gift| self.can_take(gift, options))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    pub id: Id,
    pub gear: Gear,
    pub tile: IVec2,
    /// Until a drop lands, and can be taken.
    #[serde(default, skip_serializing_if = "is_default")]
    pub falling: Ticks,
}

impl Pickup {
    /// Where it lies, or will.
    pub fn pos(&self) -> Vec2 {
        self.tile.as_vec2() + Vec2::new(0.5, 0.75)
    }

    pub fn bounds(&self) -> Aabb {
        Aabb::from_half_extents(self.pos(), Vec2::new(0.6, 0.75))
    }

    /// A gun; or a medkit, for someone who is hurt.
    pub fn is_wanted_most(&self, by: &Fighter) -> bool {
        let is_hurt = by.health < by.full_health() && by.weapon() != Weapon::Knife;
        self.gear.gives(Gift::Upgrade) || (self.gear.gives(Gift::Medkit) && is_hurt)
    }

    pub fn is_drop(&self) -> bool {
        self.gear == TUNING.supplies.gear
    }
}

/// A built box, which fills one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crate {
    pub id: Id,
    pub tile: IVec2,
    pub health: u32,
}

impl Crate {
    pub fn pos(&self) -> Vec2 {
        self.tile.as_vec2() + 0.5
    }

    pub fn bounds_at(tile: IVec2) -> Aabb {
        Aabb::new(tile.as_vec2(), tile.as_vec2() + 1.0)
    }
}
