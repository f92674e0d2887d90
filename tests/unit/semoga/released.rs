//! What a released save has found is still in today's regions.

use super::*;
use crate::games::semoga::content::RegionId;

#[test]
fn every_released_chest_item_and_coin_still_has_its_letter() {
    for (region, letters) in &RELEASED.finds {
        let region: RegionId = region.parse().unwrap();
        for (&letter, tiles) in letters {
            let today = region.layout.placed.iter().filter(|placed| placed.id.letter == letter);
            let least =
                if letter == '$' { tiles.len()..=usize::MAX } else { tiles.len()..=tiles.len() };
            assert!(least.contains(&today.count()), "{region:?}: {letter}");
        }
    }
}
