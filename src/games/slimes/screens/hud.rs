//! A level's screen: the HUD, the picture and the line of keys.

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Banner;
use super::Play;
use crate::games::DrawContext;
use crate::games::slimes::content::Ammo;
use crate::games::slimes::controls::{BOULDER, EASE, FIRE, LOWER, PULL, RAISE, RESTART, SPLIT};
use crate::games::slimes::rules::Pull;
use crate::games::slimes::view::paint_of;
use crate::gfx::Paint;
use crate::ui::{Surface, bold, bottom_row, span, thousands, top_row};

/// A narrower window has no room for the level's title.
const ROOMY: u16 = 110;

pub fn draw_play(surface: &mut Surface, play: &Play, banner: Option<&Banner>, ctx: DrawContext) {
    let area = surface.area();
    let (camera, pull) = (play.camera(area), play.pull(area));
    surface.picture(camera.viewport(), |canvas| {
        play.view.draw(canvas, camera, &play.round, pull);
        if let Some(banner) = banner {
            banner.draw_ribbon(canvas, play);
        }
    });
    match banner {
        Some(banner) => banner.draw_words(surface, camera.viewport(), play),
        None => draw_advice(surface, bottom_row(camera.viewport().area()), play),
    }
    surface.bar(top_row(area), supplies(play, area.width >= ROOMY), standing(play));
    match banner {
        Some(_) => surface.hints(&[("?", "Help"), ("Esc", "Pause")]),
        None => draw_keys(surface, play, pull, ctx),
    }
}

/// The intro is too short to study, so its hint stays up until the first shot.
fn draw_advice(surface: &mut Surface, row: Rect, play: &Play) {
    let hint = &play.entry.level.hint;
    if play.round.score().ammo_used == 0 && !play.round.score().used_boulder && !hint.is_empty() {
        let middle = Vec2::X * f32::from(row.x + row.width / 2);
        surface.plate(row, middle, span(format!(" {hint} "), Paint::White).into(), Paint::Night);
    }
}

fn supplies(play: &Play, is_roomy: bool) -> Vec<Span<'static>> {
    let number = play.entry.number.map_or_else(|| "-".to_owned(), |number| number.to_string());
    let mut spans = vec![span("LEVEL ", Paint::Ash), bold(format!("{number} "), Paint::White)];
    if is_roomy {
        spans.push(span(format!("{}  ", play.entry.level.title), Paint::Mist));
    }
    spans.push(span(" AMMO ", Paint::Ash));
    for (place, ammo) in play.round.ammo().enumerate() {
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
    if play.round.ammo().next().is_none() {
        spans.push(span("none", Paint::Red));
    }
    spans
}

fn standing(play: &Play) -> Vec<Span<'static>> {
    vec![
        span("SLIMES ", Paint::Ash),
        bold(play.round.slimes().count().to_string(), Paint::Lime),
        span("  SCORE ", Paint::Ash),
        bold(format!("{:>7}", thousands(play.round.score().total())), Paint::Gold),
        span(if play.round.score().used_boulder { " (no best)" } else { "" }, Paint::Coral),
    ]
}

fn draw_keys(surface: &mut Surface, play: &Play, pull: Option<Pull>, ctx: DrawContext) {
    let [fire, split, restart, boulder] =
        [FIRE, SPLIT, RESTART, BOULDER].map(|control| ctx.key(control));
    let [angle_keys, power_keys] =
        [[RAISE, LOWER], [PULL, EASE]].map(|pair| pair.map(|control| ctx.key(control)).concat());
    if let Some(pull) = pull {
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
    } else if play.round.splittable().is_some() {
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
