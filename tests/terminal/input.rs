//! Keys, mouse and paste, as terminals really send them.

use crate::rig::{Manner, Setup, aiming, paused};

const RECORD: &str = "--record run.play";
const PLATFORMER: &str = "play royale --level 1 --seed 0 -o cheat=on";

#[test]
fn a_press_and_its_release_move_a_menu_one_row() {
    let mut session = paused(Setup::default(), "");
    session.send("\x1b[B\x1b[1;1:3B");
    session.expect("▶ Restart");
    session.send("\x1bOB");
    session.expect("▶ Help");
    session.quit();
}

#[test]
fn sequences_work_split_at_every_byte_and_many_to_a_read() {
    let mut session = paused(Setup::default(), "");
    // So that no answer to a ping falls inside the sequence.
    session.run_for(500);
    // Only the gap after Esc is left out: a busy machine could stretch it into the Esc key.
    for piece in ["\x1b[", "1", ";", "1", ":", "1", "B"] {
        session.send(piece);
        session.run_for(20);
    }
    session.expect("▶ Restart");
    session.send("\x1b[B\x1b[B\x1bOB\x1b[A");
    session.expect("▶ Settings");
    session.send("\x1b");
    session.expect_gone("Paused");
}

#[test]
fn ctrl_c_quits_in_every_protocol() {
    for ctrl_c in ["\x03", "\x1b[99;5u", "\x1b[1089::99;5u", "\x1b[67;46;3;1;8;1_"] {
        let mut session = Setup::default().start("");
        session.expect("Slime Siege");
        session.send(ctrl_c);
        session.expect_clean_exit();
    }
}

#[test]
fn every_spelling_of_f1_reaches_the_game() {
    let mut session = Setup::default().start(RECORD);
    session.expect("Slime Siege");
    session.send("\x1bOP\x1b[11~\x1b[[A\x1b[Po");
    session.expect("Reduced motion");
    assert_eq!(session.recording().matches("key press f1").count(), 4);
}

#[test]
fn a_drag_that_ends_outside_the_window_fires_one_shot() {
    let mut session = aiming(Setup::default(), RECORD);
    session.send("\x1b[<0;16;15M\x1b[<32;0;0M");
    session.run_for(100);
    session.send("\x1b[<0;-5;-9m");
    session.expect("90,000");
    assert_eq!(session.final_state()["ammo_used"], 1);
}

#[test]
fn a_flood_of_mouse_moves_leaves_the_frame_cap_alone_and_esc_still_pauses() {
    let mut session = aiming(Setup::default(), "--fps 30");
    session.send("\x1b[<0;16;15M");
    let (start, pings) = (std::time::Instant::now(), session.terminal.count("\x1b[6n"));
    for step in 0..2000 {
        session.send(&format!("\x1b[<32;{};{}M", 1 + step % 15, 15 + step % 9));
        session.run_for(u64::from(step % 2 == 0));
    }
    session.send("\x1b");
    session.expect("Paused");
    let frames = session.terminal.count("\x1b[6n") - pings;
    assert!(frames as f32 <= 30.0 * start.elapsed().as_secs_f32() + 10.0, "{frames} frames");
}

#[test]
fn a_large_paste_presses_no_keys() {
    let mut session = aiming(Setup::default(), RECORD);
    session.send(&format!("\x1b[200~{}\x1b[201~", "\r l q\x03?".repeat(20_000)));
    session.send("\x1b[27u");
    session.expect("Paused");
    let recording = session.recording();
    assert_eq!(recording.lines().filter(|line| line.starts_with("key ")).count(), 1);
    assert!(recording.len() < 20_000);
}

/// Holds a key in a platformer, sends each of `then` and waits, and gives the hero's speed.
fn speed_after_holding(key: &str, then: &[(&str, &str)]) -> f64 {
    let mut session = Setup::default().start(&format!("{PLATFORMER} --keys release {RECORD}"));
    session.expect("Jump");
    session.send(key);
    for (bytes, text) in then {
        session.send(bytes);
        session.expect(text);
    }
    session.run_for(500);
    let state = session.final_state();
    let mut entities = state["entities"].as_array().unwrap().iter();
    entities.find(|entity| entity["kind"] == "player").unwrap()["vel"][0].as_f64().unwrap()
}

#[test]
fn d_moves_right_under_caps_lock_a_cyrillic_layout_and_mode_9001() {
    for key in ["D", "\x1b[100;65u", "\x1b[1074::100u", "в", "\x1b[68;32;100;1;0;1_"] {
        assert!(speed_after_holding(key, &[]) > 0.0, "{key:?}");
    }
}

#[test]
fn a_release_or_a_loss_of_focus_lets_go_of_a_held_key() {
    let released = [("\x1b[68;32;100;0;0;1_", "Jump")];
    assert_eq!(speed_after_holding("\x1b[68;32;100;1;0;1_", &released), 0.0);
    let away_and_back = [("\x1b[O", "Paused"), ("\x1b[I\r", "Jump")];
    assert_eq!(speed_after_holding("\x1b[100u", &away_and_back), 0.0);
}

#[test]
fn the_mouse_is_in_pixels_only_where_the_terminal_confirms_it() {
    for (manner, pointer) in [(Manner::Modern, "3.25, 0.5"), (Manner::Plain, "37.00, 20.00")] {
        let mut session = Setup { manner, ..Setup::default() }.start("doctor");
        session.expect("round trip");
        session.expect(if manner == Manner::Modern { "pixel-precise" } else { "whole cells" });
        session.send("\x1b[<35;38;21M");
        session.expect(&format!("pointer at {pointer}"));
        assert_eq!(session.terminal.count("\x1b[?1016h"), usize::from(manner == Manner::Modern));
        session.quit();
    }
}
