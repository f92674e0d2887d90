//! The screens: the menus' pages, and the playing of one bomb.

mod career;
mod career_layout;
mod creator;
mod debrief;
mod defusal;
mod form;
mod hud;
mod laptop;
mod lesson;
mod name_row;
mod page;
mod play;
mod preparation;
mod profile_editor;
mod resources;
mod results;
mod roster;
mod settings;
mod statistics;
mod tags;
mod title;
mod wall;

pub use career::Career;
pub use creator::Creator;
pub use defusal::Defusal;
pub use play::Play;
pub use preparation::Preparation;
pub use profile_editor::ProfileEditor;
pub use resources::Resources;
pub use roster::Roster;
pub use settings::PreferencesPage;
pub use title::Title;
pub use wall::WallOfFame;

use super::content::BombTool;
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
    /// By way of the choice of a tool, if there is one to make.
    Prepare(OperatorId),
    Mission(OperatorId, Option<BombTool>),
    /// A mission for practice, on the quick game's profile.
    Practise(u32),
    Training,
    /// The briefing of the daily that the game was launched with, or its bomb if that is armed.
    DailyBriefing,
    Daily(BombTool),
    QuickGame,
    /// Another bomb like the one being played.
    Again,
}
