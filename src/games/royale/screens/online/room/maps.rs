//! The made maps that a host can bring to a room: their own, and the server's published ones.

use std::sync::Arc;

use crate::data::plain_within;
use crate::games::made::{Category, GalleryPage, GalleryQuery, MadeLevel, OwnLevels, PublishedId};
use crate::games::royale::content::level::ROOT_NAME;
use crate::games::royale::online::{ClientMessage, MadeMap};
use crate::games::royale::screens::online::request;
use crate::games::{Context, DrawContext};

const GAME: &str = "royale";
const TITLE_COLUMNS: usize = 20;
const AUTHOR_COLUMNS: usize = 9;

#[derive(Clone, Copy)]
pub enum MapRow {
    NoMap,
    /// By its place among them.
    Own(usize),
    Published(PublishedId),
    NextPage,
}

#[derive(Default)]
pub struct MapOffers {
    /// With their titles.
    own: Vec<(String, MadeLevel)>,
    page: u32,
    /// A published one that was chosen and has yet to come, with its author.
    awaited: Option<(PublishedId, String)>,
}

impl MapOffers {
    pub fn gather(ctx: &mut Context) -> Self {
        let levels = ctx.saves.get::<OwnLevels>();
        let maps = levels.0.values().rev().filter(|it| it.source().root_name() == Some(ROOT_NAME));
        let own = maps.map(|map| (map.title(), map.clone())).collect();
        let offers = Self { own, ..Self::default() };
        ctx.list_published(offers.query());
        offers
    }

    /// Each with its label and its note.
    pub fn rows(&self, ctx: DrawContext) -> Vec<(MapRow, String, String)> {
        let short = |title: &str| plain_within(title, TITLE_COLUMNS);
        let mut rows = vec![(MapRow::NoMap, "None".to_owned(), String::new())];
        let own = self.own.iter().enumerate();
        rows.extend(own.map(|(at, (title, _))| (MapRow::Own(at), short(title), "yours".into())));
        let Some(page) = self.published(ctx) else { return rows };
        rows.extend(page.listings.iter().map(|listing| {
            let author = plain_within(&listing.author, AUTHOR_COLUMNS);
            let note = format!("{author} ♥{}", listing.likes);
            (MapRow::Published(listing.id), short(&listing.title), note)
        }));
        let place = format!("page {} of {}", page.number + 1, page.count());
        rows.extend((page.count() > 1).then(|| (MapRow::NextPage, "More".to_owned(), place)));
        rows
    }

    /// True once the choice is made.
    pub fn choose(&mut self, row: MapRow, ctx: &mut Context) -> bool {
        let page = self.published(ctx.for_draw()).cloned();
        self.awaited = None;
        match (row, page) {
            (MapRow::NoMap, _) => {
                request(ClientMessage::Bring(None), ctx);
                return true;
            }
            (MapRow::Own(index), _) => {
                let author = ctx.player().name.clone();
                return self.own.get(index).is_some_and(|(_, map)| bring(map, author, ctx));
            }
            (MapRow::Published(id), Some(page)) => {
                let listing = page.listings.iter().find(|listing| listing.id == id);
                self.awaited = listing.map(|listing| (id, listing.author.clone()));
                ctx.open_published(id);
            }
            (MapRow::NextPage, Some(page)) => {
                self.page = (page.number + 1) % page.count();
                ctx.list_published(self.query());
            }
            (_, None) => {}
        }
        false
    }

    /// True if the chosen map has just come, and been brought.
    pub fn follow(&mut self, ctx: &mut Context) -> bool {
        let opened = self.awaited.as_ref().and_then(|&(id, _)| ctx.for_draw().opened_level(id));
        let Some(map) = opened.map(|opened| opened.level.clone()) else { return false };
        self.awaited.take().is_some_and(|(_, author)| bring(&map, author, ctx))
    }

    fn query(&self) -> GalleryQuery {
        GalleryQuery { page: self.page, ..GalleryQuery::first_page(GAME, Category::Liked) }
    }

    fn published<'a>(&self, ctx: DrawContext<'a>) -> Option<&'a Arc<GalleryPage>> {
        ctx.gallery_page(&self.query())
    }
}

/// False if it is unfit to play on.
fn bring(map: &MadeLevel, author: String, ctx: &mut Context) -> bool {
    let prepared = MadeMap::prepare(map, author).map_err(|fault| ctx.notify(fault));
    prepared.map(|map| request(ClientMessage::Bring(Some(map)), ctx)).is_ok()
}
