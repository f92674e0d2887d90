//! Browsing one category of a server's published levels.

use std::sync::Arc;

use super::parts::{ListChoice, ListOutcome};
use super::question::PendingChange;
use crate::arcade::Request;
use crate::arcade::workshop::LevelPicture;
use crate::games::made::{
    Category, GalleryPage, GalleryQuery, GalleryRequest, Listing, PublishedId,
};
use crate::games::{Cartridge, Context, Launch};
use crate::input::{Key, PadButton};
use crate::script::Seat;
use crate::ui::{Action, Turn};

pub struct PublishedLevels {
    game: &'static Cartridge,
    pub query: GalleryQuery,
    /// None until the server has answered.
    pub page: Option<Arc<GalleryPage>>,
    pub chosen: usize,
    pub picture: LevelPicture,
    /// The level whose text and board were last asked for.
    asked: Option<PublishedId>,
    /// What to do with it when it comes.
    purpose: Option<LevelPurpose>,
}

#[derive(Clone, Copy)]
enum LevelPurpose {
    Play,
    Remix,
}

impl PublishedLevels {
    pub fn open(game: &'static Cartridge, category: Category, ctx: &mut Context) -> Self {
        let (query, picture) =
            (GalleryQuery::first_page(game.id, category), LevelPicture::default());
        ctx.list_published(query.clone());
        Self { game, query, page: None, chosen: 0, picture, asked: None, purpose: None }
    }

    pub fn listings(&self) -> &[Listing] {
        self.page.as_ref().map_or(&[], |page| &page.listings)
    }

    pub fn listing(&self) -> Option<&Listing> {
        self.listings().get(self.chosen)
    }

    /// For the board and the likes as they are now.
    pub fn ask_again(&mut self, ctx: &mut Context) {
        self.asked.into_iter().for_each(|id| ctx.open_published(id));
        ctx.list_published(self.query.clone());
    }

    /// Takes in what has come, and asks for what is missing.
    pub fn follow(&mut self, ctx: &mut Context) -> Option<Request> {
        if let Some(page) = ctx.for_draw().gallery_page(&self.query) {
            let id = self.listing().map(|listing| listing.id);
            let moved = page.listings.iter().position(|listing| Some(listing.id) == id);
            self.chosen = moved.unwrap_or(self.chosen.min(page.listings.len().saturating_sub(1)));
            self.page = Some(page.clone());
        }
        let listing = self.listing()?.clone();
        if self.asked.replace(listing.id) != Some(listing.id) {
            (self.picture, self.purpose) = (LevelPicture::default(), None);
            ctx.open_published(listing.id);
        }
        let level = &ctx.for_draw().opened_level(listing.id)?.level;
        Some(match self.purpose.take()? {
            LevelPurpose::Play => {
                Request::Launch(self.game, Box::new(Launch::published(level, listing.id)))
            }
            LevelPurpose::Remix => Request::Workshop(Some(level.remixed(&listing).text)),
        })
    }

    pub fn actions(&self) -> Vec<Action<ListChoice>> {
        let Some(listing) = self.listing() else { return Vec::new() };
        let like = if listing.is_liked { "Unlike" } else { "Like" };
        let mut actions = ListChoice::playing();
        actions.push(match listing.is_own {
            true => Action::new(ListChoice::Withdraw, Key::Char('x'), PadButton::North, "Withdraw"),
            false => Action::new(ListChoice::Like, Key::Char('l'), PadButton::North, like),
        });
        actions.push(Action::new(ListChoice::Remix, Key::Char('r'), PadButton::West, "Remix"));
        actions
    }

    pub fn act(&mut self, choice: ListChoice, ctx: &mut Context) -> Option<ListOutcome> {
        let listing = self.listing()?.clone();
        let sound = match choice {
            ListChoice::Move(turn) => {
                self.step(turn, ctx);
                "move"
            }
            ListChoice::Pick(row) => {
                self.chosen = row;
                "move"
            }
            ListChoice::Play => {
                self.purpose = Some(LevelPurpose::Play);
                "choose"
            }
            ListChoice::Remix => {
                self.purpose = Some(LevelPurpose::Remix);
                "choose"
            }
            ListChoice::Like if ctx.player().seat != Seat::Member => {
                ctx.notify("Only a player with a key can like a level.");
                "denied"
            }
            ListChoice::Like => {
                let (id, is_liked) = (listing.id, !listing.is_liked);
                ctx.change_published(GalleryRequest::Like { id, is_liked });
                "adjust"
            }
            ListChoice::Withdraw => {
                return Some(ListOutcome::Ask(PendingChange::Withdraw(listing)));
            }
            _ => return None,
        };
        ctx.sounds.play(sound);
        self.follow(ctx).map(ListOutcome::Request)
    }

    /// Past either end of a page lies the next.
    fn step(&mut self, turn: Turn, ctx: &mut Context) {
        let (length, before) = (self.listings().len(), self.chosen);
        self.chosen = turn.index(before, length);
        let has_wrapped = if turn == Turn::Forward { self.chosen == 0 } else { before == 0 };
        if let Some(page) = self.page.take_if(|page| has_wrapped && page.count() > 1) {
            self.query.page = turn.index(page.number as usize, page.count() as usize) as u32;
            self.chosen = if turn == Turn::Forward { 0 } else { usize::MAX };
            ctx.list_published(self.query.clone());
        }
    }
}
