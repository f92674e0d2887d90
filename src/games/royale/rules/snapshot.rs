//! A match at one moment, as plain records: what views and bots read, and saves and messages hold.

use std::cmp::Reverse;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::command::Aim;
use super::components::Bullet;
use crate::games::royale::content::{Class, Difficulty, Gear, Gift, TUNING, Team, Twists, Weapon};
use crate::sim::Id;
use crate::sim::platform::{Aabb, Walker};
use crate::time::Ticks;

/// The showdown begins when half of the time is gone, or with this many of a larger field left.
const FINALISTS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchOptions {
    pub difficulty: Difficulty,
    /// Whether boxes can be built.
    pub building: bool,
    /// How many teams there are; fewer than two make a free-for-all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub teams: u8,
    /// With no number, bots fill the difficulty's field.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bots: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub twists: Twists,
}

impl MatchOptions {
    /// None in a free-for-all.
    pub fn sides(self) -> &'static [Team] {
        let count = if self.teams < 2 { 0 } else { self.teams.into() };
        Team::VARIANTS.get(..count).unwrap_or(Team::VARIANTS)
    }
}

/// What is at its default is left out of saves and messages.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How a match ended for someone who played it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Eliminated,
    OutOfTime,
}

/// Living things are in the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    #[serde(rename = "settings")]
    pub options: MatchOptions,
    pub time_left: Ticks,
    pub fighters: Vec<Fighter>,
    /// As they were when eliminated, the first to fall first.
    pub fallen: Vec<Fighter>,
    pub bullets: Vec<Bullet>,
    pub pickups: Vec<Pickup>,
    pub boxes: Vec<Crate>,
}

impl Snapshot {
    pub fn alive(&self, id: Id) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.id == id)
    }

    /// The living, then the fallen from the last to the first.
    pub fn everyone(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().chain(self.fallen.iter().rev())
    }

    /// Alive or fallen.
    pub fn fighter(&self, id: Id) -> Option<&Fighter> {
        self.everyone().find(|fighter| fighter.id == id)
    }

    /// The fighter that was made for a person, alive or fallen.
    pub fn seated(&self, seat: u8) -> Option<&Fighter> {
        self.everyone().find(|fighter| fighter.seat == Some(seat))
    }

    pub fn are_foes(&self, one: Id, other: Id) -> bool {
        let pair = self.fighter(one).zip(self.fighter(other));
        pair.is_none_or(|(one, other)| one.is_foe_of(other))
    }

    pub fn is_over(&self) -> bool {
        self.is_decided() || self.time_left.is_zero()
    }

    /// Whether no two of the living are enemies.
    fn is_decided(&self) -> bool {
        self.fighters.windows(2).all(|pair| !pair[0].is_foe_of(&pair[1]))
    }

    /// The one team in first place, if there is one.
    #[allow(dead_code)]
    pub fn winning_team(&self) -> Option<Team> {
        let standings = self.standings();
        let mut teams = standings.iter().filter(|row| row.0 == 1).map(|row| row.1.team);
        let first = teams.next()?;
        first.filter(|_| teams.all(|team| team == first))
    }

    pub fn outcome(&self, id: Id) -> Option<Outcome> {
        let is_on_side =
            |winner: &Fighter| self.fighter(id).is_some_and(|it| !it.is_foe_of(winner));
        match self.alive(id) {
            _ if self.is_decided() && self.fighters.iter().any(is_on_side) => Some(Outcome::Won),
            None => Some(Outcome::Eliminated),
            Some(_) => self.time_left.is_zero().then_some(Outcome::OutOfTime),
        }
    }

    pub fn score(&self, fighter: &Fighter) -> u32 {
        let earned = fighter.eliminations * TUNING.points.elimination
            + fighter.upgrades * TUNING.points.upgrade
            + fighter.armors_taken * TUNING.points.armor;
        self.options.difficulty.multiply(earned)
    }

    /// Everyone with their side's place, the best first; in a free-for-all each is a side. Sides
    /// standing at the timer rank by their numbers, eliminations and health, and equals share a
    /// place. The fallen follow, the last to fall first.
    pub fn standings(&self) -> Vec<(usize, &Fighter)> {
        let merit = |fighter: &Fighter| {
            let is_on_side = |other: &Fighter| !other.is_foe_of(fighter);
            let living = || self.fighters.iter().filter(|other| is_on_side(other));
            let sum = |measure: fn(&Fighter) -> u32| living().map(measure).sum::<u32>();
            let fell = self.fallen.iter().rposition(is_on_side).filter(|_| living().count() == 0);
            Reverse((living().count(), sum(|it| it.eliminations), sum(|it| it.health), fell))
        };
        let mut everyone: Vec<_> = self.everyone().map(|it| (merit(it), it)).collect();
        everyone.sort_by_key(|&(merit, fighter)| (merit, fighter.team));
        let sides: Vec<_> =
            everyone.chunk_by(|a, b| !a.1.is_foe_of(b.1)).map(|side| side[0].0).collect();
        let place = |merit| 1 + sides.partition_point(|&other| other < merit);
        everyone.into_iter().map(|(merit, fighter)| (place(merit), fighter)).collect()
    }

    pub fn is_showdown(&self) -> bool {
        self.time_left.0 <= self.options.difficulty.challenge().time.0 / 2
            || (self.fighters.len() <= FINALISTS && !self.fallen.is_empty())
    }

    /// The boxes, as obstacles.
    pub fn blocks(&self) -> Vec<Aabb> {
        self.boxes.iter().map(|built| Crate::bounds_at(built.tile)).collect()
    }
}

/// A record of one fighter's components. It is not one itself, and no system changes it.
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

    /// From 0 to 1.
    pub fn health_share(&self) -> f32 {
        self.health as f32 / self.class.stats().health as f32
    }

    pub fn can_use(&self, gear: Gear) -> bool {
        gear.gives.iter().any(|gift| match gift {
            Gift::Upgrade => self.upgrades < self.class.most_upgrades(),
            Gift::Armor => !self.armor,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    pub id: Id,
    pub gear: Gear,
    pub tile: IVec2,
}

impl Pickup {
    pub fn pos(&self) -> Vec2 {
        self.tile.as_vec2() + Vec2::new(0.5, 0.75)
    }

    pub fn bounds(&self) -> Aabb {
        Aabb::from_half_extents(self.pos(), Vec2::new(0.6, 0.75))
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
