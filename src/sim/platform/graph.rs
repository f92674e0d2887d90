//! Where a walker can stand and how it gets between those places, found by trying the real mover.

use std::collections::HashSet;

use fnv::FnvHashMap;
use glam::IVec2;
use pathfinding::prelude::{bfs_reach, dijkstra, dijkstra_all};

use super::leap::{Leap, Takeoff, standing_tile};
use super::route::RouteEdge;
use super::{Footing, Physique, Route, Side, Terrain, TileMap, Walker, tile_floor};
use crate::time::Ticks;

/// No leap is tried to a column farther away than this.
const FARTHEST_LEAP: i32 = 14;
/// An updraft is tried from this many tiles away.
const NEAREST_DRAFT: i32 = 5;
/// Added to the cost of every leap, so that a route runs where it can.
const LEAP_RELUCTANCE: Ticks = Ticks(10);

/// Every leap starts at rest in the middle of a tile, so people can do all this and a little more.
#[derive(Clone, Debug, Default)]
pub struct NavGraph {
    /// The tiles that can be stood in, bottom row first.
    places: Vec<IVec2>,
    /// For each place, the ways out: the index of the far end, the link, and its cost.
    exits: Vec<Vec<(usize, RouteEdge, Ticks)>>,
    index: FnvHashMap<IVec2, usize>,
}

impl NavGraph {
    pub fn new(map: &TileMap, physique: &Physique) -> Self {
        let terrain = Terrain::of(map);
        let can_stand = |&at: &IVec2| {
            let body = Walker::new(tile_floor(at), physique).bounds();
            map.tile(at - IVec2::Y).footing != Footing::Open
                && terrain.fits(&body)
                && terrain.touched(&body, |tile| tile.hazard).is_none()
        };
        let places: Vec<_> = map.tiles().map(|at| at + IVec2::Y).filter(can_stand).collect();
        let index = places.iter().enumerate().map(|(index, &at)| (at, index)).collect();
        let mut graph = Self { places, exits: Vec::new(), index };
        graph.exits = graph.places.iter().map(|&at| graph.explore(at, physique, terrain)).collect();
        graph
    }

    fn explore(
        &self,
        from: IVec2,
        physique: &Physique,
        terrain: Terrain,
    ) -> Vec<(usize, RouteEdge, Ticks)> {
        let mut exits: Vec<(usize, RouteEdge, Ticks)> = Vec::new();
        let mut offer = |to: IVec2, leap: Option<Leap>, cost: Ticks| {
            let Some(&end) = self.index.get(&to).filter(|_| to != from) else { return };
            let exit = (end, RouteEdge { from, to, leap }, cost);
            match exits.iter_mut().find(|known| known.0 == end) {
                Some(known) if cost < known.2 => *known = exit,
                Some(_) => {}
                None => exits.push(exit),
            }
        };
        let ground = terrain.map.tile(from - IVec2::Y);
        let mut walker = Walker::new(tile_floor(from), physique);
        walker.on_ground = true;
        let soars = soars(from, physique, terrain.map);
        for step in Side::BOTH.map(|side| side.sign() as i32) {
            if ground.bounce == 0.0 {
                offer(from + IVec2::X * step, None, Ticks::seconds(1.0 / physique.run_speed));
            }
            let at_edge = ground.bounce > 0.0 || !self.contains(from + IVec2::X * step);
            let takeoffs = [
                (Takeoff::Run, at_edge, FARTHEST_LEAP),
                (Takeoff::Jump, true, FARTHEST_LEAP),
                (Takeoff::Climb, true, if ground.bounce > 0.0 { FARTHEST_LEAP } else { 2 }),
                (Takeoff::Drop, ground.footing == Footing::OneWay, 2),
            ];
            let takeoffs = takeoffs.into_iter().filter(|takeoff| takeoff.1).map(|t| (t.0, t.2));
            for (takeoff, reach) in takeoffs.chain(soars.iter().map(|&soar| (soar, FARTHEST_LEAP)))
            {
                let origin = if let Takeoff::Soar { via, .. } = takeoff { via } else { from.x };
                let mut last = None;
                for distance in i32::from(step < 0)..=reach {
                    let leap = Leap { takeoff, column: origin + step * distance };
                    let outcome = leap.rehearse(walker, physique, terrain);
                    // Once it falls short, steering for a farther column changes nothing.
                    if distance > 2 && outcome.is_some() && outcome == last {
                        break;
                    }
                    if let Some((to, time)) = outcome {
                        offer(to, Some(leap), time + LEAP_RELUCTANCE);
                    }
                    last = outcome;
                }
            }
        }
        exits
    }

