//! The page that shows a server's life: how many play each game, who can be watched, and feats.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::would_spoil;
use crate::arcade::{activity, icon};
use crate::data::plain;
use crate::games::{BroadcastId, CARTRIDGES, DrawContext, LiveGame};
use crate::gfx::Paint;
use crate::ui::{Action, Actions, Cursor, Dialog, Menu, MenuItem, SizeClass, Surface};
use crate::ui::{between, bold, bottom_row, centred, playfield, row, span, top_row};

#[derive(Clone, Copy)]
pub enum WatchRow {
    Watch(BroadcastId),
    BeWatched,
    Back,
}

/// For the games' cards, the live games and the feats.
fn areas(screen: Rect) -> [Rect; 3] {
    let size = SizeClass::of(screen);
    let rows = [Constraint::Length(size.pick([5, 9, 12])), Constraint::Fill(1)];
    let [cards, rest] = Layout::vertical(rows).horizontal_margin(1).areas(playfield(screen));
    let [live, feats] = match size {
        SizeClass::Small => Layout::vertical([Constraint::Fill(1), Constraint::Length(6)]),
        _ => Layout::horizontal([Constraint::Fill(1); 2]).spacing(1),
    }
    .areas(rest);
    [cards, live, feats]
}

fn item(live: &LiveGame, ctx: DrawContext) -> MenuItem<WatchRow> {
    let (name, title) = (plain(&live.name), activity::title_of(&live.game));
    let daily = if live.daily.is_some() { " daily" } else { "" };
    let watchers = match live.watchers {
        0 => String::new(),
        count => format!("{count} watching · "),
    };
    MenuItem::noted(WatchRow::Watch(live.id), name, format!("{watchers}{title}{daily}"))
        .enabled(!would_spoil(live, ctx))
}

pub fn menu(ctx: DrawContext) -> Menu<WatchRow> {
    let games = ctx.server().activity.live.iter().map(|live| item(live, ctx));
    let own =
        MenuItem::switch(WatchRow::BeWatched, "Let others watch you", ctx.server().allows_watchers);
    let area = between(areas(ctx.area())[1].inner(Margin::new(1, 1)), 0, 1);
    Menu::new(area, games.chain([own])).roomy(SizeClass::of(ctx.area()))
}

pub fn actions(selected: Option<WatchRow>) -> Actions<WatchRow> {
    let choose = selected.map(|entry| match entry {
        WatchRow::Watch(_) => Action::choose(entry, "Watch"),
        _ => Action::choose(entry, "Change"),
    });
    Actions::new(choose).and([Action::back(WatchRow::Back)])
}

pub fn draw(surface: &mut Surface, cursor: Cursor, is_waiting: bool, ctx: DrawContext) {
    let (screen, now, menu) = (surface.area(), &ctx.server().activity, menu(ctx));
    let [cards, live, feats] = areas(screen);
    surface.fill(screen, Paint::Night);
    let people = span(format!("{} on this server", now.people.max(1)), Paint::Mist);
    surface.bar(top_row(screen), bold("WATCH", Paint::Gold), people);
    draw_cards(surface, cards, ctx);

    let dialog = Dialog::at("Live now", live).accented(Paint::Violet);
    dialog.draw(surface);
    menu.draw(surface, cursor);
    let is_spoiler = |id| now.live.iter().any(|live| live.id == id && would_spoil(live, ctx));
    let explanation = match menu.selected(cursor) {
        Some(WatchRow::Watch(id)) if is_spoiler(id) => "Play that daily yourself first.",
        Some(WatchRow::Watch(_)) => "They see how many are watching, but not who.",
        _ if now.live.is_empty() && is_waiting => "Nobody is live. The next game will start here.",
        _ if now.live.is_empty() => "Nobody is live. Be the first: Ctrl-O, in any game.",
        _ => "Ctrl-O does the same, in any game.",
    };
    surface.centred_text(bottom_row(dialog.inner()), span(explanation, Paint::Ash));

    let dialog = Dialog::at("Recent feats", feats);
    dialog.draw(surface);
    if now.feats.is_empty() {
        let words = "Achievements, dailies won and first places show here.";
        surface.paragraph(dialog.inner(), words, Paint::Steel);
    }
    let rows = dialog.inner().rows().step_by(SizeClass::of(screen).pick([1, 2, 2]));
    now.feats.iter().zip(rows).for_each(|(feat, row)| surface.text(row, activity::feat(feat)));
    actions(menu.selected(cursor)).draw(surface);
}

fn draw_cards(surface: &mut Surface, area: Rect, ctx: DrawContext) {
    let size = SizeClass::of(surface.area());
    let cards = Layout::horizontal(vec![Constraint::Fill(1); CARTRIDGES.len()]).split(area);
    for (game, &card) in CARTRIDGES.iter().zip(cards.iter()) {
        let picture = between(card, size.pick([0, 1, 1]), size.pick([2, 3, 3]));
        let width = icon::COLUMNS * size.pick([1, 2, 3]);
        icon::draw(surface, centred(picture, width, picture.height), game, Paint::Night);
        let words = between(card, picture.bottom() - card.y, 0);
        if size > SizeClass::Small {
            surface.centred_text(row(words, 0), bold(game.title, Paint::White));
        }
        let count = match ctx.server().activity.playing.get(game.id) {
            Some(count) => bold(format!("{count} playing"), Paint::Lime),
            None => span("nobody", Paint::Steel),
        };
        surface.centred_text(row(words, size.pick([0, 1, 1])), count);
    }
}
