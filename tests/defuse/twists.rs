//! Twists, tools, stages and the debrief, won by a player who reads only an 80x24 screen.

use glyphcade::testing::Arcade;
use serde_json::json;

use crate::player::{Player, game, quick};

fn markers(code: &str, guess: &str, is_dark: bool) -> String {
    let exact = code.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
    let shared = |digit| code.matches(digit).count().min(guess.matches(digit).count());
    let misplaced = if is_dark { 0 } else { ('0'..='9').map(shared).sum::<usize>() - exact };
    format!("{:·<3}", "■".repeat(exact) + &"○".repeat(misplaced))
}

/// Plays three digits of 0-5. It takes the rules and the answers from the screen, never the state.
fn defuse_by_eye(arcade: &mut Arcade) {
    // Each guess, with the latest legible text beside it.
    let mut lines = Vec::<(String, Vec<char>)>::new();
    while arcade.state()["screen"] == "guessing" {
        let (frame, text) = (arcade.frame(), arcade.frame().text());
        for (number, (guess, beside)) in (1..).zip(&mut lines) {
            let label = |mark| frame.find(&format!("{number:2}{mark}{guess} "));
            let (x, y) = label(' ').or(label('?')).unwrap();
            let shown = frame.part(x + 7, y, 7, 1).text();
            if !shown.starts_with('~') {
                *beside = shown.chars().collect();
            }
        }
        let sum = text.split_once("add up to ").map(|(_, rest)| rest[..2].trim().parse::<u32>());
        let words = text.split(|c: char| !c.is_alphabetic());
        let odd: Vec<_> = words.filter(|word| ["od", "ev"].contains(word)).collect();
        let side = if text.contains("■■■│") { 4 } else { 0 };
        let fits = |code: &String| {
            let digits = || code.chars().filter_map(|digit| digit.to_digit(6));
            let disagrees = |(guess, beside): &(String, Vec<char>)| {
                let shown = String::from_iter(beside.iter().skip(side).take(3));
                let arrow = if code > guess { '▼' } else { '▲' };
                shown.starts_with(['■', '○', '·'])
                    && (shown != markers(code, guess, text.contains("never ○"))
                        || beside.get(3) == Some(&arrow))
            };
            let suspects = if text.contains("is a lie") { lines.len().min(3) } else { 0 };
            digits().count() == 3
                && lines.iter().all(|(guess, _)| guess != code)
                && lines[..suspects].iter().filter(|line| disagrees(line)).count() <= 1
                && !lines[suspects..].iter().any(disagrees)
                && sum.iter().all(|sum| *sum == Ok(digits().sum()))
                && digits().zip(&odd).all(|(digit, &word)| (digit % 2 == 1) == (word == "od"))
                && !(text.contains("twice") && code.chars().any(|c| code.matches(c).count() > 1))
        };
        let guess = (0..1000).map(|n| format!("{:03}", n * 377 % 1000)).find(fits).unwrap();
        arcade.guess(&guess);
        arcade.act("wait 2s");
        lines.push((guess, Vec::new()));
    }
}

#[test]
fn every_twist_is_won_from_the_screen_alone() {
    for twist in "unique gauge parity sum late fading blackout twins liar".split(' ') {
        for seed in 0..3 {
            let setup = game().level(1).seed(seed).option("twists", twist);
            let mut arcade = setup.option("digits", 3).option("symbols", 6).start().unwrap();
            arcade.skip_intro();
            assert_eq!(arcade.state()["twists"], json!([twist]));
            defuse_by_eye(&mut arcade);
            assert_eq!(arcade.state()["outcome"], "defused", "{twist}, seed {seed}");
        }
    }
}

#[test]
fn late_and_faded_answers_are_hidden_and_a_preset_stays_plain() {
    assert_eq!(quick(&[]).state()["twists"], json!([]));
    let mut arcade = quick(&[("twists", "late,fading")]);
    (1..=6).for_each(|n| arcade.guess(&format!("99999{n}")));
    let is_shown = |index: usize| arcade.state()["guesses"][index]["exact"].is_number();
    assert_eq!([0, 1, 4, 5].map(is_shown), [false, true, true, false]);
    arcade.act("expect 999991 ~~~~~~; expect 999996 wait");
}

#[test]
fn the_caret_pins_and_notes_work_and_a_repeat_costs_nothing() {
    let mut arcade = quick(&[]);
    arcade.act("type 123456; press home; press right; press 9; press left; press p");
    arcade.act("assert entry \"193456\"; press n; press 7; press enter");
    assert_eq!(arcade.state()["notes"][1], "7");
    arcade.act("assert entry \"_9\"; type 13456; press enter");
    arcade.act("expect That was guess 1 already; assert attempts_left 19; assert clock_speed 101");
    arcade.act("type 1345");
    arcade.act("expect contradicts guess 1; expect Keeps 5 in place; press delete; press delete");
    arcade.act("assert entry \"\"");
}

