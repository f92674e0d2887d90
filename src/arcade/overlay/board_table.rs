//! A board's rows, with the player's own place even if it is far down.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::data::{plain, plain_within};
use crate::games::{BoardId, Boards, DrawContext, Row};
use crate::gfx::Paint;
use crate::ui::{Column, Surface, Table, bold, span, thousands};

const COLUMNS: [Column; 5] = [
    Column::number("#", 4),
    Column::text("Name"),
    Column::number("Score", 11),
    Column::text(""),
    Column::number("", 6),
];

/// The best `most` or fewer, each with its place; the last is the player's if that is further down.
pub fn places(board: BoardId, most: usize, ctx: DrawContext<'_>) -> Vec<(usize, &Row)> {
    places_among(ctx.boards(), board, most, ctx)
}

fn places_among<'a>(
    boards: &'a Boards,
    board: BoardId,
    most: usize,
    ctx: DrawContext,
) -> Vec<(usize, &'a Row)> {
    let mut places: Vec<_> = (1..).zip(boards.rows(board)).take(most).collect();
    let own = boards.place_of(board, &ctx.player().id);
    if let Some(own) = own.filter(|&(place, _)| place > places.len()) {
        places.truncate(most.saturating_sub(1));
        places.push(own);
    }
    places
}

pub fn table(area: Rect, places: &[(usize, &Row)], ctx: DrawContext) -> Table<'static> {
    let cells = places.iter().map(|&(place, row)| {
        vec![
            span(place.to_string(), Paint::Ash).into(),
            name(row, usize::MAX, ctx).into(),
            bold(thousands(row.score), Paint::Gold).into(),
            span(plain(&row.detail), Paint::Mist).into(),
            span(if row.replay.is_some() { "replay" } else { "" }, Paint::Sky).into(),
        ]
    });
    Table::new(area, &COLUMNS, cells)
}

/// Names and scores alone, for a narrow panel.
pub fn draw_brief(surface: &mut Surface, area: Rect, board: BoardId, ctx: DrawContext) {
    draw_brief_of(surface, area, ctx.boards(), board, ctx);
}

/// The same, of a board that isn't among the cabinet's own.
pub fn draw_brief_of(
    surface: &mut Surface,
    area: Rect,
    boards: &Boards,
    board: BoardId,
    ctx: DrawContext,
) {
    let places = places_among(boards, board, area.height.into(), ctx);
    if places.is_empty() {
        surface.text(area, span("No scores yet.", Paint::Steel));
    }
    for ((place, row), line) in places.into_iter().zip(area.rows()) {
        let name = name(row, area.width.saturating_sub(18).into(), ctx);
        let score = bold(thousands(row.score), Paint::Gold);
        surface.ends(line, vec![span(format!("{place:2} "), Paint::Ash), name], score);
    }
}

pub fn name(row: &Row, columns: usize, ctx: DrawContext) -> Span<'static> {
    let name =
        if row.name.is_empty() { "You".to_owned() } else { plain_within(&row.name, columns) };
    let is_own = ctx.player().seat.is_remote() && row.player == ctx.player().id;
    if is_own { bold(name + " (you)", Paint::Lime) } else { span(name, Paint::White) }
}
