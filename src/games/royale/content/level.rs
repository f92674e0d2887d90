//! Map files, and the arenas that are read from them.

use std::sync::{Arc, LazyLock, OnceLock};

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::gear::Gear;
use super::grounds::Grounds;
use super::tuning::TUNING;
use crate::data::{LEVELS, Problem, Source, plain_within};
use crate::sim::platform::{Footing, MapError, NavGraph, Tile, TileMap};

/// The name that a map file opens with.
pub const ROOT_NAME: &str = "RoyaleMap";
const LARGEST: IVec2 = IVec2::new(200, 80);
pub const TITLE_COLUMNS: usize = 24;
pub const BLURB_COLUMNS: usize = 60;

pub const START: char = '@';
pub const SPAWN: char = 'S';
pub const EYE: char = 'E';
pub const REEDS: char = ';';
pub const CRYSTAL: char = '*';

const LEGEND: [(&str, Tile); 10] = [
    ("#%&*", Tile::SOLID),
    ("=", Tile::ONE_WAY),
    ("~", Tile { grip: 0.14, ..Tile::SOLID }),
    ("^", Tile { bounce: 7.6, ..Tile::SOLID }),
    (">", Tile { flow: Vec2::new(3.75, 0.0), ..Tile::SOLID }),
    ("<", Tile { flow: Vec2::new(-3.75, 0.0), ..Tile::SOLID }),
    (".:|tbf;", Tile::OPEN),
    ("w", Tile { water: true, ..Tile::OPEN }),
    ("!", Tile { hazard: true, ..Tile::OPEN }),
    ("v", Tile { flow: Vec2::new(0.0, 13.0), ..Tile::OPEN }),
];

/// The built-in arenas, in the order of their files.
pub static ARENAS: LazyLock<Vec<Arc<Arena>>> = LazyLock::new(|| {
    let arenas = builtin_sources().into_iter().filter_map(|source| Arena::read(&source).ok());
    arenas.zip(1..).map(|(arena, n)| Arc::new(Arena { number: Some(n), ..arena })).collect()
});

/// The symbols of the places where fighters and gear start, and the storm may end.
pub fn marks() -> impl Iterator<Item = char> {
    [START, SPAWN, EYE].into_iter().chain(Gear::all().map(|gear| gear.symbol))
}

pub fn builtin_sources() -> Vec<Source> {
    LEVELS.of_kind("royale", ROOT_NAME)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Jungle,
    Harbor,
    Glacier,
    Marsh,
    Foundry,
    Cavern,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "RoyaleMap", deny_unknown_fields)]
pub struct MapFile {
    pub title: String,
    #[serde(default)]
    pub blurb: String,
    #[serde(default)]
    pub theme: Theme,
    pub rows: Vec<String>,
}

#[derive(Debug)]
pub struct Arena {
    pub file: MapFile,
    /// Which built-in map this is, counted from 1.
    pub number: Option<u32>,
    pub tiles: TileMap,
    /// The height of the highest ground.
    pub summit: f32,
    nav: OnceLock<NavGraph>,
    low_gravity_nav: OnceLock<NavGraph>,
    grounds: OnceLock<Grounds>,
}

impl Arena {
    /// Parses a map. Whether it is fit to play on is for [`super::check`] to say.
    pub fn read(source: &Source) -> Result<Self, Problem> {
        let file: MapFile = source.parse()?;
        let too_wide = file.rows.iter().position(|row| row.chars().count() > LARGEST.x as usize);
        Self::new(file).map_err(|error| {
            let row = match error {
                MapError::TooLarge { .. } => too_wide.unwrap_or(LARGEST.y as usize),
                MapError::Empty | MapError::Unknown { .. } => error.row(),
            };
            let symbols: String = LEGEND.iter().flat_map(|e| e.0.chars()).chain(marks()).collect();
            let advice = match error {
                MapError::Unknown { .. } => format!("; use a space or one of {symbols}"),
                MapError::Empty | MapError::TooLarge { .. } => String::new(),
            };
            source.problem(&format!("rows.{row}"), format_args!("{error}{advice}"))
        })
    }

    pub fn new(mut file: MapFile) -> Result<Self, MapError> {
        let tiles = TileMap::from_rows(&file.rows, LARGEST, Self::tile)?;
        file.title = plain_within(&file.title, TITLE_COLUMNS);
        file.blurb = plain_within(&file.blurb, BLURB_COLUMNS);
        let ground = tiles.tiles().filter(|&at| tiles.tile(at).footing != Footing::Open);
        let summit = ground.map(|at| at.y + 1).max().unwrap_or(0) as f32;
        let (nav, low_gravity_nav, grounds) = Default::default();
        Ok(Self { file, number: None, tiles, summit, nav, low_gravity_nav, grounds })
    }

    /// The arena of a saved match: a built-in one if the rows are the same, so that it counts as that.
    pub fn shared(file: &MapFile) -> Result<Arc<Self>, MapError> {
        match ARENAS.iter().find(|arena| arena.file.rows == file.rows) {
            Some(arena) => Ok(arena.clone()),
            None => Self::new(file.clone()).map(Arc::new),
        }
    }

    pub fn builtin(number: u32) -> Option<Arc<Self>> {
        ARENAS.get(number.checked_sub(1)? as usize).cloned()
    }

    /// What a symbol of a map stands for.
    pub fn tile(symbol: char) -> Option<Tile> {
        let terrain = LEGEND.iter().find(|entry| entry.0.contains(symbol)).map(|entry| entry.1);
        terrain.or_else(|| marks().any(|mark| mark == symbol).then_some(Tile::OPEN))
    }

    pub fn nav(&self) -> &NavGraph {
        self.nav.get_or_init(|| NavGraph::new(&self.tiles, &TUNING.physique))
    }

    pub fn low_gravity_nav(&self) -> &NavGraph {
        self.low_gravity_nav.get_or_init(|| NavGraph::new(&self.tiles, &TUNING.low_gravity))
    }

    pub fn grounds(&self) -> &Grounds {
        let spawn = || self.spawns().next().unwrap_or_default();
        self.grounds.get_or_init(|| Grounds::new(self.nav(), spawn(), self.tiles.size().x))
    }

    /// The player's own first, if the map has one.
    pub fn spawns(&self) -> impl Iterator<Item = IVec2> {
        self.tiles.find(START).chain(self.tiles.find(SPAWN))
    }

    /// A map that says where the player starts has no parachutes.
    pub fn has_landing(&self) -> bool {
        self.tiles.find(START).next().is_none()
    }
}