    /// The tiles that can be stood in, bottom row first.
    pub fn places(&self) -> &[IVec2] {
        &self.places
    }

    pub fn contains(&self, place: IVec2) -> bool {
        self.index.contains_key(&place)
    }

    /// Every place that can be got to from `from`, itself included.
    pub fn reachable_from(&self, from: IVec2) -> HashSet<IVec2> {
        let Some(&start) = self.index.get(&from) else { return HashSet::new() };
        let reached = bfs_reach(start, |&at| self.exits[at].iter().map(|exit| exit.0));
        reached.map(|at| self.places[at]).collect()
    }

    /// Every place from which `to` can be got to, itself included, and about how long that takes.
    pub fn times_to(&self, to: IVec2) -> FnvHashMap<IVec2, Ticks> {
        let Some(&end) = self.index.get(&to) else { return FnvHashMap::default() };
        let mut entrances = vec![Vec::new(); self.places.len()];
        for (from, exits) in self.exits.iter().enumerate() {
            exits.iter().for_each(|&(to, _, cost)| entrances[to].push((from, cost.0)));
        }
        let others = dijkstra_all(&end, |&at| entrances[at].iter().copied());
        let times = others.into_iter().map(|(at, (_, time))| (self.places[at], Ticks(time)));
        times.chain([(to, Ticks::ZERO)]).collect()
    }

    /// The quickest way from where a walker stands to any place that passes `is_goal`.
    pub fn route(
        &self,
        walker: &Walker,
        map: &TileMap,
        is_goal: impl Fn(IVec2) -> bool,
    ) -> Option<Route> {
        let start = self.index.get(&standing_tile(walker, Terrain::of(map)))?;
        let exits = |&at: &usize| self.exits[at].iter().map(|&(end, _, cost)| (end, cost.0));
        let (path, _) = dijkstra(start, exits, |&at| is_goal(self.places[at]))?;
        let link = |pair: &[usize]| self.exits[pair[0]].iter().find(|exit| exit.0 == pair[1]);
        let links = path.windows(2).filter_map(link).map(|exit| exit.1);
        Some(Route::new(links.collect(), self.places[*path.last()?]))
    }
}

/// The ways to ride the nearest updraft on each side: to its crest, or to a ledge on the way.
fn soars(from: IVec2, physique: &Physique, map: &TileMap) -> Vec<Takeoff> {
    let lifts = |at: &IVec2| map.tile(*at).flow.y > 0.0;
    let nearest = |side: Side| {
        let columns = (0..=NEAREST_DRAFT).map(|distance| from.x + side.sign() as i32 * distance);
        columns.flat_map(|x| (0..4).map(move |rise| IVec2::new(x, from.y + rise))).find(lifts)
    };
    let mut entries: Vec<_> = Side::BOTH.into_iter().filter_map(nearest).collect();
    entries.dedup();
    let rides = |entry: IVec2| {
        let top =
            (0..).map(|rise| entry + IVec2::Y * rise).take_while(lifts).last().unwrap_or(entry);
        let coast = map.tile(top).flow.y.powi(2) / (2.0 * physique.gravity);
        let heights = (from.y + 3..=top.y + (coast * 0.8) as i32).rev().step_by(2);
        heights.map(move |height| Takeoff::Soar { via: entry.x, height })
    };
    entries.into_iter().flat_map(rides).collect()
}
