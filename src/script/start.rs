//! The one value that a cabinet starts from, and the steps that spell it out.

use std::collections::BTreeMap;

use ratatui::layout::Size;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::EditTarget;
use crate::data::{Date, Source};
use crate::gfx::Graphics;
use crate::input::KeyMode;
use crate::settings::{ColorMode, Flags};
use crate::store::Saves;

/// The one version whose recordings have no `version` step.
const UNNAMED_VERSION: &str = "0.1.0";

#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub seed: u64,
    /// Someone chose the seed, so what it spoils isn't ranked.
    pub is_seed_known: bool,
    pub size: Size,
    pub flags: Flags,
    pub saves: Saves,
    /// With none, the launcher.
    pub game: Option<String>,
    /// With none, the game's title.
    pub level: Option<LevelChoice>,
    pub options: BTreeMap<String, String>,
    pub player: Player,
    pub today: Today,
    /// For a recording, the version that made it.
    pub recorded_by: Option<String>,
    /// With no game, the list of that day's challenges.
    pub daily: Option<WhichDaily>,
    /// Start in the workshop.
    pub edit: Option<EditTarget>,
}

/// The date, as the host gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Today {
    pub date: Date,
    /// On a server, a hash of its secret and the date; elsewhere 0.
    pub salt: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhichDaily {
    Todays,
    On(Date),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelChoice {
    /// A built-in level, counted from 1.
    Number(u32),
    File(Source),
}

/// Empty for the one player of a local arcade.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// Plain text, for other players' screens; empty for a local player.
    pub name: String,
    pub seat: Seat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Seat {
    #[default]
    Local,
    /// Over SSH, with saves of their own.
    Member,
    /// Over SSH, with nothing kept.
    Guest,
}

impl Seat {
    pub fn is_remote(self) -> bool {
        self != Self::Local
    }
}

/// A step that may only stand at the top of a script.
#[derive(Clone, Debug, PartialEq)]
pub enum HeaderStep {
    Game(String),
    Level(LevelChoice),
    Seed(u64),
    KnownSeed,
    Today(Today),
    Daily(WhichDaily),
    Edit(EditTarget),
    Size(Size),
    Option {
        key: String,
        value: String,
    },
    Keys(KeyMode),
    Graphics(Graphics),
    Color(ColorMode),
    Effects(bool),
    Fps(u32),
    Mute,
    Player(Player),
    /// The script holds all that its run started from, so no data folder is read or written.
    Recording,
    /// Of the Glyphcade that made the recording.
    Version(String),
    /// What `glyphcade test` runs the script at: every size in every mode.
    Across(Vec<Size>, Vec<Graphics>),
    /// The run had a data folder, so a save is confirmed only by a `written` step.
    Stored,
    /// One more line of a saved document.
    Save {
        name: String,
        line: String,
    },
}

impl Default for Start {
    fn default() -> Self {
        Self {
            seed: 0,
            is_seed_known: false,
            size: Size::new(80, 24),
            flags: Flags::default(),
            saves: Saves::default(),
            game: None,
            level: None,
            options: BTreeMap::new(),
            player: Player::default(),
            today: Today::default(),
            recorded_by: None,
            daily: None,
            edit: None,
        }
    }
}

impl Start {
    /// As a script starts unless it says otherwise.
    pub fn scripted() -> Self {
        Self {
            flags: Flags { keys: Some(KeyMode::Release), ..Flags::default() },
            ..Self::default()
        }
    }

    pub fn with(mut self, setups: impl IntoIterator<Item = HeaderStep>) -> Self {
        let mut documents = BTreeMap::<String, String>::new();
        let (mut today, mut daily) = (None, None);
        for setup in setups {
            match setup {
                HeaderStep::Game(id) => self.game = Some(id),
                HeaderStep::Level(level) => self.level = Some(level),
                HeaderStep::Seed(seed) => self.seed = seed,
                HeaderStep::KnownSeed => self.is_seed_known = true,
                HeaderStep::Today(given) => today = Some(given),
                HeaderStep::Daily(which) => daily = Some(which),
                HeaderStep::Edit(target) => self.edit = Some(target),
                HeaderStep::Size(size) => self.size = size,
                HeaderStep::Option { key, value } => drop(self.options.insert(key, value)),
                HeaderStep::Keys(mode) => self.flags.keys = Some(mode),
                HeaderStep::Graphics(graphics) => self.flags.graphics = Some(graphics),
                HeaderStep::Color(color) => self.flags.color = Some(color),
                HeaderStep::Effects(on) => self.flags.effects = Some(on),
                HeaderStep::Fps(fps) => self.flags.fps = Some(fps),
                HeaderStep::Mute => self.flags.mute = true,
                HeaderStep::Player(player) => self.player = player,
                HeaderStep::Recording => {
                    self.flags.keys = None;
                    self.recorded_by.get_or_insert(UNNAMED_VERSION.to_owned());
                }
                HeaderStep::Version(version) => self.recorded_by = Some(version),
                HeaderStep::Across(..) => {}
                HeaderStep::Stored => self.saves.has_store = true,
                HeaderStep::Save { name, line } => {
                    documents.entry(name).or_default().extend([&line, "\n"])
                }
            }
        }
        documents.into_iter().for_each(|(name, text)| self.saves.insert(&name, text));
        // A daily is played on its own day, unless a header or a host says what day it is.
        if let Some(WhichDaily::On(date)) = daily {
            self.today.date = date;
        }
        (self.today, self.daily) = (today.unwrap_or(self.today), daily.or(self.daily));
        self
    }

    pub fn daily_date(&self) -> Option<Date> {
        self.daily.map(|which| match which {
            WhichDaily::Todays => self.today.date,
            WhichDaily::On(date) => date,
        })
    }

    /// The steps that make this start from the default one.
    pub fn setups(&self) -> Vec<HeaderStep> {
        let Flags { graphics, color, effects, keys, fps, mute } = self.flags;
        let choices = [
            self.game.clone().map(HeaderStep::Game),
            self.level.clone().map(HeaderStep::Level),
            self.edit.clone().map(HeaderStep::Edit),
            self.daily_date().map(|date| HeaderStep::Daily(WhichDaily::On(date))),
            (self.today != Today::default() || self.daily.is_some())
                .then_some(HeaderStep::Today(self.today)),
            Some(HeaderStep::Seed(self.seed)),
            self.is_seed_known.then_some(HeaderStep::KnownSeed),
            Some(HeaderStep::Size(self.size)),
            keys.map(HeaderStep::Keys),
            graphics.map(HeaderStep::Graphics),
            color.map(HeaderStep::Color),
            effects.map(HeaderStep::Effects),
            fps.map(HeaderStep::Fps),
            mute.then_some(HeaderStep::Mute),
            self.saves.has_store.then_some(HeaderStep::Stored),
            self.player.seat.is_remote().then(|| HeaderStep::Player(self.player.clone())),
        ];
        let options =
            self.options.clone().into_iter().map(|(key, value)| HeaderStep::Option { key, value });
        let saves = self.saves.iter().flat_map(|(name, text)| {
            text.lines()
                .map(move |line| HeaderStep::Save { name: name.to_owned(), line: line.to_owned() })
        });
        choices.into_iter().flatten().chain(options).chain(saves).collect()
    }
}
