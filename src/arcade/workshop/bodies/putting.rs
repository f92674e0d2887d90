//! Adds bodies to a level: a piece of the palette, or a copy.

use glam::{Mat2, Vec2};

use super::drawing::{drawn, is_drag};
use super::level_body::{BodyOutline, bounds_of, level_bodies, parted};
use super::reshape::{confined, settled, shifted};
use super::snap::Snap;
use super::turning::turned;
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, point_literal};
use crate::arcade::workshop::toolkit::PaletteEntry;
use crate::arcade::workshop::toolset::{Showroom, Stroke, spanning};

/// Between the pieces in a showroom, and above the scenery of the horizon.
const SHOWROOM_STEP: Vec2 = Vec2::new(60.0, 0.0);
const SHOWROOM_START: Vec2 = Vec2::new(50.0, 36.0);

/// A body's text, and the list that it belongs in.
#[derive(Clone)]
pub struct LooseBody {
    pub list: String,
    pub ron: String,
}

/// The level's text with them in it, and their paths.
pub fn put(
    level: &Revision,
    loose: &[LooseBody],
    pose: Mat2,
    (stroke, snap): (&Stroke, Snap),
) -> (RonText, Vec<String>) {
    let mut text = level.text.clone();
    let paths: Vec<_> = loose.iter().map(|LooseBody { list, ron }| text.push(list, ron)).collect();
    let mut staged = level.with(text);
    if pose != Mat2::IDENTITY {
        staged = level.with(turned(&staged, &parted(&staged, &paths).0, pose));
    }
    let (new, others) = parted(&staged, &paths);
    let shaped = match &new[..] {
        [body] if is_drag(stroke) => drawn(&staged, body, &others, (stroke, snap)),
        _ => None,
    };
    let placed = level.with(shaped.unwrap_or_else(|| {
        let offset = bounds_of(&new).map_or(Vec2::ZERO, |bounds| {
            let grip = match new.first().filter(|_| new.len() == 1) {
                Some(link) if link.outline == BodyOutline::Link => link.places().last(),
                Some(land) if land.outline == BodyOutline::Skyline => {
                    Some(bounds.center().with_y(bounds.maxs.y))
                }
                _ => None,
            };
            // The bias keeps an even size from going now left of the cursor and now right.
            let offset = snap.round(stroke.to() - grip.unwrap_or(bounds.center()) - 0.01);
            let moved = spanning(bounds.mins + offset, bounds.maxs + offset);
            confined(&staged, &new, offset + snap.pull(moved, &others, stroke))
        });
        shifted(&staged, &new, &[], offset)
    }));
    match snap {
        Snap::Drop => (settled(&placed, &parted(&placed, &paths).0), paths),
        _ => (placed.text, paths),
    }
}

/// In a row across the sky. A land comes first, since one past the level's side would never end.
pub fn showroom(level: Revision, pieces: &[PaletteEntry]) -> Showroom {
    let mut text = level.text.clone();
    level
        .toolkit
        .format
        .lists
        .iter()
        .filter(|it| it.spot.is_none())
        .for_each(|it| text.set(&it.field, "[]"));
    let empty = Some(level.with(text.clone()));
    let paths: Vec<_> = pieces.iter().map(|piece| text.push(&piece.into, &piece.ron)).collect();
    let mut staged = level.with(text);
    let (bodies, mut values) = (level_bodies(&staged), Vec::new());
    let place = |(index, path): (usize, &String)| {
        let body = bodies.iter().find(|body| body.path == *path)?;
        let is_land = body.outline == BodyOutline::Skyline;
        let slot = if is_land { 0 } else { index + 1 };
        let by = SHOWROOM_START + SHOWROOM_STEP * slot as f32;
        values.extend(body.points.iter().map(|(path, at)| (path.clone(), point_literal(at + by))));
        let margin = if body.outline == BodyOutline::Link && !body.list.ties { 4.0 } else { 0.0 };
        Some(spanning(body.bounds.mins + by - margin, body.bounds.maxs + by + margin))
    };
    let places = paths.iter().enumerate().map_while(place).collect();
    staged.text.set_all(values);
    Showroom { level: level.with(staged.text), empty, places }
}
