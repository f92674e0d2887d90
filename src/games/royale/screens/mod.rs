//! The screens: the title, those round a solo match, and those of a server's rooms.

mod backdrop;
mod choices;
mod class_select;
mod cutscene;
mod dashboard;
mod hud;
mod online;
mod panels;
mod play;
mod results;
mod title;

use strum::{IntoStaticStr, VariantNames};

pub use choices::Choices;
pub use class_select::ClassSelect;
pub use cutscene::Cutscene;
pub use online::{Online, SharedPlay, request};
pub use play::Play;
pub use results::Results;
pub use title::Title;

use super::content::Class;
use super::online::ClientMessage;
use super::save::ResumePoint;
use crate::games::ArcadeScreen;

/// Where a screen leads.
pub enum Go {
    Title,
    ClassSelect,
    /// A new match, with its cutscene or without.
    Opening(Class),
    Start(Class),
    Continue,
    Resume(Box<ResumePoint>),
    Play,
    Closing,
    Results,
    /// To a server's rooms, asking this first.
    Online(ClientMessage),
    Arcade(ArcadeScreen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ScreenId {
    Menu,
    ClassSelect,
    Cutscene,
    Playing,
    Won,
    Lost,
    Lobby,
    Room,
    Watching,
    Standings,
}
