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
    let mut lines = Vec::new();
    let print = &mut |line: &str| lines.push(line.to_owned());
    let only = vec!["masher".to_owned(), "expert warden".to_owned()];
    let mut table =
        Balance { runs: Some(1), only, in_parallel: &|work| work(), print, misses: Vec::new() };
    super::balance(&mut table);
    assert_eq!(table.misses, [""; 0]);
    // The first boss forgives one who never dodges, and the last does not.
    let wins: Vec<_> = lines.iter().filter(|line| line.starts_with("masher")).collect();
    assert!(!wins[0].contains("with 0 of") && wins[6].contains("with 0 of"), "{wins:?}");
}
