//! Flags that several subcommands share.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Args, ValueEnum};

use crate::data::Date;
use crate::games::{CARTRIDGES, Cartridge};
use crate::gfx::Graphics;
use crate::input::KeyMode;
use crate::script::{HeaderStep, LevelChoice, WhichDaily, parse_option};
use crate::settings::ColorMode;
use crate::store::default_data_dir;

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct Common {
    /// The random seed [default: a fresh one; 0 for scripts]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Where saves and settings are kept [default: the platform's data folder; none for scripts]
    #[arg(long, global = true, value_name = "DIR", env = "GLYPHCADE_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
    /// Particles, shake and post effects
    #[arg(long, global = true, ignore_case = true)]
    effects: Option<Switch>,
    /// Which glyphs carry the pixels [default: auto; half for scripts]
    #[arg(long, global = true, ignore_case = true)]
    graphics: Option<Graphics>,
    /// How many colours to use [default: auto]
    #[arg(long, global = true, ignore_case = true)]
    color: Option<ColorMode>,
    /// Whether key releases are relied on [default: auto; release for scripts]
    #[arg(long, global = true, ignore_case = true)]
    keys: Option<KeyMode>,
    /// The most frames a second [default: 60; 30 over SSH]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(crate::settings::MAX_FPS)))]
    fps: Option<u32>,
    /// No sound
    #[arg(long, global = true)]
    mute: bool,
    /// Write the run as a script; for `serve`, every player's run into this folder
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

impl Common {
    /// What the flags choose: `Start::default().with(common.setups())`.
    pub fn setups(&self) -> Vec<HeaderStep> {
        let choices = [
            self.seed.map(HeaderStep::Seed),
            self.seed.map(|_| HeaderStep::KnownSeed),
            self.effects.map(|switch| HeaderStep::Effects(switch == Switch::On)),
            self.graphics.map(HeaderStep::Graphics),
            self.color.map(HeaderStep::Color),
            self.keys.map(HeaderStep::Keys),
            self.fps.map(HeaderStep::Fps),
            self.mute.then_some(HeaderStep::Mute),
        ];
        choices.into_iter().flatten().collect()
    }

    pub fn data_dir_or_default(&self) -> anyhow::Result<PathBuf> {
        self.data_dir
            .clone()
            .or_else(default_data_dir)
            .context("there is no home folder for saves; pass --data-dir")
    }
}

/// Where in a game to start.
#[derive(Args)]
pub struct LevelArgs {
    /// Go straight into a level, by its number or from a file
    #[arg(long, value_name = "N|FILE")]
    pub level: Option<PathBuf>,
    /// One of the game's own options, such as class=tank
    #[arg(short = 'o', long = "option", value_name = "KEY=VALUE", value_parser = parse_option)]
    options: Vec<(String, String)>,
    /// The challenge of this day [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1, conflicts_with_all = ["level", "options"])]
    pub daily: Option<Option<Date>>,
}

impl LevelArgs {
    pub fn setups(&self) -> anyhow::Result<Vec<HeaderStep>> {
        let named = |name: &PathBuf| LevelChoice::named(&name.to_string_lossy(), Path::new(""));
        let level = self.level.as_ref().map(named).transpose()?;
        let options =
            self.options.iter().cloned().map(|(key, value)| HeaderStep::Option { key, value });
        let daily = self.daily.map(|date| date.map_or(WhichDaily::Todays, WhichDaily::On));
        Ok(level
            .map(HeaderStep::Level)
            .into_iter()
            .chain(daily.map(HeaderStep::Daily))
            .chain(options)
            .collect())
    }
}

/// The game with this id; with none, all.
pub fn chosen_games(id: Option<&str>) -> impl Iterator<Item = &'static Cartridge> {
    let games = CARTRIDGES.iter().copied();
    games.filter(move |game| id.is_none_or(|id| id.eq_ignore_ascii_case(game.id)))
}

/// As many as `--jobs` says, or one a core.
pub fn threads(jobs: Option<NonZero<usize>>) -> usize {
    jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
}

pub fn game_ids() -> PossibleValuesParser {
    PossibleValuesParser::new(
        CARTRIDGES.iter().map(|game| PossibleValue::new(game.id).help(game.title)),
    )
}
