//! Fits a saved game, whose ids are still text, to today's content and tuning.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::released::{RELEASED, TilesByRegion};
use crate::games::semoga::content::{
    Abilities, CONTENT, ItemId, ItemKind, RegionId, RegionKind, WeaponClass,
};
use crate::games::semoga::rules::progress::{
    Checkpoint, Explored, Hero, Journal, MAX_LEVEL, Progress, QuestState,
};
use crate::store::Repairs;
use crate::time::Ticks;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "GameText", into = "Progress")]
pub struct SavedGame {
    pub progress: Progress,
    /// What reading it had to change, until the player is told.
    pub repairs: Repairs,
}

impl From<Progress> for SavedGame {
    fn from(progress: Progress) -> Self {
        Self { progress, repairs: Repairs::default() }
    }
}

impl From<SavedGame> for Progress {
    fn from(game: SavedGame) -> Self {
        game.progress
    }
}

#[derive(Deserialize)]
struct GameText {
    hero: HeroText,
    journal: JournalText,
}

#[derive(Deserialize)]
pub struct HeroText {
    level: u32,
    xp: u32,
    hp: u32,
    gold: u32,
    spent: [u32; 3],
    weapon: String,
    armour: Option<String>,
    charm: Option<String>,
    practice: BTreeMap<WeaponClass, u32>,
    bag: BTreeMap<String, u32>,
    #[serde(default)]
    sold: BTreeMap<String, u32>,
    #[serde(default)]
    abilities: Abilities,
}

#[derive(Deserialize)]
struct JournalText {
    checkpoint: CheckpointText,
    played: Ticks,
    deaths: u32,
    flags: BTreeSet<String>,
    visited: BTreeSet<String>,
    quests: BTreeMap<String, QuestState>,
    #[serde(default)]
    taken: BTreeSet<String>,
    #[serde(default)]
    seen: BTreeMap<String, Explored>,
    #[serde(default)]
    scene_due: Option<String>,
    #[serde(default)]
    perishing: BTreeMap<String, Ticks>,
    #[serde(default)]
    head_start: bool,
    /// Only in version 1, which has none of the fields that have defaults.
    #[serde(default)]
    found: TilesByRegion,
}

#[derive(Deserialize)]
struct CheckpointText {
    region: String,
    tile: Option<IVec2>,
}

impl From<GameText> for SavedGame {
    fn from(GameText { mut hero, journal }: GameText) -> Self {
        if journal.flags.contains(CONTENT.story.cured.as_str()) {
            hero.bag.remove(&RELEASED.medicine);
        }
        let mut repairs = Repairs::default();
        let (hero, journal) =
            (hero.restore(&RELEASED.prices, &mut repairs), journal.restore(&mut repairs));
        let mut progress = Progress { hero, journal };
        progress.journal.head_start |= shows_head_start(&progress);
        // A boss's flag and its material each prove the other.
        for boss in CONTENT.bosses.values() {
            let Progress { hero, journal } = &mut progress;
            if journal.flags.contains(&boss.flag) != (hero.count(boss.material) > 0) {
                journal.flags.insert(boss.flag);
                hero.bag.insert(boss.material, 1);
                repairs.note(format!("{} stays beaten", boss.name));
            }
            if let Some(ability) = boss.teaches.filter(|_| journal.flags.contains(&boss.flag)) {
                progress.learn(ability);
            }
        }
        Self { progress, repairs }
    }
}

/// Version 1 did not mark a `--level` hero. He starts with practice in every class, and either with
/// none in some, or with a boss beaten whose region he has never seen.
fn shows_head_start(Progress { hero, journal }: &Progress) -> bool {
    let is_beaten =
        |region: &&RegionId| region.boss().is_some_and(|it| journal.flags.contains(&it.flag));
    let unseen =
        CONTENT.regions.keys().filter(is_beaten).filter(|it| !journal.visited.contains(it));
    let has_every_class = hero.practice.len() == CONTENT.tuning.techniques.len();
    has_every_class && (unseen.count() > 0 || hero.practice.values().any(|&hits| hits == 0))
}

/// The id that `text` is, or a note that it is no more.
fn known<T: FromStr>(text: &str, repairs: &mut Repairs) -> Option<T> {
    text.parse()
        .map_err(|_| repairs.note(format!("`{text}` is not in the game, and was left out")))
        .ok()
}

