//! What the workshop knows of a game's level format: `levels/<id>/workshop/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use crate::data::{LEVELS, Problem, Source};
use crate::games::{self, CARTRIDGES, Cartridge, LevelFiles};

/// In the launcher's order.
pub static TOOLKITS: LazyLock<Vec<Toolkit>> =
    LazyLock::new(|| CARTRIDGES.iter().filter_map(|&game| Toolkit::load(game)).collect());

pub struct Toolkit {
    pub game: &'static Cartridge,
    pub files: &'static LevelFiles,
    pub template: String,
    pub format: LevelFormat,
}

/// `format.ron`. It has `lists` if levels are made of bodies, and a `map` if of tiles.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelFormat {
    /// A file in `levels/` with more `fields`, `palette` and `lists`, to follow these.
    also: Option<String>,
    /// The kind of entity whose path a try leaves.
    pub traced: String,
    /// If levels have pars, the least that any win scores.
    pub least_par: Option<u64>,
    /// The fields that decide how pieces look.
    pub look: Vec<String>,
    /// The level's own form.
    pub fields: Vec<FormField>,
    pub palette: Vec<PaletteEntry>,
    pub lists: Vec<BodyList>,
    pub map: Option<MapFormat>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PaletteEntry {
    /// Up to 11 columns.
    pub name: String,
    pub about: String,
    /// The list that `ron` is added to; or the table in which it is given a letter of the map.
    pub into: String,
    pub ron: String,
    /// A tile that needs no such letter.
    pub symbol: Option<char>,
    /// It stands in a tile, as a spawn or a coin does, so a map that grows doesn't repeat it.
    pub stands: bool,
    /// Its picture is taken from farther off.
    pub large: bool,
    /// Each one gets a letter of its own, and so properties of its own.
    pub own: bool,
    /// The game doesn't show it, so the workshop shows its letter.
    pub unseen: bool,
}

/// The bodies of one field of a level.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BodyList {
    pub field: String,
    /// Only those that open with this name, such as `Rock`.
    pub head: String,
    pub name: String,
    /// The field is no list, but one point.
    pub spot: Option<BodySpot>,
    /// It may reach past the level's edges.
    pub roams: bool,
    /// Its `to` is tied to a body, and its ends go where their bodies do.
    pub ties: bool,
    /// It has no body to fall with, and settles onto the land.
    pub grounded: bool,
    /// It has an `angle`.
    pub tilts: bool,
    /// The game may not show it, so the workshop outlines it.
    pub unseen: bool,
    pub route: Option<BodyRoute>,
    /// Besides its place and size.
    pub fields: Vec<FormField>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BodySpot {
    /// Where it is if the level doesn't say.
    pub usual: Option<Vec2>,
    /// The corners of what is drawn there, from the point.
    pub corners: (Vec2, Vec2),
}

/// The field that says how a body moves.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum BodyRoute {
    /// `path`: stops, from where it starts.
    Path,
    /// `patrol`: a distance to the right.
    Patrol,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MapFormat {
    pub field: String,
    /// It is a list of sections, and not of rows.
    pub has_sections: bool,
    pub largest: IVec2,
    pub air: char,
    pub ground: char,
    /// The player's. Putting it down moves it.
    pub start: char,
    /// A level can't be without its start, so nothing paints over that.
    pub needs_start: bool,
    /// Pairs of symbols that a mirror swaps.
    pub mirrored: Vec<(char, char)>,
    /// The fields that give letters a meaning.
    pub tables: Vec<String>,
    /// By the name that a letter's meaning opens with.
    pub forms: BTreeMap<String, Vec<FormField>>,
    /// The names of the meanings whose letter `{switch}` stands for, in a palette entry.
    pub switches: Vec<String>,
    pub scenery: Option<SceneryFormat>,
}

/// Each of a level's own sprites joins the palette, unless it is a tile's or the backdrop's.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneryFormat {
    pub field: String,
    pub but: Vec<String>,
    pub backdrop: String,
    /// `{name}` stands for the sprite's.
    pub entry: PaletteEntry,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormField {
    pub label: String,
    /// From the form's subject.
    pub path: String,
    pub is: FieldKind,
    /// What leaving it out means. Choosing this takes it out of the text, with any `within`.
    #[serde(default)]
    pub usual: Option<String>,
    /// The path of what holds it, and what that starts as if it is missing.
    #[serde(default)]
    pub within: Option<(String, String)>,
    /// It is shown only if this path exists.
    #[serde(default)]
    pub needs: Option<String>,
    #[serde(default)]
    pub about: String,
}

#[derive(Clone, Deserialize)]
pub enum FieldKind {
    /// Of so many columns.
    Text(usize),
    /// Any value, typed as it is written.
    Ron,
    /// The least, the most, and one step.
    Number(f32, f32, f32),
    Switch,
    /// Values as they are written.
    OneOf(Vec<String>),
    /// Strings.
    Words(Vec<String>),
    /// The keys of this map in `levels/`, as strings.
    KeysOf(String),
    /// The names of the files in this folder of `levels/`, as strings.
    FilesIn(String),
    /// This field and those are copied from a built-in level.
    Borrowed(Vec<String>),
    /// The map's width (0) or height (1).
    MapSide(usize),
}

impl Toolkit {
    fn load(game: &'static Cartridge) -> Option<Self> {
        let (files, folder) = (game.level_files.as_ref()?, format!("{}/workshop", game.id));
        let mut format: LevelFormat = LEVELS.parse(&format!("{folder}/format.ron"));
        let shared: LevelFormat =
            format.also.as_ref().map(|it| LEVELS.parse(it)).unwrap_or_default();
        format.fields.extend(shared.fields);
        format.palette.extend(shared.palette);
        format.lists.extend(shared.lists);
        Some(Self {
            game,
            files,
            template: LEVELS.get(&format!("{folder}/template.ron"))?.text,
            format,
        })
    }

    pub fn of_game(game: &Cartridge) -> Option<&'static Self> {
        TOOLKITS.iter().find(|toolkit| toolkit.game == game)
    }

    pub fn of_level(source: &Source) -> Result<&'static Self, Problem> {
        let toolkit = Self::of_game(games::of_level(source)?);
        toolkit.ok_or_else(|| Problem::in_file(&source.name, "the workshop can't open this"))
    }
}
