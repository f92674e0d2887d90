//! The top bar, the feed of eliminations, banners and the radar: icons and numbers, few words.

use glam::Vec2;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::{dashboard, markers};
use crate::games::royale::content::TUNING;
use crate::games::royale::rules::{Fighter, Harm, Snapshot, StormPhase};
use crate::games::royale::view::{View, health_paint, picture_area};
use crate::gfx::{Camera, Paint};
use crate::time::{TICKS_PER_SECOND, Ticks, minutes};
use crate::ui::{Surface, between, bold, meter, row, span, thousands, top_row};

const FEED_TIME: Ticks = Ticks::seconds(3.0);
const BANNER_TIME: Ticks = Ticks::seconds(2.5);
const NOTE_TIME: Ticks = Ticks::seconds(3.5);
/// Someone who stands still is warned this long before the bots' kindness ends.
const WARNING: Ticks = Ticks::seconds(6.0);
const RADAR: Size = Size::new(20, 4);
const HURRY: Ticks = Ticks::seconds(20.0);

/// `2:05`, rounded up.
pub fn clock(time: Ticks) -> String {
    minutes(time.0.div_ceil(TICKS_PER_SECOND))
}

/// The line of keys, with the pause menu's last.
pub fn draw_keys(surface: &mut Surface, mut hints: Vec<(String, &str)>) {
    hints.push(("Esc".to_owned(), "Pause"));
    surface.key_line(&hints, &["Menu", "Aim", "Save", "Leave", "Move"]);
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
    if fighter.medkits.count > 0 {
        spans.push(bold(format!(" +{}", fighter.medkits.count), Paint::Mint));
    }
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
    let mut radar = Rect::ZERO;
    if below.is_empty() {
        let builds = own.box_stock(snapshot.options) > 0;
        surface.bar(top_row(screen), equipment(own, builds), standing);
        radar = radar_area(camera, view, own, snapshot);
        view.draw_radar(surface, radar, snapshot);
    } else {
        let twists = snapshot.options.twists.iter().map(|twist| format!(" · {}", twist.name));
        let (title, twists) = (&view.arena.file.title, twists.collect::<String>());
        let terms = format!("{title} · {}{twists}", snapshot.options.difficulty);
        surface.bar(top_row(screen), span(terms, Paint::Ash), standing);
        dashboard::draw(surface, below, view, own, snapshot);
    }
    let middle = f32::from(screen.x) + f32::from(screen.width) / 2.0;
    let time = bold(format!(" {} ", clock(snapshot.time_left)), Paint::White);
    let paint = if snapshot.time_left <= HURRY { Paint::Crimson } else { Paint::Dusk };
    surface.plate(top_row(screen), Vec2::X * middle, time.into(), paint);

    draw_feed(surface, picture, view, snapshot);
    markers::draw(surface, camera, radar, view, snapshot);
    if let Some((text, _)) = view.note.as_ref().filter(|note| view.since(note.1) < NOTE_TIME) {
        let line = bold(format!(" {text} "), Paint::Gold).into();
        surface.plate(row(picture, 1), Vec2::ZERO, line, Paint::Night);
    }
    if let Some((text, paint)) = status(own, snapshot) {
        let line = bold(format!(" {text} "), Paint::White).into();
        surface.plate(top_row(picture), Vec2::ZERO, line, paint);
    }
    if let Some((text, _)) = view.banner.as_ref().filter(|b| view.since(b.1) < BANNER_TIME) {
        let line = bold(format!("  {text}  "), Paint::White).into();
        surface.plate(row(picture, 3), Vec2::X * middle, line, Paint::Crimson);
    }
}

/// A corner of the picture, which is given up while someone who may fire is behind it.
fn radar_area(camera: Camera, view: &View, own: &Fighter, snapshot: &Snapshot) -> Rect {
    let picture = camera.viewport().area();
    let area =
        Rect::new(picture.right(), picture.bottom(), RADAR.width, RADAR.height).clamp(picture);
    let is_near = |it: &&Fighter| (it.pos() - own.pos()).abs().cmple(TUNING.fair_reach + 1.0).all();
    let mut near = view.others(snapshot).chain([own]).filter(is_near);
    if near.any(|it| camera.cell_of(it.pos()).is_in(area)) { Rect::ZERO } else { area }
}

/// What the landing, the bots or the storm ask of `own` just now.
fn status(own: &Fighter, snapshot: &Snapshot) -> Option<(String, Paint)> {
    if !snapshot.truce.is_zero() {
        let twists: Vec<_> = snapshot.options.twists.iter().map(|twist| &*twist.0.name).collect();
        let words =
            if twists.is_empty() { "Land on a gun".to_owned() } else { twists.join(" · ") };
        return Some((format!("{words} · truce {}", clock(snapshot.truce)), Paint::Navy));
    }
    let is_kind =
        snapshot.elapsed() + WARNING < snapshot.options.difficulty.challenge().kindness.lasts;
    let is_hunted = own.recent.rooted > TUNING.easy_mark.hunted_after && !is_kind;
    let hunted = || ("Keep moving: bots come for campers".to_owned(), Paint::Crimson);
    storm_status(own, snapshot, is_hunted).or_else(|| is_hunted.then(hunted))
}

fn storm_status(own: &Fighter, snapshot: &Snapshot, is_hunted: bool) -> Option<(String, Paint)> {
    let StormPhase { wait, is_closing, goal, .. } = snapshot.storm_phase()?;
    let way = match own.pos().clamp(goal.min, goal.max.max(goal.min)) - own.pos() {
        Vec2::ZERO if is_hunted => " · keep moving",
        Vec2::ZERO => "",
        way if way.x.abs() < way.y.abs() => {
            if way.y < 0.0 {
                " · go down ▼"
            } else {
                " · go up ▲"
            }
        }
        way if way.x < 0.0 => " · go left ◀",
        _ => " · go right ▶",
    };
    match (snapshot.is_in_storm(own.pos()) && own.health > 0, is_closing) {
        (true, _) => Some((format!("In the storm{way}"), Paint::Crimson)),
        (false, true) => Some((format!("Storm closing{way}"), Paint::Purple)),
        _ => (!wait.is_zero()).then(|| (format!("Storm in {}{way}", clock(wait)), Paint::Purple)),
    }
}

fn draw_feed(surface: &mut Surface, picture: Rect, view: &View, snapshot: &Snapshot) {
    let name = |id| {
        let fighter = snapshot.fighter(id)?;
        Some(span(format!(" {} ", view.name(fighter)), view.uniform(fighter).0[2]))
    };
    let recent = view.knockouts.iter().filter(|k| view.since(k.when) < FEED_TIME).take(3);
    let lines = recent.filter_map(|k| {
        let cause = match snapshot.fighter(k.who)?.fate.map(|fate| fate.harm) {
            _ if k.by != k.who => name(k.by)?,
            Some(Harm::Melt) => span(" Molten metal ", Paint::Orange),
            _ => span(" The storm ", Paint::Pink),
        };
        Some(vec![cause, span("✗", Paint::Red), name(k.who)?])
    });
    for (index, line) in (0..).zip(lines) {
        surface.plate(row(picture, index), Vec2::MAX, line.into(), Paint::Night);
    }
}
