//! A whole match as plain data, which plays on exactly as the match would have.

use serde::{Deserialize, Serialize};

use super::{Class, Fighter, Match, Snapshot};
use crate::games::royale::bot::Brain;
use crate::games::royale::content::level::{Arena, MapFile};
use crate::sim::{Id, Ids, Random};

/// No match has more of anything, so no sum of these can overflow.
const MOST: u32 = 10_000;
const MOST_FIGHTERS: usize = 64;

/// It holds its own map, so it outlives any change to the file that the map came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub map: MapFile,
    pub snapshot: Snapshot,
    /// One for each living fighter, in order.
    brains: Vec<Brain>,
    ids: Ids,
    random: Random,
}

impl SavedMatch {
    /// Refuses what no match can have saved.
    pub fn validate(&self) -> Result<(), String> {
        Arena::new(self.map.clone()).map_err(|error| error.to_string())?;
        let Snapshot { fighters, bullets, pickups, boxes, .. } = &self.snapshot;
        let fighter_is_sane = |f: &Fighter| {
            f.body.is_sane()
                && f.class != Class::Boss
                && f.health <= f.class.full_health()
                && (f.upgrades as usize) < f.class.weapons().len()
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

    pub fn restore(&self) -> Option<Match> {
        let Snapshot { settings, time_left, fighters, fallen, bullets, pickups, boxes } =
            self.snapshot.clone();
        let empty = Match::empty(Arena::shared(&self.map).ok()?, settings, self.random.clone());
        let mut restored = Match { time_left, fallen, ids: self.ids.clone(), ..empty };
        let world = &mut restored.world;
        world.extend(fighters.into_iter().zip(&self.brains).map(|(f, b)| (f.id, f, b.clone())));
        world.extend(bullets.into_iter().map(|bullet| (bullet.id, bullet)));
        world.extend(pickups.into_iter().map(|pickup| (pickup.id, pickup)));
        world.extend(boxes.into_iter().map(|built| (built.id, built)));
        restored.take_snapshot();
        Some(restored)
    }
}

impl Match {
    pub fn save(&self) -> SavedMatch {
        let mut query = self.world.query::<(&Id, &Brain)>();
        let mut brains: Vec<_> = query.iter().collect();
        brains.sort_unstable_by_key(|&(&id, _)| id);
        SavedMatch {
            map: self.arena.file.clone(),
            snapshot: Snapshot::clone(&self.snapshot),
            brains: brains.into_iter().map(|(_, brain)| brain.clone()).collect(),
            ids: self.ids.clone(),
            random: self.random.clone(),
        }
    }
}
