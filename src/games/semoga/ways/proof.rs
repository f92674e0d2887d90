//! Proves that all of a region can be reached, and that no part of it is a trap.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec2;
use pathfinding::prelude::bfs_reach;
use strum::VariantArray;

use super::atlas::{Atlas, FootholdId, FootholdSet};
use super::foothold::Foothold;
use super::stage::{Stage, TaskKind};
use crate::games::semoga::content::check::WayFault;
use crate::games::semoga::content::{Abilities, Ability, MapThing, Region, Thing};

/// Trying every leap between more places than this, or more orders of tasks, would take too long.
const MOST_FOOTHOLDS: usize = 4000;
const MOST_STAGES: usize = 3000;
/// The height from which a jump takes an item.
const JUMP_REACH: i32 = 4;

pub fn faults(region: &Arc<Region>) -> Vec<WayFault> {
    let start = region.layout.start;
    if region.layout.footholds() > MOST_FOOTHOLDS {
        return vec![(None, format!("the limit is {MOST_FOOTHOLDS} tiles to stand on; use fewer"))];
    }
    if !Foothold::floor(start).is_on(&region.layout.tiles) {
        return vec![(Some(start), "give `@` a floor, and a free tile above".to_owned())];
    }
    let prove = |is_thorough| {
        let mut atlas = Atlas::new(Arc::clone(region), is_thorough);
        let mut faults = out_of_reach(&mut atlas);
        if faults.is_empty() {
            faults.extend(unwinnable(&mut atlas));
        }
        faults.extend(trap(&mut atlas));
        faults
    };
    // The quick search may miss a leap, but never makes one up.
    // The test player has only that one for a built-in region, so it must do there.
    let faults = prove(false);
    if faults.is_empty() || region.is_built_in { faults } else { prove(true) }
}

/// The sets of abilities of which a hero has at least one.
fn least_kits(region: &Region) -> Vec<Stage> {
    let kits = if region.needs.is_empty() { &[Abilities::NONE] } else { &region.needs[..] };
    kits.iter().map(|kit| Stage::knowing(kit.iter())).collect()
}

/// Does every lasting task that he can, and gives back all that he can then get to from the start.
/// Whatever is in it can't be lost by doing things in the wrong order.
fn in_the_end(atlas: &mut Atlas, mut stage: Stage) -> FootholdSet {
    let start = atlas.node(Foothold::floor(atlas.region.layout.start));
    loop {
        let (mut all, mut pending, mut tried) =
            (FootholdSet::default(), vec![(stage, start)], Vec::new());
        let before = stage;
        while let Some((now, from)) = pending.pop() {
            let mut reached = FootholdSet::default();
            atlas.spread(from, now, &mut reached).into_iter().for_each(|node| _ = all.insert(node));
            for task in atlas.tasks_within(now, &reached) {
                if !atlas.tasks[task].is_fleeting {
                    stage = stage.with(atlas.tasks[task].gives);
                } else if !tried.contains(&task) {
                    tried.push(task);
                    pending.extend(atlas.after(task, now));
                }
            }
        }
        if stage == before {
            return all;
        }
    }
}

fn out_of_reach(atlas: &mut Atlas) -> Vec<WayFault> {
    let reached = in_the_end(atlas, Stage::knowing(Abilities::ALL.iter()));
    let is_missed = |MapThing { tile, thing, .. }: &&MapThing| {
        let below = match thing {
            Thing::Start | Thing::Coin | Thing::Prop(_) | Thing::Front(_) => return false,
            Thing::Monster(_) | Thing::Landmark(_) => return false,
            Thing::Item(_) => JUMP_REACH,
            _ => 0,
        };
        !(0..=below).any(|drop| atlas.stands(tile - IVec2::Y * drop, &reached))
    };
    let advice = "this can't be reached from `@`; stand it on a floor with a way to it";
    atlas
        .region
        .layout
        .placed
        .iter()
        .filter(is_missed)
        .map(|it| (Some(it.tile), advice.to_owned()))
        .collect()
}

