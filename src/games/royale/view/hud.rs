//! The top bar, the feed of eliminations, banners and edge markers: icons and numbers, few words.

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::View;
use crate::games::royale::rules::{Fighter, Snapshot, Weapon};
use crate::gfx::Paint;
use crate::sim::platform::Aabb;
use crate::time::{TICKS_PER_SECOND, Ticks, minutes};
use crate::ui::{Surface, bold, meter, playfield, row, span, thousands, top_row};

const FEED_TIME: Ticks = Ticks::seconds(3.0);
const BANNER_TIME: Ticks = Ticks::seconds(2.5);
const HURRY: Ticks = Ticks::seconds(20.0);

/// `2:05`, rounded up.
pub fn clock(time: Ticks) -> String {
    minutes(time.0.div_ceil(TICKS_PER_SECOND))
}

pub fn weapon_name(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Knife => "Knife",
        Weapon::AssaultRifle => "Assault rifle",
        Weapon::AdvancedAssaultRifle => "Advanced assault rifle",
        Weapon::Shotgun => "Shotgun",
        Weapon::AdvancedShotgun => "Advanced shotgun",
        Weapon::Pistol => "Pistol",
        Weapon::AdvancedPistol => "Advanced pistol",
        Weapon::SchaubCannon => "Schaub cannon",
    }
}

fn weapon_icon(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Knife => "═┼──",
        Weapon::AssaultRifle | Weapon::AdvancedAssaultRifle => "═┬┬──",
        Weapon::Shotgun | Weapon::AdvancedShotgun => "═┬═══",
        Weapon::Pistol | Weapon::AdvancedPistol => "┌══",
        Weapon::SchaubCannon => "═┬■■■",
    }
}

pub(super) fn health_paint(fighter: &Fighter) -> Paint {
    match fighter.health * 100 / fighter.class.full_health() {
        ..=30 => Paint::Red,
        31..=60 => Paint::Gold,
        _ => Paint::Lime,
    }
}

fn kit(fighter: &Fighter, building: bool) -> Vec<Span<'static>> {
    let share = fighter.health as f32 / fighter.class.full_health() as f32;
    let mut spans = vec![span("♥ ", Paint::Red)];
    spans.extend(meter(share, 10, health_paint(fighter)));
    spans.push(bold(format!(" {:<4}", fighter.health), Paint::White));
    spans.push(if fighter.armor { bold("◆ ", Paint::Ice) } else { span("◇ ", Paint::Steel) });
    spans.push(span(format!(" {}", weapon_icon(fighter.weapon())), Paint::White));
    let steps = 1..fighter.class.weapons().len() as u32;
    spans.extend(steps.map(|step| match step <= fighter.upgrades {
        true => span("▲", Paint::Gold),
        false => span("·", Paint::Steel),
    }));
    if building {
        spans.extend([span(" ■", Paint::Tan), bold(fighter.boxes.to_string(), Paint::White)]);
    }
    spans
}

impl View {
    pub(super) fn draw_hud(&self, surface: &mut Surface, snapshot: &Snapshot) {
        let Some(own) = snapshot.fighter(self.subject) else { return };
        let (screen, settings) = (surface.area(), snapshot.settings);
        let standing = vec![
            span("● ", Paint::Sky),
            bold(snapshot.fighters.len().to_string(), Paint::White),
            span(format!("/{}", snapshot.everyone().count()), Paint::Ash),
            span("   ✗ ", Paint::Red),
            bold(own.eliminations.to_string(), Paint::White),
            bold(format!("   ★ {}", thousands(own.score(settings.difficulty))), Paint::Gold),
        ];
        surface.bar(top_row(screen), kit(own, settings.building), standing);
        let middle = f32::from(screen.x) + f32::from(screen.width) / 2.0;
        let time = bold(format!(" {} ", clock(snapshot.time_left)), Paint::White);
        let paint = if snapshot.time_left <= HURRY { Paint::Crimson } else { Paint::Dusk };
        surface.plate(top_row(screen), Vec2::X * middle, time.into(), paint);

        let picture = playfield(screen);
        self.draw_feed(surface, picture, snapshot);
        if self.since(self.rearmed) < BANNER_TIME {
            let line = bold(format!(" ▲ {} ", weapon_name(own.weapon())), Paint::Gold).into();
            surface.plate(picture, Vec2::ZERO, line, Paint::Night);
        }
        if snapshot.is_showdown() {
            self.draw_markers(surface, picture, own, snapshot);
        }
        if let Some((text, _)) = self.banner.as_ref().filter(|b| self.clock - b.1 < BANNER_TIME) {
            let line = bold(format!("  {text}  "), Paint::White).into();
            surface.plate(row(picture, 3), Vec2::X * middle, line, Paint::Crimson);
        }
    }

    fn draw_feed(&self, surface: &mut Surface, picture: Rect, snapshot: &Snapshot) {
        let name = |id| {
            let fighter = snapshot.fighter(id)?;
            Some(span(format!(" {} ", self.name(fighter)), self.uniform(fighter).0[2]))
        };
        let recent = self.knockouts.iter().filter(|k| self.clock - k.when < FEED_TIME).take(3);
        let lines =
            recent.filter_map(|k| Some(vec![name(k.by)?, span("✗", Paint::Red), name(k.who)?]));
        for (index, line) in (0..).zip(lines) {
            surface.plate(row(picture, index), Vec2::MAX, line.into(), Paint::Night);
        }
    }

    /// For each enemy out of view, an arrow and a distance at the edge that it lies beyond.
    fn draw_markers(&self, surface: &mut Surface, picture: Rect, own: &Fighter, all: &Snapshot) {
        let camera = self.camera_in(picture);
        let (min, max) = camera.visible();
        let view = Aabb::new(min, max);
        for enemy in all.fighters.iter().filter(|f| !view.contains_local_point(f.pos())) {
            let beyond = (enemy.pos() - view.center()) / view.half_extents();
            let tiles = enemy.pos().distance(own.pos()).round();
            let text = match beyond.x.abs() > beyond.y.abs() {
                true if beyond.x < 0.0 => format!("◀{tiles}"),
                true => format!("{tiles}▶"),
                false if beyond.y < 0.0 => format!("▼{tiles}"),
                false => format!("▲{tiles}"),
            };
            let edge = view.center() + beyond / beyond.abs().max_element() * view.half_extents();
            let cell = camera.cell_of(edge);
            let line = bold(text, self.uniform(enemy).0[2]).into();
            surface.plate(picture, Vec2::new(cell.col, cell.row), line, Paint::Night);
        }
    }
}
