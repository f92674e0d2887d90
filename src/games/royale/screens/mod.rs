//! The screens: the title, those round a solo match, and those of a server's rooms.

mod backdrop;
mod choices;
mod class_select;
mod cutscene;
mod dashboard;
mod hud;
mod lobby;
mod panels;
mod play;
mod results;
mod room;
mod shared_play;
mod standings;
mod title;

use strum::{IntoStaticStr, VariantNames};

pub use choices::Choices;
pub use class_select::ClassSelect;
pub use cutscene::Cutscene;
pub use lobby::RoomList;
pub use play::Play;
pub use results::Results;
pub use room::RoomMenu;
pub use shared_play::SharedPlay;
pub use standings::Standings;
pub use title::Title;

use super::content::Class;
use super::online::{ClientMessage, RoomInfo};
use super::save::ResumePoint;
use crate::games::rooms::Message;
use crate::games::{ArcadeScreen, Context};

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
    Lobby(Vec<RoomInfo>),
    Room(RoomInfo),
    SharedPlay(Box<SharedPlay>),
    Standings,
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

/// Asks something of the server. It leads nowhere yet: the answer will.
pub fn request(message: ClientMessage, ctx: &mut Context) -> Option<Go> {
    ctx.send(Message::new(message));
    None
}
