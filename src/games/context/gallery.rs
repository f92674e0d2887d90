//! Asking a server about its published levels, and the latest of its answers.

use std::sync::Arc;

use super::{Context, DrawContext, SharedRequest};
use crate::games::boards::Ranking;
use crate::games::made::{GalleryNews, GalleryRequest, MadeBests, MadeLevel};
use crate::games::made::{GalleryPage, GalleryQuery, OpenedLevel, PublishedId};
use crate::script::Seat;

#[derive(Default)]
pub struct Gallery {
    /// The last that was asked, which is asked again after a change.
    query: Option<GalleryQuery>,
    page: Option<Arc<GalleryPage>>,
    opened: Option<Arc<OpenedLevel>>,
    is_publishing: bool,
}

impl Context {
    /// [`DrawContext::gallery_page`] gives the answer once it has come.
    pub fn list_published(&mut self, query: GalleryQuery) {
        self.gallery.query = Some(query);
        self.list_again();
    }

    /// [`DrawContext::opened_level`] gives the answer once it has come.
    pub fn open_published(&mut self, id: PublishedId) {
        self.shared.push(SharedRequest::Gallery(GalleryRequest::Open(id)));
    }

    /// Likes a level, or withdraws one.
    pub fn change_published(&mut self, change: GalleryRequest) {
        self.share(SharedRequest::Gallery(change));
        self.list_again();
    }

    /// Does nothing while [`DrawContext::bar_to_publishing`] gives a reason. With `is_ranked`, the
    /// maker's best is the first row of the level's board.
    pub fn publish(&mut self, level: MadeLevel, is_ranked: bool) {
        if self.for_draw().bar_to_publishing(&level).is_none() {
            let score = self.saves.get::<MadeBests>().best(level.key()).filter(|_| is_ranked);
            self.gallery.is_publishing = true;
            self.share(SharedRequest::Publish { level, score });
        }
    }

    pub fn rank_published(&mut self, id: PublishedId, score: u64) {
        self.rank(id.board(), Ranking { score, ..Ranking::default() });
    }

    /// For the cabinet.
    pub fn hear_gallery(&mut self, news: &GalleryNews) {
        match news {
            GalleryNews::Page(page) => self.gallery.page = Some(page.clone()),
            GalleryNews::Opened(opened) => self.gallery.opened = Some(opened.clone()),
            GalleryNews::Publication(outcome) => {
                self.gallery.is_publishing = false;
                match outcome {
                    Ok(_) => {
                        self.notify("Published. Everyone here can play it now.");
                        self.announce("published a level");
                    }
                    Err(why) => self.notify(format!("Not published: {why}.")),
                }
                self.list_again();
            }
            GalleryNews::Refusal(why) => {
                self.notify(why);
                self.list_again();
            }
        }
    }

    fn list_again(&mut self) {
        let request = self.gallery.query.clone().map(GalleryRequest::List);
        self.shared.extend(request.map(SharedRequest::Gallery));
    }
}

impl<'a> DrawContext<'a> {
    pub fn gallery_page(self, query: &GalleryQuery) -> Option<&'a Arc<GalleryPage>> {
        self.0.gallery.page.as_ref().filter(|page| page.query == *query)
    }

    pub fn opened_level(self, id: PublishedId) -> Option<&'a OpenedLevel> {
        self.0.gallery.opened.as_deref().filter(|opened| opened.id == id)
    }

    /// Whether the server has yet to say what became of a level.
    pub fn is_publishing(self) -> bool {
        self.0.gallery.is_publishing
    }

    /// Why the player can't offer `level`. The server may have reasons of its own.
    pub fn bar_to_publishing(self, level: &MadeLevel) -> Option<&'static str> {
        let gallery = &self.0.gallery;
        if self.player().seat != Seat::Member {
            Some("Only a player with a key can publish.")
        } else if gallery.page.as_ref().is_some_and(|page| !page.allows_publishing) {
            Some("The host has turned publishing off.")
        } else if self.saved::<MadeBests>().best(level.key()).is_none() {
            Some("To publish it, first win it as it is now.")
        } else {
            gallery.is_publishing.then_some("The server is still checking a level.")
        }
    }
}
