//! The pieces in which screens show what is going on on a server.

use glam::Vec2;
use ratatui::text::{Line, Span};

use crate::data::plain;
use crate::games::{self, DrawContext, RecentFeat};
use crate::gfx::Paint;
use crate::ui::{Surface, above_hints, bold, bottom_row, span};

pub fn title_of(game: &str) -> &'static str {
    games::find(game).map_or("", |game| game.title)
}

/// How many are in a game; nothing for none.
pub fn players_of(game: &str, ctx: DrawContext) -> Option<Span<'static>> {
    let count = ctx.server().activity.playing.get(game)?;
    Some(bold(format!("●{count}"), Paint::Lime))
}

pub fn feat(feat: &RecentFeat) -> Line<'static> {
    Line::from(vec![
        span("★ ", Paint::Gold),
        bold(plain(&feat.name), Paint::White),
        span(format!(" {}", plain(&feat.text)), Paint::Mist),
        span(format!(" · {}", title_of(&feat.game)), Paint::Ash),
    ])
}

/// Tells a player that they may be watched, and by how many.
pub fn draw_sign(surface: &mut Surface, ctx: DrawContext) {
    let words = format!("{} watching ", ctx.server().watchers);
    let line = vec![span(" ● ", Paint::Red), span(words, Paint::White)];
    surface.plate(bottom_row(above_hints(surface.area())), Vec2::ZERO, line.into(), Paint::Ink);
}
