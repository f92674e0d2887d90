//! The script language, through the binary.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use glyphcade::testing::Setup;
use serde_json::Value;

use crate::support::{GAMES, assert_fails, glyphcade, read, run, succeed};

const STDIN: [&str; 2] = ["script", "-"];

#[test]
fn a_program_can_play_through_a_pipe() {
    let mut child =
        glyphcade().args(STDIN).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut steps, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (sent, tick) in [("wait 30", 30), ("wait 1.5s", 120), ("press enter \n until title", 121)] {
        writeln!(steps, "{sent}\nstate").unwrap();
        assert_eq!(answers.next().unwrap().unwrap().parse::<Value>().unwrap()["tick"], tick);
    }
    drop(steps);
    assert!(child.wait().unwrap().success());
}

#[test]
fn errors_carry_file_line_and_column() {
    assert_fails(
        &STDIN,
        "wait 1\n  wiat 2",
        1,
        "<stdin>:2:3: `wiat` is not a step; did you mean `wait`?",
    );
    assert_fails(&STDIN, "mouse move 3 NaN", 1, "<stdin>:1:14: expected a row, not `NaN`");
    assert_fails(&STDIN, "wait -1s", 1, "<stdin>:1:6: expected ticks");
    assert_fails(&STDIN, "press enterr", 1, "<stdin>:1:7: `enterr` is not a key");
    assert_fails(&STDIN, "wait 1\nseed 2", 1, "<stdin>:2:1: this step belongs at the top");
    assert_fails(&STDIN, "\ngame pong", 1, "<stdin>:2:1: there is no game `pong`");
    assert_fails(&STDIN, "game slimes\nlevel 0", 1, "<stdin>:2:1: Slime Siege has no level 0");
    assert_fails(&STDIN, b"expect caf\xe9", 1, "<stdin>:1:11: this is not UTF-8");
    assert_fails(&STDIN, "x".repeat(3 << 20), 1, "longer than the limit of 2 MiB");
}

#[test]
fn a_failed_expectation_shows_the_screen() {
    for step in [
        "until wan",
        "expect Pong",
        "reject Slime",
        "assert score 7",
        "assert lives 3",
        "press down \n until won",
    ] {
        assert_fails(&STDIN, step, 1, "▀▀▀");
    }
}

#[test]
fn a_scripts_text_never_reaches_the_terminal_as_control_codes() {
    let stderr = run(&STDIN, "expect \x1b]0;owned\x07\u{9b}2J").stderr;
    assert!(
        stderr.contains("owned") && !stderr.contains(|c: char| c.is_control() && c != '\n'),
        "{stderr:?}"
    );
}

#[test]
fn scripts_work_as_people_save_them() {
    let tidy = "game slimes\nlevel 1\nuntil aiming\npress enter\nwait 1s\nstate\n";
    let untidy = "\u{feff}# Ünï\r\nGAME\tSlimes  \r\n\r\n Level 1\rUNTIL Aiming\r\nPress ENTER\t\r\nwait 1S\r\nSTATE";
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = succeed(&STDIN, tidy);
    assert_eq!(succeed(&STDIN, untidy), expected);
    assert_eq!(succeed(&STDIN, utf16), expected);
}

#[test]
fn input_waits_for_the_next_tick_and_none_is_lost() {
    let steps =
        "press enter \n press enter \n press esc \n press down \n press down \n press enter";
    succeed(
        &STDIN,
        format!(
            "{steps} \n assert screen launcher \n wait 1 \n assert screen help \n assert level 1"
        ),
    );
}

#[test]
fn a_check_that_never_ran_is_a_failure() {
    let quit = "press ctrl-c \n wait 5 \n state \n press enter";
    assert_eq!(succeed(&STDIN, quit), "");
    for step in ["expect Slime", "reject Pong", "assert game null", "until launcher", "png a.png"] {
        assert_fails(&STDIN, format!("{quit} \n {step}"), 1, "<stdin>:5:2: this step never ran");
        assert!(Setup::new().play(&format!("{quit} \n {step}")).is_err());
        assert!(Setup::new().play(quit).unwrap().run(step).is_err());
    }
    assert_fails(&STDIN, "press ctrl-c \n until help", 1, "the player quit, and the screen is");
}

#[test]
fn a_program_that_quits_need_not_close_its_pipe() {
    let mut child = glyphcade().args(STDIN).stdin(Stdio::piped()).spawn().unwrap();
    let mut steps = child.stdin.take().unwrap();
    writeln!(steps, "press ctrl-c\nwait 1").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn quotes_and_comments_mean_what_a_tester_expects() {
    let slime = [
        "Slime # why",
        "Slime\t#why",
        "Slime #",
        "\"Slime\"",
        "'Slime' # it's there",
        "“Slime Siege”#",
    ];
    for text in slime {
        succeed(&STDIN, format!("expect {text}"));
        assert_fails(&STDIN, format!("reject {text}"), 1, "expected no `Slime");
    }
    for text in ["\"Slime # why\"", "Slime #1", "Slime ###", "#Slime", "'tis"] {
        assert_fails(&STDIN, format!("expect {text}"), 1, text.trim_matches('"'));
    }
    let unclear = ["\"Slime", "\"Slime\" \"Siege\"", "\"\"", "# Slime", "Slime ## why"];
    for text in unclear {
        assert_fails(&STDIN, format!("reject {text}"), 1, "<stdin>:1:");
    }
    let steps = "game defuse # a bomb \n level \"1\" # \n option digits=4 # short \n press # # a key \n \
                 click 1 1 # here \n wait 2 # ticks \n assert tick 2 # so \n assert game 'defuse' \n \
                 assert game defuse # bare \n assert game \"defuse\"# close";
    succeed(&STDIN, steps);
}

#[test]
fn sounds_are_those_since_the_last_state() {
    let mut arcade = Setup::new().play("press down \n wait 1 \n press enter \n wait 1").unwrap();
    assert_eq!(arcade.state()["sounds"].as_array().unwrap()[..2], ["move", "start"]);
    assert_eq!(arcade.state()["sounds"], serde_json::json!([]));
}

#[test]
fn the_same_script_and_seed_give_the_same_frames() {
    for game in GAMES {
        let steps = read(format!("levels/{game}/01.play"));
        let opening: Vec<_> = steps.lines().take(120).collect();
        let script = opening.join("\n").replace("\nwait", "\nscreen\nstate\nwait");
        assert_eq!(succeed(&STDIN, &script), succeed(&STDIN, &script), "{game}");
    }
}

#[test]
fn drawing_and_effects_never_change_the_rules() {
    for game in GAMES {
        let script = format!("levels/{game}/01.play");
        let drawn = read(&script).replacen("\nwait", "\nscreen\nwait", 60);
        let plain = Setup::new().effects(false).play_file(&script).unwrap().state();
        assert_eq!(Setup::new().play(&drawn).unwrap().state(), plain, "{game}");
    }
}
