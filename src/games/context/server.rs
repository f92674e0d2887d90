//! What a server tells a cabinet of itself: who is playing, who is watching, and about sound.

use std::collections::BTreeMap;
use std::sync::Arc;

use ratatui::layout::Size;
use serde::{Deserialize, Serialize};

use crate::audio::{Sound, Tune};
use crate::data::Date;
use crate::games::made::GalleryNews;
use crate::gfx::Look;
use crate::script::{Event, Message};
use crate::term::FrameBuffer;

/// It travels as a message for the arcade itself, so that it is recorded like a room's.
#[derive(Serialize, Deserialize)]
pub enum ServerNews {
    Activity(Arc<Activity>),
    /// How many are watching this player.
    Watchers(u32),
    Picture(LivePicture),
    Sound(RemoteSound),
    Gallery(GalleryNews),
    /// The player came to watch.
    Watch,
}

impl ServerNews {
    /// Stands in a message where a game's id would.
    pub const ADDRESS: &str = "arcade";
}

impl From<ServerNews> for Event {
    fn from(news: ServerNews) -> Self {
        Self::Message { game: ServerNews::ADDRESS.to_owned(), message: Message::new(news) }
    }
}

/// The latest of each kind of news, and the player's own say.
#[derive(Default)]
pub struct ServerStatus {
    pub activity: Arc<Activity>,
    pub watchers: u32,
    pub sound: RemoteSound,
    /// Never saved: every visit starts unwatched.
    pub allows_watchers: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RemoteSound {
    pub is_on: bool,
    /// What to connect with, for sound.
    pub command: String,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Activity {
    pub people: u32,
    /// By game.
    pub playing: BTreeMap<String, u32>,
    /// The games that may be watched, in the order that their players came.
    pub live: Vec<LiveGame>,
    /// Newest first.
    pub feats: Vec<RecentFeat>,
}

/// Names one player's visit to watchers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BroadcastId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveGame {
    pub id: BroadcastId,
    pub name: String,
    pub game: String,
    pub daily: Option<Date>,
    pub watchers: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentFeat {
    pub name: String,
    pub game: String,
    /// It follows the name.
    pub text: String,
}

/// How a watcher's terminal shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatcherView {
    pub size: Size,
    pub look: Look,
}

/// A moment of someone else's game. What it shows and plays is left out of recordings.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LivePicture {
    pub of: BroadcastId,
    /// The game and the day, if it shows a daily.
    pub daily: Option<(String, Date)>,
    /// In palette colours. There is none while the player is on a screen that is theirs alone.
    #[serde(skip)]
    pub frame: Option<Arc<FrameBuffer>>,
    /// With its bank.
    #[serde(skip)]
    pub music: Option<(&'static str, Tune)>,
    #[serde(skip)]
    pub effects: Vec<Sound>,
}
