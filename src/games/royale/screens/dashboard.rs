//! The lower HUD of a large window: the fighter, the minimap, and who is left.
//!
//! It tells nothing of enemies that a small window doesn't.

use glam::IVec2;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use crate::games::royale::rules::{Fighter, Snapshot};
use crate::games::royale::view::{OWN_MARK, Soldier, View, health_paint, minimap};
use crate::gfx::{Layer, Paint, Viewport};
use crate::time::Ticks;
use crate::ui::{SizeClass, Surface, between, bold, meter, span, top_row};

const ROSTER_ROWS: u16 = 6;

pub fn draw(surface: &mut Surface, area: Rect, view: &View, own: &Fighter, now: &Snapshot) {
    let widths = SizeClass::of(surface.area()).pick([[0; 3], [15, 25, 44], [27, 32, 48]]);
    let columns = widths.map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]);
    let [portrait, gear, map, roster] = Layout::horizontal(columns).spacing(1).areas(area);
    surface.fill(area, Paint::Night);
    draw_portrait(surface, portrait, view, own);
    let margin = Margin::new(0, area.height.saturating_sub(8) / 2);
    surface.lines(gear.inner(margin), equipment(view, own, now, gear.width));
    draw_roster(surface, roster.inner(margin), view, own, now);
    view.draw_minimap(surface, map, now);
}

fn draw_portrait(surface: &mut Surface, area: Rect, view: &View, own: &Fighter) {
    surface.picture(Viewport::new(area), |canvas| {
        canvas.clear(Paint::Dusk);
        canvas.set_layer(Layer::Actor);
        let Fighter { armor, shielding, .. } = *own;
        let soldier = Soldier { armor, shielding, mood: view.mood(own.id), ..view.at_ease(own) };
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
    let medkits = format!("  + Medkits: {}", own.medkits.count);
    guards.push(lit(own.medkits.count > 0, medkits, Paint::Mint));
    let mut shield = vec![lit(own.shielding, "Shield ".to_owned(), Paint::White)];
    shield.extend(meter(own.shield_share(), width.saturating_sub(12), Paint::Ice));
    shield.retain(|_| own.class.stats().has_shield);
    let name = bold(view.name(own), view.uniform(own).0[2]);
    let mut lines =
        vec![vec![name, span(format!(" · {}", own.class), Paint::Ash)], health, guards, shield];
    for &weapon in &own.class.stats().weapons {
        let mark = if weapon == own.weapon() { '▲' } else { '·' };
        lines.push(vec![lit(
            weapon == own.weapon(),
            format!("{mark} {}", weapon.art().name),
            Paint::Gold,
        )]);
    }
    let boxes = lit(own.boxes > 0, format!("■ Boxes: {}", own.boxes), Paint::Tan);
    lines.extend((own.box_stock(now.options) > 0).then(|| vec![boxes]));
    lines.into_iter().map(Line::from).collect()
}

fn draw_roster(surface: &mut Surface, area: Rect, view: &View, own: &Fighter, now: &Snapshot) {
    surface.text(top_row(area), span(format!("{} still standing", now.fighters.len()), Paint::Ash));
    let list = Rect { height: ROSTER_ROWS, width: area.width.min(64), ..between(area, 1, 0) };
    let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(list);
    for (fighter, row) in now.everyone().zip(columns.into_iter().flat_map(Rect::rows)) {
        let (mark, paint) = match fighter.health {
            0 => ("✗".to_owned(), Paint::Steel),
            _ if fighter.id == own.id => (OWN_MARK.to_owned(), Paint::White),
            _ => (minimap::sign(fighter, own), view.uniform(fighter).0[2]),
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
