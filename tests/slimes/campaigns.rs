//! The levels, the title and closing screens, and the save.

use glyphcade::testing::Setup;

use crate::player::*;

fn choose(player: &mut Player, level: u32) {
    let (column, row) = (18 + 7 * ((level - 1) % 9), 17 + (level - 1) / 9);
    player.run(format!(
        "click {column} {row}\nwait 1\nassert screen \"intro\"\nassert level {level}"
    ));
}

/// Wins the level that has just opened, and gives its score.
fn win(player: &mut Player, level: u32) -> u64 {
    player
        .run(format!("assert level {level}"))
        .run(best_steps(level))
        .get("score")
        .as_u64()
        .unwrap()
}

fn to_title(player: &mut Player) {
    let (column, row) = player.run("press esc\nwait 1").0.frame().find("Game menu").unwrap();
    player.run(format!("click {column} {row}\nwait 1\nassert screen \"title\""));
}

#[test]
fn every_level_stands_unharmed_for_ten_seconds() {
    for level in 1..=33 {
        let mut player = Player::start(Setup::game("slimes").level(level));
        let start = [player.all("block"), player.all("slime")].concat();
        player.run("wait 12s\nassert screen \"aiming\"\nassert kills 0\nassert blocks_broken 0");
        for (then, now) in start.iter().zip([player.all("block"), player.all("slime")].concat()) {
            let moved = vector(&then["pos"]).distance(vector(&now["pos"]));
            assert!(moved < 0.5 || now["winged"] == true, "level {level}: {now}");
            assert_eq!(then["shield"], now["shield"]);
        }
    }
}

#[test]
fn every_script_uses_only_whole_cells_at_80x24_and_no_boulder() {
    for script in (1..=33).map(script) {
        assert!(
            script.contains("size 80x24")
                && !script.lines().any(|step| step.starts_with("mouse") && step.contains('.'))
                && !script.contains("press l")
        );
    }
}

#[test]
fn the_same_script_and_seed_give_the_same_frames() {
    let frames = || {
        let mut player = Player::start(Setup::game("slimes").level(9).seed(5));
        let steps = winning_steps(9) + "wait 20\nwait 20";
        steps.lines().map(|step| player.run(step).0.frame().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(frames(), frames());
}

#[test]
fn the_campaigns_play_through_to_their_closing_screens_under_one_tune() {
    let mut player = Player::start(Setup::game("slimes"));
    let music = player.run("wait 1").get("music");
    assert_eq!(music["track"], "slimes");
    for (levels, ending) in [
        (1..=9, "The Siege is won"),
        (10..=18, "The Revenge is over"),
        (19..=27, "The Tempest has blown"),
        (28..=33, "Every bonus level"),
    ] {
        choose(&mut player, *levels.start());
        let mut total = 0;
        for level in levels {
            total += win(&mut player, level);
            player.run("wait 3s");
        }
        player.run(format!(
            "wait 30s\nassert screen \"finished\"\nassert score {total}\nexpect {ending}"
        ));
        player.run(format!(
            "expect {},{:03}\npress enter\nwait 1\nassert screen \"title\"",
            total / 1000,
            total % 1000
        ));
    }
    assert_eq!(player.get("music"), music);
}

#[test]
fn the_closing_screen_follows_the_last_win_in_any_order_and_sums_the_latest_scores() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::start(Setup::game("slimes").data_dir(data.path()));
    let mut total = 0;
    for level in [9, 2, 7, 1, 8, 3, 6, 4] {
        choose(&mut player, level);
        let score = win(&mut player, level);
        total += if level == 1 { 0 } else { score };
        to_title(player.run("wait 3s\nassert screen \"intro\""));
    }
    // A worse win of level 1, in a later run.
    player.0.quit().unwrap();
    let mut player = Player::start(Setup::game("slimes").data_dir(data.path()));
    choose(&mut player, 1);
    player.run("until aiming").shoot(DUD).run("wait 5s");
    let worse = win_with_boulders(&mut player);
    to_title(player.run("wait 3s\nassert screen \"intro\""));
    choose(&mut player, 5);
    total += worse + win(&mut player, 5);
    player.run(format!("wait 3s\nassert screen \"finished\"\nassert score {total}"));
}

fn win_with_boulders(player: &mut Player) -> u64 {
    player.ticks_until(|player| player.run("press l\nwait 9").get("screen") == "won");
    player.get("score").as_u64().unwrap()
}

#[test]
fn a_win_sets_a_best_score_unless_lindsay_helped() {
    let mut player = Player::start(Setup::game("slimes"));
    player.run("wait 1\nexpect Not won yet\npress enter\nuntil aiming\nreject (no best)");
    assert!(win_with_boulders(&mut player) > 100_000);
    player.run("wait 1s\nexpect no best score\nexpect (no best)");
    to_title(&mut player);
    player.run("expect Lindsay's help\npress enter\nwait 1");
    let score = win(&mut player, 1);
    player.run("wait 30\nexpect New best");
    to_title(&mut player);
    player.run(format!("expect Best {},{:03}", score / 1000, score % 1000));
}

#[test]
fn any_level_can_be_chosen_by_keys() {
    let mut player = Player::start(Setup::game("slimes"));
    player.run("press down\nwait 1\npress 9\nwait 1\npress left\nwait 1\nexpect 17  Long Fuse");
    player.run("press enter\nwait 1\nassert screen \"intro\"\nassert level 17");
}

#[test]
fn exit_and_esc_lead_from_the_title_to_the_launcher() {
    for steps in ["press esc", "press up\nwait 1\npress left\nwait 1\npress enter"] {
        Player::start(Setup::game("slimes"))
            .run(format!("{steps}\nwait 1\nassert screen \"launcher\""));
    }
}

#[test]
fn the_first_save_format_loads_whole() {
    let mut player = Player::start(Setup::game("slimes").saves("tests/saves/v1"));
    player.run("wait 1\nassert level 4\nexpect Not won yet");
    for (key, record) in [
        ("1", "Best 93,900"),
        ("2", "Best 85,000"),
        ("3", "Won with Lindsay's help"),
        ("down", "Best 94,500"),
    ] {
        player.run(format!("press {key}\nwait 1\nexpect {record}"));
    }
    player.run("press esc\nwait 1\nexpect 273,400\nexpect 4/33");
}
