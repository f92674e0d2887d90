//! Draws the launcher.

use glam::{IVec2, Vec2};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{HINTS, Launcher, LauncherAreas, PAD_HINTS};
use crate::arcade::{activity, icon};
use crate::games::{CARTRIDGES, Cartridge, DrawContext, Summary};
use crate::gfx::{Anchor, Canvas, Font, Layer, Lettering, Paint, Viewport, noise};
use crate::input::Device;
use crate::script::Seat;
use crate::time::Ticks;
use crate::ui::{Dialog, Surface, bold, bottom_row, row, span, thousands, top_row};

use Paint::{Azure, Blue, Cream, Gold, Ice, Orange, Red, Sky, White};

const LOGO: [(&str, [Paint; 7]); 2] = [
    ("GLYPH", [Cream, Cream, Gold, Gold, Orange, Orange, Red]),
    ("CADE", [White, Ice, Ice, Sky, Azure, Azure, Blue]),
];
const GOAL_COLUMNS: u16 = 74;
const TICKER_FEATS: usize = 3;
const TICKER_TURN: Ticks = Ticks::seconds(4.0);
const SHINE_EVERY: Ticks = Ticks::seconds(6.0);

impl Launcher {
    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        if let Some(game) = self.attract.and_then(|shown| CARTRIDGES.get(shown)) {
            return self.draw_attract(surface, game);
        }
        let layout = LauncherAreas::new(surface.area());
        surface.fill(surface.area(), Paint::Night);
        surface.picture(Viewport::zoomed(layout.logo, layout.scale.into()), |canvas| {
            draw_logo(canvas, self.age)
        });
        super::shortcuts::draw(surface, layout.shortcuts, ctx);
        for (index, (game, area)) in CARTRIDGES.iter().zip(layout.entries()).enumerate() {
            draw_entry(
                surface,
                &layout,
                area,
                game,
                &self.summaries[index],
                index == self.selected,
            );
            if let Some(count) = activity::players_of(game.id, ctx) {
                let line = Rect { width: area.width - 1, ..bottom_row(area) };
                surface.text(line, Line::from(count).right_aligned());
            }
        }
        if let Some((game, summary)) = self.selected().zip(self.summaries.get(self.selected)) {
            Dialog::at(game.title, layout.panel).draw(surface);
            self.demo.draw(&mut surface.within(layout.preview()));
            draw_figures(surface, layout.figures(), summary);
            draw_about(surface, layout.about(), game, ctx);
        }
        let below_panel = Rect { y: layout.panel.bottom(), height: 1, ..surface.area() };
        surface.centred_text(below_panel, self.ticker(ctx).unwrap_or_default());
        surface.hints(if ctx.device() == Device::Pad { &PAD_HINTS } else { &HINTS });
    }

    /// A server's latest feats in turn, after what a guest must know.
    fn ticker(&self, ctx: DrawContext) -> Option<Line<'static>> {
        let guest = (ctx.player().seat == Seat::Guest)
            .then(|| span("You are a guest: nothing is kept.", Orange).into());
        let feats = ctx.server().activity.feats.iter().take(TICKER_FEATS).map(activity::feat);
        let lines: Vec<_> = guest.into_iter().chain(feats).collect();
        lines.get(self.age.frame(TICKER_TURN.0) % lines.len().max(1)).cloned()
    }

    fn draw_attract(&self, surface: &mut Surface, game: &Cartridge) {
        let area = surface.area();
        self.demo.draw(&mut surface.within(Rect { y: 1, height: area.height - 2, ..area }));
        let title = vec![bold(game.title, White), span(format!("   {}", game.tagline), Paint::Ash)];
        surface.bar(top_row(area), title, vec![bold("GLYPH", Gold), bold("CADE", Sky)]);
        surface.hints(&[("Any key", "Back to the games")]);
    }
}

fn draw_logo(canvas: &mut Canvas, age: Ticks) {
    let size = canvas.size();
    canvas.clear(Paint::Night);
    for star in 0..size.x / 5 {
        let at = Vec2::new(noise(star, 0), noise(star, 1)) * size.as_vec2();
        let twinkles = (age.frame(20) + (noise(star, 2) * 12.0) as usize).is_multiple_of(12);
        canvas.dot(at, if twinkles { White } else { Paint::Steel });
    }
    canvas.set_layer(Layer::Actor);
    let style = |bands| Lettering::new(Font::Bold, bands).anchored(Anchor::TopLeft);
    let widths = LOGO.map(|(word, _)| style(&[]).measure(word).x);
    let mut at = IVec2::new((size.x - widths[0] - widths[1] - 1) / 2, 2);
    for ((word, bands), width) in LOGO.iter().zip(widths) {
        canvas.lettering(word, at, style(bands).shadowed(Paint::Ink));
        at.x += width + 1;
    }
    if canvas.look().allows_jolts() {
        let shine = (age.0 % SHINE_EVERY.0) as i32 * 2 - 120;
        canvas.recolor(IVec2::ZERO, size, |at, paint| {
            let is_lit =
                (0..4).contains(&(at.x + at.y - shine)) && paint.luma() > Paint::Slate.luma();
            if is_lit { paint.shaded(2) } else { paint }
        });
    }
}

fn draw_entry(
    surface: &mut Surface,
    layout: &LauncherAreas,
    area: Rect,
    game: &Cartridge,
    summary: &Summary,
    selected: bool,
) {
    let (ground, title, tagline) = if selected {
        (Paint::Purple, White, Paint::Peach)
    } else {
        (Paint::Night, Paint::Mist, Paint::Ash)
    };
    surface.fill(area, ground);
    icon::draw(surface, layout.icon(area), game, ground);
    let words = layout.words(area);
    surface.text(row(words, 0), bold(game.title, title));
    surface.text(row(words, 1), span(game.tagline, tagline));
    surface.text(row(words, 3), span(&summary.progress, title));
    if summary.best > 0 {
        surface.text(row(words, 4), bold(thousands(summary.best), Gold));
    }
    if selected {
        surface.fill(Rect { width: 1, ..area }, Gold);
        surface.text(Rect { x: area.right() - 2, width: 1, ..row(words, 0) }, span("▶", Gold));
    }
}

/// The game's goal, and beside it in a wide window the leaders of its boards.
fn draw_about(surface: &mut Surface, area: Rect, game: &Cartridge, ctx: DrawContext) {
    let boards = if area.width >= GOAL_COLUMNS + 36 { area.width - GOAL_COLUMNS } else { 0 };
    let [goal, boards] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(boards)]).areas(area);
    surface.paragraph(goal, game.help.goal, Paint::Mist);
    for (board, row) in game.boards.iter().zip(boards.rows().step_by(2)) {
        let leader = ctx.boards().rows(board.id).first();
        let best = leader.map_or(Line::from(span("no score yet", Paint::Steel)), |leader| {
            let score = bold(format!("  {}", thousands(leader.score)), Gold);
            vec![span(&leader.name, White), score].into()
        });
        surface.ends(row, span(board.title, Paint::Ash), best);
    }
}

fn draw_figures(surface: &mut Surface, area: Rect, summary: &Summary) {
    let best = vec![span("BEST ", Paint::Ash), bold(thousands(summary.best), Gold)];
    surface.bar(area, best, span(&summary.progress, Paint::Mist));
}
