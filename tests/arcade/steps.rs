//! Steps that say what they mean: waiting for text, comparisons, labels and scenes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use glyphcade::testing::{Arcade, Setup};

use crate::support::{glyphcade, path, succeed};

fn siege() -> Arcade {
    Setup::game("slimes").level(1).play("until aiming").unwrap()
}

#[track_caller]
fn assert_error(arcade: &mut Arcade, steps: &str, parts: &[&str]) {
    let error = arcade.run(steps).unwrap_err().to_string();
    parts.iter().for_each(|part| assert!(error.contains(part), "no `{part}` in: {error}"));
}

#[test]
fn until_waits_for_text_or_a_comparison_and_no_longer() {
    let mut arcade = Setup::new().play("press o\nuntil text Music volume # opened").unwrap();
    assert_eq!(arcade.state()["tick"], 1);
    arcade.run("until tick >= 40\nassert tick == 40\nuntil tick>41\nassert tick 42").unwrap();
    assert_error(&mut arcade, "until text Treble", &["after two minutes", "Music volume"]);
}

#[test]
fn every_operator_holds_and_fails_as_it_should() {
    let mut arcade = Setup::new().play("wait 5").unwrap();
    let verdicts = ["==", "!=", "<", "<=", ">", ">="]
        .map(|sign| [4, 5, 6].map(|to| arcade.run(format!("assert tick {sign} {to}")).is_ok()));
    let (no, yes) = (false, true);
    let truth = [
        [no, yes, no],
        [yes, no, yes],
        [no, no, yes],
        [no, yes, yes],
        [yes, no, no],
        [yes, yes, no],
    ];
    assert_eq!(verdicts, truth);
    assert_error(
        &mut arcade,
        "assert tick > 9",
        &["is 5, not > 9", "assert tick > 9", "Enter Play"],
    );
    assert_error(&mut arcade, "assert screen < 3", &["no number"]);
    assert_error(&mut arcade, "assert tick => 3", &["one of ==, !="]);
}

#[test]
fn a_field_can_pick_and_count_entities() {
    let mut arcade = siege();
    let slimes = crate::common::entities(&mut arcade, "slime");
    let (count, x) = (slimes.len(), &slimes[0]["pos"][0]);
    arcade
        .run(format!(
            "assert count(slime) == {count}\nassert slime.pos.0 {x}\nassert slime.0.pos.0 {x}"
        ))
        .unwrap();
    assert_error(&mut arcade, "assert slime.99.pos 0", &["`count(slime)` is"]);
    Setup::game("royale")
        .level(1)
        .play("until count(player) == 1\nassert player.health > 0")
        .unwrap();
}

#[test]
fn a_slip_gets_the_nearest_right_name() {
    let slips = [
        ("asert score 0", "assert"),
        ("press entre", "enter"),
        ("press escpae", "esc"),
        ("assert scoer 0", "score"),
        ("assert count(slimes) == 0", "slime"),
        ("assert slime.vell 0", "vel"),
        ("until aimng", "aiming"),
    ];
    for (step, right) in slips {
        assert_error(&mut siege(), step, &[&format!("did you mean `{right}`?")]);
    }
}

#[test]
fn keys_have_their_usual_spellings() {
    let steps = "press Return\nwait 1\npress escape\nuntil launcher\npress pgup\npress Page_Down\n\
                 press Shift+Tab\npress Ctrl+C\nwait 1";
    assert!(Setup::new().play(steps).unwrap().has_quit());
}

#[test]
fn a_label_is_clicked_only_if_it_is_there_once() {
    let mut arcade = Setup::new().start().unwrap();
    assert_error(&mut arcade, "click \"Slime Siege\"", &["twice"]);
    assert_error(&mut arcade, "click \"Sling Davd\"", &["there is no", "Sling David"]);
    arcade.run("click \"Settings\"\nuntil settings").unwrap();
}

#[test]
fn a_scene_that_was_set_up_is_recorded_and_saves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (data, recording) = (folder.path().join("data"), folder.path().join("run.play"));
    let steps = crate::common::winning_steps("slimes", 1);
    let script = format!("game slimes\nlevel 1\nset blocks_broken 7\n{steps}");
    let script: Vec<_> = script.lines().filter(|line| !line.starts_with("assert")).collect();
    succeed(
        &["script", "-", "--data-dir", path(&data), "--record", path(&recording)],
        script.join("\n"),
    );
    assert!(!data.exists() || crate::support::files(&data, "ron").is_empty());
    assert_eq!(Setup::new().play_file(recording).unwrap().state()["screen"], "won");
    assert_error(&mut siege(), "set kils 1", &["did you mean `kills`?"]);
    assert_error(&mut siege(), "set kills lots", &["must be a number"]);
}

#[test]
fn a_recording_from_other_rules_names_its_version() {
    let error = Setup::new().play("recording\nversion 0.0.7\nwait 1\nchecksum 1").err().unwrap();
    assert!(error.to_string().contains("made by Glyphcade 0.0.7"), "{error}");
}

#[test]
fn a_closed_pipe_ends_a_script_quietly() {
    let mut command = glyphcade();
    command
        .args(["script", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all("screen\n".repeat(2000).as_bytes()).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
