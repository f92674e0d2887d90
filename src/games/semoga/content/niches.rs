//! What the story puts in the places that the built-in regions keep for it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{RegionId, Thing};
use crate::data::LEVELS;

pub static NICHES: LazyLock<BTreeMap<RegionId, BTreeMap<String, Thing>>> =
    LazyLock::new(|| LEVELS.parse("semoga/niches.ron"));

/// `thing`, or if it is a niche that is filled, what fills it.
pub fn filled(thing: &Thing, region: Option<RegionId>) -> &Thing {
    let Thing::Niche(name) = thing else { return thing };
    region.and_then(|region| NICHES.get(&region)?.get(name)).unwrap_or(thing)
}
