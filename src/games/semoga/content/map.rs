//! Joins a region's sections into one tile map, and finds what stands in it.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use super::{FindId, LandSwitch, MapThing, RegionId, Thing, TileKind, TileShift, niches, walls};
use crate::data::{Problem, Source};
use crate::sim::platform::{Footing, MapError, TileMap};

const LARGEST: IVec2 = IVec2::new(1000, 100);

const TALLEST_ARENA: i32 = 14;
/// Tiles that a region may define as things instead, as those made before these tiles could.
const SHARED_MARKS: &str = ",/&+;";
const MOST_THINGS: usize = 2000;
/// In bytes. Each tile gets a copy of its thing.
const LONGEST_THING: usize = 2000;

/// The level floor on which a boss is fought, or a ship's deck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossFloor {
    pub left: f32,
    pub right: f32,
    pub floor: f32,
    /// What is above this is another part of the map.
    ceiling: f32,
}

impl BossFloor {
    /// Reaches from `tile` to the first wall or edge on each side.
    pub fn around(map: &TileMap, tile: IVec2) -> Self {
        let is_floor = |x: &i32| {
            let at = tile.with_x(*x);
            !map.is_solid(at) && map.tile(at - IVec2::Y).footing != Footing::Open
        };
        let left = (0..=tile.x).rev().take_while(is_floor).last().unwrap_or(tile.x);
        let right = (tile.x..map.size().x).take_while(is_floor).last().unwrap_or(tile.x);
        let is_roofed = |y: &i32| (left..=right).all(|x| map.is_solid(IVec2::new(x, *y)));
        let highest = tile.y + TALLEST_ARENA;
        let ceiling = (tile.y..highest).find(is_roofed).unwrap_or(highest) as f32;
        Self { left: left as f32, right: right as f32 + 1.0, floor: tile.y as f32, ceiling }
    }

    pub fn middle(self) -> f32 {
        self.left.midpoint(self.right)
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    /// The nearest `x` that is `margin` clear of both ends.
    pub fn confine(self, x: f32, margin: f32) -> f32 {
        x.min(self.right - margin).max(self.left + margin)
    }

    pub fn holds(self, point: Vec2) -> bool {
        (self.left..self.right).contains(&point.x)
            && (self.floor - 1.0..self.ceiling).contains(&point.y)
    }
}

#[derive(Debug)]
pub struct Layout {
    pub tiles: TileMap,
    /// The back walls alone, which no change to a tile disturbs.
    pub walls: TileMap,
    pub placed: Vec<MapThing>,
    pub switches: Vec<LandSwitch>,
    pub start: IVec2,
    /// The size of each section, to find a tile's line in the file.
    sections: Vec<IVec2>,
}

impl Layout {
    pub fn read(
        source: &Source,
        region: Option<RegionId>,
        sections: &[Vec<String>],
        things: &BTreeMap<char, Thing>,
        shifts: &BTreeMap<char, TileShift>,
    ) -> Result<Self, Problem> {
        let thing_for = |symbol: char| match symbol {
            '@' => Some(Thing::Start),
            '$' => Some(Thing::Coin),
            'F' => Some(Thing::Checkpoint),
            'S' => Some(Thing::Crystal),
            _ => None,
        };
        let is_taken = |c: char| TileKind::written_as(c).is_some() || thing_for(c).is_some();
        if let Some(symbol) = things.keys().find(|&&it| is_taken(it) && !SHARED_MARKS.contains(it))
        {
            let message = format!("`{symbol}` already has a meaning; pick another letter");
            return Err(source.problem(&format!("things.{symbol}"), message));
        }
        if let Some((symbol, _)) =
            things.iter().find(|(_, thing)| format!("{thing:?}").len() > LONGEST_THING)
        {
            let message = format!("cut this down; the limit is {LONGEST_THING} bytes");
            return Err(source.problem(&format!("things.{symbol}"), message));
        }
        let is_known = |c: char| is_taken(c) || things.contains_key(&c);
        for (&symbol, shift) in shifts {
            let fault = match is_known(symbol) {
                true => Some(format!("`{symbol}` already has a meaning; pick another letter")),
                false => fault_of(shift, things),
            };
            fault.map_or(Ok(()), |it| Err(source.problem(&format!("shifts.{symbol}"), it)))?;
        }
        let sizes = measure(source, sections, |c| is_known(c) || shifts.contains_key(&c))?;
        let legend = |symbol| {
            let kind = TileKind::written_as(symbol).filter(|_| !things.contains_key(&symbol));
            Some(kind.unwrap_or(TileKind::Air).physics())
        };
        let mut tiles = TileMap::from_rows(&join(sections), LARGEST, legend)
            .map_err(|error| source.problem("map", error))?;
        let (mut placed, walls) = (Vec::new(), walls::behind(&tiles));
        for tile in tiles.tiles() {
            let symbol = tiles.symbol(tile);
            if symbol == '|' && tiles.tile(tile - IVec2::Y).footing != Footing::Open {
                // An updraft is jumped into, so that it never bars the way along the ground.
                tiles.set(tile, symbol, TileKind::Air.physics());
            }
            let defined = || Some(niches::filled(things.get(&symbol)?, region).clone());
            if let Some(thing) = thing_for(symbol).or_else(defined) {
                let is_hidden = tiles.symbol(tile - IVec2::X) == '?';
                TileKind::write(&mut tiles, tile, if is_hidden { '?' } else { '.' });
                placed.push(MapThing {
                    tile,
                    thing,
                    id: FindId { region, letter: symbol, nth: 0 },
                });
            }
            if placed.len() > MOST_THINGS {
                return Err(source.problem(
                    "map",
                    format!("the limit is {MOST_THINGS} things and coins; use fewer"),
                ));
            }
        }
        number(&mut placed);
        let switches = LandSwitch::all(&tiles, region, &placed, shifts);
        if switches.len() > LandSwitch::MOST {
            let limit = format!(
                "the limit is {} levers, ambushes, surges and cracked floors",
                LandSwitch::MOST
            );
            return Err(source.problem("map", limit));
        }
        for tile in tiles.tiles() {
            if let Some(shift) = shifts.get(&tiles.symbol(tile)) {
                TileKind::write(&mut tiles, tile, shift.from);
            }
        }
        let starts = placed.iter().filter(|placed| placed.thing == Thing::Start);
        let starts: Vec<_> = starts.map(|placed| placed.tile).collect();
        let start = starts.first().copied().unwrap_or_default();
        let layout = Self { tiles, walls, placed, switches, start, sections: sizes };
        if starts.len() != 1 {
            let path = starts.get(1).map_or("map".to_owned(), |&it| layout.written_at(it).0);
            let message = format!("the map has {} starts; give it one `@`", starts.len());
            return Err(source.problem(&path, message));
        }
        Ok(layout)
    }

