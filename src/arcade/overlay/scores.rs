//! Every game's leaderboards: the best of each at a glance, and one of them in full.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use crate::arcade::{Request, icon};
use crate::data::plain;
use crate::games::{Board, CARTRIDGES, Cartridge, Context, DrawContext, Row, Summary};
use crate::gfx::{GOLD_BANDS, Paint};
use crate::input::InputEvent;
use crate::ui::{Column, Dialog, Nav, PushButton, Scroll, SizeClass, Surface, Table, Turn};
use crate::ui::{between, bold, row, span, thousands};

const COLUMNS: [Column; 4] =
    [Column::number("#", 2), Column::text("Name"), Column::number("Score", 11), Column::text("")];

pub struct ScoresScreen {
    boards: Vec<(&'static Cartridge, Board)>,
    /// The player's standing in each game.
    summaries: Vec<Summary>,
    shown: usize,
    scroll: Scroll,
}

/// Where things lie.
struct Areas {
    dialog: Dialog<'static>,
    size: SizeClass,
    /// Every board's best. In a small window a server's long tables need its room.
    overview: Rect,
    heading: Rect,
    best: Rect,
    table: Rect,
}

impl ScoresScreen {
    pub fn new(first: Option<&'static Cartridge>, ctx: &Context) -> Self {
        let of_game =
            |&game: &&'static Cartridge| game.boards.iter().map(move |&board| (game, board));
        let boards: Vec<_> = CARTRIDGES.iter().flat_map(of_game).collect();
        let shown = boards.iter().position(|&(game, _)| Some(game) == first).unwrap_or(0);
        let summaries = CARTRIDGES.iter().map(|game| (game.summary)(ctx.saves.all())).collect();
        Self { boards, summaries, shown, scroll: Scroll::default() }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let areas = self.areas(ctx.for_draw());
        let [previous, next] = arrows(areas.heading);
        let turned = |turn: Turn| turn.index(self.shown, self.boards.len());
        let clicked = self.lines(&areas).into_iter().position(|line| event.clicks(line));
        self.shown = match (Nav::of(event), clicked) {
            (_, Some(board)) => board,
            (nav, _) if nav == Some(Nav::Left) || previous.is_clicked(event) => turned(Turn::Back),
            (nav, _) if nav == Some(Nav::Right) || next.is_clicked(event) => turned(Turn::Forward),
            _ if Nav::skips(event) && !event.clicks(areas.dialog.area()) => {
                return Some(Request::Close);
            }
            _ => {
                self.table(areas.table, ctx.for_draw()).respond(&mut self.scroll, event);
                return None;
            }
        };
        self.scroll = Scroll::default();
        ctx.sounds.play("move");
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let areas = self.areas(ctx);
        areas.dialog.draw(surface);
        self.draw_overview(surface, &areas, ctx);
        if let Some((game, board)) = self.boards.get(self.shown) {
            let title = span(format!(" · {}", board.title), Paint::Mist);
            surface.fill(areas.heading, Paint::Dusk);
            surface.centred_text(areas.heading, vec![bold(game.title, Paint::White), title]);
            match ctx.boards().rows(board.id).first() {
                Some(leader) => surface.headline(areas.best, &thousands(leader.score), GOLD_BANDS),
                None => surface.centred_text(
                    row(areas.table, 3),
                    span("No scores yet. Be the first!", Paint::Ash),
                ),
            }
            // A short table leaves room to say how the game is won.
            let rows = 2 * ctx.boards().rows(board.id).len().max(2) as u16;
            if areas.size > SizeClass::Small && rows + 10 < areas.table.height {
                surface.paragraph(
                    between(areas.table, rows + 3, 0),
                    &game.help.goal.replace('\n', " "),
                    Paint::Ash,
                );
            }
        }
        arrows(areas.heading).iter().for_each(|arrow| arrow.draw(surface));
        self.table(areas.table, ctx).draw(surface, self.scroll);
        surface.hints(&[("←→", "Other boards"), ("↑↓", "Scroll"), ("Esc", "Back")]);
    }

