//! A town, a wild region or the sea crossing, as its file describes it.

use std::collections::BTreeMap;

use glam::IVec2;
use serde::Deserialize;

use super::map::Layout;
use super::thing::Door;
use super::{
    Abilities, Ability, BossFloor, BossId, FindId, MonsterId, RegionId, SceneId, Thing, TileShift,
    ids,
};
use crate::data::{LEVELS, Problem, Source, plain, plain_within};
use crate::gfx::{Backdrop, Sheet};

pub(super) const NAME_COLUMNS: usize = 24;

#[derive(Debug, Deserialize)]
#[serde(rename = "SemogaRegion", deny_unknown_fields)]
pub struct RegionFile {
    pub name: String,
    pub kind: RegionKind,
    pub tier: u32,
    #[serde(default)]
    pub country: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub pin: Option<IVec2>,
    /// The town that this is a room of.
    #[serde(default)]
    pub inside: Option<RegionId>,
    pub music: String,
    pub backdrop: Backdrop,
    #[serde(default)]
    pub weather: Weather,
    #[serde(default)]
    pub dark: bool,
    #[serde(default)]
    pub sprites: Sheet,
    #[serde(default)]
    pub wind: f32,
    #[serde(default)]
    pub arrival: Option<SceneId>,
    #[serde(default)]
    pub(super) things: BTreeMap<char, Thing>,
    #[serde(default)]
    pub(super) shifts: BTreeMap<char, TileShift>,
    /// The letters of the chests and items that are hidden.
    #[serde(default)]
    pub secrets: String,
    /// A hero who comes here has all of one of these sets.
    #[serde(default)]
    pub needs: Vec<Abilities>,
    #[serde(default)]
    pub lesson: Option<AbilityLesson>,
    pub(super) map: Vec<Vec<String>>,
    #[serde(default)]
    pub voyage: Option<Voyage>,
}

/// An ability that the person `by` teaches once the item `after` is found, as the story has it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AbilityLesson {
    pub ability: Ability,
    pub by: char,
    pub after: char,
}

/// Reads as its file, with what is worked out from that.
#[derive(Debug)]
pub struct Region {
    /// `None` for someone's own file.
    pub id: Option<RegionId>,
    pub file_stem: String,
    /// False for a file that only has the name of a built-in one.
    pub is_built_in: bool,
    file: RegionFile,
    pub layout: Layout,
    pub arena: Option<BossFloor>,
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

impl Weather {
    /// Such weather doesn't reach into caves and rooms.
    pub fn needs_sky(self) -> bool {
        !matches!(self, Self::Fireflies | Self::Drips | Self::Embers)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    pub seconds: u16,
    pub to: RegionId,
    /// Each with its second.
    pub events: Vec<(u16, Incident)>,
}

#[derive(Debug, Deserialize)]
pub enum Incident {
    Board(MonsterId),
    Swell,
    Lightning,
    Call(String),
}

impl std::ops::Deref for Region {
    type Target = RegionFile;

    fn deref(&self) -> &RegionFile {
        &self.file
    }
}

impl Region {
    /// Reads the file's form. Whether it makes sense is for `check`.
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        Self::of_file(source, source.parse()?)
    }

    /// The look of the region in `source`, on another map.
    pub(super) fn remapped(
        source: &Source,
        map: Vec<Vec<String>>,
        things: BTreeMap<char, Thing>,
    ) -> Result<Self, Problem> {
        let (shifts, secrets, needs) = (BTreeMap::new(), String::new(), vec![Abilities::ALL]);
        let look = RegionFile { wind: 0.0, arrival: None, lesson: None, ..source.parse()? };
        Self::of_file(source, RegionFile { map, things, shifts, secrets, needs, ..look })
    }

    fn of_file(source: &Source, mut file: RegionFile) -> Result<Self, Problem> {
        file.name = plain_within(&file.name, NAME_COLUMNS);
        let stem = ids::stem(source);
        let id = stem.parse().ok();
        let layout = Layout::read(source, id, &file.map, &file.things, &file.shifts)?;
        let boss = layout.placed.iter().find(|placed| matches!(placed.thing, Thing::Boss(_)));
        let deck = file.voyage.as_ref().map(|_| layout.start);

        Ok(Self {
            id,
            is_built_in: LEVELS
                .get(&format!("semoga/regions/{stem}.ron"))
                .is_some_and(|it| it.text == source.text),
            file_stem: plain(&stem),
            file,
            arena: deck
                .or(boss.map(|boss| boss.tile))
                .map(|at| BossFloor::around(&layout.tiles, at)),
            layout,
        })
    }

    /// The place on the world map that holds it: for a room its town, and else itself.
    pub fn town(&self) -> Option<RegionId> {
        self.inside.or(self.id)
    }

    pub fn boss(&self) -> Option<BossId> {
        self.layout.placed.iter().find_map(|placed| match placed.thing {
            Thing::Boss(id) => Some(id),
            _ => None,
        })
    }

    /// The one sheet, its own or else `shared`, that has all of a backdrop's sprites.
    pub fn sheet_for<'a>(&'a self, backdrop: &Backdrop, shared: &'a Sheet) -> Option<&'a Sheet> {
        let has_all = |sheet: &&Sheet| backdrop.sprites().all(|name| sheet.has(name));
        [&self.sprites, shared].into_iter().find(has_all)
    }

    pub fn doors(&self) -> impl Iterator<Item = (IVec2, &Door)> {
        self.layout.placed.iter().filter_map(|placed| match &placed.thing {
            Thing::Door(door) => Some((placed.tile, door)),
            _ => None,
        })
    }

    /// Its chests and items.
    pub fn finds(&self) -> impl Iterator<Item = FindId> {
        self.layout.placed.iter().filter(|it| it.thing.is_treasure()).map(|it| it.id)
    }

    pub fn secrets(&self) -> impl Iterator<Item = FindId> {
        self.finds().filter(|id| self.secrets.contains(id.letter))
    }

    /// The door farthest from the start.
    pub fn far_door(&self) -> Option<IVec2> {
        self.doors().map(|(tile, _)| tile).max_by_key(|tile| tile.x.abs_diff(self.layout.start.x))
    }
}