#[test]
fn each_tool_works_once_and_only_at_the_second_press() {
    let used = |tool| {
        let mut arcade = quick(&[("tool", tool)]);
        arcade.act("type 123456; press enter; press t");
        assert_eq!(arcade.state()["tool"], tool);
        arcade.act("press t; press t; press t");
        arcade.act("assert tool null; expect no tool");
        arcade
    };
    let mut probed = used("probe");
    assert_eq!(probed.state()["entry"], probed.code()[..1]);
    let mut sniffed = used("sniffer");
    let absent = sniffed.state()["ruled_out"].as_str().unwrap().to_owned();
    assert!(absent.len() == 3 && !sniffed.code().contains(|digit| absent.contains(digit)));
    used("jumper").act("assert attempts_left 22");
    used("coolant").act("wait 50s; expect frozen; expect 4:57");
    let mut rayed = used("xray");
    let code = rayed.code();
    let (x, y) = rayed.frame().find("123456").unwrap();
    let marks = rayed.frame().part(x + 7, y, 6, 1).text();
    let in_place = code.chars().zip("123456".chars()).map(|(own, guessed)| own == guessed);
    assert!(in_place.eq(marks.chars().take(6).map(|mark| mark == '■')));
}

#[test]
fn the_lesson_follows_the_player() {
    let mut arcade = game().start().unwrap();
    arcade.choose(&["Training"]);
    arcade.skip_intro();
    arcade.act("expect The code is 4 digits; type 0011");
    arcade.act("expect Now press Enter; press enter");
    arcade.act("expect digits in 0011; type 0011");
    arcade.act("expect The laptop says why");
}

#[test]
fn the_debrief_counts_the_codes_and_marks_when_one_was_left() {
    let mut arcade = quick(&[("digits", "2"), ("symbols", "6")]);
    let code = arcade.code();
    let wrong = (0..36).map(|n| format!("{}{}", n / 6, n % 6)).filter(|guess| *guess != code);
    wrong.take(15).for_each(|guess| arcade.guess(&guess));
    arcade.guess(&code);
    arcade.act("until results; expect after guess");
    arcade.choose(&["Debrief"]);
    arcade.act("expect 36 ■; expect certain now; expect the code; press esc");
    arcade.act("assert screen results; expect Next bomb");
}

#[test]
fn the_wall_ranks_assisted_careers_apart() {
    let mut arcade = game().start().unwrap();
    arcade.enlist("Plain");
    arcade.act("press esc");
    arcade.choose(&["Settings", "Assist", "Back"]);
    arcade.enlist("Helped");
    arcade.start_mission();
    arcade.defuse();
    arcade.choose(&["Next mission", "Mission log"]);
    arcade.act("expect (assist) Lost; press esc; press esc");
    arcade.choose(&["Wall of Fame"]);
    arcade.act("expect ▶ Assisted 1; expect Helped; reject Plain; press tab; press tab");
    arcade.act("expect Plain; reject Helped");
}

#[test]
fn a_daily_is_taken_up_again_and_its_replay_plays() {
    let dir = tempfile::tempdir().unwrap();
    let start = || {
        game().data_dir(dir.path()).daily("2027-01-04").play("today 2027-01-04\nwait 1").unwrap()
    };
    let mut arcade = start();
    arcade.act("assert screen briefing; expect Ranked; press enter");
    arcade.skip_intro();
    arcade.guess("0123");
    let before = arcade.state();
    arcade.quit().unwrap();

    let mut arcade = start();
    arcade.act("wait 5s; press enter");
    assert_eq!(arcade.state()["guesses"], before["guesses"]);
    assert!(arcade.time_left() > before["time_left"].as_f64().unwrap() - 1.0);
    arcade.defuse();
    arcade.quit().unwrap();
    assert!(std::fs::read_to_string(dir.path().join("dailies.ron")).unwrap().contains("2 guesses"));

    let mut arcade = glyphcade::testing::Setup::new().start().unwrap();
    arcade.act("press down; press down; press enter");
    arcade.choose(&["Quick Game"]);
    arcade.skip_intro();
    arcade.act("type 123456; press enter; wait 2s");
    arcade.defuse();
    arcade.act("wait 30s; press esc; wait 1; press esc; wait 1; press s");
    arcade.act("press right; press right; wait 1; press enter; wait 60; expect 123456");
    arcade.act("until text The end");
}

#[test]
fn a_week_of_dailies_and_every_twist_are_won_by_the_solver() {
    let dailies = "dailies defuse --from 2027-01-04 --days 7";
    for args in [dailies, "balance defuse --runs 3 --only twist"] {
        let output = crate::common::glyphcade().args(args.split(' ')).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
}
