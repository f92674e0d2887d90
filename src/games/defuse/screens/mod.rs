//! The screens: the menus' pages, and the playing of one bomb.

mod career;
mod career_layout;
mod creator;
mod form;
mod hud;
mod laptop;
mod name_row;
mod page;
mod play;
mod profile_editor;
mod resources;
mod results;
mod roster;
mod settings;
mod title;
mod wall;

pub use career::Career;
pub use creator::Creator;
pub use play::Play;
pub use profile_editor::ProfileEditor;
pub use resources::Resources;
pub use roster::Roster;
pub use settings::Settings;
pub use title::Title;
pub use wall::Wall;

use super::save::OperatorId;
use crate::games::ArcadeScreen;

/// Where a screen asks to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Arcade(ArcadeScreen),
    Title,
    Creator,
    Roster,
    Career(OperatorId),
    Wall,
    Settings,
    NewProfile,
    /// The one that is chosen in Settings.
    EditProfile,
    Mission(OperatorId),
    QuickGame,
    /// Another bomb like the one being played.
    Again,
}
