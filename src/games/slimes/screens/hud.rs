//! The bar above a level, and the line of keys below it.

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::games::DrawContext;
use crate::games::slimes::content::Ammo;
use crate::games::slimes::controls::{BOULDER, EASE, FIRE, LOWER, PULL, RAISE, RESTART, SPLIT};
use crate::games::slimes::rules::Round;
use crate::games::slimes::view::paint_of;
use crate::gfx::Paint;
use crate::ui::{Surface, bold, bottom_row, playfield, span, thousands, top_row};

/// A narrower window has no room for the level's title.
const ROOMY: u16 = 110;

pub fn draw(surface: &mut Surface, round: &Round, number: Option<u32>, ctx: DrawContext) {
    let area = surface.area();
    surface.bar(top_row(area), supplies(round, number, area.width >= ROOMY), standing(round));
    if round.is_playing() {
        draw_advice(surface, bottom_row(playfield(area)), round);
        draw_keys(surface, round, ctx);
    } else {
        surface.hints(&[("?", "Help"), ("Esc", "Pause")]);
    }
}

/// The intro is too short to study, so its hint stays up until the first shot.
fn draw_advice(surface: &mut Surface, row: Rect, round: &Round) {
    let hint = &round.level().hint;
    if round.score().ammo_used == 0 && !round.score().used_boulder && !hint.is_empty() {
        let middle = Vec2::X * f32::from(row.x + row.width / 2);
        surface.plate(row, middle, span(format!(" {hint} "), Paint::White).into(), Paint::Night);
    }
}

fn supplies(round: &Round, number: Option<u32>, is_roomy: bool) -> Vec<Span<'static>> {
    let number = number.map_or_else(|| "-".to_owned(), |number| number.to_string());
    let mut spans = vec![span("LEVEL ", Paint::Ash), bold(format!("{number} "), Paint::White)];
    if is_roomy {
        spans.push(span(format!("{}  ", round.level().title), Paint::Mist));
    }
    spans.push(span(" AMMO ", Paint::Ash));
    for (place, ammo) in round.ammo().enumerate() {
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

fn standing(round: &Round) -> Vec<Span<'static>> {
    vec![
        span("SLIMES ", Paint::Ash),
        bold(round.slimes().count().to_string(), Paint::Lime),
        span("  SCORE ", Paint::Ash),
        bold(format!("{:>7}", thousands(round.score().total())), Paint::Gold),
        span(if round.score().used_boulder { " (no best)" } else { "" }, Paint::Coral),
    ]
}

fn draw_keys(surface: &mut Surface, round: &Round, ctx: DrawContext) {
    let [fire, split, restart, boulder] =
        [FIRE, SPLIT, RESTART, BOULDER].map(|control| ctx.key(control));
    let [angle_keys, power_keys] =
        [[RAISE, LOWER], [PULL, EASE]].map(|pair| pair.map(|control| ctx.key(control)).concat());
    if let Some(pull) = round.pull() {
        let angle = format!("Angle {:2.0}", pull.angle().to_degrees());
        let power = format!("Power {:3.0}%", pull.power() * 100.0);
        let fire = format!("Let go/{fire}");
        surface.hints(&[
            (&angle_keys, &angle),
            (&power_keys, &power),
            (&fire, "Fire"),
            ("?", "Help"),
            ("Esc", "Pause"),
        ]);
    } else if round.splittable().is_some() {
        surface.hints(&[
            (&format!("{split}/Click"), "Split"),
            (&restart, "Restart"),
            ("?", "Help"),
            ("Esc", "Pause"),
        ]);
    } else {
        let aim = format!("Drag/{angle_keys}{power_keys}");
        surface.hints(&[
            (&aim, "Aim"),
            (&fire, "Fire"),
            (&restart, "Restart"),
            (&boulder, "Lindsay"),
            ("?", "Help"),
            ("Esc", "Pause"),
        ]);
    }
}
