//! One player's running arcade: the cabinet, and the screens that all games share.

mod activity;
mod cabinet;
mod foreground;
mod game_list;
mod icon;
mod jukebox;
mod key_clicks;
mod launcher;
mod notices;
mod on_air;
mod overlay;
mod scripted;
mod too_small;
pub mod workshop;

pub use crate::games::Output;
pub use cabinet::Cabinet;

use crate::data::Date;
use crate::games::{ArcadeScreen, Cartridge, Launch};
use crate::script::ReplayId;

/// What one of the arcade's screens asks of the cabinet.
#[derive(Clone)]
enum Request {
    Play(&'static Cartridge),
    /// A daily or a race.
    Launch(&'static Cartridge, Box<Launch>),
    Pause,
    Help,
    Settings,
    Controls,
    Scores(BoardSet),
    /// With no date, today's.
    Daily(Option<Date>),
    Achievements,
    MadeLevels,
    /// With a level's text, on a copy of that level.
    Workshop(Option<String>),
    Watch,
    /// Lets others watch, or stops them.
    ToggleWatchers,
    Replay {
        game: &'static Cartridge,
        id: ReplayId,
        label: String,
    },
    /// Closes the top screen.
    Close,
    Restart,
    GameMenu,
    LeaveDaily,
    Launcher,
    Quit,
}

#[derive(Clone, Copy)]
enum BoardSet {
    /// Those that the games keep for good.
    Standing,
    /// The dailies' boards for that day and its week, opened at this game.
    OfDay(Date, &'static Cartridge),
}

impl From<ArcadeScreen> for Request {
    fn from(screen: ArcadeScreen) -> Self {
        match screen {
            ArcadeScreen::Launcher => Self::Launcher,
            ArcadeScreen::Pause => Self::Pause,
            ArcadeScreen::Help => Self::Help,
            ArcadeScreen::Settings => Self::Settings,
            ArcadeScreen::MadeLevels => Self::MadeLevels,
            ArcadeScreen::Daily => Self::LeaveDaily,
            ArcadeScreen::Scores => Self::Scores(BoardSet::Standing),
        }
    }
}
