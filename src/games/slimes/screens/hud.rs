//! The bar above a level, and the notices over it.

use ratatui::style::Style;
use ratatui::text::Span;

use super::Play;
use crate::data::plain_within;
use crate::games::slimes::content::{Ammo, Perch};
use crate::games::slimes::rules::Round;
use crate::games::slimes::view::{draw_ammo_icons, draw_slime_icons, paint_of};
use crate::games::sling::hud::{Panels, field, is_roomy, notice};
use crate::games::sling::stars;
use crate::gfx::Paint;
use crate::ui::{Surface, bold, bottom_row, centred, span, thousands, top_row};

impl Play {
    pub(super) fn draw_hud(&self, surface: &mut Surface) {
        let (round, is_roomy) = (&self.round, is_roomy(surface.area()));
        let best = self.standing.best.map_or("-".into(), thousands);
        let mut best = vec![span("Best ", Paint::Ash), span(best, Paint::White)];
        best.extend(
            is_roomy.then(|| span(format!(" {}", stars(self.card().stars())), Paint::Gold)),
        );
        let slimes = bold(round.slimes().count().to_string(), Paint::Lime);
        let panels = Panels {
            number: self.chosen.number,
            title: &round.level().title,
            records: [best.into(), self.feats()],
            ammo: ammo(round, if is_roomy { 1 } else { usize::MAX }).into(),
            enemies: vec![span("SLIMES ", Paint::Ash), slimes].into(),
            score: round.score().total(),
            remark: if round.score().used_boulder { " (no best)" } else { "" },
        };
        panels.draw(
            surface,
            |canvas, scale| draw_ammo_icons(canvas, scale, round),
            |canvas, scale| draw_slime_icons(canvas, scale, round),
        );
    }

    /// The intro is too short to study, so its hint and feats stay up until the first shot.
    pub(super) fn draw_notices(&self, surface: &mut Surface) {
        let (round, field) = (&self.round, field(surface.area()));
        let (hint, is_untouched) = (&round.level().hint, round.is_untouched());
        if is_untouched && !hint.is_empty() {
            notice(surface, bottom_row(field), hint, Paint::White);
        } else if let Some(perch) = round.perch().filter(|perch| !perch.says.is_empty()) {
            let taunt = format!("Queen: {}", plain_within(&perch.says, Perch::SAYS_COLUMNS));
            notice(surface, bottom_row(field), &taunt, Paint::Pink);
        }
        let feats = self.feats();
        if is_untouched && round.pull().is_none() && feats.width() > 0 && !is_roomy(surface.area())
        {
            let place = centred(top_row(field), feats.width() as u16 + 2, 1);
            surface.fill(place, Paint::Night);
            surface.centred_text(place, feats);
        }
    }
}

/// The next shots, `most` of them at most.
fn ammo(round: &Round, most: usize) -> Vec<Span<'static>> {
    let mut spans = vec![span("AMMO ", Paint::Ash)];
    for (place, ammo) in round.ammo().take(most).enumerate() {
        let (symbol, name) = match ammo {
            Ammo::Normal => ("●", "Normal"),
            Ammo::Bomb => ("◆", "Bomb"),
            Ammo::Multi => ("★", "Multi"),
            Ammo::Homing => ("▲", "Homing"),
        };
        spans.push(match (place, ammo) {
            (0, _) => {
                let chip = bold(format!(" {symbol} {name} "), Paint::Ink);
                chip.patch_style(Style::new().bg(Paint::Gold.into()))
            }
            (_, Ammo::Normal) => span(format!(" {symbol}"), paint_of(ammo)),
            _ => span(format!(" {symbol} {name} "), paint_of(ammo)),
        });
    }
    if round.ammo().next().is_none() {
        spans.push(span("none", Paint::Red));
    }
    spans
}
