//! A day's results, as lines to paste to a friend.

use ratatui::layout::Rect;

use crate::data::Date;
use crate::games::{CARTRIDGES, DailyHistory, DrawContext};
use crate::gfx::Paint;
use crate::ui::{Surface, between, centred, span, thousands};

const ADVICE: &str = "These lines were sent to your clipboard. If your terminal doesn't allow that, \
                      hold Shift and drag over them.";

pub fn lines(date: Date, ctx: DrawContext) -> Vec<String> {
    let history = ctx.saved::<DailyHistory>();
    let results = CARTRIDGES.iter().filter_map(|game| {
        let result = history.result(game.id, date)?;
        let mark = if result.is_won { '✓' } else { '✗' };
        let line =
            format!("{mark} {:17} {:>9}  {}", game.title, thousands(result.score), result.marks);
        Some(line.trim_end().to_owned())
    });
    let streak = Some(history.streak(date)).filter(|&days| days > 1);
    let streak = streak.map(|days| format!("{days} days running"));
    [format!("Glyphcade daily {date}")].into_iter().chain(results).chain(streak).collect()
}

/// On whole rows with no border, so that a selection takes nothing else.
pub fn draw(surface: &mut Surface, date: Date, ctx: DrawContext) {
    let (lines, screen) = (lines(date, ctx), surface.area());
    let band = centred(screen, screen.width, lines.len() as u16 + 5);
    surface.fill(band, Paint::Ink);
    let rest = between(band, lines.len() as u16 + 2, 0);
    surface
        .lines(between(band, 1, 0), lines.into_iter().map(|line| span(line, Paint::White).into()));
    surface.paragraph(Rect { width: rest.width.min(78), ..rest }, ADVICE, Paint::Ash);
}
