//! The choices that the command line's flags make.

use std::path::{Path, PathBuf};

use ratatui::layout::Size;

use super::{Arcade, ColorMode, Error, Graphics, KeyMode};
use crate::data::{MAX_FILE_BYTES, Source};
use crate::hosts::script::golden::GoldenFiles;
use crate::hosts::script::{Outlets, RunOptions, SaveSource, read_whole, start};
use crate::script::{EditTarget, HeaderStep, LevelChoice, Script, WhichDaily};

/// How an [`Arcade`] starts. Unless told otherwise: in the launcher, at 80x24 in truecolor, with seed 0,
/// key releases, and no saves. What is chosen here wins over a script's header.
///
/// ```
/// use glyphcade::testing::{ColorMode, Setup};
///
/// let mut arcade = Setup::new().size(120, 40).color(ColorMode::Mono).start()?;
/// assert_eq!(arcade.state()["screen"], "launcher");
/// assert_eq!(arcade.frame().text().lines().count(), 40);
/// # Ok::<(), glyphcade::testing::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Setup {
    choices: Vec<HeaderStep>,
    level_file: Option<PathBuf>,
    edited_file: Option<PathBuf>,
    daily: Option<String>,
    saves: SaveSource,
    png_dir: Option<PathBuf>,
}

impl Setup {
    /// In the launcher, or wherever a script's header says.
    pub fn new() -> Self {
        Self::default()
    }

    /// In the game with this id, as `play GAME`.
    pub fn game(id: &str) -> Self {
        Self::new().choose(HeaderStep::Game(id.to_owned()))
    }

    /// `--level N`.
    pub fn level(self, number: u32) -> Self {
        Self { level_file: None, ..self.choose(HeaderStep::Level(LevelChoice::Number(number))) }
    }

    /// `--level FILE`.
    pub fn level_file(self, path: impl Into<PathBuf>) -> Self {
        Self { level_file: Some(path.into()), ..self }
    }

    /// `--level FILE`, for a level that the test holds as text.
    pub fn level_text(self, text: &str) -> Self {
        Self {
            level_file: None,
            ..self.choose(HeaderStep::Level(LevelChoice::File(Source::new("level.ron", text))))
        }
    }

    /// `--edit FILE`: in the workshop on that file, which Ctrl-S writes. If it doesn't exist, it
    /// starts from the game's template.
    pub fn edit(self, path: impl Into<PathBuf>) -> Self {
        Self { edited_file: Some(path.into()), ..self }
    }

    /// `--daily YYYY-MM-DD`.
    pub fn daily(self, date: &str) -> Self {
        Self { daily: Some(date.to_owned()), ..self }
    }

    /// `-o KEY=VALUE`.
    pub fn option(self, key: &str, value: impl ToString) -> Self {
        self.choose(HeaderStep::Option { key: key.to_lowercase(), value: value.to_string() })
    }

    /// `--seed N`.
    pub fn seed(self, seed: u64) -> Self {
        self.choose(HeaderStep::Seed(seed))
    }

    /// `--size COLUMNSxROWS`.
    pub fn size(self, columns: u16, rows: u16) -> Self {
        self.choose(HeaderStep::Size(Size::new(columns, rows)))
    }

    /// `--effects on|off`.
    pub fn effects(self, on: bool) -> Self {
        self.choose(HeaderStep::Effects(on))
    }

    /// `--graphics`.
    pub fn graphics(self, graphics: Graphics) -> Self {
        self.choose(HeaderStep::Graphics(graphics))
    }

    /// `--color`.
    pub fn color(self, color: ColorMode) -> Self {
        self.choose(HeaderStep::Color(color))
    }

    /// `--keys`.
    pub fn keys(self, keys: KeyMode) -> Self {
        self.choose(HeaderStep::Keys(keys))
    }

    /// `--data-dir DIR`: load from this folder, and save to it.
    pub fn data_dir(self, dir: impl Into<PathBuf>) -> Self {
        Self { saves: SaveSource::DataDir(dir.into()), ..self }
    }

    /// `--saves DIR`: start from a copy of these saves, and leave them unchanged.
    pub fn saves(self, dir: impl Into<PathBuf>) -> Self {
        Self { saves: SaveSource::CopyOf(dir.into()), ..self }
    }

    /// `--png-dir DIR`: the only folder that `png` steps may write in, in place of the current one.
    pub fn png_dir(self, dir: impl Into<PathBuf>) -> Self {
        Self { png_dir: Some(dir.into()), ..self }
    }

    /// The arcade at tick 0.
    pub fn start(self) -> Result<Arcade, Error> {
        self.play("")
    }

    /// The arcade after a whole script, header included.
    pub fn play(self, script: &str) -> Result<Arcade, Error> {
        self.play_script(Script::parse(&Source::new("script", script)).map_err(Error::of)?)
    }

    /// The arcade after the script or recording in a file.
    pub fn play_file(self, path: impl AsRef<Path>) -> Result<Arcade, Error> {
        self.play_script(read_whole(path.as_ref()).map_err(Error::of)?)
    }

    fn play_script(mut self, Script { name, steps }: Script) -> Result<Arcade, Error> {
        if let Some(path) = &self.level_file {
            self.choices.push(HeaderStep::Level(LevelChoice::File(
                Source::read(path, MAX_FILE_BYTES).map_err(Error::of)?,
            )));
        }
        if let Some(path) = &self.edited_file {
            self.choices.push(HeaderStep::Edit(EditTarget::read(path).map_err(Error::of)?));
        }
        if let Some(date) = &self.daily {
            self.choices.push(HeaderStep::Daily(WhichDaily::On(date.parse().map_err(Error::of)?)));
        }
        let outlets = Outlets {
            png_dir: self.png_dir,
            level_file: self.edited_file,
            goldens: GoldenFiles::beside(Path::new(&name)),
            ..Outlets::default()
        };
        let options = RunOptions { overrides: self.choices, saves: self.saves, outlets };
        let mut steps = steps.into_iter().map(Ok).peekable();
        let mut session = start(&name, &mut steps, options).map_err(Error::of)?;
        session.run(&name, steps, &mut std::io::sink()).map_err(Error::of)?;
        Ok(Arcade::new(session))
    }

    fn choose(mut self, choice: HeaderStep) -> Self {
        self.choices.push(choice);
        self
    }
}
