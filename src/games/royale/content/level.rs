//! Map files, and the arenas that are read from them.

use std::sync::{Arc, LazyLock, OnceLock};

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::tuning::TUNING;
use crate::data::{LEVELS, Problem, Source, plain_within};
use crate::sim::platform::{Footing, MapError, NavGraph, Tile, TileMap};

/// The name that a map file opens with.
pub const ROOT_NAME: &str = "RoyaleMap";
const LARGEST: IVec2 = IVec2::new(200, 80);

pub const START: char = '@';
pub const SPAWN: char = 'S';
pub const UPGRADE: char = 'U';
pub const ARMOR: char = 'A';

const LEGEND: [(&str, Tile); 8] = [
    ("#%&", Tile::SOLID),
    ("=", Tile::ONE_WAY),
    ("~", Tile { grip: 0.14, ..Tile::SOLID }),
    ("^", Tile { bounce: 7.6, ..Tile::SOLID }),
    (">", Tile { flow: Vec2::new(3.75, 0.0), ..Tile::SOLID }),
    ("<", Tile { flow: Vec2::new(-3.75, 0.0), ..Tile::SOLID }),
    (".:|tbf", Tile::OPEN),
    ("@SUA", Tile::OPEN),
];

/// The built-in arenas, in the order of their files.
pub static ARENAS: LazyLock<Vec<Arc<Arena>>> = LazyLock::new(|| {
    builtin_sources().iter().filter_map(|source| Arena::read(source).ok()).map(Arc::new).collect()
});

pub fn builtin_sources() -> Vec<Source> {
    LEVELS.of_kind("royale", ROOT_NAME)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Jungle,
    Harbor,
    Glacier,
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
    pub tiles: TileMap,
    /// The height of the highest ground.
    pub summit: f32,
    nav: OnceLock<NavGraph>,
}

impl Arena {
    /// Parses a map. Whether it is fit to play on is for [`super::check`] to say.
    pub fn read(source: &Source) -> Result<Self, Problem> {
        Self::new(source.parse()?).map_err(|error| {
            let symbols: String = LEGEND.iter().map(|&(symbols, _)| symbols).collect();
            let advice = match error {
                MapError::Unknown { .. } => format!("; use a space or one of {symbols}"),
                MapError::Empty | MapError::TooLarge { .. } => String::new(),
            };
            source.problem(&format!("rows.{}", error.row()), format_args!("{error}{advice}"))
        })
    }

    pub fn new(mut file: MapFile) -> Result<Self, MapError> {
        let legend = |symbol| LEGEND.iter().find(|entry| entry.0.contains(symbol)).map(|e| e.1);
        let tiles = TileMap::from_rows(&file.rows, LARGEST, legend)?;
        (file.title, file.blurb) = (plain_within(&file.title, 24), plain_within(&file.blurb, 60));
        let ground = tiles.tiles().filter(|&at| tiles.tile(at).footing != Footing::Open);
        let summit = ground.map(|at| at.y + 1).max().unwrap_or(0) as f32;
        Ok(Self { file, tiles, summit, nav: OnceLock::new() })
    }

    /// The arena of a saved match: a built-in one if it is the same, to share its navigation.
    pub fn shared(file: &MapFile) -> Result<Arc<Self>, MapError> {
        match ARENAS.iter().find(|arena| arena.file == *file) {
            Some(arena) => Ok(arena.clone()),
            None => Self::new(file.clone()).map(Arc::new),
        }
    }

    /// Which built-in map this is, counted from 1.
    pub fn number(&self) -> Option<u32> {
        ARENAS.iter().position(|arena| std::ptr::eq(&**arena, self)).map(|index| index as u32 + 1)
    }

    pub fn nav(&self) -> &NavGraph {
        self.nav.get_or_init(|| NavGraph::new(&self.tiles, &TUNING.physique))
    }
}
