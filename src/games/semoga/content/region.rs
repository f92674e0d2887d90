//! A town, a wild region or the sea crossing, as its file describes it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use glam::IVec2;
use serde::Deserialize;

use super::map::Layout;
use super::{Arena, BossKind, CONTENT, Condition, TileKind};
use crate::data::{Problem, Source, plain, plain_within};
use crate::gfx::{Backdrop, Sheet};
use crate::sim::platform::{NavGraph, Physique};

const NAME_COLUMNS: usize = 24;

#[derive(Debug, Deserialize)]
#[serde(rename = "SemogaRegion", deny_unknown_fields)]
struct RegionFile {
    name: String,
    kind: RegionKind,
    tier: u32,
    #[serde(default)]
    country: String,
    #[serde(default)]
    about: String,
    #[serde(default)]
    pin: Option<IVec2>,
    music: String,
    backdrop: Backdrop,
    #[serde(default)]
    weather: Weather,
    #[serde(default)]
    dark: bool,
    #[serde(default)]
    sprites: Sheet,
    #[serde(default)]
    wind: f32,
    #[serde(default)]
    arrival: Option<String>,
    #[serde(default)]
    things: BTreeMap<char, Thing>,
    map: Vec<Vec<String>>,
    #[serde(default)]
    voyage: Option<Voyage>,
}

#[derive(Debug)]
pub struct Region {
    pub id: String,
    pub name: String,
    pub kind: RegionKind,
    pub tier: u32,
    pub country: String,
    pub about: String,
    pub pin: Option<IVec2>,
    pub music: String,
    pub backdrop: Backdrop,
    pub weather: Weather,
    pub dark: bool,
    pub sprites: Sheet,
    pub wind: f32,
    pub arrival: Option<String>,
    pub voyage: Option<Voyage>,
    pub layout: Layout,
    pub arena: Option<Arena>,
    ways: OnceLock<NavGraph>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum RegionKind {
    Town,
    Wild,
    Sea,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Weather {
    #[default]
    Clear,
    Stars,
    Leaves,
    Fireflies,
    Drips,
    Sand,
    Snow,
    Rain,
    Embers,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Thing {
    Monster(String),
    Boss(String),
    Person(String),
    Item(String),
    Chest(String, u32),
    Gold(u32),
    Sign(String),
    Prop(String),
    Front(String),
    Door(Door),
    #[serde(skip)]
    Start,
    #[serde(skip)]
    Coin,
    #[serde(skip)]
    Checkpoint,
    #[serde(skip)]
    Crystal,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub to: String,
    pub label: String,
    #[serde(default)]
    pub sprite: Option<String>,
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub locked: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    pub seconds: u16,
    pub to: String,
    /// Each with its second.
    pub events: Vec<(u16, Incident)>,
}

#[derive(Debug, Deserialize)]
pub enum Incident {
    Board(String),
    Swell,
    Lightning,
    Call(String),
}

impl Region {
    /// Reads the file's form. Whether it makes sense is for `check`.
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let file: RegionFile = source.parse()?;
        let layout = Layout::read(source, &file.map, &file.things)?;
        let boss = layout.placed.iter().find(|placed| matches!(placed.thing, Thing::Boss(_)));
        let deck = file.voyage.as_ref().map(|_| layout.start);
        let stem = Path::new(&source.name).file_stem().unwrap_or_default();
        Ok(Self {
            id: plain(&stem.to_string_lossy()),
            name: plain_within(&file.name, NAME_COLUMNS),
            kind: file.kind,
            tier: file.tier,
            country: file.country,
            about: file.about,
            pin: file.pin,
            music: file.music,
            backdrop: file.backdrop,
            weather: file.weather,
            dark: file.dark,
            sprites: file.sprites,
            wind: file.wind,
            arrival: file.arrival,
            voyage: file.voyage,
            arena: deck.or(boss.map(|boss| boss.tile)).map(|at| Arena::around(&layout.tiles, at)),
            layout,
            ways: OnceLock::new(),
        })
    }

    pub fn boss_id(&self) -> Option<&str> {
        self.layout.placed.iter().find_map(|placed| match &placed.thing {
            Thing::Boss(id) => Some(id.as_str()),
            _ => None,
        })
    }

    pub fn boss(&self) -> Option<(&'static str, &'static BossKind)> {
        CONTENT.bosses.get_key_value(self.boss_id()?).map(|(id, boss)| (id.as_str(), boss))
    }

    pub fn doors(&self) -> impl Iterator<Item = (IVec2, &Door)> {
        self.layout.placed.iter().filter_map(|placed| match &placed.thing {
            Thing::Door(door) => Some((placed.tile, door)),
            _ => None,
        })
    }

    /// The door farthest from the start.
    pub fn far_door(&self) -> Option<IVec2> {
        self.doors().map(|(tile, _)| tile).max_by_key(|tile| tile.x.abs_diff(self.layout.start.x))
    }

    /// Where the hero can go once gates are open and cracked blocks broken. Slow the first time.
    pub fn ways(&self) -> &NavGraph {
        self.ways.get_or_init(|| {
            let mut map = self.layout.tiles.clone();
            for tile in map.tiles() {
                if matches!(TileKind::at(&map, tile), TileKind::Gate | TileKind::Cracked) {
                    map.set(tile, '.', TileKind::Air.physics());
                }
            }
            NavGraph::new(&map, &Physique::default())
        })
    }
}
