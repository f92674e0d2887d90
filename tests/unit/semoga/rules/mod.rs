//! The rules, each tried in a small map.

mod abilities;
mod bosses;
mod charms;
mod fighting;
mod land;
mod moves;
mod switches;

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::components::*;
use super::progress::Progress;
use super::*;
use crate::data::Source;
use crate::games::semoga::content::{CONTENT, Region};
use crate::sim::platform::{Motion, Side, Walker};
use crate::time::Ticks;

/// The typed id that is written as `text`.
fn id<T: std::str::FromStr<Err = String>>(text: &str) -> T {
    text.parse().unwrap()
}

/// A new hero in `rows`, under a clear sky and on a floor.
fn world(things: &str, rows: &[&str]) -> World {
    world_with("", things, rows)
}

fn world_with(fields: &str, things: &str, rows: &[&str]) -> World {
    let sky = ".".repeat(rows[0].len());
    let map = [&[sky.as_str(); 9], rows].concat();
    let text = format!(
        r#"SemogaRegion(name: "Test", kind: Wild, tier: 1, music: "wild1", backdrop: (sky: []),
        {fields} things: {{ {things} }}, map: [{map:?}])"#
    );
    let region = Region::parse(&Source::new("test.ron", text)).unwrap();
    World::new(Arc::new(region), Progress::new_game(), 0)
}

fn run(world: &mut World, command: Command, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| world.step(command)).collect()
}

fn wait(world: &mut World, ticks: u32) -> Vec<Event> {
    run(world, Command::default(), ticks)
}

fn right() -> Command {
    Command { motion: Motion::run(Side::Right), ..Command::default() }
}

fn jump() -> Command {
    Command { motion: Motion::default().jumping(), ..Command::default() }
}

fn attack() -> Command {
    Command { attack: true, ..Command::default() }
}

fn dodge() -> Command {
    Command { dodge: true, ..Command::default() }
}

/// One press, and what comes of it in so many ticks.
fn press(world: &mut World, command: Command, ticks: u32) -> Vec<Event> {
    let mut events = world.step(command);
    events.extend(wait(world, ticks));
    events
}

/// The hero, with a monster this many tiles ahead.
fn facing(things: &str, distance: usize) -> World {
    let row = format!("....@{}m{}", ".".repeat(distance - 1), ".".repeat(20 - distance));
    world(things, &[&row, &"#".repeat(25)])
}

fn wield(world: &mut World, weapon: &str) {
    world.progress.hero.gain(id(weapon), 1);
    world.progress.hero.use_item(id(weapon)).unwrap();
}

fn feet(world: &World) -> Vec2 {
    world.hero_body().feet
}

fn hits(events: &[Event]) -> Vec<u32> {
    let damage = |event: &Event| match event {
        Event::Hit { damage, .. } => Some(*damage),
        _ => None,
    };
    events.iter().filter_map(damage).collect()
}

fn hurts(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Hurt(_))).count()
}

#[test]
fn a_checkpoint_is_lit_in_passing_and_heals() {
    let mut world = world("", &["@..F....", "########"]);
    world.progress.hero.hp = 5;
    run(&mut world, right(), 40);
    assert_eq!(world.progress.journal.checkpoint.tile, Some(IVec2::new(3, 1)));
    assert_eq!(world.progress.hero.hp, world.progress.hero.max_hp());
}

#[test]
fn coins_items_and_chests_are_found_once_in_a_game() {
    let things = r#"'a': Item("herb"), 'b': Gold(50)"#;
    let mut world = world(things, &["@.$.a.b", "#######"]);
    for _ in 0..2 {
        run(&mut world, right(), 60);
        run(&mut world, Command { interact: true, ..Command::default() }, 2);
        assert_eq!((world.progress.hero.gold, world.progress.hero.count(id("herb"))), (61, 1));
        world = World::new(world.region.clone(), world.progress.clone(), 0);
    }
}

#[test]
fn what_is_put_down_stays_down_until_the_hero_comes_back_to_it() {
    let mut world = world("", &["@.......", "########"]);
    world
        .step(Command { choice: Some(WindowCommand::PutDown(id("potion"))), ..Command::default() });
    run(&mut world, right(), 30);
    assert_eq!(world.progress.hero.count(id("potion")), 1);
    run(&mut world, Command { motion: Motion::run(Side::Left), ..right() }, 40);
    assert_eq!(world.progress.hero.count(id("potion")), 2);
}

#[test]
fn a_ship_lands_only_when_its_time_is_up_and_its_deck_is_clear() {
    let voyage = r#"voyage: (seconds: 2, to: "kencana", events: [(1, Board("slime"))]),"#;
    let mut world = world_with(voyage, "", &["@...........", "############"]);
    let lands = |events: Vec<Event>| events.iter().any(|event| matches!(event, Event::Travelled));
    assert!(!lands(wait(&mut world, 200)));
    assert!(lands(run(&mut world, attack(), 600)));
    assert_eq!(world.region.id, Some(id("kencana")));
}

#[test]
fn a_swell_sweeps_a_standing_hero_and_passes_under_a_jumping_one() {
    let voyage = r#"voyage: (seconds: 9, to: "kencana", events: [(0, Swell)]),"#;
    for (jumps, expected) in [(false, 1), (true, 0)] {
        let mut world = world_with(voyage, "", &["..@.........", "############"]);
        let mut events = wait(&mut world, 85);
        events.extend(run(&mut world, if jumps { jump() } else { Command::default() }, 1));
        events.extend(wait(&mut world, 90));
        assert_eq!(hurts(&events), expected);
    }
}
