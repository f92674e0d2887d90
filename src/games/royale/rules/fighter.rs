//! Classes, weapons, and one soldier's state.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Aim, Blow, Difficulty, Gear};
use crate::games::royale::content::tuning::TUNING;
use crate::sim::Id;
use crate::sim::platform::{Aabb, Walker};
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Class {
    #[default]
    Gunner,
    Support,
    Tank,
    /// Schaub Mode's.
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Weapon {
    Knife,
    AssaultRifle,
    AdvancedAssaultRifle,
    Shotgun,
    AdvancedShotgun,
    Pistol,
    AdvancedPistol,
    SchaubCannon,
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Class {
    /// Those that can be picked.
    pub const FAIR: [Self; 3] = [Self::Gunner, Self::Support, Self::Tank];

    /// The weapon that it starts with, then what each upgrade gives.
    pub fn weapons(self) -> &'static [Weapon] {
        match self {
            Self::Gunner => &[Weapon::Knife, Weapon::AssaultRifle, Weapon::AdvancedAssaultRifle],
            Self::Support => &[Weapon::Knife, Weapon::Shotgun, Weapon::AdvancedShotgun],
            Self::Tank => &[Weapon::Knife, Weapon::Pistol, Weapon::AdvancedPistol],
            Self::Boss => &[Weapon::SchaubCannon],
        }
    }

    pub fn full_health(self) -> u32 {
        if self == Self::Boss { TUNING.boss_health } else { TUNING.health }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: Id,
    /// Which of the match's people it was made for, counted from 0; none for a bot.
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
}

impl Fighter {
    pub fn new(id: Id, seat: Option<u8>, class: Class, feet: Vec2) -> Self {
        let mut body = Walker::new(feet, &TUNING.physique);
        body.on_ground = true;
        Self {
            id,
            seat,
            class,
            body,
            aim: Aim::default(),
            health: class.full_health(),
            armor: false,
            shielding: false,
            cooldown: Ticks::ZERO,
            boxes: 0,
            upgrades: 0,
            armors_taken: 0,
            eliminations: 0,
        }
    }

    /// Its middle, which is also where its shots start.
    pub fn pos(&self) -> Vec2 {
        self.body.centre()
    }

    /// As wide as it is drawn, which is wider than the body that walls stop.
    pub fn hit_box(&self) -> Aabb {
        self.body.bounds().add_half_extents(Vec2::new(0.2, 0.1))
    }

    pub fn weapon(&self) -> Weapon {
        self.class.weapons().get(self.upgrades as usize).copied().unwrap_or(Weapon::Knife)
    }

    pub fn score(&self, difficulty: Difficulty) -> u32 {
        let points = &TUNING.points;
        let earned = self.eliminations * points.elimination
            + self.upgrades * points.upgrade
            + self.armors_taken * points.armor;
        difficulty.multiply(earned)
    }

    pub fn can_use(&self, gear: Gear) -> bool {
        match gear {
            Gear::Upgrade => self.upgrades as usize + 1 < self.class.weapons().len(),
            Gear::Armor => !self.armor,
        }
    }

    pub(super) fn take(&mut self, gear: Gear) {
        match gear {
            Gear::Upgrade => self.upgrades += 1,
            Gear::Armor => (self.armor, self.armors_taken) = (true, self.armors_taken + 1),
        }
    }

    pub(super) fn suffer(&mut self, damage: u32) -> Blow {
        if self.shielding {
            Blow::Shielded
        } else if std::mem::take(&mut self.armor) {
            Blow::BrokeArmor
        } else {
            self.health = self.health.saturating_sub(damage);
            Blow::Wound(damage)
        }
    }
}
