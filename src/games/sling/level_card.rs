//! What is said of a level before it is played, in the level list and as it opens: its stars and
//! feats, with the player's best beside them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Standing;
use super::rules::{Brief, FeatStatus, Par};
use crate::gfx::Paint;
use crate::ui::{Dialog, Surface, bold, centred, row, span, thousands, wrap};

const BRIEFING_WIDTH: u16 = 64;

/// Such as `★★☆`.
pub fn stars(count: usize) -> String {
    (0..Par::STARS).map(|index| if index < count { '★' } else { '☆' }).collect()
}

pub(super) fn feat_span(name: &str, status: FeatStatus) -> Span<'static> {
    match status {
        FeatStatus::Open => span(format!("◇ {name}"), Paint::Mist),
        FeatStatus::Done => span(format!("✓ {name}"), Paint::Lime),
        FeatStatus::Missed => span(format!("✗ {name}"), Paint::Ash),
    }
}

/// Feats side by side.
pub(super) fn in_a_row(feats: Vec<Span<'static>>) -> Line<'static> {
    feats.into_iter().flat_map(|feat| [Span::raw("   "), feat]).skip(1).collect()
}

pub struct LevelCard<'a, C> {
    pub number: Option<u32>,
    pub brief: Brief<'a, C>,
    pub standing: Standing,
}

impl<'a, C> LevelCard<'a, C> {
    /// Those of the best score.
    pub fn stars(&self) -> usize {
        self.standing.best.map_or(0, |best| self.brief.par.stars(best))
    }

    pub fn name(&self) -> Line<'a> {
        let number = self.number.map(|number| format!("{number}  ")).unwrap_or_default();
        vec![bold(number, Paint::Gold), bold(self.brief.title, Paint::White)].into()
    }

    pub fn best(&self) -> Line<'static> {
        let Some(best) = self.standing.best else {
            return span("Not won yet", Paint::Ash).into();
        };
        let rating = span(format!(" {}", stars(self.stars())), Paint::Gold);
        vec![span("Best ", Paint::Ash), bold(thousands(best), Paint::White), rating].into()
    }

    /// The three pars, with those that `score` has reached in gold.
    pub fn pars(&self, score: Option<u32>) -> Line<'static> {
        let pars = (1..).zip(self.brief.par.0).map(|(count, par)| {
            let (star, paint) =
                if score >= Some(par) { ("★", Paint::Gold) } else { ("☆", Paint::Ash) };
            span(format!("  {} {}", star.repeat(count), thousands(par)), paint)
        });
        [span("Par", Paint::Ash)].into_iter().chain(pars).collect()
    }

    fn feats(&self) -> Vec<Span<'static>> {
        let status = |is_done| if is_done { FeatStatus::Done } else { FeatStatus::Open };
        let feats = self.brief.feats.iter().zip(self.standing.feats);
        feats.map(|(feat, is_done)| feat_span(&feat.name, status(is_done))).collect()
    }

    /// A box in the middle of the screen, from the row `top` down, while the level opens.
    pub fn draw_briefing(&self, surface: &mut Surface, top: u16) {
        let height = 4 + u16::from(!self.brief.feats.is_empty());
        let area = centred(Rect { y: top, height, ..surface.area() }, BRIEFING_WIDTH, height);
        let title = self.name().to_string();
        let dialog = Dialog::at(&title, area);
        dialog.draw(surface);
        let standing = vec![
            span("Best ", Paint::Ash),
            bold(self.standing.best.map_or("none yet".to_owned(), thousands), Paint::White),
            span("   Rating ", Paint::Ash),
            span(stars(self.stars()), Paint::Gold),
        ];
        let lines = [standing.into(), self.pars(self.standing.best), in_a_row(self.feats())];
        surface.lines(dialog.inner(), lines.map(Line::centered));
    }

    /// Two rows, for the level list of a small window.
    pub fn draw_strip(&self, surface: &mut Surface, area: Rect) {
        surface.bar(row(area, 0), self.name(), self.pars(self.standing.best));
        surface.bar(row(area, 1), in_a_row(self.feats()), self.best());
    }

    /// A column, for the level list of a large one. `more` comes before the hint.
    pub fn draw_details(&self, surface: &mut Surface, area: Rect, more: Vec<Line<'a>>) {
        let hint = wrap(self.brief.hint, area.width);
        let lines: Vec<_> = [self.name(), self.pars(self.standing.best), self.best()]
            .into_iter()
            .chain(self.feats().into_iter().map(Line::from))
            .chain(more)
            .chain(hint.into_iter().map(|line| span(line, Paint::Cream).into()))
            .collect();
        let pitch = if 2 * lines.len() <= usize::from(area.height) + 1 { 2 } else { 1 };
        area.rows().step_by(pitch).zip(lines).for_each(|(row, line)| surface.text(row, line));
    }
}
