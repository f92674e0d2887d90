//! The screens: the menus' pages, and the playing of one bomb.

mod card;
mod creator;
mod dossier;
mod laptop;
mod main_menu;
mod name_row;
mod play;
mod profile_editor;
mod roster;
mod settings;
mod wall;

pub use creator::Creator;
pub use dossier::Dossier;
pub use main_menu::MainMenu;
pub use play::{Play, state};
pub use profile_editor::ProfileEditor;
pub use roster::Roster;
pub use settings::SettingsPage;
pub use wall::Wall;

use super::career::OperatorId;
use super::kit::Kit;
use super::rules::Profile;
use crate::games::{ArcadeScreen, Context, DrawContext, Pace};
use crate::input::InputEvent;
use crate::ui::Surface;

/// Where a screen asks to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Go {
    Arcade(ArcadeScreen),
    Menu,
    Creator,
    Roster,
    Dossier(OperatorId),
    Wall,
    Settings,
    /// A custom profile, or none for a new one.
    EditProfile(Option<Profile>),
    Mission(OperatorId),
    QuickGame,
    /// Another bomb like the one being played.
    Again,
}

/// A screen with no bomb on it.
pub trait Page: Send {
    /// The state's `screen`.
    fn name(&self) -> &'static str;

    fn input(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) -> Option<Go>;

    fn draw(&self, surface: &mut Surface, kit: &Kit, ctx: DrawContext);

    /// Where Esc leads.
    fn parent(&self) -> Go {
        Go::Menu
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn takes_text(&self) -> bool {
        false
    }
}
