//! What makes a map unfit to play on.

use glam::IVec2;

use super::level::{Arena, SPAWN, START, marks};
use crate::data::{Problem, Source};

/// More than this would bury the first, which often causes the rest.
const MOST_PROBLEMS: usize = 12;

/// The arena, if its file has no problem.
pub fn load(source: &Source) -> Result<Arena, Vec<Problem>> {
    let arena = Arena::read(source).map_err(|problem| vec![problem])?;
    let checks = [layout, footing, routes];
    let Some(faults) = checks.iter().map(|check| check(&arena)).find(|f| !f.is_empty()) else {
        return Ok(arena);
    };
    let locate = |(at, message): Fault| match at {
        Some(at) => source.problem(
            &format!("rows.{}", arena.tiles.row_of(at)),
            format_args!("character {} of this row: {message}", at.x + 1),
        ),
        None => source.problem("rows", message),
    };
    Err(faults.into_iter().take(MOST_PROBLEMS).map(locate).collect())
}

type Fault = (Option<IVec2>, String);

fn places(arena: &Arena, symbols: impl IntoIterator<Item = char>) -> impl Iterator<Item = IVec2> {
    symbols.into_iter().flat_map(|symbol| arena.tiles.find(symbol))
}

fn layout(arena: &Arena) -> Vec<Fault> {
    let map = &arena.tiles;
    let mut faults = Vec::new();
    if places(arena, [START, SPAWN]).count() < 2 {
        faults.push((None, format!("there is no enemy; mark at least two spawns with `{SPAWN}`")));
    }
    if let Some(second) = map.find(START).nth(1) {
        faults.push((Some(second), format!("only one `{START}` is allowed; make this `{SPAWN}`")));
    }
    if let Some(hole) = (0..map.size().x).map(|x| IVec2::new(x, 0)).find(|&at| !map.is_solid(at)) {
        faults.push((Some(hole), "the bottom row has a hole; fill it with `#`".to_owned()));
    }
    faults
}

fn footing(arena: &Arena) -> Vec<Fault> {
    let advice = "needs ground under it and an open tile above it; move it";
    places(arena, marks())
        .filter(|&at| !arena.nav().contains(at))
        .map(|at| (Some(at), format!("`{}` {advice}", arena.tiles.symbol(at))))
        .collect()
}

/// All that can be got to from one spawn must lead back to it, so everything leads everywhere.
fn routes(arena: &Arena) -> Vec<Fault> {
    let Some(hub) = places(arena, [START, SPAWN]).next() else { return Vec::new() };
    let (reached, returning) = (arena.nav().reachable_from(hub), arena.nav().times_to(hub));
    let hub = format!("the spawn in row {}, character {}", arena.tiles.row_of(hub) + 1, hub.x + 1);
    let advice = "add a platform (a jump clears 3 tiles up or 4 across)";
    let cut_off = places(arena, marks()).filter(|at| !reached.contains(at));
    let cut_off = cut_off.map(|at| {
        (Some(at), format!("`{}` can't be reached from {hub}; {advice}", arena.tiles.symbol(at)))
    });
    let trap =
        arena.nav().places().iter().find(|at| reached.contains(at) && !returning.contains_key(at));
    let trap = trap.map(|&at| (Some(at), format!("there is no way back to {hub}; {advice}")));
    cut_off.chain(trap).collect()
}
