//! All that the arcade knows of a game without running it.

use super::made::Sketch;
use super::rooms::RoomServer;
use super::{
    Balance, Board, Context, Daily, DailyCard, DrawContext, Game, Launch, LaunchError, Reel,
};
use crate::data::{LEVELS, Problem, Source};
use crate::input::Control;
use crate::script::{HeaderStep, LevelChoice, Replay};
use crate::store::{Format, Saves};

type LaunchFn = fn(&Launch, &mut Context) -> Result<Box<dyn Game>, LaunchError>;
type Sketcher = fn(&Source) -> Result<Box<dyn Sketch>, Problem>;
type ReplayReader = fn(&Replay, DrawContext) -> Option<Box<dyn Reel>>;

pub struct Cartridge {
    /// Names the game in commands, and its folders in `levels/` and `sounds/`.
    pub id: &'static str,
    pub title: &'static str,
    /// At most 19 columns.
    pub tagline: &'static str,
    /// Rows of palette letters, at most 8 wide and 5 high.
    pub icon: &'static [&'static str],
    pub help: Help,
    pub saves: &'static [Format],
    pub boards: &'static [Board],
    /// Every name that [`Game::screen`] can give.
    pub screens: &'static [&'static str],
    /// Every `kind` that the state's entities can have.
    pub entity_kinds: &'static [&'static str],
    /// The keys that `-o` takes.
    pub options: &'static [&'static str],
    /// `--level` takes 1 to this.
    pub levels: u32,
    pub level_files: Option<LevelFiles>,
    /// The levels whose scripts the launcher shows, best first.
    pub demos: &'static [u32],
    /// Starts the game. The level's number and the options' keys have been checked.
    pub launch: LaunchFn,
    pub summary: fn(&Saves) -> Summary,
    /// Finds a script that wins, usually through a [`SolverRun`](super::SolverRun). The header
    /// names the game and the level, and any seed or key mode that the script must keep to.
    pub solve: fn(header: &[HeaderStep]) -> Result<String, String>,
    /// Plays the model players, prints their table and holds them to their bounds.
    pub balance: fn(&mut Balance),
    /// Announces a day's challenge. It must be quick: the calendar calls it at every step.
    pub daily: Option<fn(Daily) -> DailyCard>,
    /// [`reel_of`](super::reel_of) the game's [`Rerun`](super::Rerun).
    pub replays: Option<ReplayReader>,
    pub rooms: Option<fn(seed: u64) -> Box<dyn RoomServer>>,
}

pub struct Help {
    /// Up to three lines of 70 columns.
    pub goal: &'static str,
    /// Controls that can't be rebound, such as the mouse: how, and what for (up to 21 columns).
    pub gestures: &'static [(&'static str, &'static str)],
    /// Labels are up to 21 columns.
    pub controls: &'static [Control],
    /// Whether the player walks, so that the keyboard scheme matters.
    pub walks: bool,
}

pub struct LevelFiles {
    /// The name before a level file's outermost bracket.
    pub root_name: &'static str,
    pub builtin: fn() -> Vec<Source>,
    /// All that is wrong with a file, each with its place and what to do.
    pub check: fn(&Source) -> Vec<Problem>,
    /// For the workshop, which finds its palette and template in `levels/<id>/workshop/`.
    pub sketch: Sketcher,
}

/// A player's standing, for the launcher.
pub struct Summary {
    pub best: u64,
    /// Such as `7/18 levels`; at most 22 columns.
    pub progress: String,
    /// Whether anything was won, made or saved on purpose. A full server may drop saves without.
    pub has_progress: bool,
}

impl Cartridge {
    /// Refuses what no game need look at.
    pub fn check(&self, launch: &Launch) -> Result<(), LaunchError> {
        let Cartridge { title, levels, options, .. } = *self;
        let unknown = launch.option_keys().find(|key| !options.contains(key));
        Err(LaunchError::Usage(match (&launch.level, unknown) {
            _ if launch.daily.is_some() && self.daily.is_none() => {
                format!("{title} has no daily challenge")
            }
            _ if launch.daily.is_some() && (launch.level.is_some() || launch.has_options()) => {
                "a daily challenge is the same for everyone, so it takes no level or option"
                    .to_owned()
            }
            (Some(LevelChoice::Number(level)), _) if !(1..=levels).contains(level) => {
                format!("{title} has no level {level}; its levels are 1 to {levels}")
            }
            (Some(LevelChoice::File(_)), _) if self.level_files.is_none() => {
                format!("{title} has no level files")
            }
            (_, Some(key)) if options.is_empty() => {
                format!("{title} has no option `{key}`, nor any other")
            }
            (_, Some(key)) => {
                format!("{title} has no option `{key}`; its options are {}", options.join(", "))
            }
            _ => return Ok(()),
        }))
    }

    /// Whether a published level's board takes results: not if a known seed keeps them off the
    /// game's own.
    pub fn ranks_levels(&self, is_seed_known: bool) -> bool {
        !is_seed_known || self.boards.iter().all(|board| !board.id.needs_secret_seed)
    }

    /// Where a level's winning script lies in `levels/`.
    pub fn script_path(&self, level: u32) -> String {
        format!("{}/{level:02}.play", self.id)
    }

    pub fn script(&self, level: u32) -> Option<Source> {
        LEVELS.get(&self.script_path(level))
    }
}

impl PartialEq for Cartridge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
