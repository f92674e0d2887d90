//! Who came where in a shared match.

use std::cmp::Reverse;

use crate::games::royale::rules::{Fighter, Snapshot};

/// Everyone with their place, the best first. Those standing at the timer rank by eliminations
/// and then by health, and equals share a place. The fallen follow, the last to fall first.
pub fn standings(snapshot: &Snapshot) -> Vec<(usize, &Fighter)> {
    let merit = |fighter: &Fighter| Reverse((fighter.eliminations, fighter.health));
    let mut standing: Vec<_> = snapshot.fighters.iter().collect();
    standing.sort_by_key(|fighter| merit(fighter));
    let place = |fighter| 1 + standing.partition_point(|other| merit(other) < merit(fighter));
    let fallen = (standing.len() + 1..).zip(snapshot.fallen.iter().rev());
    standing.iter().map(|&fighter| (place(fighter), fighter)).chain(fallen).collect()
}
