//! Keys, mouse and paste, as terminals really send them.

use crate::rig::{Manner, Session, Setup, aiming, paused};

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

/// The keys that reach the arcade in a match when these pieces come `millis` apart.
fn keys_in_a_match(millis: u64, pieces: &[&str]) -> Vec<String> {
    // A terminal's answers never fall inside another report, as the emulator's would here.
    let setup = Setup { manner: Manner::Silent, ..Setup::default() };
    let mut session = setup.start(&format!("{PLATFORMER} {RECORD}"));
    session.expect("Jump");
    for piece in pieces {
        session.send(piece);
        session.run_for(millis);
    }
    let recording = session.recording();
    let presses = recording.lines().filter_map(|line| line.strip_prefix("key press "));
    presses.map(|line| line.trim_end_matches(" press-only").to_owned()).collect()
}

#[test]
fn no_part_of_a_late_mouse_report_is_a_key() {
    assert_eq!(keys_in_a_match(400, &["\x1b[<35;10;5", "M", "\x1b[MC", "*%", "d"]), ["d"]);
    let keys = keys_in_a_match(150, &["\x1b", "[<35;10;5M", "d"]);
    assert!(keys == ["esc", "d"] || keys == ["d"], "{keys:?}");
}

#[test]
fn alt_and_control_strings_do_nothing_and_every_other_form_is_its_key() {
    let pieces = ["\x1bx\x1b_Gi=1;OK\x1b\\", "\x1bOq", "І", "\x1b[b", "\x1b[27;2;13~"];
    assert_eq!(keys_in_a_match(50, &pieces), ["1", "s \"І\"", "down", "enter"]);
}

#[test]
fn a_german_question_mark_opens_help_and_keys_with_shift_work_a_menu() {
    let mut session = paused(Setup::default(), "");
    session.send("\x1b[b");
    session.expect("▶ Restart");
    session.send("\x1bOa\x1b[27;2;13~");
    session.expect_gone("Paused");
    session.send("\x1b[223:63:45;2u");
    session.expect("Key mode");
}

/// Runs `play` in a match, and gives the key events of its recording.
fn recorded_keys(play: impl FnOnce(&mut Session)) -> Vec<String> {
    let mut session = Setup::default().start(&format!("{PLATFORMER} {RECORD}"));
    session.expect("Jump");
    play(&mut session);
    session.run_for(100);
    session.recording().lines().filter(|line| line.starts_with("key ")).map(Into::into).collect()
}

/// How far right the player ends up, a second after these steps.
fn distance(steps: &str) -> f64 {
    let place = |steps: &str| {
        let script = format!(
            "game royale\nlevel 1\nseed 0\nkeys auto\noption cheat=on\nwait 30\n{steps}\nwait 60"
        );
        let state = glyphcade::testing::Setup::new().play(&script).unwrap().state();
        let mut entities = state["entities"].as_array().unwrap().iter();
        entities.find(|entity| entity["kind"] == "player").unwrap()["pos"][0].as_f64().unwrap()
    };
    place(steps) - place("")
}

/// The pty gives the events, and a script gives them their exact times.
#[test]
fn mode_9001_moves_as_presses_only_do_where_it_has_no_true_releases() {
    let events = recorded_keys(|session| {
        session.send("\x1b[68;0;100;1;0;1_\x1b[68;0;100;0;0;1_\x1b[88;0;120;1;0;1_");
        session.run_for(400);
        session.send("\x1b[88;0;120;0;0;1_d");
    });
    let [down, up, x_down, x_up, plain] = &events[..] else { panic!("{events:?}") };
    let held =
        |stroke: &str| format!("{stroke}\nwait 30\n{}", format!("{stroke}\nwait 2\n").repeat(30));
    let run = distance(&held(plain));
    assert!(run > 6.0, "{run}");
    assert_eq!(distance(&held(&format!("{down}\n{up}"))), run);

    let step = distance(&format!("{x_down}\nwait 6\n{x_up}\nwait 6\n{plain}\nwait 60"));
    assert!(step > 0.0 && step < 2.0, "{step}");
}

#[test]
fn a_held_key_runs_as_far_at_any_usual_repeat_rate() {
    let run = |gap: usize| {
        let repeats = format!("key press d press-only\nwait {gap}\n").repeat(60 / gap);
        distance(&format!("key press d press-only\nwait 30\n{repeats}key press s press-only"))
    };
    for gap in [3, 5, 6, 10, 12] {
        assert!(run(gap) > 0.85 * run(2), "{gap}: {} of {}", run(gap), run(2));
    }
}
