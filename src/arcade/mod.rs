//! One player's running arcade: the cabinet, and the screens that all games share.

mod cabinet;
mod jukebox;
mod launcher;
mod notices;
mod overlay;
mod playback;
mod stage;
mod too_small;

pub use cabinet::{Cabinet, Output};
pub use playback::Playback;

use crate::games::Cartridge;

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
