//! The hand-made parts of the daily trial, and the course that a day's choice of them makes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::thing::Door;
use super::{CONTENT, Difficulty, ItemId, MonsterId, Region, Thing, WeaponClass, region_files};
use crate::data::Source;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrialParts {
    /// For each tier, what the letters of a room stand for.
    pub packs: Vec<BTreeMap<char, MonsterId>>,
    first: Vec<String>,
    last: Vec<String>,
    pub rooms: Vec<TrialRoom>,
}

/// Both its ends are open, with the floor three tiles up, so any may follow any.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrialRoom {
    pub name: String,
    /// It is dealt only on days at least this hard, from 0 to 1.
    pub hardness: f32,
    rows: Vec<String>,
}

/// One day's trial: a course in the look of a wild region, and then that region's boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrialPlan {
    pub tier: u32,
    pub class: WeaponClass,
    pub charm: ItemId,
    pub difficulty: Difficulty,
    /// Places in [`TrialParts::rooms`].
    pub rooms: [Option<u8>; Self::MOST_ROOMS],
}

impl TrialPlan {
    pub const MOST_ROOMS: usize = 7;

    pub fn rooms(self) -> impl Iterator<Item = &'static TrialRoom> {
        self.rooms.into_iter().flatten().filter_map(|it| CONTENT.trial.rooms.get(usize::from(it)))
    }

    pub fn course(self) -> Option<Region> {
        let (parts, wild) = (&CONTENT.trial, CONTENT.wild(self.tier)?);
        let file = region_files().into_iter().find(|it| super::ids::stem(it) == wild.file_stem)?;
        let pack = parts.packs.get(self.tier.checked_sub(1)? as usize)?;
        let label = wild.boss()?.name.clone();
        let door = Door { to: wild.id?, label, sprite: None, when: Vec::new(), locked: None };
        let monsters = pack.iter().map(|(&letter, &monster)| (letter, Thing::Monster(monster)));
        let things = monsters.chain([('E', Thing::Door(door))]).collect();
        let rooms = [&parts.first].into_iter().chain(self.rooms().map(|room| &room.rows));
        let map = rooms.chain([&parts.last]).cloned().collect();
        Region::remapped(&Source::new("trial.ron", &file.text), map, things).ok()
    }
}
