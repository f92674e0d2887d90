//! Draws the day's challenges.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::calendar::{self, Calendar};
use super::{DailyScreen, Popup, share};
use crate::arcade::game_list::GameList;
use crate::arcade::overlay::board_table;
use crate::games::{BoardId, Cartridge, DailyHistory, DailyResult, DrawContext};
use crate::gfx::Paint;
use crate::script::Seat;
use crate::ui::{Dialog, SizeClass, Surface, bold, meter, row, span, thousands, top_row};

/// The chosen game's panel. A small window has nothing beside it.
pub struct PanelAreas {
    pub main: Rect,
    pub calendar: Rect,
    boards: [Rect; 2],
}

impl PanelAreas {
    pub fn new(panel: Rect, screen: Rect) -> Self {
        let width = SizeClass::of(screen).pick([0, calendar::COLUMNS + 4, calendar::COLUMNS + 12]);
        let [main, side] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(panel);
        let rows =
            [Constraint::Length(calendar::ROWS + 2), Constraint::Fill(1), Constraint::Fill(1)];
        let [calendar, day, week] = Layout::vertical(rows).areas(side);
        Self { main, calendar, boards: [day, week] }
    }
}

impl DailyScreen {
    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (screen, history, today) =
            (surface.area(), ctx.saved::<DailyHistory>(), ctx.today().date);
        let list = GameList::new(screen);
        list.draw(surface, self.game, |game| {
            let title = self.card(game, ctx).map_or(String::new(), |card| card.title.clone());
            [span(title, Paint::Peach).into(), self.standing(game, &history, ctx)]
        });
        let when = if self.date == today { "  today" } else { "" };
        let heading = vec![
            bold("DAILY  ", Paint::Gold),
            bold(self.date.in_words(), Paint::White),
            span(when, Paint::Mint),
        ];
        let streak = vec![
            span("Streak ", Paint::Ash),
            bold(history.streak(today).to_string(), Paint::Gold),
            span(format!("  longest {}", history.longest_streak()), Paint::Ash),
        ];
        surface.bar(top_row(screen), heading, streak);

        let areas = PanelAreas::new(list.panel, screen);
        if let Some(game) = self.cartridge() {
            self.draw_challenge(surface, areas.main, game, &history, ctx);
            let boards = [
                ("This day", BoardId::day(game.id, self.date)),
                ("This week", BoardId::week(game.id, self.date)),
            ];
            for ((title, board), area) in
                boards.into_iter().zip(areas.boards).filter(|it| !it.1.is_empty())
            {
                let dialog = Dialog::at(title, area);
                dialog.draw(surface);
                board_table::draw_brief(surface, dialog.inner(), board, ctx);
            }
        }
        if !areas.calendar.is_empty() {
            Dialog::at("Calendar", areas.calendar).draw(surface);
            Calendar::new(areas.calendar, self.date, today).draw(surface, &history);
        }
        let Some(popup) = self.popup else { return self.actions(ctx).draw(surface) };
        surface.dim();
        match popup {
            Popup::Calendar(cursor) => {
                let dialog = Calendar::dialog(screen);
                dialog.draw(surface);
                Calendar::new(dialog.inner(), cursor, today).draw(surface, &history);
            }
            Popup::Share => share::draw(surface, self.date, ctx),
        }
        Self::popup_actions(popup).draw(surface);
    }

    fn standing(
        &self,
        game: &Cartridge,
        history: &DailyHistory,
        ctx: DrawContext,
    ) -> Line<'static> {
        let is_open = history.would_rank(game.id, self.date, ctx.today().date);
        match history.result(game.id, self.date) {
            Some(result) => {
                vec![verdict(result), bold(thousands(result.score), Paint::Gold)].into()
            }
            None if is_open && history.is_begun(game.id, self.date) => {
                span("Under way", Paint::Orange).into()
            }
            None if is_open => bold("New", Paint::Lime).into(),
            None => span("Not played", Paint::Ash).into(),
        }
    }

    fn draw_challenge(
        &self,
        surface: &mut Surface,
        area: Rect,
        game: &Cartridge,
        history: &DailyHistory,
        ctx: DrawContext,
    ) {
        let Some(card) = self.card(game, ctx) else { return };
        let dialog = Dialog::at(&card.title, area).accented(Paint::Violet);
        dialog.draw(surface);
        let rows = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(4)];
        let [blurb, picture, foot] = Layout::vertical(rows).areas(dialog.inner());
        surface.paragraph(blurb, &card.blurb, Paint::Mist);
        if let Some(start) = self.picture() {
            start.game().draw_preview(&mut surface.within(picture), start.context().for_draw());
        }

        let days = self.date.weekday() + 1;
        let mut hardness = vec![span("Hardness ", Paint::Ash)];
        hardness.extend(meter(days as f32 / 7.0, 7, Paint::Orange));
        surface.ends(row(foot, 0), hardness, self.place(game, ctx));
        let ranked = history.result(game.id, self.date);
        let practice = self.latest.as_ref().filter(|&latest| Some(latest) != ranked);
        if let Some(result) = ranked {
            surface.ends(row(foot, 1), summary("Ranked   ", result), "");
            surface.text(row(foot, 2), span(format!("{:9}{}", "", result.marks), Paint::Cream));
        }
        let note = match (practice, history.would_rank(game.id, self.date, ctx.today().date)) {
            (Some(result), _) => summary("Practice ", result),
            (_, true) if ctx.player().seat == Seat::Guest => {
                span("A guest isn't ranked.", Paint::Orange).into()
            }
            (_, true) => span("Your first try is the one that is ranked.", Paint::Lime).into(),
            (_, false) => span("Tries now are practice.", Paint::Ash).into(),
        };
        surface.text(row(foot, 3), note);
    }

    /// The player's place on a server's board of the day, or else who leads it.
    fn place(&self, game: &Cartridge, ctx: DrawContext) -> Line<'static> {
        let board = BoardId::day(game.id, self.date);
        match (ctx.boards().place_of(board, &ctx.player().id), ctx.boards().rows(board).first()) {
            _ if !ctx.player().seat.is_remote() => Line::default(),
            (Some((place, _)), _) => bold(format!("You are number {place}"), Paint::Lime).into(),
            (None, Some(leader)) => {
                vec![span("To beat ", Paint::Ash), bold(thousands(leader.score), Paint::Gold)]
                    .into()
            }
            (None, None) => span("Be the first", Paint::Ash).into(),
        }
    }
}

fn verdict(result: &DailyResult) -> ratatui::text::Span<'static> {
    if result.is_won { bold("✓ ", Paint::Lime) } else { bold("✗ ", Paint::Red) }
}

fn summary(label: &'static str, result: &DailyResult) -> Line<'static> {
    let detail = span(format!("  {}", result.detail), Paint::Mist);
    vec![
        span(label, Paint::Ash),
        verdict(result),
        bold(thousands(result.score), Paint::Gold),
        detail,
    ]
    .into()
}
