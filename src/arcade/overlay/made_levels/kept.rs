//! The levels that a player keeps: their own, and those of packs.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::parts::{ListAreas, ListChoice, ListOutcome, draw_note};
use super::question::PendingChange;
use crate::arcade::Request;
use crate::arcade::workshop::LevelPicture;
use crate::data::plain;
use crate::games::made::{Category, GalleryQuery};
use crate::games::made::{InstalledPacks, LevelKey, MadeBests, MadeLevel, OwnLevels, Pack};
use crate::games::{self, Cartridge, Context, DrawContext, Launch};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{Action, Column, Dialog, Surface, Table, between, bold, row, span, thousands};

const COLUMNS: [Column; 3] =
    [Column::number("", 3), Column::text("Level"), Column::number("Best", 9)];
const OWN: &str = "Your own levels";
const NONE_YET: &str = "Nothing here yet. Make a level in the launcher's Workshop, or install a \
                        pack with `glyphcade packs add FILE`.";
const NONE_YET_ON_A_SERVER: &str = "Nothing here yet. Make a level in the launcher's Workshop, \
                                    or remix a published one. Once you have won it, you can publish it.";

pub struct KeptLevels {
    /// None for the levels of one pack.
    game: Option<&'static Cartridge>,
    entries: Vec<KeptLevel>,
    chosen: usize,
    picture: LevelPicture,
}

struct KeptLevel {
    game: &'static Cartridge,
    level: MadeLevel,
    title: String,
    key: LevelKey,
    /// Its pack's title and author; none for the player's own.
    pack: Option<String>,
    /// In its pack, from 1.
    number: usize,
}

pub fn byline(Pack { title, author, .. }: &Pack) -> String {
    plain(&format!("{title}, by {author}"))
}

/// What tells which of the player's levels are published.
pub fn own_levels_query(game: &Cartridge) -> GalleryQuery {
    GalleryQuery::first_page(game.id, Category::Own)
}

fn entries<'a>(
    levels: impl IntoIterator<Item = &'a MadeLevel>,
    pack: Option<String>,
) -> impl Iterator<Item = KeptLevel> {
    (1..).zip(levels).filter_map(move |(number, level)| {
        let (game, title) = (games::of_level(&level.source()).ok()?, level.title());
        let (key, pack) = (level.key(), pack.clone());
        Some(KeptLevel { game, level: level.clone(), title, key, pack, number })
    })
}

impl KeptLevels {
    pub fn of_game(game: &'static Cartridge, ctx: DrawContext) -> Self {
        let (own, packs) = (ctx.saved::<OwnLevels>(), ctx.saved::<InstalledPacks>());
        let packed = packs.0.iter().flat_map(|pack| entries(&pack.levels, Some(byline(pack))));
        let all = entries(own.0.values(), None).chain(packed);
        Self::new(Some(game), all.filter(|kept| kept.game == game).collect())
    }

    pub fn of_pack(pack: &Pack) -> Self {
        Self::new(None, entries(&pack.levels, Some(byline(pack))).collect())
    }

