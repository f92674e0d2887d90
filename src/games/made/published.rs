//! Levels that players have published on a server, and all that passes about them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level::{LevelKey, MadeLevel};
use crate::data::Date;
use crate::games::boards::{BoardId, Boards};

/// A server never gives the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublishedId(pub u32);

/// Which of a game's published levels, in which order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Category {
    New,
    Liked,
    /// Those of the player who asks.
    Own,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GalleryQuery {
    pub game: String,
    pub category: Category,
    /// From 0.
    pub page: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct GalleryPage {
    pub query: GalleryQuery,
    /// The query's page, or the last if there aren't so many.
    pub number: u32,
    /// On all its pages.
    pub total: u32,
    pub listings: Vec<Listing>,
    pub allows_publishing: bool,
}

/// A published level as one player sees it in a list. Its words are plain text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub id: PublishedId,
    pub key: LevelKey,
    pub title: String,
    pub author: String,
    pub date: Date,
    pub likes: u32,
    pub is_own: bool,
    pub is_liked: bool,
    pub origin: Option<RemixOrigin>,
}

/// The level that a remix began as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemixOrigin {
    Published { title: String, author: String },
    Gone,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct OpenedLevel {
    pub id: PublishedId,
    pub level: MadeLevel,
    /// Only its own, with the row of the player who asked.
    pub boards: Boards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GalleryRequest {
    List(GalleryQuery),
    Open(PublishedId),
    Like { id: PublishedId, is_liked: bool },
    Withdraw(PublishedId),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum GalleryNews {
    Page(Arc<GalleryPage>),
    Opened(Arc<OpenedLevel>),
    /// With why not, in words for the player.
    Publication(Result<PublishedId, String>),
    /// What was asked couldn't be done, so the player's list may be out of date.
    Refusal(String),
}

impl PublishedId {
    pub fn board(self) -> BoardId {
        BoardId::PUBLISHED.level(self.0)
    }

    /// The level whose board is saved under `key`.
    pub fn of_board(key: &str) -> Option<Self> {
        let id = Self(key.rsplit_once('.')?.1.parse().ok()?);
        (id.board().key() == key).then_some(id)
    }
}

impl GalleryQuery {
    pub fn first_page(game: &str, category: Category) -> Self {
        Self { game: game.to_owned(), category, page: 0 }
    }
}

impl GalleryPage {
    pub const LENGTH: u32 = 50;

    /// How many pages so many levels fill. An empty category has one.
    pub fn count_for(total: u32) -> u32 {
        total.div_ceil(Self::LENGTH).max(1)
    }

    pub fn count(&self) -> u32 {
        Self::count_for(self.total)
    }
}
