//! The panel that ends a try: its score added up, its stars and feats beside the best, and the menu.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::hud::{field, is_roomy};
use super::level_card::{LevelCard, feat_span, stars};
use super::rules::{FeatStatus, Outcome, Rated};
use crate::gfx::{GOLD_BANDS, Paint, RED_BANDS};
use crate::ui::{Dialog, Surface, between, bold, bottom_row, centred, row, span, thousands};

const WIDTH: u16 = 74;
/// Of the large letters, in a large window.
const HEADLINE: u16 = 44;
/// The rows of the best, the next star and the feats.
const RECORD_ROWS: u16 = 4;

/// How a score came about. A loss that scores nothing has no terms, and tells of the level instead.
#[derive(Default)]
pub struct ScoreSheet<'a> {
    /// What each part of the score is for, and what it comes to. Four at most.
    pub terms: Vec<(String, String)>,
    pub total: u32,
    /// Takes the total's place in a large window, where there are no terms.
    pub enemies_left: usize,
    /// Above the buttons: a record, or why the level was lost.
    pub remarks: Vec<Span<'a>>,
}

/// The panel stands on this row and grows upward, so that input can find it without the sheet.
pub fn button_row(screen: Rect) -> Rect {
    let field = field(screen);
    row(field, (field.height / 2 + 9).min(field.height.saturating_sub(2)))
}

impl ScoreSheet<'_> {
    /// All but the buttons. `card` has the records as they were before this `round`.
    pub(super) fn draw<R: Rated>(
        self,
        surface: &mut Surface,
        card: &LevelCard<R::Count>,
        round: &R,
    ) {
        let (screen, is_won) = (surface.area(), round.outcome() == Some(Outcome::Won));
        let has_sum = !self.terms.is_empty();
        let headline = match has_sum {
            true => Some(thousands(self.total)),
            false => (self.enemies_left > 0).then(|| format!("{} LEFT", self.enemies_left)),
        };
        let headline = headline.filter(|_| is_roomy(screen));
        let letters = if headline.is_some() { HEADLINE } else { 0 };
        let rows = RECORD_ROWS.max(self.terms.len() as u16 + 1);
        let (height, bottom) = (rows + 4, button_row(screen).bottom() + 1);
        let area = centred(
            Rect { y: bottom.saturating_sub(height), height, ..screen },
            WIDTH + letters,
            height,
        );
        let dialog = Dialog::at("", area).accented(if is_won { Paint::Gold } else { Paint::Red });
        dialog.draw(surface);
        let widths = [Constraint::Fill(1), Constraint::Length(letters), Constraint::Length(33)];
        let [sum, large, records] = Layout::horizontal(widths).spacing(1).areas(dialog.inner());

        let sum = Rect { width: sum.width.saturating_sub(1), ..sum };
        let below = self.terms.len() as u16;
        for (index, (label, value)) in (0..).zip(self.terms) {
            surface.ends(row(sum, index), span(label, Paint::Ash), span(value, Paint::White));
        }
        if has_sum {
            let earned = round.stars().min(card.brief.par.stars(self.total));
            let total = bold(format!("{}  {}", stars(earned), thousands(self.total)), Paint::Gold);
            surface.ends(row(sum, below), span("Total", Paint::Ash), total);
        } else {
            let rest = surface.paragraph(sum, card.brief.title, Paint::White);
            surface.paragraph(
                Rect { y: rest.y - 1, height: rows - 1, ..rest },
                card.brief.hint,
                Paint::Ash,
            );
        }
        if let Some(headline) = headline {
            let bands = if is_won { GOLD_BANDS } else { RED_BANDS };
            surface.headline(Rect { height: RECORD_ROWS, ..large }, &headline, bands);
        }
        draw_records(surface, records, card, round);
        surface.centred_text(bottom_row(between(dialog.inner(), 0, 1)), Line::from(self.remarks));
    }
}

fn draw_records<R: Rated>(
    surface: &mut Surface,
    area: Rect,
    card: &LevelCard<R::Count>,
    round: &R,
) {
    let best = card.standing.best.map_or("none".to_owned(), thousands);
    let best = vec![span(stars(card.stars()) + "  ", Paint::Gold), span(best, Paint::White)];
    surface.ends(row(area, 0), span("Previous best", Paint::Ash), best);
    let earned = card.stars().max(round.stars());
    if let Some(&par) = card.brief.par.0.get(earned) {
        let goal = format!("{}  {}", stars(earned + 1), thousands(par));
        surface.ends(row(area, 1), span("Next star", Paint::Ash), span(goal, Paint::Mist));
    }
    for ((index, feat), was_done) in (2..).zip(card.brief.feats).zip(card.standing.feats) {
        let status = round.status_of(feat);
        let remark = match (was_done, status) {
            (true, _) => span("done", Paint::Ash),
            (false, FeatStatus::Done) if card.standing.is_open => bold("new!", Paint::Gold),
            (false, _) => Span::raw(""),
        };
        surface.ends(row(area, index), feat_span(&feat.name, status), remark);
    }
}
