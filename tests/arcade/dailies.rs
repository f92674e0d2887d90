//! The daily challenges, their boards and their replays, alike in every game.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use glyphcade::testing::{Arcade, Setup};
use tempfile::TempDir;

use crate::support::{GAMES, assert_fails, path, read, succeed};

const MONDAY: &str = "2027-03-01";
const TUESDAY: &str = "2027-03-02";

/// Each game's winning scripts for those two days.
static SCRIPTS: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    succeed(&["dailies", "--from", MONDAY, "--days", "2", "--scripts", path(folder.path())], "");
    folder
});

fn winning(game: &str, date: &str) -> String {
    read(SCRIPTS.path().join(format!("{game}-{date}.play")))
}

fn play(saves: &Path, today: &str, script: &str) -> Arcade {
    Setup::new().data_dir(saves).play(&format!("today {today}\n{script}")).unwrap()
}

/// Saves in which Monday's challenge of `game` was won on Monday.
fn won(game: &str) -> TempDir {
    let saves = tempfile::tempdir().unwrap();
    play(saves.path(), MONDAY, &winning(game, MONDAY)).quit().unwrap();
    saves
}

/// In the list of today's challenges, at `game`.
fn list(saves: &Path, today: &str, game: &str) -> Arcade {
    let downs = "press down\n".repeat(GAMES.iter().position(|&id| id == game).unwrap());
    play(saves, today, &format!("{downs}press d\nuntil daily\nassert selected {game}"))
}

/// A script's steps up to its middle, and the rest.
fn halves(script: &str) -> (String, String) {
    let lines: Vec<_> = script.lines().collect();
    let waits: Vec<_> = (0..lines.len()).filter(|&at| lines[at].starts_with("wait")).collect();
    let (first, second) = lines.split_at(waits[waits.len() / 2] + 1);
    (first.join("\n"), second.join("\n"))
}

#[test]
fn the_first_try_is_ranked_and_its_replay_plays_at_another_size() {
    for game in GAMES {
        let saves = won(game);
        let mut arcade = list(saves.path(), MONDAY, game);
        let steps = "expect Ranked\nexpect ✓\nexpect Practise\nresize 150x44\npress b\nuntil scores\n\
                     press enter\nuntil replay.status == playing\npress space\nwait 9\npress right\nwait 9\n\
                     assert replay.status paused\npress space\npress up\npress up\npress up\n\
                     until replay.status == ended\npress esc\nuntil scores";
        arcade.run(steps).unwrap_or_else(|error| panic!("{game}: {error}"));
    }
}

#[test]
fn a_daily_is_the_same_whatever_the_seed_and_differs_from_the_next() {
    for game in GAMES {
        let start = |date, seed| {
            let mut arcade =
                Setup::game(game).daily(date).seed(seed).effects(false).play("wait 1").unwrap();
            assert_eq!(arcade.state()["daily"], date);
            (arcade.state(), arcade.frame().text())
        };
        assert_eq!(start(MONDAY, 1).0, start(MONDAY, 2).0, "{game}");
        assert_ne!(start(MONDAY, 1).1, start(TUESDAY, 1).1, "{game}");
        Setup::new().seed(99).play(&winning(game, MONDAY)).unwrap();
    }
}

#[test]
fn later_tries_and_past_days_are_practice() {
    let saves = won("slimes");
    let ranked = || ["boards.ron", "replays.ron"].map(|name| read(saves.path().join(name)));
    let before = ranked();
    play(saves.path(), MONDAY, &winning("slimes", MONDAY)).quit().unwrap();
    play(saves.path(), "2027-03-09", &winning("slimes", TUESDAY)).quit().unwrap();
    assert_eq!(ranked(), before);
    list(saves.path(), "2027-03-09", "slimes")
        .run("expect Streak 0\npress c\npress up\npress enter\nwait 1\nassert daily \"2027-03-02\"\nexpect Not played")
        .unwrap();
}

#[test]
fn playing_ahead_does_not_give_away_the_defusers_code() {
    let code = |today| {
        let steps = format!("today {today}\ngame defuse\ndaily {TUESDAY}\npress enter\nwait 5");
        Setup::new().play(&steps).unwrap().state()["code"].as_str().unwrap().to_owned()
    };
    assert_ne!(code(MONDAY), code(TUESDAY));
}

