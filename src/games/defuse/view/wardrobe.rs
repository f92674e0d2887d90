//! The sprite parts that operators are made of, gathered from every file in `levels/defuse/parts`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::IVec2;
use serde::Deserialize;
use strum::VariantArray;

use super::repaint::Repaint;
use crate::data::LEVELS;
use crate::games::defuse::career::{Look, Slot};
use crate::gfx::{Paint, Sprite};
use crate::sim::Random;

type PartSet = BTreeMap<Slot, Vec<Part>>;

static PARTS: LazyLock<PartSet> = LazyLock::new(|| {
    let mut all = PartSet::new();
    for source in LEVELS.list("defuse/parts", ".ron") {
        for (slot, parts) in source.parse_builtin::<PartSet>() {
            all.entry(slot).or_default().extend(parts);
        }
    }
    all
});
static MOODS: LazyLock<BTreeMap<Mood, BTreeMap<Slot, Part>>> =
    LazyLock::new(|| LEVELS.parse("defuse/moods.ron"));

/// A random look leaves an optional slot empty this often, so that few come out overdressed.
const PLAINNESS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Calm,
    Blink,
    Tense,
    Joy,
    Dazed,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub name: String,
    pub front: Option<Patch>,
    /// Facing right.
    pub side: Option<Patch>,
    pub back: Option<Patch>,
    /// Seen from the front, but under everything else.
    pub behind: Option<Patch>,
    /// Hair is hidden above this row.
    pub covers: i32,
    pub limbs: Option<Limbs>,
    pub colours: Repaint,
}

/// A piece of the 20 by 30 frame that holds head and torso.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    at: IVec2,
    rows: Sprite,
}

impl Patch {
    pub fn paint_at(&self, at: IVec2) -> Option<Paint> {
        self.rows.paint_at(at - self.at)
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limbs {
    pub upper_arm: Paint,
    pub forearm: Paint,
    pub legs: Paint,
    pub shoes: Paint,
}

pub fn choices(slot: Slot) -> &'static [Part] {
    PARTS.get(&slot).map_or(&[], Vec::as_slice)
}

/// Which of the slot's [`choices`] the look has.
pub fn chosen(look: &Look, slot: Slot) -> usize {
    choices(slot).iter().position(|part| look.0.get(&slot) == Some(&part.name)).unwrap_or(0)
}

pub fn worn(look: &Look, slot: Slot, mood: Mood) -> Option<&'static Part> {
    let expression = MOODS.get(&mood).and_then(|parts| parts.get(&slot));
    expression.or_else(|| choices(slot).get(chosen(look, slot)))
}

pub fn random_look(random: &mut Random) -> Look {
    let pick = |&slot: &Slot| {
        let optional = matches!(slot, Slot::Feature | Slot::Accessory | Slot::Headgear);
        let plain = optional && random.chance(PLAINNESS);
        let part = if plain { choices(slot).first() } else { random.pick(choices(slot)) };
        part.map(|part| (slot, part.name.clone()))
    };
    Look(Slot::VARIANTS.iter().filter_map(pick).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::defuse::view::figure::FRAME;

    #[test]
    fn every_slot_has_distinct_parts_that_fit_the_frame() {
        for &slot in Slot::VARIANTS {
            let names: BTreeSet<_> = choices(slot).iter().map(|part| &part.name).collect();
            assert!(names.len() >= 3 && names.len() == choices(slot).len(), "{slot}");
            for part in choices(slot) {
                assert_eq!(part.limbs.is_some(), slot == Slot::Clothing, "{}", part.name);
                assert_eq!(part.front.is_some(), part.side.is_some(), "{}", part.name);
                for patch in [&part.front, &part.side, &part.back].into_iter().flatten() {
                    assert!((patch.at + patch.rows.size()).cmple(FRAME).all(), "{}", part.name);
                }
            }
        }
    }

    #[test]
    fn an_unknown_part_shows_as_the_first() {
        let look = Look([(Slot::Hair, "From a later version".to_owned())].into());
        assert_eq!(chosen(&look, Slot::Hair), 0);
    }
}
