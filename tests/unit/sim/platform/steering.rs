//! The keyboard schemes.

use super::KeyStep::{Down, Press, Up};
use super::*;
use crate::input::Bindings;

fn field() -> Scene {
    Scene::new(&[&format!("{:>20}", "@"), &"#".repeat(90)])
}

fn running() -> (Terminal, Scene) {
    let (mut terminal, mut scene) = (Terminal::new(KeyMode::Press), field());
    terminal.send(Down(D));
    terminal.play(&mut scene, 60);
    (terminal, scene)
}

#[test]
fn a_tap_covers_at_most_two_tiles_and_stops_at_a_ledge() {
    let (mut terminal, mut scene) = (Terminal::new(KeyMode::Press), Scene::new(&["@    ", "###"]));
    for reach in [2.0..2.5, 2.7..3.0, 2.7..3.0] {
        terminal.send(Press(D));
        terminal.play(&mut scene, 70);
        assert!(scene.walker.on_ground && reach.contains(&scene.walker.feet.x));
    }
}

#[test]
fn a_held_key_never_stalls_and_the_run_ends_with_the_repeats() {
    for delay_ms in [250.0, 500.0, 660.0] {
        let (mut terminal, mut scene) = (Terminal::new(KeyMode::Press), field());
        terminal.delay_ms = delay_ms;
        terminal.send(Down(D));
        for _ in 0..90 {
            terminal.play(&mut scene, 1);
            assert!(scene.walker.velocity.x > 1.0);
        }
        assert_eq!(scene.walker.velocity.x, 7.5);
        terminal.send(Up(D));
        terminal.play(&mut scene, 12);
        assert_eq!(scene.walker.velocity.x, 0.0);
    }
}

#[test]
fn a_jump_is_full_and_keeps_the_run_until_landing() {
    let (mut terminal, mut scene) = running();
    let start = scene.walker.feet.x;
    terminal.send(Press(Key::Space));
    terminal.play(&mut scene, 22);
    assert!(scene.walker.feet.y > 4.3);
    terminal.play(&mut scene, 60);
    assert!((5.5..6.3).contains(&(scene.walker.feet.x - start)));
}

#[test]
fn another_key_keeps_the_run_until_it_is_stopped_or_a_delay_has_passed() {
    for (brake, ticks) in [(Some(A), 5), (Some(S), 5), (None, 20)] {
        let (mut terminal, mut scene) = running();
        terminal.send(Press(Key::Char('e')));
        terminal.play(&mut scene, 35);
        assert_eq!(scene.walker.velocity.x, 7.5);
        brake.into_iter().for_each(|key| terminal.send(Press(key)));
        terminal.play(&mut scene, ticks);
        assert_eq!(scene.walker.velocity.x, 0.0);
    }
}

#[test]
fn latched_movement_runs_until_told_otherwise() {
    let (mut terminal, mut scene) = (Terminal::new(KeyMode::Press), field());
    terminal.input.configure(KeyMode::Press, &Bindings::default(), true);
    for (key, speed) in [(D, 7.5), (A, -7.5), (S, 0.0)] {
        terminal.send(Press(key));
        terminal.play(&mut scene, 120);
        assert_eq!(scene.walker.velocity.x, speed);
    }
}

#[test]
fn with_releases_the_later_key_wins() {
    let (mut terminal, mut scene) = (Terminal::new(KeyMode::Release), field());
    for (step, speed) in [(Down(D), 7.5), (Down(A), -7.5), (Up(A), 7.5), (Up(D), 0.0)] {
        terminal.send(step);
        terminal.play(&mut scene, 12);
        assert_eq!(scene.walker.velocity.x, speed);
    }
}
