//! The graph of a region's footholds at every stage, worked out as it is asked for.
//!
//! The ways out of a foothold are kept with the bits of the stage that had a say in them, so that a
//! lever costs only the footholds near what it shifts.

use std::sync::Arc;

use fnv::FnvHashMap;
use glam::IVec2;

use super::foothold::Foothold;
use super::hop::{Hop, Trick};
use super::scout::{Exit, Scout};
use super::stage::{Stage, Task, map_at};
use crate::games::semoga::content::{Ability, Region};
use crate::sim::platform::TileMap;

/// A tile has a say in a flight whose feet come this near.
const INFLUENCE: IVec2 = IVec2::new(2, 4);

/// A foothold's number.
pub type FootholdId = usize;

struct Known {
    trick: Trick,
    /// The bits that had a say, and which of them were set.
    asked: Stage,
    answers: Stage,
    exits: Vec<(FootholdId, Exit)>,
}

pub struct Atlas {
    pub region: Arc<Region>,
    pub tasks: Vec<Task>,
    is_thorough: bool,
    /// For each tile, bottom row first.
    influence: Vec<Stage>,
    maps: FnvHashMap<Stage, Arc<TileMap>>,
    numbers: FnvHashMap<Foothold, FootholdId>,
    nodes: Vec<(Foothold, Vec<Known>)>,
}

impl Atlas {
    pub fn new(region: Arc<Region>, is_thorough: bool) -> Self {
        let (tasks, tiles) = (Task::all(&region), &region.layout.tiles);
        let mut influence = vec![Stage::default(); tiles.size().element_product() as usize];
        let written = tasks
            .iter()
            .flat_map(|it| it.writes.iter().map(|&(tile, symbol)| (tile, symbol, it.mark)));
        let all = tiles.tiles().map(|tile| (tile, tiles.symbol(tile), Stage::default()));
        for (tile, symbol, mark) in written.chain(all.filter(|it| matches!(it.1, '&' | 'G'))) {
            let mark =
                mark.with(Stage::knowing(matches!(symbol, '&' | 'G').then_some(Ability::Climb)));
            for y in tile.y - INFLUENCE.y..=tile.y + INFLUENCE.y {
                for x in tile.x - INFLUENCE.x..=tile.x + INFLUENCE.x {
                    let bits = influence.get_mut(index_of(IVec2::new(x, y), tiles.size()));
                    bits.into_iter().for_each(|bits| *bits = bits.with(mark));
                }
            }
        }
        let (maps, numbers) = Default::default();
        Self { region, tasks, is_thorough, influence, maps, numbers, nodes: Vec::new() }
    }

    pub fn node(&mut self, foothold: Foothold) -> FootholdId {
        *self.numbers.entry(foothold).or_insert_with(|| {
            self.nodes.push((foothold, Vec::new()));
            self.nodes.len() - 1
        })
    }

    pub fn foothold(&self, node: FootholdId) -> Foothold {
        self.nodes[node].0
    }

    pub fn map(&mut self, stage: Stage) -> Arc<TileMap> {
        let shaped = self.tasks.iter().filter(|it| !it.writes.is_empty()).map(|it| it.mark);
        let stage = stage.shared_with(shaped.collect());
        let build = || Arc::new(map_at(&self.region, &self.tasks, stage));
        Arc::clone(self.maps.entry(stage).or_insert_with(build))
    }

    /// Where he is once a task is done, or has run out: the floor may have gone from under him.
    pub fn settle(&mut self, node: FootholdId, stage: Stage) -> Option<FootholdId> {
        let (foothold, map) = (self.foothold(node), self.map(stage));
        if foothold.is_on(&map) {
            return Some(node);
        }
        let fall =
            Hop::fall(foothold.tile.x).rehearse(foothold.mover(), stage.abilities(), &map, |_| ());
        fall.map(|(foothold, _)| self.node(foothold))
    }

