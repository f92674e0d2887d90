//! How missions bend a profile.

use super::*;

#[test]
fn a_career_starts_below_its_profile_and_rises_past_it() {
    assert!(Mission::story_length() >= 12);
    for base in Profile::presets() {
        let bombs: Vec<_> =
            (1..=40).map(|n| Mission::numbered(n).stages(base).pop().unwrap()).collect();
        assert!(bombs[0].bits() < base.bits() && bombs[0].attempts >= base.attempts);
        assert!(bombs[11].bits() > base.bits());
        assert!(bombs[..12].windows(2).all(|pair| pair[0] != pair[1]), "{}", base.name);
    }
}

#[test]
fn endless_duty_leaves_no_profile_easy() {
    let easy = Profile { digits: 2, symbols: 6, ..Profile::default() };
    let late = Mission::numbered(43).stages(&easy).remove(0);
    assert_eq!((late.digits, late.symbols), (9, 10));
}

#[test]
fn every_mission_of_an_extreme_profile_is_in_range() {
    for (digits, symbols, attempts, seconds) in [(2, 6, 1, 1), (9, 10, 30, 3600)] {
        let base = Profile { digits, symbols, attempts, seconds, ..Profile::default() };
        for number in (0..50).chain([u32::MAX]) {
            let rules = Mission::numbered(number).stages(&base).remove(0);
            assert!(Profile::DIGITS.contains(&rules.digits), "{rules:?}");
            assert!(Profile::SYMBOLS.contains(&rules.symbols), "{rules:?}");
            assert!(Profile::ATTEMPTS.contains(&rules.attempts), "{rules:?}");
            assert!(Profile::SECONDS.contains(&rules.seconds), "{rules:?}");
        }
    }
}

#[test]
fn a_mission_at_an_unknown_site_is_refused() {
    let error = ron::from_str::<Mission>("(site: \"moon\")").unwrap_err();
    assert!(error.to_string().contains("there is no site `moon`"), "{error}");
}
