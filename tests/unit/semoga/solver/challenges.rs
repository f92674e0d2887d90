//! The test player in the challenges, and a sample of the model players' table.

use super::solve;
use crate::games::Balance;
use crate::script::{HeaderStep, WhichDaily};

#[test]
fn the_rush_and_the_trials_of_a_monday_and_a_sunday_are_won() {
    let rush = HeaderStep::Option { key: "mode".to_owned(), value: "rush".to_owned() };
    let days = ["2027-01-04", "2027-02-14"]
        .map(|day| HeaderStep::Daily(WhichDaily::On(day.parse().unwrap())));
    for challenge in days.into_iter().chain([rush]) {
        solve(&[HeaderStep::Game("semoga".to_owned()), challenge]).unwrap();
    }
}

#[test]
fn the_masher_beats_no_boss_but_the_first_and_the_expert_beats_the_last_with_each_weapon() {
    let (only, print) = (vec!["masher".to_owned(), "expert warden".to_owned()], &mut |_: &str| ());
    let mut table =
        Balance { runs: Some(1), only, in_parallel: &|work| work(), print, misses: Vec::new() };
    super::balance(&mut table);
    assert_eq!(table.misses, [""; 0]);
}
