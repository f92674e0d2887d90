//! The keyboard schemes.

use super::KeyStep::{Down, Press, Up};
use super::*;
use crate::input::Bindings;

fn field() -> Course {
    Course::new(&[&format!("{:>20}", "@"), &"#".repeat(90)])
}

fn running() -> (Terminal, Course) {
    let (mut terminal, mut course) = (Terminal::new(KeyMode::Press), field());
    terminal.send(Down(D));
    terminal.play(&mut course, 60);
    (terminal, course)
}

#[test]
fn a_tap_covers_at_most_two_tiles_and_stops_at_a_ledge() {
    let (mut terminal, mut course) =
        (Terminal::new(KeyMode::Press), Course::new(&["@    ", "###"]));
    for reach in [2.0..2.5, 2.7..3.0, 2.7..3.0] {
        terminal.send(Press(D));
        terminal.play(&mut course, 70);
        assert!(course.walker.on_ground && reach.contains(&course.walker.feet.x));
    }
}

#[test]
fn a_held_key_never_stalls_and_the_run_ends_with_the_repeats() {
    for delay_ms in [250.0, 500.0, 660.0] {
        let (mut terminal, mut course) = (Terminal::new(KeyMode::Press), field());
        terminal.delay_ms = delay_ms;
        terminal.send(Down(D));
        for _ in 0..90 {
            terminal.play(&mut course, 1);
            assert!(course.walker.velocity.x > 1.0);
        }
        assert_eq!(course.walker.velocity.x, 7.5);
        terminal.send(Up(D));
        terminal.play(&mut course, 12);
        assert_eq!(course.walker.velocity.x, 0.0);
    }
}

#[test]
fn a_run_goes_on_through_other_keys_without_a_stutter_until_it_is_stopped() {
    for (last, speed) in [(S, 0.0), (A, -7.5)] {
        let (mut terminal, mut course) = running();
        for key in [Key::Space, Key::Char('e'), Key::Char('e'), Key::Space] {
            terminal.send(Press(key));
            for _ in 0..100 {
                terminal.play(&mut course, 1);
                assert_eq!(course.walker.velocity.x, 7.5);
            }
        }
        terminal.send(Press(last));
        terminal.play(&mut course, 10);
        assert_eq!(course.walker.velocity.x, speed);
    }
}

#[test]
fn a_held_key_that_has_yet_to_repeat_runs_on_through_any_other() {
    for key in [Key::Space, Key::Char('e'), Key::Left] {
        let (mut terminal, mut course) = (Terminal::new(KeyMode::Press), field());
        terminal.send(Down(D));
        terminal.play(&mut course, 20);
        terminal.send(Press(key));
        terminal.play(&mut course, 120);
        assert_eq!(course.walker.velocity.x, 7.5, "{key}");
    }
}

#[test]
fn a_key_that_braked_a_leap_runs_on_through_another_unless_it_has_proved_a_tap() {
    for (turn, wait, speed) in [(Down(A), 25, -7.5), (Press(A), 50, 0.0)] {
        let (mut terminal, mut course) = running();
        for (step, ticks) in
            [(Press(Key::Space), 10), (Up(D), 0), (turn, wait), (Press(Key::Char('e')), 60)]
        {
            terminal.send(step);
            terminal.play(&mut course, ticks);
        }
        assert_eq!(course.walker.velocity.x, speed, "{turn}");
    }
}

#[test]
fn a_press_runs_at_once_after_a_hold_and_steps_after_a_tap_or_to_mend_an_overshoot() {
    let (mut terminal, mut course) = running();
    terminal.send(Up(D));
    terminal.play(&mut course, 30);
    for (key, runs) in [(A, false), (D, true), (D, false), (A, false)] {
        terminal.send(Press(key));
        terminal.play(&mut course, 6);
        assert_eq!(course.walker.velocity.x.abs() == 7.5, runs, "{key}");
        terminal.play(&mut course, 120);
        assert_eq!(course.walker.velocity.x, 0.0);
    }
}

#[test]
fn a_run_on_a_guess_takes_a_safe_drop_but_stops_at_a_pit_or_a_hazard() {
    let ends: [(&[&str], bool); 4] = [
        (&["@", "##########", "####################"], true),
        (&["@", "##########", "##########     #####"], false),
        (&["@", "##########^^^", "####################"], false),
        (&["@         ^", "####################"], false),
    ];
    for (rows, goes_on) in ends {
        let (mut terminal, mut course) = (Terminal::new(KeyMode::Press), Course::new(rows));
        terminal.send(Down(D));
        terminal.play(&mut course, 50);
        terminal.send(Press(Key::Char('e')));
        terminal.play(&mut course, 100);
        let x = course.walker.feet.x;
        assert!(x > 9.0 && (x > 12.0) == goes_on && course.walker.on_ground, "{rows:?}: {x}");
    }
}

#[test]
fn a_tap_and_a_jump_land_on_a_one_tile_ledge_and_stay() {
    for (habit, gap) in [KeyHabit::Tapping, KeyHabit::Holding]
        .into_iter()
        .flat_map(|it| (1..=4).map(move |gap| (it, gap)))
    {
        let ledge = format!("#{}#", " ".repeat(gap));
        let rows = ["@", &ledge, "", &"#".repeat(20)];
        // The ledge is a step above the floor, and may be too near for a whole leap: down brakes.
        let lands = |brake: Option<u32>| {
            let (mut terminal, mut course) = (Terminal::new(KeyMode::Press), Course::new(&rows));
            terminal.steering = Steering::new(habit);
            for (key, ticks) in
                [(Some(D), 2), (Some(Key::Space), brake.unwrap_or(1)), (brake.and(Some(S)), 200)]
            {
                key.into_iter().for_each(|key| terminal.send(Press(key)));
                terminal.play(&mut course, ticks);
            }
            course.walker.feet.y == 3.0 && course.walker.feet.x > gap as f32
        };
        let timings = (1..60).filter(|&ticks| lands(Some(ticks))).count();
        assert!(timings >= 12, "{habit:?} over {gap}: {timings} ticks to brake in");
    }
    let rows = ["@", "#     #", "", &"#".repeat(20)];
    let (mut terminal, mut course) = (Terminal::new(KeyMode::Press), Course::new(&rows));
    terminal.send(Press(D));
    terminal.send(Press(Key::Space));
    terminal.play(&mut course, 300);
    assert!(course.walker.feet.y == 3.0 && course.walker.feet.x > 5.5, "{}", course.walker.feet);
}

#[test]
fn latched_movement_runs_until_told_otherwise() {
    let (mut terminal, mut course) = (Terminal::new(KeyMode::Press), field());
    terminal.input.configure(KeyMode::Press, &Bindings::default(), true);
    for (key, speed) in [(D, 7.5), (A, -7.5), (S, 0.0)] {
        terminal.send(Press(key));
        terminal.play(&mut course, 120);
        assert_eq!(course.walker.velocity.x, speed);
    }
}

#[test]
fn with_releases_the_later_key_wins() {
    let (mut terminal, mut course) = (Terminal::new(KeyMode::Release), field());
    for (step, speed) in [(Down(D), 7.5), (Down(A), -7.5), (Up(A), 7.5), (Up(D), 0.0)] {
        terminal.send(step);
        terminal.play(&mut course, 12);
        assert_eq!(course.walker.velocity.x, speed);
    }
}