fn known_keys<K: FromStr + Ord, V>(
    map: BTreeMap<String, V>,
    repairs: &mut Repairs,
) -> BTreeMap<K, V> {
    map.into_iter().filter_map(|(text, value)| Some((known(&text, repairs)?, value))).collect()
}

impl HeroText {
    pub fn restore(self, prices: &BTreeMap<String, u32>, repairs: &mut Repairs) -> Hero {
        let Self { level, xp, hp, gold, spent, practice, .. } = self;
        let mut hero =
            Hero { level, xp, hp, gold, spent, practice, bag: BTreeMap::new(), ..Hero::novice() };
        hero.abilities = self.abilities;
        hero.sold = known_keys(self.sold, repairs);
        for (text, count) in self.bag {
            match text.parse() {
                Ok(item) if count > 0 => _ = hero.bag.insert(item, count),
                Ok(_) => repairs.note(format!("there was no `{text}` left")),
                Err(_) => {
                    let worth = prices.get(&text).map_or(0, |price| price.saturating_mul(count));
                    hero.earn_gold(worth);
                    repairs.note(format!("`{text}` is not in the game, and became {worth} gold"));
                }
            }
        }
        let best = hero.carried().into_iter().rfind(|item| item.weapon().is_some());
        let mut wear = |text: Option<String>, fits: fn(ItemKind) -> bool| {
            let text = text?;
            let item = text.parse().ok().filter(|item: &ItemId| fits(item.kind));
            if item.is_none_or(|item| !hero.bag.contains_key(&item)) {
                repairs.note(format!(
                    "`{text}` was equipped, and is {}",
                    item.map_or("not now", |_| "back in the bag")
                ));
            }
            item.inspect(|&item| _ = hero.bag.entry(item).or_insert(1))
        };
        let weapon = wear(Some(self.weapon), |kind| matches!(kind, ItemKind::Weapon(..)));
        hero.armour = wear(self.armour, |kind| matches!(kind, ItemKind::Armour(_)));
        hero.charm = wear(self.charm, |kind| matches!(kind, ItemKind::Charm(_)));
        hero.weapon = weapon.or(best).unwrap_or(hero.weapon);
        hero.bag.entry(hero.weapon).or_insert(1);

        // Where the level was lost, the points spent tell the least that it was.
        let per_level = CONTENT.tuning.points_per_level;
        let earned = spent.into_iter().fold(0, u32::saturating_add).div_ceil(per_level);
        let least = if level == 0 { earned.min(MAX_LEVEL - 1) + 1 } else { 1 };
        repairs.clamp("the level", &mut hero.level, least..=MAX_LEVEL);
        let mut points = (hero.level - 1) * per_level;
        let mut stats: Vec<_> = hero.spent.iter_mut().collect();
        stats.sort();
        for spent in stats {
            repairs.clamp("the points spent on a stat", spent, 0..=points);
            points -= *spent;
        }
        let max_hp = hero.max_hp();
        repairs.clamp("HP", &mut hero.hp, if hp == 0 { max_hp } else { 1 }..=max_hp);
        hero
    }
}

impl JournalText {
    fn restore(self, repairs: &mut Repairs) -> Journal {
        let visited: BTreeSet<RegionId> =
            self.visited.iter().filter_map(|it| known(it, repairs)).collect();
        let checkpoint = match self.checkpoint.region.parse() {
            Ok(region) => Checkpoint { region, tile: self.checkpoint.tile },
            Err(_) => {
                let towns =
                    visited.iter().filter(|it| it.kind == RegionKind::Town && it.inside.is_none());
                let region = *towns.max_by_key(|town| town.tier).unwrap_or(&CONTENT.story.home);
                repairs.note(format!("the hero is back in {}", region.name));
                Checkpoint { region, tile: None }
            }
        };
        Journal {
            quests: known_keys(self.quests, repairs),
            perishing: known_keys(self.perishing, repairs),
            flags: self.flags.iter().filter_map(|text| known(text, repairs)).collect(),
            scene_due: self.scene_due.and_then(|text| known(&text, repairs)),
            taken: self
                .taken
                .iter()
                .filter_map(|text| known(text, repairs))
                .chain(RELEASED.ids_of(&self.found))
                .collect(),
            seen: self.seen,
            played: self.played,
            deaths: self.deaths,
            head_start: self.head_start,
            checkpoint,
            visited,
        }
    }
}
