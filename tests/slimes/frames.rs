//! A golden frame of each screen.

use glyphcade::testing::{ColorMode, Graphics, Setup};

use crate::player::*;

fn steady() -> Setup {
    Setup::game("slimes").effects(false)
}

fn frame(setup: Setup, steps: &str) -> String {
    Player::start(setup).run(steps).0.frame().to_string()
}

#[test]
fn title() {
    glyphcade::assert_frame!(frame(steady(), "wait 30"));
}

#[test]
fn intro_of_a_wide_level() {
    glyphcade::assert_frame!(frame(steady().level(8), "wait 80"));
}

#[test]
fn aiming() {
    glyphcade::assert_frame!(frame(steady().level(18), "until aiming\nmouse down 2 19\nwait 1"));
}

#[test]
fn aiming_in_mono_at_the_smallest_size() {
    let setup = steady().level(6).size(80, 22).color(ColorMode::Mono);
    glyphcade::assert_frame!(frame(setup, "until aiming\nmouse down 2 19\nwait 1"));
}

#[test]
fn flying() {
    glyphcade::assert_frame!(frame(
        steady().level(1),
        "until aiming\nmouse down 15 14\nmouse up 0 17\nwait 45"
    ));
}

#[test]
fn won() {
    glyphcade::assert_frame!(frame(steady().level(2), &(winning_steps(2) + "wait 1s")));
}

#[test]
fn lost() {
    let duds = "until aiming\nmouse down 15 14\nmouse up 13 14\n".repeat(5);
    glyphcade::assert_frame!(frame(steady().level(1), &(duds + "until lost\nwait 30")));
}

#[test]
fn finished() {
    let wins: String = (1..=9).map(best_steps).collect();
    glyphcade::assert_frame!(frame(steady().level(1), &(wins + "until finished\nwait 10")));
}

#[test]
fn aiming_in_octants() {
    let setup = steady().level(7).graphics(Graphics::Octant);
    glyphcade::assert_frame!(frame(setup, "until aiming\nmouse down 2 19\nwait 1"));
}

#[test]
fn the_queen() {
    glyphcade::assert_frame!(frame(steady().level(27), "until aiming\nwait 1"));
}
