//! The bar above a level, and the line of keys below it.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::data::plain_within;
use crate::games::DrawContext;
use crate::games::slimes::content::Ammo;
use crate::games::slimes::controls::{BOULDER, EASE, FIRE, LOWER, PULL, RAISE, RESTART, SPLIT};
use crate::games::slimes::rules::{Round, Score};
use crate::games::slimes::view::{draw_ammo_icons, draw_slime_icons, paint_of};
use crate::games::sling::hud::{Panels, field, is_roomy, notice};
use crate::gfx::Paint;
use crate::ui::{Surface, bold, bottom_row, span, thousands, top_row};

/// Columns for what the Queen says.
const TAUNT: usize = 64;

pub fn draw(
    surface: &mut Surface,
    round: &Round,
    number: Option<u32>,
    best: Option<u32>,
    ctx: DrawContext,
) {
    let area = surface.area();
    let remark = if round.score().used_boulder { " (no best)" } else { "" };
    let slimes =
        vec![span("SLIMES ", Paint::Ash), bold(round.slimes().count().to_string(), Paint::Lime)];
    if is_roomy(area) {
        let Score { ammo_used, kills, blocks_broken, .. } = round.score();
        let best =
            vec![span("Best ", Paint::Ash), span(best.map_or("-".into(), thousands), Paint::White)];
        let counts = span(
            format!("Shots {ammo_used}   Slimes {kills}   Blocks {blocks_broken}"),
            Paint::Ash,
        );
        let panels = Panels {
            number,
            title: &round.level().title,
            records: [best.into(), counts.into()],
            ammo: ammo(round, 1).into(),
            enemies: slimes.into(),
            score: round.score().total(),
            remark,
        };
        panels.draw(
            surface,
            |canvas, scale| draw_ammo_icons(canvas, scale, round),
            |canvas, scale| draw_slime_icons(canvas, scale, round),
        );
    } else {
        let number = number.map_or("-".to_owned(), |number| number.to_string());
        let level = vec![
            span("LEVEL ", Paint::Ash),
            bold(number + " ", Paint::White),
            span(" ", Paint::Ash),
        ];
        let score = bold(format!("{:>7}", thousands(round.score().total())), Paint::Gold);
        let score = vec![span("  SCORE ", Paint::Ash), score, span(remark, Paint::Coral)];
        surface.bar(
            top_row(area),
            [level, ammo(round, usize::MAX)].concat(),
            [slimes, score].concat(),
        );
    }
    if round.is_playing() {
        draw_advice(surface, round);
        draw_keys(surface, round, ctx);
    } else {
        surface.hints(&[("?", "Help"), ("Esc", "Pause")]);
    }
}

/// The intro is too short to study, so its hint stays up until the first shot.
fn draw_advice(surface: &mut Surface, round: &Round) {
    let (hint, row) = (&round.level().hint, bottom_row(field(surface.area())));
    if round.score() == Score::default() && !hint.is_empty() {
        notice(surface, row, hint, Paint::White);
    } else if let Some(perch) = round.perch().filter(|perch| !perch.says.is_empty()) {
        notice(surface, row, &format!("Queen: {}", plain_within(&perch.says, TAUNT)), Paint::Pink);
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
