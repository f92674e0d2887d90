//! What a map's symbols mean to its maker: the palette, its pictures, names and forms.

use glam::{IVec2, Vec2};

use super::painting::{Painting, TileInk, meaning_of};
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, RonValue, string_literal};
use crate::arcade::workshop::toolkit::{MapFormat, PaletteEntry};
use crate::arcade::workshop::toolset::{FormSubject, Showroom, spanning};
use crate::data::plain_within;

/// Each piece's share of a showroom.
const STALL: IVec2 = IVec2::new(7, 8);
const STALLS_ACROSS: usize = 24;
const MOST_SCENERY: usize = 48;

/// The format's own pieces, and then the level's scenery.
pub fn palette(level: &Revision) -> Vec<PaletteEntry> {
    let format = &level.toolkit.format;
    let mut pieces = format.palette.clone();
    let Some(scenery) = format.map.as_ref().and_then(|map| map.scenery.as_ref()) else {
        return pieces;
    };
    let backdrop = level.text.get(&scenery.backdrop).map_or("", RonValue::text);
    let names =
        level.text.get(&scenery.field).into_iter().flat_map(RonValue::items).map(RonValue::key);
    let names = names.filter(|name| {
        scenery.but.iter().all(|tile| tile != name) && !backdrop.contains(&string_literal(name))
    });
    pieces.extend(names.take(MOST_SCENERY).map(|name| PaletteEntry {
        name: plain_within(name, 11),
        ron: scenery.entry.ron.replace("{name}", name),
        ..scenery.entry.clone()
    }));
    pieces
}

/// Each piece stands on a bit of ground.
pub fn showroom(level: &Revision, pieces: &[PaletteEntry]) -> Option<Showroom> {
    let (map, mut text) = (level.toolkit.format.map.as_ref()?, level.text.clone());
    let size =
        STALL * IVec2::new(STALLS_ACROSS as i32, pieces.len().div_ceil(STALLS_ACROSS) as i32);
    let row = string_literal(&map.air.to_string().repeat(size.x as usize));
    let rows = format!("[{}]", vec![row; size.y as usize].join(", "));
    text.set(&map.field, &if map.has_sections { format!("[{rows}]") } else { rows });
    let blank = level.with(text);
    let mut painting = Painting::on(&blank)?;
    let stall = |(index, piece): (usize, &PaletteEntry)| {
        let at = STALL * IVec2::new((index % STALLS_ACROSS) as i32, (index / STALLS_ACROSS) as i32)
            + IVec2::new(3, 2);
        let is_terrain = !piece.stands;
        (-2..=2)
            .filter(|_| !is_terrain)
            .for_each(|x| painting.paint(at + IVec2::new(x, -1), map.ground));
        if let Ok(symbol) = painting.symbol_for(&TileInk::of_piece(piece), at) {
            (0..=i32::from(is_terrain)).for_each(|x| painting.paint(at + IVec2::X * x, symbol));
        }
        let (corner, size) = match (is_terrain, piece.large) {
            (true, _) => (Vec2::new(0.0, -0.5), Vec2::splat(2.0)),
            (_, false) => (Vec2::new(-0.5, 0.0), Vec2::splat(2.0)),
            (_, true) => (Vec2::new(-1.5, -0.25), Vec2::splat(4.0)),
        };
        spanning(at.as_vec2() + corner, at.as_vec2() + corner + size)
    };
    let places = pieces.iter().enumerate().map(stall).collect();
    Some(Showroom { level: level.with(painting.finish()), empty: None, places })
}

/// The piece that a symbol is one of.
fn piece_of(symbol: char, level: &Revision, map: &MapFormat) -> Option<&'static PaletteEntry> {
    let mut pieces = level.toolkit.format.palette.iter();
    let Some((table, value)) = meaning_of(symbol, &level.text, map) else {
        return pieces.find(|piece| piece.symbol == Some(symbol));
    };
    let is_alike = |piece: &&PaletteEntry| {
        piece.into == table && RonText::new(&piece.ron).root().head() == value.head()
    };
    pieces.clone().find(|piece| value.says(&piece.ron)).or_else(|| pieces.find(is_alike))
}

pub fn is_unseen(symbol: char, level: &Revision, map: &MapFormat) -> bool {
    piece_of(symbol, level, map).is_some_and(|piece| piece.unseen)
}

pub fn describe(symbol: char, level: &Revision, map: &MapFormat) -> String {
    match meaning_of(symbol, &level.text, map) {
        Some((_, value)) => {
            format!("{symbol}: {}", value.text().split_whitespace().collect::<Vec<_>>().join(" "))
        }
        None => piece_of(symbol, level, map).map_or(symbol.to_string(), |piece| piece.name.clone()),
    }
}

/// `count` tiles have this letter, and the form changes them all.
pub fn subject(
    letter: char,
    count: usize,
    level: &Revision,
    map: &MapFormat,
) -> Option<FormSubject> {
    let (table, value) = meaning_of(letter, &level.text, map)?;
    let name = if value.head().is_empty() { "Tile" } else { value.head() };
    Some(FormSubject {
        title: if count > 1 {
            format!("{name} {letter}: all {count}")
        } else {
            format!("{name} {letter}")
        },
        path: format!("{table}.{letter}"),
        fields: map.forms.get(value.head())?.clone(),
    })
}
