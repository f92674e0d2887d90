//! The screens: the title, those round a solo match, and those of a server's rooms.

mod backdrop;
mod briefing;
mod choices;
mod class_select;
mod cutscene;
mod dashboard;
mod hud;
mod ladder;
mod markers;
mod online;
mod panels;
mod perk_choice;
mod play;
mod recap;
mod results;
mod solo;
mod stakes;
mod title;

use strum::{IntoStaticStr, VariantNames};

pub use briefing::Briefing;
pub use choices::{Choices, Mode};
pub use class_select::ClassSelect;
pub use cutscene::Cutscene;
pub use ladder::Ladder;
pub use markers::MARKED_WITHIN;
pub use online::{Online, SharedPlay, request};
pub use perk_choice::PerkChoice;
pub use play::Play;
pub use results::Results;
pub use solo::SoloMatch;
pub use stakes::Stakes;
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
    /// Another of the match that is on show.
    Again,
    /// The circuit between matches, and its next match.
    Circuit,
    Round,
    Continue,
    Resume(Box<ResumePoint>),
    Play,
    Closing,
    Recap,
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
    Circuit,
    Perks,
    Briefing,
    Lobby,
    Room,
    Watching,
    Standings,
}