    fn draw_overview(&self, surface: &mut Surface, areas: &Areas, ctx: DrawContext) {
        for ((game, summary), card) in CARTRIDGES.iter().zip(&self.summaries).zip(cards(areas)) {
            let [picture, words] = split_card(card, areas.size);
            icon::draw(surface, between(picture, 0, 1), game, Paint::Night);
            surface.text(row(words, 0), bold(format!(" {}", game.title), Paint::White));
            let standing = span(format!("   {}", summary.progress), Paint::Mint);
            surface.text(row(words, game.boards.len() as u16 + 1), standing);
        }
        for (index, (line, (game, board))) in
            self.lines(areas).into_iter().zip(&self.boards).enumerate()
        {
            let is_shown = index == self.shown;
            surface.fill(line, if is_shown { Paint::Purple } else { Paint::Night });
            let mut label = vec![span(if is_shown { " ▶ " } else { "   " }, Paint::Gold)];
            if areas.size == SizeClass::Small {
                label.push(bold(format!("{:19}", game.title), Paint::White));
            }
            label.push(span(board.title, Paint::Mist));
            let best = match ctx.boards().rows(board.id).first() {
                Some(leader) => bold(thousands(leader.score) + " ", Paint::Gold),
                None => span("- ", Paint::Steel),
            };
            surface.ends(line, label, best);
        }
    }

    /// Each board's line in the overview.
    fn lines(&self, areas: &Areas) -> Vec<Rect> {
        let in_cards = CARTRIDGES.iter().zip(cards(areas)).flat_map(|(game, card)| {
            let [_, words] = split_card(card, areas.size);
            (1..=game.boards.len() as u16).map(move |index| row(words, index))
        });
        match areas.size {
            SizeClass::Small => areas.overview.rows().take(self.boards.len()).collect(),
            _ => in_cards.collect(),
        }
    }

    fn areas(&self, ctx: DrawContext) -> Areas {
        let (size, is_remote) = (SizeClass::of(ctx.area()), ctx.player().seat.is_remote());
        let title = if is_remote { "Scores on this server" } else { "Scores" };
        let (width, height) = size.pick([(74, 19), (112, 30), (146, 40)]);
        let dialog = Dialog::roomy(title, ctx.area(), width, height).accented(Paint::Violet);
        let split = match size {
            SizeClass::Small if is_remote => {
                Layout::vertical([Constraint::Length(0), Constraint::Fill(1)])
            }
            SizeClass::Small => {
                let rows = self.boards.len() as u16 + 1;
                Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)])
            }
            _ => Layout::horizontal([Constraint::Percentage(38), Constraint::Fill(1)]).spacing(3),
        };
        let [overview, board] = split.areas(dialog.inner());
        let best = Constraint::Length(size.pick([0, 6, 6]));
        let [heading, best, table] =
            Layout::vertical([Constraint::Length(1), best, Constraint::Fill(1)]).areas(board);
        Areas { dialog, size, overview, heading, best, table }
    }

    fn table(&self, area: Rect, ctx: DrawContext) -> Table<'static> {
        let rows =
            self.boards.get(self.shown).map_or(&[][..], |(_, board)| ctx.boards().rows(board.id));
        let cells = (1..).zip(rows).map(|(rank, row): (u32, _)| {
            vec![
                span(rank.to_string(), Paint::Ash).into(),
                name(row, ctx).into(),
                bold(thousands(row.score), Paint::Gold).into(),
                span(plain(&row.detail), Paint::Mist).into(),
            ]
        });
        Table::new(area, &COLUMNS, cells)
    }
}

fn name(row: &Row, ctx: DrawContext) -> Span<'static> {
    let name = if row.name.is_empty() { "You".to_owned() } else { plain(&row.name) };
    let is_own = ctx.player().seat.is_remote() && row.player == ctx.player().id;
    if is_own { bold(name + " (you)", Paint::Lime) } else { span(name, Paint::White) }
}

/// Each game's part of the overview; a small window has none.
fn cards(areas: &Areas) -> Vec<Rect> {
    let games = if areas.size == SizeClass::Small { 0 } else { CARTRIDGES.len() };
    Layout::vertical(vec![Constraint::Fill(1); games]).split(areas.overview).to_vec()
}

/// The room for the icon, and for the words.
fn split_card(card: Rect, size: SizeClass) -> [Rect; 2] {
    let icon = Constraint::Length(icon::COLUMNS * size.pick([1, 1, 2]));
    let [picture, words] = Layout::horizontal([icon, Constraint::Fill(1)]).spacing(1).areas(card);
    [picture, between(words, card.height.saturating_sub(5) / 2, 0)]
}

fn arrows(row: Rect) -> [PushButton; 2] {
    [PushButton::new("◀", "").at(row.x, row.y), PushButton::new("▶", "").before(row.right(), row.y)]
}
