//! Levers and cracked floors, and the tiles that shift when a switch is thrown.

use std::sync::Arc;

use glam::IVec2;

use super::{Event, World};
use crate::games::semoga::content::{SwitchKind, TileKind};
use crate::sim::platform::{Footing, tile_floor};
use crate::time::Ticks;

/// What opens goes a row at a time from the top, and what appears spreads from its switch.
const TICKS_A_ROW: u32 = 5;
const TICKS_A_TILE: u32 = 2;

/// Makes a region as the hero left it.
pub fn restore(world: &mut World) {
    for (index, switch) in Arc::clone(&world.region).layout.switches.iter().enumerate() {
        if world.progress.journal.taken.contains(&switch.id) {
            world.land.switches.set(index, true);
            switch.shifts.iter().for_each(|&(tile, shift)| world.land.set(tile, shift.to));
        }
    }
}

pub fn throw(world: &mut World, index: usize) {
    let region = Arc::clone(&world.region);
    let Some(switch) = region.layout.switches.get(index) else { return };
    match switch.lasts() {
        Some(time) => {
            spring_back(world);
            world.land.switches.running = Some((index, time));
        }
        None => _ = world.progress.journal.taken.insert(switch.id),
    }
    let board = &mut world.land.switches;
    board.set(index, true);
    let top = switch.shifts.iter().map(|(tile, _)| tile.y).max().unwrap_or(0);
    board.shifting.extend(switch.shifts.iter().map(|&(tile, shift)| {
        let opens =
            TileKind::written_as(shift.to).is_some_and(|it| it.physics().footing == Footing::Open);
        let delay = match opens {
            true => top.abs_diff(tile.y) * TICKS_A_ROW,
            false => tile.chebyshev_distance(switch.tile) * TICKS_A_TILE,
        };
        (Ticks(delay + 1), tile, shift.to)
    }));
    if let SwitchKind::Lever(lever) = &switch.kind {
        world.events.push(Event::Pulled(lever.says.clone()));
    }
}

fn spring_back(world: &mut World) {
    let region = Arc::clone(&world.region);
    let Some((index, _)) = world.land.switches.running.take() else { return };
    world.land.switches.set(index, false);
    for &(tile, shift) in region.layout.switches.get(index).iter().flat_map(|it| &it.shifts) {
        world.land.switches.shifting.retain(|&(_, at, _)| at != tile);
        world.land.set(tile, shift.from);
        world.events.push(Event::Shifted(tile_floor(tile)));
    }
}

pub fn shift(world: &mut World) {
    let mut shifting = std::mem::take(&mut world.land.switches.shifting);
    shifting.retain_mut(|(wait, tile, symbol)| {
        let is_due = wait.count_down();
        if is_due {
            world.land.set(*tile, *symbol);
            world.events.push(Event::Shifted(tile_floor(*tile)));
        }
        !is_due
    });
    world.land.switches.shifting = shifting;
    if world.land.switches.running.as_mut().is_some_and(|(_, left)| left.count_down()) {
        spring_back(world);
        world.events.push(Event::RanOut);
    }
}

/// A floor that a pound has broken stays broken.
pub fn note_broken_floors(world: &mut World) {
    for (index, switch) in world.region.layout.switches.iter().enumerate() {
        let is_gone = world.land.kind(switch.tile - IVec2::Y) != TileKind::Brittle;
        if switch.kind == SwitchKind::Pound && is_gone && !world.land.switches.is_thrown(index) {
            world.land.switches.set(index, true);
            world.progress.journal.taken.insert(switch.id);
        }
    }
}
