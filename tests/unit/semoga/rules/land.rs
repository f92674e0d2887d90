//! Each region's hazard or way of moving.

use super::*;
use crate::games::semoga::content::TileKind;

fn peak_of(world: &mut World, ticks: u32) -> f32 {
    (0..ticks).map(|_| (wait(world, 1), feet(world).y).1).fold(0.0, f32::max)
}

#[test]
fn deep_water_and_pits_hurt_and_put_the_hero_back_on_firm_ground() {
    for floor in ["###~~~~~", "###....."] {
        let mut world = world("", &["@.......", floor]);
        let events = run(&mut world, right(), 62);
        assert_eq!((hurts(&events), feet(&world)), (1, Vec2::new(2.5, 1.0)), "{floor}");
    }
}

#[test]
fn thorns_hurt_and_toss_the_hero_clear() {
    let mut world = world("", &["@^..", "####"]);
    assert_eq!(hurts(&run(&mut world, right(), 8)), 1);
    assert!(peak_of(&mut world, 40) > 3.0);
}

#[test]
fn a_spring_and_an_updraft_lift_higher_than_a_jump() {
    for (rows, least) in
        [(&[".", ".", ".", "@", "*", "#"], 8.0), (&["|", "|", "|", "|", "@", "#"], 6.5)]
    {
        let mut world = world("", rows);
        run(&mut world, jump(), 1);
        assert!(peak_of(&mut world, 120) > least, "{rows:?}");
    }
}

#[test]
fn mire_slows_ice_slides_and_sand_carries() {
    let distance = |row: &str, floor: &str| {
        let mut world = world("", &[&format!("@{}", row.repeat(29)), &floor.repeat(30)]);
        run(&mut world, right(), 60);
        let ran = feet(&world).x;
        wait(&mut world, 60);
        (ran, feet(&world).x - ran)
    };
    let plain = distance(".", "#");
    assert!(distance("%", "#").0 < plain.0 * 0.75);
    assert!(distance(".", "_").1 > plain.1 + 1.5);
    assert!(distance(".", ">").1 > 3.5);
    assert!(distance(".", "<").0 < plain.0 * 0.6);
}

#[test]
fn a_crumbling_ledge_goes_and_comes_back() {
    let mut world = world("", &["@", "-", ".", ".", "#"]);
    wait(&mut world, 35);
    assert_eq!(feet(&world).y, 4.0);
    wait(&mut world, 60);
    assert_eq!(feet(&world).y, 1.0);
    wait(&mut world, 110);
    assert_eq!(world.land.kind(IVec2::new(0, 3)), TileKind::Crumbling);
}

#[test]
fn a_stalactite_hits_one_who_lingers_and_misses_one_who_runs() {
    let rows = ["...v......", "..........", "..........", "..........", "...@......", "##########"];
    assert_eq!(hurts(&wait(&mut world("", &rows), 90)), 1);
    assert_eq!(hurts(&run(&mut world("", &rows), right(), 90)), 0);
}

#[test]
fn a_vent_warns_before_it_hurts() {
    let mut world = world("", &["@", "!", "#"]);
    while vent_state(IVec2::Y, world.clock + Ticks(1)) != VentState::Firing {
        assert_eq!(hurts(&wait(&mut world, 1)), 0);
    }
    assert_eq!(vent_state(IVec2::Y, world.clock - Ticks(30)), VentState::Warning);
    assert_eq!(hurts(&wait(&mut world, 2)), 1);
}

#[test]
fn wind_pushes_only_in_the_air() {
    let mut world = world_with("wind: 3.0,", "", &["@.......", "########"]);
    wait(&mut world, 250);
    assert_eq!(feet(&world).x, 0.5);
    run(&mut world, jump(), 45);
    assert!(feet(&world).x > 2.0);
}

#[test]
fn one_blow_breaks_a_whole_cracked_wall() {
    let mut world = world("", &["..x.", "..x.", "..x.", "..x.", "..x.", "@.x.", "####"]);
    run(&mut world, attack(), 8);
    assert_eq!(world.land.map().find('x').count(), 0);
}
