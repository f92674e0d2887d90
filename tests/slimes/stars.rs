//! Stars, feats, bonus levels, hints, dead ends and slow motion.

use glyphcade::testing::Setup;
use tempfile::TempDir;

use crate::player::*;
use crate::shared::saved;

#[test]
fn every_levels_script_earns_its_three_stars_and_both_its_feats() {
    for level in 1..=33 {
        let script = script(level);
        let feats = Player(Setup::new().play(&script).unwrap()).get("feats");
        assert!(script.contains("assert stars 3"), "level {level}");
        assert_eq!(feats.as_array().unwrap().len(), 2);
        for claim in ["assert feats.0.done true", "assert feats.1.done true"] {
            assert!(script.contains(claim), "level {level}: {claim}");
        }
    }
}

#[test]
fn a_released_save_has_the_stars_of_its_scores_and_feats_are_kept_beside_them() {
    let folder = TempDir::new().unwrap();
    std::fs::copy("tests/saves/v1/slimes.ron", folder.path().join("slimes.ron")).unwrap();
    let start = || Player::start(Setup::game("slimes").data_dir(folder.path()));
    let mut player = start();
    player.run("press 1\nwait 1\nassert stars 3\nexpect ★ 9 of 99\nexpect ◇ Break seven blocks");
    player.run("press enter").run(winning_steps(1));
    player.0.quit().unwrap();
    assert!(saved(folder.path(), "slimes").contains("best:{1:93900,2:85000,12:94500,}"));
    start().run("press 1\nwait 1\nexpect ✓ Break seven blocks\nexpect ✓ Smash the clay roof");
}

#[test]
fn stars_open_a_bonus_level() {
    let mut player = Player::start(Setup::game("slimes").saves("tests/saves/v1"));
    player.run("click \"28\"\nwait 1\nassert screen \"title\"\nexpect 3 more stars");
    player.run("press down\npress down\npress 5\npress enter").run(best_steps(5));
    player.run("press m\nwait 1\nclick \"28\"\nwait 1\nassert screen \"intro\"\nassert level 28");
}

#[test]
fn a_locked_level_can_be_launched_but_earns_nothing() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::start(Setup::game("slimes").level(32).data_dir(folder.path()));
    player.run(best_steps(32));
    player.0.quit().unwrap();
    assert_eq!(
        ["slimes", "boards", "achievements"].map(|name| saved(folder.path(), name)),
        ["", "", ""]
    );
}

#[test]
fn wasting_both_bombs_on_a_sealed_bunker_is_told_with_a_restart_to_click() {
    let mut player = Player::in_level(2);
    player.shoot(DUD).run("until aiming\nreject Can't be won");
    player.shoot(DUD).run("until aiming\nexpect Can't be won now: only a blast");
    let (column, row) = player.0.frame().find("Restart").unwrap();
    player.run(format!("click {column} {row}\nuntil aiming\nassert ammo_used 0"));
}

#[test]
fn the_powder_keg_and_through_the_wall_outlast_two_wasted_shots() {
    for level in [12, 13] {
        let mut player = Player::in_level(level);
        player.shoot(DUD).run("until aiming").shoot(DUD).run("until aiming\nreject Can't be won");
    }
}

#[test]
fn a_hint_is_offered_after_three_failures() {
    let mut player = Player::in_level(7);
    for _ in 0..3 {
        player.run("reject Stuck?").shoot(DUD).run("press r\nuntil aiming");
    }
    player.run("expect Stuck?\npress h\nwait 1\nexpect Cut a rope that holds it up");
}

#[test]
fn tab_looks_across_a_wide_level_and_a_key_comes_back_without_firing() {
    let mut player = Player::in_level(8);
    player.run("press tab\nwait 1s");
    assert!(player.last("sling", "cell").x < 0.0);
    player.run("press enter\nwait 1s\nassert ammo_used 0");
    assert_eq!(player.last("sling", "cell"), MOUTH_CELL);
}

#[test]
fn the_shot_that_clears_a_level_is_slowed_before_it_strikes() {
    let level =
        "SlimesLevel(title: \"T\", ground: [Land([(0, 4), (80, 4)])], slimes: [(at: (54, 4))])";
    let mut player = Player::opening(level).ready();
    player.shoot(FLAT).ticks_until(|player| player.heard("slow_motion"));
    let before = player.last("projectile", "pos").x;
    let moved = player.run("wait 6\nassert kills 0").last("projectile", "pos").x - before;
    assert!((moved - 2.0 * POWER / 60.0).abs() < 0.1, "{moved}");
}

#[test]
fn a_one_shot_win_earns_its_achievement_and_counts_towards_the_totals() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::start(Setup::game("slimes").level(19).data_dir(folder.path()));
    player.run(best_steps(19)).run("expect Hole in One\npress n\nwait 1");
    player.0.quit().unwrap();
    let trophies = saved(folder.path(), "achievements");
    assert!(
        ["\"one_shot\"", "\"slimes\":3,", "\"wins\":1}"].iter().all(|it| trophies.contains(it))
    );
}
