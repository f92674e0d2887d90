//! The words above the bomb: its twists' rules, or the lesson.

use ratatui::layout::Rect;

use crate::games::defuse::content::BombTwist;
use crate::games::defuse::rules::Bomb;
use crate::gfx::Paint;
use crate::ui::{Dialog, Surface, bold, row, span, wrap};

/// With this many columns, a tag has the gadget's name too.
const NAMED: u16 = 46;

pub fn draw_rules(surface: &mut Surface, area: Rect, bomb: &Bomb) {
    for (index, twist) in (0..).zip(bomb.profile.twists.iter()) {
        let sums = (0..bomb.profile.codes()).filter_map(|side| bomb.evidence(side).sum);
        let rule = match (twist, &sums.collect::<Vec<_>>()[..]) {
            (BombTwist::Sum, [sum]) => format!("The digits add up to {sum}"),
            (BombTwist::Sum, [a, b]) => format!("A adds up to {a}, B to {b}"),
            (BombTwist::Parity, _) if bomb.has(BombTwist::Twins) => {
                let side = if bomb.armed_sides().next() == Some(1) { 'B' } else { 'A' };
                format!("{side}'s places are odd or even")
            }
            _ => twist.info().rule.clone(),
        };
        let name =
            if area.width >= NAMED { format!(" {}:", twist.info().name) } else { String::new() };
        let width = (name.chars().count() + rule.chars().count() + 2) as u16;
        let tag = Rect { width: width.min(area.width), ..row(area, index) };
        surface.fill(tag, Paint::Ink);
        surface.text(tag, vec![span(name, Paint::Gold), bold(format!(" {rule}"), Paint::Cream)]);
    }
}

pub fn draw_lesson(surface: &mut Surface, area: Rect, advice: &str) {
    let width = area.width.min(56);
    let lines = wrap(advice, width.saturating_sub(4).max(1));
    let panel = Rect { width, height: lines.len() as u16 + 2, ..area };
    let dialog = Dialog::at("Control", panel).accented(Paint::Mint);
    dialog.draw(surface);
    surface.lines(dialog.inner(), lines.into_iter().map(|line| span(line, Paint::White).into()));
}
