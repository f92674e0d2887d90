//! What the model players of both games share: an unsteady hand, and the curve that a campaign
//! must give a newcomer.

use crate::sim::Random;

/// A newcomer's median tries, on a campaign's first level and on any.
const MOST_AT_FIRST: u32 = 2;
const MOST_TRIES: u32 = 10;

/// A roughly normal error, with this standard `deviation`.
pub fn wobble(random: &mut Random, deviation: f32) -> f32 {
    (0..3).map(|_| random.spread(deviation)).sum()
}

/// What is wrong with a campaign, given each level's number and median tries in order.
pub fn curve_faults(medians: &[(u32, u32)]) -> Vec<String> {
    let mut faults = Vec::new();
    if let [(first, start), .., (last, end)] = *medians {
        if start > MOST_AT_FIRST {
            faults.push(format!("level {first} opens a campaign, and takes {start} tries"));
        }
        if end <= start {
            faults.push(format!("level {last} is no harder than level {first}"));
        }
    }
    for &[(_, before), (level, tries)] in medians.array_windows() {
        if !(before..=(2 * before).min(MOST_TRIES)).contains(&tries) {
            faults
                .push(format!("level {level} takes {tries} tries, after one that takes {before}"));
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_may_not_dip_leap_start_high_or_stay_flat() {
        let faults =
            |tries: &[u32]| curve_faults(&(1..).zip(tries.to_vec()).collect::<Vec<_>>()).len();
        assert_eq!(faults(&[1, 2, 2, 4, 8, 10]), 0);
        for wrong in [[1, 2, 1, 2], [1, 2, 5, 6], [3, 3, 4, 5], [2, 2, 2, 2], [2, 4, 8, 11]] {
            assert_eq!(faults(&wrong), 1, "{wrong:?}");
        }
    }
}