/// The boss or the last door, if a hero with no more than the region `needs` can't get there.
fn unwinnable(atlas: &mut Atlas) -> Option<WayFault> {
    let boss = atlas.tasks.iter().find(|task| task.kind == TaskKind::Boss).map(|task| task.tile);
    let goals = [boss, atlas.region.far_door()];
    least_kits(&atlas.region).into_iter().find_map(|kit| {
        let reached = in_the_end(atlas, kit);
        let missed = goals.into_iter().flatten().find(|&goal| !atlas.stands(goal, &reached))?;
        let advice =
            format!("a hero {} can't get here; make a way, or add to `needs`", described(kit));
        Some((Some(missed), advice))
    })
}

fn described(stage: Stage) -> String {
    let names: Vec<_> = stage.abilities().iter().map(|it| it.to_string()).collect();
    if names.is_empty() {
        "with no abilities".to_owned()
    } else {
        format!("with {}", names.join(", "))
    }
}

/// Every set of abilities that a hero may come with, but for those that he learns here.
fn kits(atlas: &Atlas) -> Vec<Stage> {
    let taught: Stage = atlas.tasks.iter().map(|task| task.gives).collect();
    let others =
        Ability::VARIANTS.iter().map(|&it| Stage::knowing([it])).filter(|&it| !taught.has(it));
    others.fold(least_kits(&atlas.region), |kits, more| {
        kits.into_iter().flat_map(|kit| [kit, kit.with(more)]).collect()
    })
}

/// A place, at any stage that any order of tasks leads to, from which he can get neither out nor on.
fn trap(atlas: &mut Atlas) -> Option<WayFault> {
    let region = Arc::clone(&atlas.region);
    let start = atlas.node(Foothold::floor(region.layout.start));
    let doors = region
        .doors()
        .map(|(tile, _)| tile)
        .chain(region.voyage.as_ref().map(|_| region.layout.start));
    let doors: Vec<_> = doors.map(|tile| atlas.node(Foothold::floor(tile))).collect();
    let mut pending: Vec<_> = kits(atlas).into_iter().map(|kit| (kit, start)).collect();
    let mut stages: BTreeMap<Stage, FootholdSet> = BTreeMap::new();
    while let Some((stage, from)) = pending.pop() {
        let (reached, rest) = (stages.entry(stage).or_default(), atlas.at_rest(stage));
        let fresh = atlas.spread(from, stage, reached);
        if fresh.is_empty() {
            continue;
        }
        for task in atlas.tasks_within(stage, reached) {
            pending.extend(atlas.after(task, stage));
        }
        // He may go out and come in again, and a lever may spring back wherever he is.
        pending.push((rest, start));
        for &node in fresh.iter().filter(|_| rest != stage) {
            let Some(fallen) = atlas.settle(node, rest) else {
                let advice = "when its lever springs back he falls into harm from here; put a floor under it";
                return Some((Some(atlas.foothold(node).tile), advice.to_owned()));
            };
            pending.push((rest, fallen));
        }
        if stages.len() > MOST_STAGES {
            return Some((
                None,
                "there are too many orders of levers and cracked floors to try; use fewer"
                    .to_owned(),
            ));
        }
    }
    stages.retain(|&stage, _| atlas.at_rest(stage) == stage && !doors.is_empty());
    stages.iter().find_map(|(&stage, reached)| {
        let tile = dead_end(atlas, stage, reached, &doors)?;
        Some((
            Some(tile),
            format!("a hero {} can get here but not out; add a step or a ledge", described(stage)),
        ))
    })
}

fn dead_end(
    atlas: &mut Atlas,
    stage: Stage,
    reached: &FootholdSet,
    doors: &[FootholdId],
) -> Option<IVec2> {
    // One more node stands for all that is a way out or on.
    let out = reached.iter().last()? + 1;
    let mut entrances = vec![Vec::new(); out + 1];
    reached.iter().for_each(|node| atlas.each_exit(node, stage, |to, _| entrances[to].push(node)));
    for task in atlas.tasks_within(stage, reached) {
        let task = &atlas.tasks[task];
        if let Some(tile) = (!task.is_fleeting).then_some(task.tile) {
            entrances[out].push(atlas.node(Foothold::floor(tile)));
        }
    }
    entrances[out].extend(doors.iter().filter(|&&door| reached.has(door)));
    let mut safe = FootholdSet::default();
    bfs_reach(out, |&node| entrances[node].iter().copied()).for_each(|node| _ = safe.insert(node));
    let traps =
        reached.iter().filter(|&node| !safe.has(node)).map(|node| atlas.foothold(node).tile);
    traps.min_by_key(|tile| (tile.y, tile.x))
}
