//! Whole sessions, as a player has them.

use std::fs;

use crate::rig::{Session, Setup};

const FIRST_LEVEL: &str = include_str!("../../levels/slimes/01.ron");
const WINNING_SCRIPT: &str = include_str!("../../levels/slimes/01.play");

/// Sends the script's mouse steps as a terminal would, and waits as long as it says.
fn follow(session: &mut Session, script: &str) {
    for line in script.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["wait", ticks] => session.run_for(ticks.parse::<u64>().unwrap() * 1000 / 60),
            ["mouse", action, column, row] => {
                let [x, y] = [column, row].map(|cell| cell.parse::<u16>().unwrap() + 1);
                let (button, last) =
                    (if action == "move" { 32 } else { 0 }, if action == "up" { 'm' } else { 'M' });
                session.send(&format!("\x1b[<{button};{x};{y}{last}"));
            }
            _ => {}
        }
    }
}

#[test]
fn from_the_launcher_to_a_won_level() {
    let mut session = Setup::default().start("--seed 0");
    session.expect("Slime Siege");
    session.send("\r");
    session.expect("The Revenge");
    session.send("\r");
    session.expect("SLIMES");
    session.expect_gone("Rating");
    follow(&mut session, WINNING_SCRIPT);
    session.expect("Score ");
    session.quit();
    let saves = fs::read_dir(session.home()).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(saves.into_iter().any(|name| name.to_string_lossy().starts_with("slimes")));
}

#[test]
fn a_level_file_reloads_when_it_is_saved_and_a_broken_one_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    fs::write(&path, FIRST_LEVEL).unwrap();
    let mut session = Setup::default().start(&format!("play slimes --level {}", path.display()));
    session.expect("Knock Knock");
    fs::write(&path, "SlimesLevel(title: 7)").unwrap();
    session.expect("mine.ron:1:");
    fs::write(&path, FIRST_LEVEL.replace("Knock Knock", "Who is there")).unwrap();
    session.expect("Who is there");
    session.quit();
}
