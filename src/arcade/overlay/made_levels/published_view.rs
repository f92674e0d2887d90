//! Draws a page of published levels, and the chosen one with its board.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::parts::{ListAreas, ListChoice, draw_note};
use super::published::PublishedLevels;
use crate::arcade::overlay::board_table;
use crate::games::DrawContext;
use crate::games::made::{Category, GalleryPage, Listing, MadeBests, RemixOrigin};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{Column, Dialog, SizeClass, Surface, Table, between, bold, row, span, thousands};

const MARK: Column = Column::number("", 3);
const TITLE: Column = Column::text("Level");
const LIKES: Column = Column::number("Likes", 5);
const NARROW: [Column; 3] = [MARK, TITLE, LIKES];
const WIDE: [Column; 4] = [MARK, TITLE, Column::number("By", 16), LIKES];
const BOARD_COLUMNS: u16 = 40;

pub fn clicked(
    levels: &PublishedLevels,
    areas: ListAreas,
    event: &InputEvent,
    ctx: DrawContext,
) -> Option<ListChoice> {
    ListChoice::of_click(&table(levels, areas, ctx), levels.chosen, event)
}

/// Gives a few words for the top of the screen.
pub fn draw(
    levels: &PublishedLevels,
    surface: &mut Surface,
    areas: ListAreas,
    ctx: DrawContext,
) -> Span<'static> {
    let Some(page) = &levels.page else { return span("asking the server…", Paint::Ash) };
    let Some(listing) = levels.listing() else {
        draw_note(surface, excuse(page));
        return Span::default();
    };
    table(levels, areas, ctx).draw_choosing(surface, levels.chosen);
    draw_panel(levels, listing, surface, areas, ctx);
    let place = page.number.saturating_mul(GalleryPage::LENGTH) as usize + levels.chosen + 1;
    span(format!("{place} of {}", page.total), Paint::Mint)
}

fn excuse(page: &GalleryPage) -> &'static str {
    match page.query.category {
        _ if !page.allows_publishing => "Nothing here: the host has turned publishing off.",
        Category::Own => {
            "You have published no level of this game. Win one of your own, and publish it from Your levels."
        }
        Category::New | Category::Liked => {
            "Nobody has published a level of this game yet. Make one in the launcher's Workshop, win it, and publish it from Your levels."
        }
    }
}

fn table<'a>(levels: &'a PublishedLevels, areas: ListAreas, ctx: DrawContext) -> Table<'a> {
    let (bests, is_wide) = (ctx.saved::<MadeBests>(), areas.size == SizeClass::Large);
    let cells = levels.listings().iter().map(|listing| {
        let mark = if bests.best(listing.key).is_some() { "✓" } else { "" };
        let author = span(&listing.author, if listing.is_own { Paint::Lime } else { Paint::Mist });
        let cells = [
            Some(bold(mark, Paint::Lime)),
            Some(span(&listing.title, Paint::White)),
            is_wide.then_some(author),
            Some(likes(listing)),
        ];
        cells.into_iter().flatten().map(Line::from).collect()
    });
    Table::new(areas.list, if is_wide { &WIDE } else { &NARROW }, cells)
}

/// With a heart if one of them is the player's.
fn likes(listing: &Listing) -> Span<'static> {
    match listing.likes {
        count if listing.is_liked => bold(format!("♥ {count}"), Paint::Pink),
        0 => span("-", Paint::Steel),
        count => span(count.to_string(), Paint::Mist),
    }
}

fn draw_panel(
    levels: &PublishedLevels,
    listing: &Listing,
    surface: &mut Surface,
    areas: ListAreas,
    ctx: DrawContext,
) {
    let dialog = Dialog::at(&listing.title, areas.panel).accented(Paint::Violet);
    dialog.draw(surface);
    let inner = dialog.inner();
    let picture = between(inner, 0, areas.size.pick([7, 9, 12]));
    let below = between(inner, picture.height + areas.size.pick([0, 0, 1]), 0);
    let [facts, board] = match areas.size {
        SizeClass::Large => {
            let widths = [Constraint::Fill(1), Constraint::Length(BOARD_COLUMNS)];
            Layout::horizontal(widths).spacing(4).areas(below)
        }
        _ => [Rect { height: 2, ..below }, between(below, 2, 0)],
    };
    surface.lines(facts, describe(listing, ctx));
    let Some(opened) = ctx.opened_level(listing.id) else { return };
    levels.picture.draw(surface, picture, &opened.level.text);
    surface.text(row(board, 0), span("Best scores", Paint::Ash));
    let rows = between(board, 1, 0);
    board_table::draw_brief_of(surface, rows, &opened.boards, listing.id.board(), ctx);
}

/// A small panel has room for the first two lines.
fn describe<'a>(listing: &'a Listing, ctx: DrawContext) -> [Line<'a>; 5] {
    let origin = match &listing.origin {
        Some(RemixOrigin::Published { title, author }) => format!("Remix of {title}, by {author}"),
        Some(RemixOrigin::Gone) => "Remix of a level that is gone".to_owned(),
        None => String::new(),
    };
    let likes = match listing.likes {
        0 => "No likes yet".to_owned(),
        1 => "♥ 1 like".to_owned(),
        count => format!("♥ {count} likes"),
    };
    let best = match ctx.saved::<MadeBests>().best(listing.key) {
        Some(best) => bold(format!("Your best: {}", thousands(best)), Paint::Gold),
        None => span("You haven't won it yet", Paint::Ash),
    };
    let date = span(format!(" · {} · no. {}", listing.date, listing.id.0), Paint::Ash);
    [
        vec![span("by ", Paint::Ash), bold(&listing.author, Paint::White), date].into(),
        span(origin, Paint::Sky).into(),
        Line::default(),
        span(likes, Paint::Pink).into(),
        best.into(),
    ]
}
