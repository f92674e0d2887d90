//! Things worth trying, as `levels/<id>/achievements.ron` lists them, and what a player has done.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::data::{Date, LEVELS};
use crate::store::Document;

static LISTS: LazyLock<BTreeMap<&str, AchievementList>> = LazyLock::new(|| {
    let list =
        |game| Some((game, LEVELS.get(&format!("{game}/achievements.ron"))?.parse_builtin()));
    LEVELS.folders().filter_map(list).collect()
});

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AchievementList {
    /// What is counted over all play: each id, and a label of at most 22 columns.
    pub totals: Vec<(String, String)>,
    pub achievements: Vec<Achievement>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub id: String,
    /// At most 22 columns.
    pub title: String,
    /// What to try, in at most 70 columns.
    pub hint: String,
    /// Earned when the total with this id reaches this.
    #[serde(default)]
    pub at: Option<(String, u64)>,
    /// The name of the look that it unlocks, in at most 20 columns.
    #[serde(default)]
    pub outfit: Option<String>,
}

impl AchievementList {
    pub fn of(game: &str) -> &'static Self {
        static NONE: AchievementList =
            AchievementList { totals: Vec::new(), achievements: Vec::new() };
        LISTS.get(game).unwrap_or(&NONE)
    }

    pub fn find(&self, id: &str) -> Option<&Achievement> {
        self.achievements.iter().find(|achievement| achievement.id == id)
    }
}

/// By game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Trophies(BTreeMap<String, GameTrophies>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameTrophies {
    /// Each achievement's id, and the day that it was earned.
    pub earned: BTreeMap<String, Date>,
    pub totals: BTreeMap<String, u64>,
    /// The achievement whose look is worn.
    pub outfit: Option<String>,
}

impl Document for Trophies {
    const NAME: &'static str = "achievements";
    const VERSION: u32 = 1;
}

impl Trophies {
    pub fn of(&self, game: &str) -> &GameTrophies {
        static NONE: GameTrophies =
            GameTrophies { earned: BTreeMap::new(), totals: BTreeMap::new(), outfit: None };
        self.0.get(game).unwrap_or(&NONE)
    }

    /// How many of a game's achievements are earned, and how many it has.
    pub fn count(&self, game: &str) -> (usize, usize) {
        let all = &AchievementList::of(game).achievements;
        (all.iter().filter(|it| self.of(game).earned.contains_key(&it.id)).count(), all.len())
    }

    pub fn count_all(&self) -> (usize, usize) {
        let counts = LISTS.keys().map(|game| self.count(game));
        counts.fold((0, 0), |sum, (earned, all)| (sum.0 + earned, sum.1 + all))
    }

    pub fn of_mut(&mut self, game: &str) -> &mut GameTrophies {
        self.0.entry(game.to_owned()).or_default()
    }
}

impl GameTrophies {
    pub fn total(&self, id: &str) -> u64 {
        self.totals.get(id).copied().unwrap_or(0)
    }
}
