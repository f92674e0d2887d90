//! Marks at the edge of the picture for what lies beyond it. Each stands on the line from the
//! viewer to its subject, so that pointing at the mark aims at the subject.

use glam::Vec2;
use ratatui::layout::{Margin, Offset, Rect};

use crate::games::royale::content::Weapon;
use crate::games::royale::rules::{Fighter, Pickup, Snapshot};
use crate::games::royale::view::{View, minimap};
use crate::gfx::{Camera, Paint};
use crate::time::Ticks;
use crate::ui::{Surface, bold};

/// Before the showdown only those this near have a mark, in tiles. The minimap has everyone.
pub const MARKED_WITHIN: f32 = 17.0;
/// A mark is lit for this long after its fighter attacks.
const MUZZLE_FLASH: Ticks = Ticks::seconds(0.4);

/// Marks keep out of `radar`, which lies in a bottom corner of the picture.
pub fn draw(surface: &mut Surface, camera: Camera, radar: Rect, view: &View, now: &Snapshot) {
    let Some(own) = now.alive(view.subject()) else { return };
    let distance = |at: Vec2| at.distance(own.pos());
    let mut marks = Vec::new();
    let mut mark = |at: Vec2, sign: &str, paint: Paint, plate: Paint| {
        marks.extend(place(camera, radar, own.pos(), at, sign).map(|it| (it, paint, plate)));
    };
    let usable = || now.pickups.iter().filter(|pickup| own.can_use(pickup.gear, now.options));
    let by_distance = |a: &&Pickup, b: &&Pickup| distance(a.pos()).total_cmp(&distance(b.pos()));
    if let Some(gun) = usable().filter(|it| it.is_wanted_most(own)).min_by(by_distance)
        && own.weapon() == Weapon::Knife
    {
        mark(gun.pos(), "gun", Paint::Gold, Paint::Night);
    } else if let Some(drop) = usable().filter(|pickup| pickup.is_drop()).min_by(by_distance) {
        mark(drop.pos(), "★", Paint::Gold, Paint::Night);
    }
    let is_marked = |other: &&Fighter| {
        other.parachute.is_none() && (now.is_showdown() || distance(other.pos()) < MARKED_WITHIN)
    };
    let mut others: Vec<_> = view.others(now).filter(is_marked).collect();
    others.sort_by(|a, b| distance(b.pos()).total_cmp(&distance(a.pos())));
    for other in others {
        let sign = minimap::sign(other, own);
        match view.has_fired_within(other.id, MUZZLE_FLASH) && other.is_foe_of(own) {
            true => mark(other.pos(), &format!("{sign}!"), Paint::White, Paint::Crimson),
            false => mark(other.pos(), &sign, view.uniform(other).0[2], Paint::Night),
        }
    }
    // The last is the most pressing. One that it would cover or touch moves along the edge.
    let mut taken = Vec::<Rect>::new();
    for ((text, area), paint, plate) in marks.into_iter().rev() {
        let along =
            if text.starts_with(['▲', '▼']) { (i32::from(area.width) + 1, 0) } else { (0, 1) };
        let shifted = |steps| {
            area.offset(Offset::new(along.0 * steps, along.1 * steps))
                .clamp(camera.viewport().area())
        };
        let is_free = |area: &Rect| taken.iter().chain([&radar]).all(|it| !it.intersects(*area));
        if let Some(area) = [0, -1, 1, -2, 2].map(shifted).into_iter().find(is_free) {
            surface.fill(area, plate);
            surface.text(area, bold(text, paint));
            taken.push(area.outer(Margin::new(1, 0)));
        }
    }
}

/// An arrow, a sign and the distance, and where they go; nothing for what is in view.
fn place(camera: Camera, radar: Rect, from: Vec2, to: Vec2, sign: &str) -> Option<(String, Rect)> {
    let (picture, (min, max), way) = (camera.viewport().area(), camera.visible(), to - from);
    if camera.cell_of(to).is_in(picture) && !camera.cell_of(to).is_in(radar) {
        return None;
    }
    let room = (Vec2::select(way.cmplt(Vec2::ZERO), min, max) - from).abs()
        / way.abs().max(Vec2::splat(0.01));
    let tiles = way.length().round();
    let text = match room.x < room.y {
        true if way.x < 0.0 => format!("◀{sign} {tiles}"),
        true => format!("{tiles} {sign}▶"),
        false if way.y < 0.0 => format!("▼{sign} {tiles}"),
        false => format!("▲{sign} {tiles}"),
    };
    let cell = camera.cell_of(from + way * room.min_element().min(1.0));
    let width = text.chars().count() as u16;
    let area =
        Rect::new((cell.col as u16).saturating_sub(width / 2), cell.row.round() as u16, width, 1)
            .clamp(picture);
    Some((
        text,
        if area.intersects(radar) { Rect { y: radar.y.saturating_sub(1), ..area } } else { area },
    ))
}
