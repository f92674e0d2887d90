//! The lower HUD of a large window: the fighter, the minimap, and who is left.
//!
//! It tells nothing of enemies that a small window doesn't.

use glam::IVec2;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use crate::games::royale::rules::{Fighter, Snapshot};
use crate::games::royale::view::{OWN_MARK, Soldier, View, health_paint, minimap};
use crate::gfx::{Camera, Layer, Paint, Viewport};
use crate::sim::platform::Aabb;
use crate::time::Ticks;
use crate::ui::{SizeClass, Surface, between, bold, meter, span, top_row};

const ROSTER_ROWS: u16 = 6;

/// `camera` is the picture's.
pub fn draw(
    surface: &mut Surface,
    area: Rect,
    view: &View,
    camera: Camera,
    own: &Fighter,
    now: &Snapshot,
) {
    let widths = SizeClass::of(surface.area()).pick([[0; 3], [15, 25, 44], [27, 32, 48]]);
    let columns = widths.map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]);
    let [portrait, gear, map, roster] = Layout::horizontal(columns).spacing(1).areas(area);
    surface.fill(area, Paint::Night);
    draw_portrait(surface, portrait, view, own);
    let margin = Margin::new(0, area.height.saturating_sub(8) / 2);
    surface.lines(gear.inner(margin), equipment(view, own, now, gear.width));
    draw_roster(surface, roster.inner(margin), view, now);
    let (min, max) = camera.visible();
    let is_known = |other: &&Fighter| {
        now.is_showdown() || Aabb::new(min, max).contains_local_point(other.pos())
    };
    minimap::draw(surface, map, &view.arena, &view.minimap, |canvas, map| {
        for enemy in now.fighters.iter().filter(is_known).filter(|other| other.id != own.id) {
            canvas.label(map.project(enemy.pos()), "●", view.uniform(enemy).0[2]);
        }
        canvas.label(map.project(own.pos()), OWN_MARK, Paint::White);
    });
}

fn draw_portrait(surface: &mut Surface, area: Rect, view: &View, own: &Fighter) {
    surface.picture(Viewport::new(area), |canvas| {
        canvas.clear(Paint::Dusk);
        canvas.set_layer(Layer::Actor);
        let soldier = Soldier::new(own.class, view.uniform(own), Some(own.weapon()));
        let Fighter { armor, shielding, .. } = *own;
        let soldier = Soldier { armor, shielding, mood: view.mood(own.id), ..soldier };
        soldier.draw_portrait(canvas, IVec2::new(canvas.size().x.min(18) / 2, 19), Ticks::ZERO);
    });
}

fn equipment<'a>(view: &'a View, own: &Fighter, now: &Snapshot, width: u16) -> Vec<Line<'a>> {
    let lit = |is_lit: bool, text: String, paint| match is_lit {
        true => bold(text, paint),
        false => span(text, Paint::Steel),
    };
    let mut health = vec![span("♥ ", Paint::Red)];
    health.extend(meter(own.health_share(), width.saturating_sub(7), health_paint(own)));
    health.push(bold(format!(" {}", own.health), Paint::White));
    let mut guards =
        vec![lit(own.armor, format!("{} Armor", if own.armor { '◆' } else { '◇' }), Paint::Ice)];
    let shield = format!("  Shield {}", if own.shielding { "up" } else { "down" });
    guards.extend(own.class.stats().has_shield.then(|| lit(own.shielding, shield, Paint::White)));
    let name = bold(view.name(own), view.uniform(own).0[2]);
    let mut lines =
        vec![vec![name, span(format!(" · {}", own.class), Paint::Ash)], health, guards, Vec::new()];
    for &weapon in &own.class.stats().weapons {
        let mark = if weapon == own.weapon() { '▲' } else { '·' };
        lines.push(vec![lit(
            weapon == own.weapon(),
            format!("{mark} {}", weapon.art().name),
            Paint::Gold,
        )]);
    }
    let boxes = lit(own.boxes > 0, format!("■ Boxes: {}", own.boxes), Paint::Tan);
    lines.extend(now.options.building.then(|| vec![boxes]));
    lines.into_iter().map(Line::from).collect()
}

fn draw_roster(surface: &mut Surface, area: Rect, view: &View, now: &Snapshot) {
    surface.text(top_row(area), span(format!("{} still standing", now.fighters.len()), Paint::Ash));
    let list = Rect { height: ROSTER_ROWS, width: area.width.min(64), ..between(area, 1, 0) };
    let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(list);
    for (fighter, row) in now.everyone().zip(columns.into_iter().flat_map(Rect::rows)) {
        let (mark, paint) = match fighter.health {
            0 => ('✗', Paint::Steel),
            _ => ('●', view.uniform(fighter).0[2]),
        };
        let name = span(format!("{mark} {}", view.name(fighter)), paint);
        let (row, count) =
            (Rect { width: row.width.saturating_sub(2), ..row }, fighter.eliminations);
        surface.ends(
            row,
            name,
            span(if count > 0 { format!(" ✗{count}") } else { String::new() }, Paint::Ash),
        );
    }
}