    /// How many open tiles have something to stand on.
    pub fn footholds(&self) -> usize {
        let map = &self.tiles;
        let is_borne = |tile: IVec2| map.tile(tile - IVec2::Y).footing != Footing::Open;
        map.tiles().filter(|&tile| !map.is_solid(tile) && is_borne(tile)).count()
    }

    /// Where a tile is written: the path of its row, for [`Source::problem`], and its column.
    pub fn written_at(&self, tile: IVec2) -> (String, i32) {
        let mut column = tile.x;
        for (index, size) in self.sections.iter().enumerate() {
            if column < size.x {
                return (format!("map.{index}.{}", (size.y - 1 - tile.y).max(0)), column + 1);
            }
            column -= size.x;
        }
        ("map".to_owned(), 1)
    }
}

fn fault_of(shift: &TileShift, things: &BTreeMap<char, Thing>) -> Option<String> {
    let symbols = [Some(shift.from), shift.during, Some(shift.to)];
    let is_unfit = |&symbol: &char| {
        matches!(TileKind::written_as(symbol), None | Some(TileKind::Gate | TileKind::Brittle))
    };
    if let Some(symbol) = symbols.into_iter().flatten().find(is_unfit) {
        return Some(format!("nothing can shift to or from `{symbol}`; use a tile but `G` or `+`"));
    }
    let is_switch = matches!(things.get(&shift.by), Some(Thing::Lever(_) | Thing::Ambush(_)));
    (!is_switch).then(|| format!("make `{}` a `Lever` or an `Ambush` in `things`", shift.by))
}

/// Counts the things of each letter from the left.
fn number(placed: &mut [MapThing]) {
    let (mut in_order, mut counts) = (Vec::from_iter(placed), BTreeMap::new());
    in_order.sort_by_key(|placed| placed.tile.to_array());
    for MapThing { id, .. } in in_order {
        id.nth = *counts.entry(id.letter).and_modify(|count| *count += 1).or_insert(1);
    }
}

/// The size of each section, if all are well formed and they fit the limit together.
fn measure(
    source: &Source,
    sections: &[Vec<String>],
    is_known: impl Fn(char) -> bool,
) -> Result<Vec<IVec2>, Problem> {
    let mut sizes = Vec::new();
    for (index, rows) in sections.iter().enumerate() {
        let width = rows.first().map_or(0, |row| row.chars().count());
        for (number, row) in rows.iter().enumerate() {
            let problem = |message| Err(source.problem(&format!("map.{index}.{number}"), message));
            if let Some(symbol) = row.chars().find(|&symbol| !is_known(symbol)) {
                return problem(format!("`{symbol}` is not a tile; add it to `things`"));
            }
            if row.chars().count() != width {
                return problem(format!("make this row {width} long, like its section's first"));
            }
        }
        sizes.push(IVec2::new(width as i32, rows.len() as i32));
    }
    let whole = sizes.iter().fold(IVec2::ZERO, |a, b| IVec2::new(a.x + b.x, a.y.max(b.y)));
    if whole.cmpgt(LARGEST).any() {
        let (size, limit) = (whole, LARGEST);
        return Err(source.problem("map", MapError::TooLarge { size, limit }));
    }
    Ok(sizes)
}

fn join(sections: &[Vec<String>]) -> Vec<String> {
    let height = sections.iter().map(Vec::len).max().unwrap_or(0);
    let row = |number: usize| {
        let parts =
            sections.iter().map(|rows| rows.get((number + rows.len()).saturating_sub(height)));
        parts.flatten().map(String::as_str).collect()
    };
    (0..height).map(row).collect()
}
