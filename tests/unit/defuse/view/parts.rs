//! The sprite parts.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::games::defuse::view::figure::FRAME;

#[test]
fn every_slot_has_distinct_parts_that_fit_the_frame() {
    for &slot in Slot::VARIANTS {
        let names: BTreeSet<_> = PARTS[slot as usize].iter().map(|part| &part._name).collect();
        assert!(names.len() >= 3 && names.len() == PARTS[slot as usize].len(), "{slot}");
        for part in &PARTS[slot as usize] {
            assert_eq!(part.limbs.is_some(), slot == Slot::Clothing, "{}", part._name);
            assert_eq!(part.front.is_some(), part.side.is_some(), "{}", part._name);
            for patch in [&part.front, &part.side, &part.back].into_iter().flatten() {
                assert!((patch.at + patch.rows.size()).cmple(FRAME).all(), "{}", part._name);
            }
        }
    }
}

#[test]
fn an_unknown_part_shows_as_the_first() {
    let appearance = Appearance::from(BTreeMap::from([(Slot::Hair, "Gone".to_owned())]));
    assert_eq!(appearance.part(Slot::Hair), 0);
}