#[test]
fn midnight_spoils_no_try_and_days_running_make_a_streak() {
    let saves = tempfile::tempdir().unwrap();
    let (first, second) = halves(&winning("slimes", MONDAY));
    play(saves.path(), MONDAY, &format!("{first}\nmidnight {TUESDAY}\n{second}")).quit().unwrap();
    play(saves.path(), TUESDAY, &winning("slimes", TUESDAY)).quit().unwrap();
    list(saves.path(), TUESDAY, "slimes")
        .run("expect Streak 2\npress s\nwait 1\nexpect Glyphcade daily 2027-03-02\nexpect 2 days running\n\
              press esc\npress b\npress right\nwait 1\nexpect 2 of 7 days")
        .unwrap();
}

#[test]
fn a_ranked_try_that_is_left_goes_on_from_there_and_cant_be_restarted() {
    for game in GAMES {
        let saves = tempfile::tempdir().unwrap();
        let mut left = play(saves.path(), MONDAY, &halves(&winning(game, MONDAY)).0);
        let progress = |arcade: &mut Arcade| {
            let state = arcade.state();
            let places: Vec<_> =
                state["entities"].as_array().unwrap().iter().map(|it| it["pos"].clone()).collect();
            (state["score"].clone(), state["guesses"].clone(), places)
        };
        left.run("focus off\nuntil paused\nreject Restart")
            .unwrap_or_else(|error| panic!("{game}: {error}"));
        let before = progress(&mut left);
        left.quit().unwrap();
        list(saves.path(), MONDAY, game).run("expect Under way").unwrap();
        let mut back = play(saves.path(), MONDAY, &format!("game {game}\ndaily"));
        assert_eq!(progress(&mut back), before, "{game}");
    }
}

#[test]
fn a_replay_is_hidden_until_its_daily_is_played() {
    let saves = won("slimes");
    for name in ["dailies.ron", "dailies.ron.bak"] {
        let _ = fs::remove_file(saves.path().join(name));
    }
    list(saves.path(), MONDAY, "slimes")
        .run("press b\npress enter\nuntil replay.status == refused\nexpect Play this daily")
        .unwrap();
}

#[test]
fn a_replay_from_other_rules_says_so_and_its_score_stays() {
    let saves = won("slimes");
    let file = saves.path().join("replays.ron");
    let text = read(&file);
    let (head, rest) = text.split_once("checksum: ").unwrap();
    let other = format!("{head}checksum: 1,{}", rest.split_once(',').unwrap().1);
    fs::write(file, other.replace(env!("CARGO_PKG_VERSION"), "0.0.7")).unwrap();
    list(saves.path(), MONDAY, "slimes")
        .run("press b\npress enter\nuntil replay.status == refused\nexpect Glyphcade 0.0.7\npress esc\nuntil scores\nreject No scores")
        .unwrap();
}

#[test]
fn a_ghost_can_be_raced_in_the_sling_games_and_the_trial() {
    for game in ["slimes", "david", "semoga"] {
        let steps = format!(
            "press b\npress enter\nuntil replay.status == playing\npress g\nwait 90\nassert game {game}\nassert daily \"{MONDAY}\""
        );
        list(won(game).path(), MONDAY, game).run(steps).unwrap();
    }
}

#[test]
fn a_wrong_date_or_a_level_beside_a_daily_is_bad_usage() {
    assert_fails(
        &["script", "-", "--game", "slimes", "--daily", "2027-02-30"],
        "",
        2,
        "YYYY-MM-DD",
    );
    assert_fails(
        &["script", "-", "--game", "slimes", "--daily"],
        "level 2\nwait 1",
        2,
        "no level or option",
    );
}

#[test]
fn every_game_has_about_ten_achievements_and_a_look_can_be_worn() {
    let saves = tempfile::tempdir().unwrap();
    for game in GAMES {
        let list = read(format!("levels/{game}/achievements.ron"));
        assert!((9..=12).contains(&list.matches("hint:").count()), "{game}");
    }
    let list = read("levels/slimes/achievements.ron");
    let entries: Vec<_> = list.split("id: \"").skip(1).collect();
    let place = entries.iter().position(|entry| entry.contains("outfit:")).unwrap();
    let id = entries[place].split('"').next().unwrap();
    let earned = format!(
        "(version: 1, data: {{\"slimes\": (earned: {{\"{id}\": \"{MONDAY}\"}}, totals: {{}}, outfit: None)}})"
    );
    fs::write(saves.path().join("achievements.ron"), earned).unwrap();
    let level = || Setup::game("slimes").level(1).saves(saves.path()).play("until aiming").unwrap();
    let mut plain = level();
    let steps =
        format!("press a\n{}press enter\nwait 1\nexpect Wearing", "press down\n".repeat(place));
    play(saves.path(), MONDAY, &steps).quit().unwrap();
    assert_eq!(level().state(), plain.state());
    assert_ne!(level().frame(), plain.frame());
}
