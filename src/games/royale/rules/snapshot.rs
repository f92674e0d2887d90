//! A match at one moment, as plain records: what views and bots read, and saves and messages hold.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::components::{Bullet, is_default};
use super::options::MatchOptions;
use super::records::{Crate, Fighter, Pickup};
use super::zone::Storm;
use crate::games::royale::content::{TUNING, Team};
use crate::sim::Id;
use crate::sim::platform::{Aabb, TileMap};
use crate::time::Ticks;

/// The showdown begins when half of the time is gone, or with this many of a larger field left.
const FINALISTS: usize = 3;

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
    #[serde(default, skip_serializing_if = "is_default")]
    pub storm: Option<Storm>,
    /// Left of the landing, in which nobody fires.
    #[serde(default, skip_serializing_if = "is_default")]
    pub truce: Ticks,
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
    pub fn is_decided(&self) -> bool {
        self.fighters.windows(2).all(|pair| !pair[0].is_foe_of(&pair[1]))
    }

    /// The one team in first place, if there is one.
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

    pub fn place_of(&self, id: Id) -> usize {
        self.standings().iter().find(|row| row.1.id == id).map_or(0, |row| row.0)
    }

    pub fn is_showdown(&self) -> bool {
        self.time_left.0 <= self.options.time().0 / 2
            || (self.fighters.len() <= FINALISTS && !self.fallen.is_empty())
    }

    pub fn elapsed(&self) -> Ticks {
        self.options.time() - self.time_left
    }

    /// Whether `viewer` can tell where `other` is, walls aside. It is the same in any window.
    pub fn reveals(&self, other: &Fighter, viewer: &Fighter, map: &TileMap) -> bool {
        let distance = other.pos().distance(viewer.pos());
        !other.is_foe_of(viewer)
            || other.parachute.is_some()
            || other.is_conspicuous()
            || !(other.is_in_cover(map) && distance > TUNING.sight.in_reeds
                || self.options.is_dark() && distance > TUNING.sight.in_darkness)
    }

    /// The boxes, as obstacles.
    pub fn blocks(&self) -> Vec<Aabb> {
        self.boxes.iter().map(|built| Crate::bounds_at(built.tile)).collect()
    }
}
