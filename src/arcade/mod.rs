//! One player's running arcade: the cabinet, and the screens that all games share.

mod cabinet;
mod foreground;
mod icon;
mod jukebox;
mod launcher;
mod notices;
mod overlay;
mod scripted;
mod too_small;

pub use crate::games::Output;
pub use cabinet::Cabinet;

use crate::games::{ArcadeScreen, Cartridge};

/// What one of the arcade's screens asks of the cabinet.
#[derive(Clone, Copy)]
enum Request {
    Play(&'static Cartridge),
    Pause,
    Help,
    Settings,
    Controls,
    Scores,
    /// Closes the top screen.
    Close,
    Restart,
    GameMenu,
    Launcher,
    Quit,
}

impl From<ArcadeScreen> for Request {
    fn from(screen: ArcadeScreen) -> Self {
        match screen {
            ArcadeScreen::Launcher => Self::Launcher,
            ArcadeScreen::Pause => Self::Pause,
            ArcadeScreen::Help => Self::Help,
            ArcadeScreen::Settings => Self::Settings,
            ArcadeScreen::Daily => Self::Launcher,
            ArcadeScreen::Scores => Self::Scores,
        }
    }
}
