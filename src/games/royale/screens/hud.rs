//! The top bar, the feed of eliminations, banners and edge markers: icons and numbers, few words.

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::dashboard;
use crate::games::royale::rules::{Fighter, Snapshot};
use crate::games::royale::view::{View, health_paint, picture_area};
use crate::gfx::{Camera, Paint};
use crate::sim::platform::Aabb;
use crate::time::{TICKS_PER_SECOND, Ticks, minutes};
use crate::ui::{Surface, between, bold, meter, row, span, thousands, top_row};

const FEED_TIME: Ticks = Ticks::seconds(3.0);
const BANNER_TIME: Ticks = Ticks::seconds(2.5);
const HURRY: Ticks = Ticks::seconds(20.0);

/// `2:05`, rounded up.
pub fn clock(time: Ticks) -> String {
    minutes(time.0.div_ceil(TICKS_PER_SECOND))
}

/// The line of keys, with the pause menu's last.
pub fn draw_keys(surface: &mut Surface, mut hints: Vec<(String, &str)>) {
    hints.push(("Esc".to_owned(), "Pause"));
    surface.key_line(&hints, &["Menu", "Aim", "Save", "Leave"]);
}

fn equipment(fighter: &Fighter, building: bool) -> Vec<Span<'static>> {
    let mut spans = vec![span("♥ ", Paint::Red)];
    spans.extend(meter(fighter.health_share(), 10, health_paint(fighter)));
    spans.push(bold(format!(" {:<4}", fighter.health), Paint::White));
    spans.push(if fighter.armor { bold("◆ ", Paint::Ice) } else { span("◇ ", Paint::Steel) });
    spans.push(span(format!(" {}", fighter.weapon().art().icon), Paint::White));
    let steps = 1..=fighter.class.most_upgrades();
    spans.extend(steps.map(|step| match step <= fighter.upgrades {
        true => span("▲", Paint::Gold),
        false => span("·", Paint::Steel),
    }));
    if building {
        spans.extend([span(" ■", Paint::Tan), bold(fighter.boxes.to_string(), Paint::White)]);
    }
    spans
}

/// Draws all but the bottom row, which is for the line of keys.
pub fn draw_match(surface: &mut Surface, view: &View, snapshot: &Snapshot) {
    let (screen, picture) = (surface.area(), picture_area(surface.area()));
    let camera = view.camera_in(picture, surface.look());
    view.draw(surface, camera, snapshot, true);
    let Some(own) = snapshot.fighter(view.subject()) else { return };
    let standing = vec![
        span("● ", Paint::Sky),
        bold(snapshot.fighters.len().to_string(), Paint::White),
        span(format!("/{}", snapshot.everyone().count()), Paint::Ash),
        span("   ✗ ", Paint::Red),
        bold(own.eliminations.to_string(), Paint::White),
        bold(format!("   ★ {}", thousands(snapshot.score(own))), Paint::Gold),
    ];
    let below = between(screen, picture.bottom() - screen.y, 1);
    if below.is_empty() {
        surface.bar(top_row(screen), equipment(own, snapshot.options.building), standing);
    } else {
        let terms = format!("{} · {}", view.arena.file.title, snapshot.options.difficulty);
        surface.bar(top_row(screen), span(terms, Paint::Ash), standing);
        dashboard::draw(surface, below, view, camera, own, snapshot);
    }
    let middle = f32::from(screen.x) + f32::from(screen.width) / 2.0;
    let time = bold(format!(" {} ", clock(snapshot.time_left)), Paint::White);
    let paint = if snapshot.time_left <= HURRY { Paint::Crimson } else { Paint::Dusk };
    surface.plate(top_row(screen), Vec2::X * middle, time.into(), paint);

    draw_feed(surface, picture, view, snapshot);
    if view.since(view.rearmed) < BANNER_TIME {
        let line = bold(format!(" ▲ {} ", own.weapon().art().name), Paint::Gold).into();
        surface.plate(picture, Vec2::ZERO, line, Paint::Night);
    }
    if snapshot.is_showdown() {
        draw_markers(surface, camera, view, own, snapshot);
    }
    if let Some((text, _)) = view.banner.as_ref().filter(|b| view.since(b.1) < BANNER_TIME) {
        let line = bold(format!("  {text}  "), Paint::White).into();
        surface.plate(row(picture, 3), Vec2::X * middle, line, Paint::Crimson);
    }
}

fn draw_feed(surface: &mut Surface, picture: Rect, view: &View, snapshot: &Snapshot) {
    let name = |id| {
        let fighter = snapshot.fighter(id)?;
        Some(span(format!(" {} ", view.name(fighter)), view.uniform(fighter).0[2]))
    };
    let recent = view.knockouts.iter().filter(|k| view.since(k.when) < FEED_TIME).take(3);
    let lines = recent.filter_map(|k| Some(vec![name(k.by)?, span("✗", Paint::Red), name(k.who)?]));
    for (index, line) in (0..).zip(lines) {
        surface.plate(row(picture, index), Vec2::MAX, line.into(), Paint::Night);
    }
}

/// For each enemy out of view, an arrow and a distance at the edge that it lies beyond.
fn draw_markers(surface: &mut Surface, camera: Camera, view: &View, own: &Fighter, all: &Snapshot) {
    let (min, max) = camera.visible();
    let seen = Aabb::new(min, max);
    for enemy in all.fighters.iter().filter(|f| !seen.contains_local_point(f.pos())) {
        let beyond = (enemy.pos() - seen.center()) / seen.half_extents();
        let tiles = enemy.pos().distance(own.pos()).round();
        let text = match beyond.x.abs() > beyond.y.abs() {
            true if beyond.x < 0.0 => format!("◀{tiles}"),
            true => format!("{tiles}▶"),
            false if beyond.y < 0.0 => format!("▼{tiles}"),
            false => format!("▲{tiles}"),
        };
        let edge = seen.center() + beyond / beyond.abs().max_element() * seen.half_extents();
        let cell = camera.cell_of(edge);
        let line = bold(text, view.uniform(enemy).0[2]).into();
        surface.plate(camera.viewport().area(), Vec2::new(cell.col, cell.row), line, Paint::Night);
    }
}
