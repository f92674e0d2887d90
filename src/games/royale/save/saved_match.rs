//! A whole match as plain data, which plays on exactly as the match would have.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::royale::bot::Brain;
use crate::games::royale::content::{Arena, Class, MapFile};
use crate::games::royale::rules::components::{Alive, by_id};
use crate::games::royale::rules::{Fighter, Match, Snapshot};
use crate::sim::{Ids, Random};

/// No match has more of anything, so no sum of these can overflow.
const MOST: u32 = 10_000;
const MOST_FIGHTERS: usize = 64;

/// It holds its own map, so it outlives any change to the file that the map came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub map: MapFile,
    pub snapshot: Arc<Snapshot>,
    /// One for each living fighter, in order.
    brains: Vec<Brain>,
    ids: Ids,
    random: Random,
}

impl SavedMatch {
    /// Refuses what no match can have saved.
    pub fn validate(&self) -> Result<(), String> {
        Arena::new(self.map.clone()).map_err(|error| error.to_string())?;
        let Snapshot { fighters, bullets, pickups, boxes, .. } = &*self.snapshot;
        let fighter_is_sane = |f: &Fighter| {
            f.body.is_sane()
                && f.class != Class::Boss
                && f.health <= f.class.stats().health
                && f.upgrades <= f.class.most_upgrades()
                && f.eliminations.max(f.armors_taken).max(f.boxes) < MOST
        };
        let small = |number: f32| number.abs() < MOST as f32;
        let mut tiles = pickups.iter().map(|p| p.tile).chain(boxes.iter().map(|b| b.tile));
        let sane = self.snapshot.everyone().all(fighter_is_sane)
            && self.snapshot.seated(0).is_some()
            && self.snapshot.everyone().count() <= MOST_FIGHTERS
            && self.brains.len() == fighters.len()
            && self.brains.iter().all(Brain::is_sane)
            && tiles.all(|tile| small(tile.as_vec2().length()))
            && bullets.iter().all(|b| {
                small(b.pos.length() + b.velocity.length()) && small(b.flown) && b.flown >= 0.0
            });
        if sane { Ok(()) } else { Err("the match has impossible numbers".to_owned()) }
    }

    pub fn of(rules: &mut Match) -> Self {
        let brains = by_id::<Alive<&Brain>>(&mut rules.world);
        Self {
            brains: brains.into_iter().map(|(_, brain)| brain.clone()).collect(),
            map: rules.arena.file.clone(),
            snapshot: rules.snapshot().clone(),
            ids: rules.ids.clone(),
            random: rules.random.clone(),
        }
    }

    pub fn restore(&self) -> Option<Match> {
        let Self { map, snapshot, brains, ids, random } = self.clone();
        Some(Match::restore(Arena::shared(&map).ok()?, snapshot, brains, ids, random))
    }
}
