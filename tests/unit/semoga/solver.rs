//! The game can be won by keys alone.

use super::*;
use crate::games::semoga::content::{CONTENT, Thing};
use crate::games::semoga::rules::progress::Progress;
use crate::input::KeyMode;

fn journey(keys: KeyMode) {
    let header = [Setup::Game("semoga".into()), Setup::Keys(keys)];
    let mut solver = Solver::new(&header).unwrap();
    solver.play_through().unwrap();
    let progress = &solver.world().progress;
    let (level, journal) = (progress.hero.level, &progress.journal);
    println!(
        "{keys}: level {level}, {} deaths, {:.0} s",
        journal.deaths,
        journal.played.as_seconds()
    );

    // The same keys win in a real cabinet.
    let mut arcade = crate::testing::Setup::new().play(&solver.rehearsal.script()).unwrap();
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

/// Whether a fit hero beats a boss by chasing it and drinking potions, but never dodging.
fn wins_without_dodging(tier: u32) -> bool {
    let region = CONTENT.wild(tier).unwrap();
    let arena = region.arena.unwrap();
    let flags = region.layout.placed.iter().filter(|placed| placed.thing == Thing::Checkpoint);
    let last = flags.map(|flag| flag.tile).max_by_key(|tile| tile.x);
    let mut world = World::new(region.clone(), Progress::fit_for(region), last, 0);
    let mut habit =
        habit::Habit::new(Aim::Clear(IVec2::new(arena.middle() as i32, arena.floor as i32)));
    while world.progress.hero.hp > 0 && world.boss().is_some() && world.clock < PATIENCE {
        world.step(habit.command(&world, None));
    }
    world.boss().is_none()
}

#[test]
fn the_first_boss_forgives_a_player_who_never_dodges_and_the_last_does_not() {
    assert!(wins_without_dodging(1));
    assert!(!wins_without_dodging(7));
}