    fn new(game: Option<&'static Cartridge>, entries: Vec<KeptLevel>) -> Self {
        Self { game, entries, chosen: 0, picture: LevelPicture::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn cartridge(&self) -> Option<&'static Cartridge> {
        self.entries.get(self.chosen).map(|kept| kept.game)
    }

    /// True if there is a level that wasn't there before, which is then the chosen one.
    pub fn read_again(&mut self, ctx: DrawContext) -> bool {
        let Some(game) = self.game else { return false };
        let before = std::mem::replace(self, Self::of_game(game, ctx));
        let is_new = |kept: &KeptLevel| before.entries.iter().all(|old| old.level != kept.level);
        let new = self.entries.iter().position(is_new);
        self.chosen = new.unwrap_or(before.chosen.min(self.entries.len().saturating_sub(1)));
        new.is_some()
    }

    /// If a pack's level is won, the next is the one to play.
    pub fn move_on(&mut self, ctx: DrawContext) {
        let bests = ctx.saved::<MadeBests>();
        let is_done = |kept: &KeptLevel| kept.pack.is_some() && bests.best(kept.key).is_some();
        if self.entries.get(self.chosen).is_some_and(is_done)
            && self.chosen + 1 < self.entries.len()
        {
            (self.chosen, self.picture) = (self.chosen + 1, LevelPicture::default());
        }
    }

    pub fn clicked(
        &self,
        areas: ListAreas,
        event: &InputEvent,
        ctx: DrawContext,
    ) -> Option<ListChoice> {
        ListChoice::of_click(&self.table(areas.list, ctx), self.chosen, event)
    }

    pub fn actions(&self, is_on_a_server: bool) -> Vec<Action<ListChoice>> {
        let Some(kept) = self.entries.get(self.chosen) else { return Vec::new() };
        let publish = Action::new(ListChoice::Publish, Key::Char('p'), PadButton::North, "Publish");
        let publish = (is_on_a_server && kept.pack.is_none()).then_some(publish);
        ListChoice::playing().into_iter().chain(publish).collect()
    }

    pub fn act(&mut self, choice: ListChoice, ctx: &mut Context) -> Option<ListOutcome> {
        let kept = self.entries.get(self.chosen)?;
        let chosen = match choice {
            ListChoice::Move(turn) => turn.index(self.chosen, self.entries.len()),
            ListChoice::Pick(row) => row,
            ListChoice::Play => {
                ctx.sounds.play("choose");
                let launch = Box::new(Launch::listed(&kept.level));
                return Some(ListOutcome::Request(Request::Launch(kept.game, launch)));
            }
            ListChoice::Publish => {
                let draw = ctx.for_draw();
                let again = kept.is_published(draw).then_some("It is published already.");
                let Some(why) = again.or(draw.bar_to_publishing(&kept.level)) else {
                    return Some(ListOutcome::Ask(PendingChange::Publish(
                        kept.game,
                        kept.level.clone(),
                    )));
                };
                ctx.sounds.play("denied");
                ctx.notify(why);
                return None;
            }
            _ => return None,
        };
        if std::mem::replace(&mut self.chosen, chosen) != chosen {
            self.picture = LevelPicture::default();
            ctx.sounds.play("move");
        }
        None
    }

    /// Gives a few words for the top of the screen.
    pub fn draw(&self, surface: &mut Surface, areas: ListAreas, ctx: DrawContext) -> Span<'static> {
        let is_on_a_server = self.game.is_some() && ctx.player().seat.is_remote();
        let Some(kept) = self.entries.get(self.chosen) else {
            draw_note(surface, if is_on_a_server { NONE_YET_ON_A_SERVER } else { NONE_YET });
            return Span::default();
        };
        self.table(areas.list, ctx).draw_choosing(surface, self.chosen);
        let dialog = Dialog::at(&kept.title, areas.panel).accented(Paint::Violet);
        dialog.draw(surface);
        let (inner, picture) = (dialog.inner(), between(dialog.inner(), 0, 2));
        self.picture.draw(surface, picture, &kept.level.text);
        let source = match (&kept.pack, kept.level.credit()) {
            (Some(pack), _) => span(pack.clone(), Paint::Mist),
            (None, Some(credit)) => span(format!("Remix of {}", credit.words), Paint::Sky),
            (None, None) => span(OWN, Paint::Mist),
        };
        surface.text(row(inner, picture.height), source);
        let foot = row(inner, picture.height + 1);
        if is_on_a_server && kept.pack.is_none() {
            surface.text(foot, kept.standing(ctx));
        } else {
            let progress = self.progress(|other| other.pack == kept.pack, ctx);
            surface.ends(foot, span(kept.game.title, Paint::Ash), progress);
        }
        self.progress(|_| true, ctx)
    }

    fn progress(&self, counts: impl Fn(&KeptLevel) -> bool, ctx: DrawContext) -> Span<'static> {
        let (bests, levels) =
            (ctx.saved::<MadeBests>(), self.entries.iter().filter(|it| counts(it)));
        let won = levels.clone().filter(|kept| bests.best(kept.key).is_some()).count();
        span(format!("{won} of {} won", levels.count()), Paint::Mint)
    }

    fn table(&self, area: Rect, ctx: DrawContext) -> Table<'_> {
        let bests = ctx.saved::<MadeBests>();
        let cells = self.entries.iter().map(|KeptLevel { title, key, number, .. }| {
            let best = bests
                .best(*key)
                .map_or(span("-", Paint::Steel), |it| bold(thousands(it), Paint::Gold));
            vec![
                span(number.to_string(), Paint::Ash).into(),
                span(title, Paint::White).into(),
                best.into(),
            ]
        });
        Table::new(area, &COLUMNS, cells)
    }
}

impl KeptLevel {
    fn is_published(&self, ctx: DrawContext) -> bool {
        let page = ctx.gallery_page(&own_levels_query(self.game));
        page.is_some_and(|page| page.listings.iter().any(|listing| listing.key == self.key))
    }

    /// How near it is to being published.
    fn standing(&self, ctx: DrawContext) -> Span<'static> {
        match ctx.bar_to_publishing(&self.level) {
            _ if self.is_published(ctx) => bold("✓ Published", Paint::Lime),
            _ if ctx.is_publishing() => span("The server is checking a level…", Paint::Orange),
            Some(why) => span(why, Paint::Ash),
            None => span("You have won it, so you can publish it.", Paint::Mint),
        }
    }
}
