//! Winged slimes, twins and the Queen.

use glam::vec2;

use crate::player::*;

#[test]
fn a_winged_slime_keeps_to_its_path_and_dies_of_a_hit() {
    let mut player = Player::in_arena("(at: (38, 12), path: [(0, 20)], speed: 10)", "");
    assert!(player.last("slime", "pos").abs_diff_eq(vec2(40.5, 34.0), 0.3));
    player.run("wait 100").shoot(FLAT).run("wait 1s\nassert kills 1");
}

#[test]
fn a_twin_swallows_the_shot_and_comes_apart_into_two_that_land_alive() {
    let mut player = Player::in_arena("(at: (50, 4), twin: true)", "");
    assert_eq!(player.all("slime")[1]["breed"], "twin");
    player.shoot(FLAT).ticks_until(|player| player.heard("divide"));
    player.run("assert count(projectile) == 0\nwait 3s\nassert kills 1");
    let halves = player.all("slime").split_off(1);
    assert!(halves.len() == 2 && halves.iter().all(|half| half["breed"] == "plain"));
    assert!(vector(&halves[1]["pos"]).x - vector(&halves[0]["pos"]).x > 12.0);
}

#[test]
fn the_queen_flees_to_each_perch_calls_its_wind_and_falls_to_the_last_hit() {
    let level = "SlimesLevel(title: \"T\", ground: [Land([(0, 4), (80, 4)])], queen: [
        (at: (30, 10)),
        (at: (45, 5), says: \"Ha!\", winds: [(at: (60, 20), size: (20, 20), push: (9, 0))])])";
    let mut player = Player::opening(level).ready();
    player.run("expect ♥ ♥\nreject ▶").shoot(FLAT).run("until aiming");
    assert_eq!(player.last("slime", "pos"), vec2(51.5, 10.0));
    player.run("assert kills 0\nreject ♥ ♥\nexpect Queen: Ha!\nexpect ▶");
    player.shoot(FLAT).run("until won\nassert score 81000");
}
