//! The screens. Each says where it wants to [`Go`], and `game.rs` takes the player there.

mod closing;
mod cover;
mod hud;
mod keys;
mod level_grid;
mod play;
mod results;
mod title;

pub use closing::Closing;
pub use play::Play;
pub use title::Title;

use super::content::campaign::Campaign;
use crate::games::ArcadeScreen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Title,
    Level(u32),
    Restart,
    /// On from a won level.
    Next,
    Closing(Campaign),
    Arcade(ArcadeScreen),
}