    pub fn each_exit(
        &mut self,
        node: FootholdId,
        stage: Stage,
        mut visit: impl FnMut(FootholdId, &Exit),
    ) {
        let tricks = [
            (Trick::Fall, None),
            (Trick::Dash, Some(Ability::Dash)),
            (Trick::Glide, Some(Ability::Glide)),
        ];
        for (trick, _) in tricks.into_iter().filter(|it| stage.has(Stage::knowing(it.1))) {
            let fits = |it: &Known| it.trick == trick && stage.shared_with(it.asked) == it.answers;
            if !self.nodes[node].1.iter().any(fits) {
                let known = self.scout(self.foothold(node), stage, trick);
                self.nodes[node].1.push(known);
            }
            let known = self.nodes[node].1.iter().find(|it| fits(it));
            known.iter().flat_map(|it| &it.exits).for_each(|(to, exit)| visit(*to, exit));
        }
    }

    fn scout(&mut self, from: Foothold, stage: Stage, trick: Trick) -> Known {
        let (map, mut asked) = (self.map(stage), Stage::default());
        let watch = |tile| {
            asked = asked
                .with(self.influence.get(index_of(tile, map.size())).copied().unwrap_or_default());
        };
        let (abilities, is_thorough, mover) = (stage.abilities(), self.is_thorough, from.mover());
        let exits =
            Scout { map: &map, abilities, from, mover, is_thorough, watch, exits: Vec::new() }
                .explore(trick);
        let exits = exits.into_iter().map(|exit| (self.node(exit.to), exit)).collect();
        Known { trick, asked, answers: stage.shared_with(asked), exits }
    }

    /// Adds to `reached` all that he can get to from `from` with no task, and gives back the new ones.
    pub fn spread(
        &mut self,
        from: FootholdId,
        stage: Stage,
        reached: &mut FootholdSet,
    ) -> Vec<FootholdId> {
        let mut fresh = Vec::from_iter(reached.insert(from).then_some(from));
        let mut done = 0;
        while let Some(&node) = fresh.get(done) {
            self.each_exit(node, stage, |to, _| fresh.extend(reached.insert(to).then_some(to)));
            done += 1;
        }
        fresh
    }

    /// The stage after a task, and where it leaves him. One lever that springs back ends another.
    pub fn after(&mut self, task: usize, stage: Stage) -> Option<(Stage, FootholdId)> {
        let &Task { tile, gives, is_fleeting, .. } = self.tasks.get(task)?;
        let stage = if is_fleeting { self.at_rest(stage) } else { stage }.with(gives);
        let node = self.node(Foothold::floor(tile));
        Some((stage, self.settle(node, stage)?))
    }

    pub fn at_rest(&self, stage: Stage) -> Stage {
        stage.without(self.tasks.iter().filter(|it| it.is_fleeting).map(|it| it.mark).collect())
    }

    /// The tasks that are still to do, and whose places are among `reached`.
    pub fn tasks_within(&self, stage: Stage, reached: &FootholdSet) -> Vec<usize> {
        let is_within = |task: &Task| task.is_open_at(stage) && self.stands(task.tile, reached);
        (0..).zip(&self.tasks).filter(|it| is_within(it.1)).map(|it| it.0).collect()
    }

    pub fn stands(&self, tile: IVec2, reached: &FootholdSet) -> bool {
        self.numbers.get(&Foothold::floor(tile)).is_some_and(|&node| reached.has(node))
    }
}

fn index_of(tile: IVec2, size: IVec2) -> usize {
    let tile = tile.min(size - 1).max(IVec2::ZERO);
    (tile.y * size.x + tile.x) as usize
}

#[derive(Clone, Default)]
pub struct FootholdSet(Vec<bool>);

impl FootholdSet {
    pub fn has(&self, node: FootholdId) -> bool {
        self.0.get(node) == Some(&true)
    }

    /// Whether it is new.
    pub fn insert(&mut self, node: FootholdId) -> bool {
        self.0.resize(self.0.len().max(node + 1), false);
        !std::mem::replace(&mut self.0[node], true)
    }

    pub fn iter(&self) -> impl Iterator<Item = FootholdId> {
        (0..self.0.len()).filter(|&node| self.has(node))
    }
}
