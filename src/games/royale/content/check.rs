//! What makes a map unfit to play on, and what is only odd about one.

use glam::IVec2;

use super::gear::Gear;
use super::level::{Arena, BLURB_COLUMNS, EYE, MapFile, SPAWN, START, TITLE_COLUMNS, marks};
use crate::data::{Findings, Problem, Source};

/// Each takes a search of the whole map.
const MOST_ONE_WAY_SPAWNS: usize = 32;
const BRIDGE: &str = "add a platform (a jump clears 3 tiles up or 4 across)";

/// The arena, if its file has no fault.
pub fn load(source: &Source) -> Result<Arena, Vec<Problem>> {
    let arena = Arena::read(source).map_err(|problem| vec![problem])?;
    let mut findings = Findings::new(source);
    for stage in [layout, footing, meeting] {
        stage(&arena, &mut findings);
        if !findings.problems.is_empty() {
            return Err(findings.problems);
        }
    }
    Ok(arena)
}

/// Its faults, or else its warnings.
pub fn all(source: &Source) -> Vec<Problem> {
    let arena = match load(source) {
        Ok(arena) => arena,
        Err(faults) => return faults,
    };
    let mut findings = Findings::new(source);
    // The arena's own words are cut already.
    if let Ok(MapFile { title, blurb, .. }) = source.parse() {
        findings.needed_words("title", &title, TITLE_COLUMNS);
        findings.words("blurb", &blurb, BLURB_COLUMNS);
    }
    detours(&arena, &mut findings);
    findings.problems
}

/// The path of a tile's row, and `message` with its column.
fn about(arena: &Arena, at: IVec2, message: &str) -> (String, String) {
    let row = arena.tiles.row_of(at);
    (format!("rows.{row}"), format!("character {} of this row: {message}", at.x + 1))
}

fn fault(arena: &Arena, at: IVec2, message: &str, findings: &mut Findings) {
    let (path, message) = about(arena, at, message);
    findings.add(&path, message);
}

fn places(arena: &Arena, symbols: impl IntoIterator<Item = char>) -> impl Iterator<Item = IVec2> {
    symbols.into_iter().flat_map(|symbol| arena.tiles.find(symbol))
}

fn layout(arena: &Arena, findings: &mut Findings) {
    let map = &arena.tiles;
    let advice = format!("there is no enemy; mark at least two spawns with `{SPAWN}`");
    findings.require(arena.spawns().count() >= 2, "rows", advice);
    if let Some(second) = map.find(START).nth(1) {
        let advice = format!("only one `{START}` is allowed; make this `{SPAWN}`");
        fault(arena, second, &advice, findings);
    }
    if let Some(hole) = (0..map.size().x).map(|x| IVec2::new(x, 0)).find(|&at| !map.is_solid(at)) {
        fault(arena, hole, "the bottom row has a hole; fill it with `#`", findings);
    }
}

fn footing(arena: &Arena, findings: &mut Findings) {
    let advice = "needs ground under it and an open tile above it; move it";
    for at in places(arena, marks()).filter(|&at| !arena.nav().contains(at)) {
        fault(arena, at, &format!("{} {advice}", mark_at(arena, at)), findings);
    }
}

/// By name too, since the workshop shows no symbols.
fn mark_at(arena: &Arena, at: IVec2) -> String {
    let symbol = arena.tiles.symbol(at);
    let gear = Gear::all().find(|gear| gear.symbol == symbol);
    let name = match symbol {
        START => "player's spawn",
        EYE => "storm's eye",
        _ => gear.as_ref().map_or("spawn", |gear| &gear.name),
    };
    format!("the {name} `{symbol}`")
}

fn name_of(arena: &Arena, spawn: IVec2) -> String {
    format!("the spawn in row {}, character {}", arena.tiles.row_of(spawn) + 1, spawn.x + 1)
}

fn cut_off(arena: &Arena, at: IVec2, hub: IVec2) -> String {
    format!("{} can't be reached from {}; {BRIDGE}", mark_at(arena, at), name_of(arena, hub))
}

/// There must be a place that every fighter can get to, and the storm must end in such a place.
fn meeting(arena: &Arena, findings: &mut Findings) {
    let (nav, Some(hub)) = (arena.nav(), arena.spawns().next()) else { return };
    let (reached, returning) = (nav.reachable_from(hub), nav.times_to(hub));
    let mut shared: Vec<_> = nav.places().iter().filter(|at| reached.contains(at)).collect();
    for (count, spawn) in arena.spawns().filter(|at| !returning.contains_key(at)).enumerate() {
        let own = nav.reachable_from(spawn);
        shared.retain(|at| own.contains(at));
        if shared.is_empty() || count == MOST_ONE_WAY_SPAWNS {
            return fault(arena, spawn, &cut_off(arena, spawn, hub), findings);
        }
    }
    for eye in arena.tiles.find(EYE).filter(|eye| !shared.contains(&eye)) {
        let advice = format!("not every fighter can get to this `{EYE}`; {BRIDGE}");
        fault(arena, eye, &advice, findings);
    }
}

/// A player may get there by a run-up or by building, but bots keep to the ways that are found.
fn detours(arena: &Arena, findings: &mut Findings) {
    let (nav, Some(hub)) = (arena.nav(), arena.spawns().next()) else { return };
    let (reached, returning) = (nav.reachable_from(hub), nav.times_to(hub));
    let is_spawn = |at: &IVec2| [START, SPAWN].contains(&arena.tiles.symbol(*at));
    let is_missed = |at: &IVec2| !is_spawn(at) && !reached.contains(at);
    let missed = places(arena, marks()).filter(is_missed).map(|at| (at, cut_off(arena, at, hub)));
    let trap = nav.places().iter().find(|at| reached.contains(at) && !returning.contains_key(at));
    let trap =
        trap.map(|&at| (at, format!("there is no way back to {}; {BRIDGE}", name_of(arena, hub))));
    for (at, message) in missed.chain(trap) {
        let (path, message) = about(arena, at, &message);
        findings.warn(&path, message);
    }
}
