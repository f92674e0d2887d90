//! What changes a region for good, or for a while: levers, ambushes, surges and cracked floors.

use std::collections::BTreeMap;

use glam::IVec2;

use super::{Ambush, FindId, Lever, MapThing, RegionId, Surge, Thing, TileKind, TileShift};
use crate::sim::platform::TileMap;
use crate::time::Ticks;

#[derive(Clone, Debug, PartialEq)]
pub enum SwitchKind {
    Lever(Lever),
    Ambush(Ambush),
    Surge(Surge),
    /// A cracked floor, which stays broken.
    Pound,
}

#[derive(Clone, Debug)]
pub struct LandSwitch {
    pub id: FindId,
    /// Where the hero stands to throw it.
    pub tile: IVec2,
    pub kind: SwitchKind,
    pub shifts: Vec<(IVec2, TileShift)>,
}

impl LandSwitch {
    pub const MOST: usize = 16;

    /// Those of a map whose shifting tiles are still written as their letters.
    pub(super) fn all(
        map: &TileMap,
        region: Option<RegionId>,
        placed: &[MapThing],
        shifts: &BTreeMap<char, TileShift>,
    ) -> Vec<Self> {
        let things = placed.iter().filter_map(|&MapThing { tile, ref thing, id }| {
            let kind = match thing {
                Thing::Lever(lever) => SwitchKind::Lever(lever.clone()),
                Thing::Ambush(ambush) => SwitchKind::Ambush(ambush.clone()),
                Thing::Surge(surge) => SwitchKind::Surge(surge.clone()),
                _ => return None,
            };
            let own = shifts.iter().filter(|(_, shift)| shift.by == id.letter);
            let shifts = own.flat_map(|(&letter, &it)| map.find(letter).map(move |at| (at, it)));
            Some(Self { id, tile, kind, shifts: shifts.collect() })
        });
        let mut all: Vec<_> = things.take(Self::MOST + 1).collect();
        all.extend(cracked_floors(map, region));
        all
    }

    pub fn lasts(&self) -> Option<Ticks> {
        let SwitchKind::Lever(lever) = &self.kind else { return None };
        lever.seconds.map(|seconds| Ticks::seconds(seconds.into()))
    }
}

/// Counted from the left, like coins.
fn cracked_floors(map: &TileMap, region: Option<RegionId>) -> Vec<LandSwitch> {
    const LETTER: char = '+';
    let broken = TileShift { from: LETTER, during: None, to: '.', by: LETTER };
    let is_brittle = |at: &IVec2| TileKind::at(map, *at) == TileKind::Brittle;
    let mut tiles: Vec<_> = map.tiles().filter(is_brittle).collect();
    tiles.sort_by_key(|at| (at.x, -at.y));
    let mut floors: Vec<LandSwitch> = Vec::new();
    for corner in tiles {
        let is_known = floors.iter().flat_map(|floor| &floor.shifts).any(|it| it.0 == corner);
        if is_known || floors.len() > LandSwitch::MOST {
            continue;
        }
        let joined = |&at: &IVec2| {
            [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
                .map(|to| at + to)
                .into_iter()
                .filter(is_brittle)
        };
        let width = (0..).take_while(|&x| is_brittle(&(corner + IVec2::X * x))).count() as i32;
        floors.push(LandSwitch {
            id: FindId { region, letter: LETTER, nth: floors.len() + 1 },
            tile: corner + IVec2::new(width / 2, 1),
            kind: SwitchKind::Pound,
            shifts: pathfinding::prelude::bfs_reach(corner, joined)
                .map(|at| (at, broken))
                .collect(),
        });
    }
    floors
}
