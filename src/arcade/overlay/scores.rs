//! Every game's leaderboards.

use ratatui::layout::Rect;

use crate::arcade::Request;
use crate::data::plain;
use crate::games::{Board, CARTRIDGES, Cartridge, Context, DrawContext};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{
    Column, Dialog, Nav, PushButton, Scroll, Surface, Table, Turn, between, bold, row, span,
    thousands,
};

const COLUMNS: [Column; 4] =
    [Column::number("#", 2), Column::text("Name"), Column::number("Score", 11), Column::text("")];

pub struct Scores {
    boards: Vec<(&'static Cartridge, Board)>,
    shown: usize,
    scroll: Scroll,
}

impl Scores {
    pub fn new(first: Option<&'static Cartridge>) -> Self {
        let of_game =
            |&game: &&'static Cartridge| game.boards.iter().map(move |&board| (game, board));
        let boards: Vec<_> = CARTRIDGES.iter().flat_map(of_game).collect();
        let shown = boards.iter().position(|&(game, _)| Some(game) == first).unwrap_or(0);
        Self { boards, shown, scroll: Scroll::default() }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let dialog = dialog(ctx.for_draw());
        let [previous, next] = arrows(dialog.inner());
        let turn = match Nav::of(event) {
            nav if nav == Some(Nav::Left) || previous.is_clicked(event) => Turn::Back,
            nav if nav == Some(Nav::Right) || next.is_clicked(event) => Turn::Forward,
            _ if Nav::skips(event) && !event.clicks(dialog.area()) => return Some(Request::Close),
            _ => {
                self.table(ctx.for_draw()).respond(&mut self.scroll, event);
                return None;
            }
        };
        (self.shown, self.scroll) = (turn.index(self.shown, self.boards.len()), Scroll::default());
        ctx.sounds.play("move");
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let dialog = dialog(ctx);
        let inner = dialog.inner();
        dialog.draw(surface);
        if let Some((game, board)) = self.boards.get(self.shown) {
            let heading = vec![
                bold(game.title, Paint::White),
                span(format!(" · {}", board.title), Paint::Mist),
            ];
            surface.centred_text(row(inner, 0), heading);
            if ctx.boards().rows(board.id).is_empty() {
                surface
                    .centred_text(row(inner, 7), span("No scores yet. Be the first!", Paint::Ash));
            }
        }
        arrows(inner).iter().for_each(|arrow| arrow.draw(surface));
        self.table(ctx).draw(surface, self.scroll);
        surface.hints(&[("←→", "Other boards"), ("↑↓", "Scroll"), ("Esc", "Back")]);
    }

    fn table(&self, ctx: DrawContext) -> Table<'static> {
        let rows =
            self.boards.get(self.shown).map_or(&[][..], |(_, board)| ctx.boards().rows(board.id));
        let cells = (1..).zip(rows).map(|(rank, row): (u32, _)| {
            let name = if row.name.is_empty() { "You".to_owned() } else { plain(&row.name) };
            let is_own = ctx.player().seat.is_remote() && row.player == ctx.player().id;
            vec![
                span(rank.to_string(), Paint::Ash).into(),
                if is_own { bold(name + " (you)", Paint::Lime) } else { span(name, Paint::White) }
                    .into(),
                bold(thousands(row.score), Paint::Gold).into(),
                span(plain(&row.detail), Paint::Mist).into(),
            ]
        });
        let inner = dialog(ctx).inner();
        Table::new(between(inner, 2, 0), &COLUMNS, cells)
    }
}

fn dialog(ctx: DrawContext) -> Dialog<'static> {
    let title = if ctx.player().seat.is_remote() { "Scores on this server" } else { "Scores" };
    Dialog::new(title, ctx.area(), 74, 15).accented(Paint::Violet)
}

fn arrows(inner: Rect) -> [PushButton; 2] {
    [
        PushButton::new("◀", "").at(inner.x, inner.y),
        PushButton::new("▶", "").before(inner.right(), inner.y),
    ]
}
