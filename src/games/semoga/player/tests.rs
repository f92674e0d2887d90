//! The game can be won by keys alone.

use super::*;
use crate::input::KeyMode;
use crate::script::Setup;

fn journey(keys: KeyMode) {
    let start = Start::scripted().with([Setup::Game("semoga".into()), Setup::Keys(keys)]);
    let mut player = Player::new(&start).unwrap();
    player.play_through().unwrap();
    let progress = &player.world().progress;
    let (level, journal) = (progress.hero.level, &progress.journal);
    println!(
        "{keys}: level {level}, {} deaths, {:.0} s",
        journal.deaths,
        journal.played.as_seconds()
    );

    // The same keys win in a real cabinet.
    let mut arcade = crate::testing::Setup::new().play(&player.rehearsal.script()).unwrap();
    let state = arcade.state();
    assert_eq!((&state["screen"], &state["materials"]), (&"ending".into(), &7.into()));
}

#[test]
fn new_game_to_ending_with_key_releases() {
    journey(KeyMode::Release);
}

#[test]
fn new_game_to_ending_with_presses_only() {
    journey(KeyMode::Press);
}
