//! Levers, ambushes, surges and cracked floors, and what is remembered of them.

use super::*;
use crate::games::semoga::content::{Abilities, TileKind};

fn enter() -> Command {
    Command { interact: true, ..Command::default() }
}

fn count(world: &World, symbol: char) -> usize {
    world.land.map().find(symbol).count()
}

fn come_back(world: &World) -> World {
    World::new(world.region.clone(), world.progress.clone(), 0)
}

const BARS: &str = "shifts: { 'B': (from: '/', to: '.', by: 'L') },";

#[test]
fn a_lever_shifts_its_tiles_for_good() {
    let mut world = world_with(BARS, r#"'L': Lever(says: "Clunk")"#, &["...B", "@L.B", "####"]);
    assert_eq!(count(&world, '/'), 2);
    world.step(enter());
    wait(&mut world, 20);
    assert_eq!((count(&world, '/'), count(&come_back(&world), '/')), (0, 0));
    assert!(world.at_hand().is_none());
}

#[test]
fn a_lever_that_springs_back_can_be_pulled_again_and_is_not_remembered() {
    let lever = r#"'L': Lever(says: "Tick", seconds: 1)"#;
    let mut world = world_with(BARS, lever, &["@L.B", "####"]);
    for _ in 0..2 {
        world.step(enter());
        wait(&mut world, 30);
        assert_eq!((count(&world, '/'), count(&come_back(&world), '/')), (0, 1));
        wait(&mut world, 40);
        assert_eq!(count(&world, '/'), 1);
    }
}

fn ambush(fields: &str) -> World {
    let shifts = "shifts: { 'B': (from: '.', during: '/', to: '.', by: 'A') },";
    let ambush =
        format!(r#"'A': Ambush(says: "Boo", {fields} waves: [["slime"], ["slime", "slime"]])"#);
    world_with(shifts, &ambush, &["B.......@A.......B", "##################"])
}

#[test]
fn an_ambush_keeps_its_room_shut_until_the_last_wave_is_beaten_and_never_comes_again() {
    let (mut world, mut slain) = (ambush(""), 0);
    wait(&mut world, 2);
    while world.land.skirmish.is_some() {
        assert!(count(&world, '/') == 2 && world.clock < Ticks(900));
        world.ecs.query_mut::<&mut Health>().into_iter().for_each(|health| health.hp = 0);
        slain += wait(&mut world, 1).iter().filter(|it| matches!(it, Event::Slain { .. })).count();
    }
    wait(&mut world, 10);
    let mut later = come_back(&world);
    wait(&mut later, 10);
    assert_eq!((slain, count(&world, '/'), count(&later, '/')), (3, 0, 0));
}

#[test]
fn a_trial_waits_to_be_called_and_death_opens_its_room_again() {
    let mut world = ambush("trial: true,");
    wait(&mut world, 100);
    assert_eq!(count(&world, '/'), 0);
    world.step(enter());
    assert_eq!(count(&world, '/'), 2);
    world.step(Command { choice: Some(WindowCommand::GiveUp), ..Command::default() });
    assert!(count(&world, '/') == 0 && world.at_hand().is_some());
}

#[test]
fn a_surge_carries_back_one_who_stops_and_is_over_for_good_once_outrun() {
    let surge = r#"'A': Surge(says: "Run", towards: Right, length: 20, breadth: 9, speed: 5, paints: (white, ice, sky))"#;
    let mut world = world(surge, &["@A..........................", "############################"]);
    run(&mut world, right(), 60);
    assert_eq!((hurts(&wait(&mut world, 260)), feet(&world).x), (1, 1.5));
    assert_eq!(hurts(&run(&mut world, right(), 200)), 0);
    assert_eq!(hurts(&wait(&mut come_back(&world), 400)), 0);
}

#[test]
fn a_floor_that_is_pounded_stays_broken() {
    let mut world = world("", &[".@.", "#+#", "#.#", "###"]);
    world.progress.hero.abilities = Abilities::ALL;
    world.step(jump());
    wait(&mut world, 12);
    world.step(Command { pound: true, ..Command::default() });
    wait(&mut world, 60);
    assert_eq!(come_back(&world).land.kind(IVec2::new(1, 2)), TileKind::Air);
}
