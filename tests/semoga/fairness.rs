//! Nothing won is lost, and nothing unearned is ranked.

use std::path::Path;

use tempfile::TempDir;

use super::*;

fn text_of(folder: &Path, document: &str) -> String {
    std::fs::read_to_string(folder.join(document)).unwrap_or_default()
}

/// A data folder with the sample save, some pieces of which are changed.
fn sample(changes: &[(&str, &str)]) -> TempDir {
    let mut text = text_of(SAMPLE_SAVES.as_ref(), "semoga.ron");
    for (from, to) in changes {
        assert!(text.contains(from), "{from}");
        text = text.replacen(from, to, 1);
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("semoga.ron"), text).unwrap();
    folder
}

fn continued(folder: &TempDir) -> Arcade {
    game().data_dir(folder.path()).play("press enter \n wait 2").unwrap()
}

fn loaded(folder: &TempDir, slot: u32) -> Arcade {
    let mut arcade = game().data_dir(folder.path()).start().unwrap();
    choose(&mut arcade, "Load Game");
    choose(&mut arcade, &format!("Slot {slot}"));
    arcade
}

fn pause_and(arcade: &mut Arcade, label: &str) {
    tap(arcade, "esc");
    choose(arcade, label);
}

/// A save whose resume point is a hero at Old Tusk's gate, with `weapon` in his hand.
fn at_the_gate(weapon: &str) -> TempDir {
    let mut forest = game().level(1).start().unwrap();
    let flags = entities(&mut forest, "checkpoint");
    let flag = flags.iter().max_by_key(|flag| x_of(flag) as u32).unwrap();
    let tile = (x_of(flag) as u32, flag["pos"][1].as_f64().unwrap() as u32 - 1);
    sample(&[
        (r#""forest", tile: None"#, &format!(r#""forest", tile: Some({tile:?})"#)),
        (
            "level: 2, xp: 9, hp: 31, gold: 27, spent: (1, 0, 0)",
            "level: 50, xp: 9, hp: 50, gold: 27, spent: (147, 0, 0)",
        ),
        (r#"weapon: "rusty_sword""#, &format!("weapon: {weapon:?}")),
        (r#"{"potion": 4,"#, &format!("{{{weapon:?}: 1,")),
    ])
}

/// Runs at the boss with `keys` until `is_over`.
fn duel(arcade: &mut Arcade, keys: &str, is_over: fn(&mut Arcade) -> bool) {
    arcade.run("down right").unwrap();
    for _ in 0..600 {
        arcade.run(format!("{keys} \n wait 5")).unwrap();
        if is_over(arcade) {
            arcade.run("up right").unwrap();
            return;
        }
    }
    panic!("the duel goes on");
}

fn land_the_last_blow(arcade: &mut Arcade) {
    duel(arcade, "press space", |arcade| entities(arcade, "boss").is_empty());
}

#[test]
fn a_boss_stays_beaten_and_its_scene_is_seen_however_the_player_leaves_after_the_last_blow() {
    for way in ["quit", "Restart", "Game menu", "no goodbye"] {
        let folder = at_the_gate("magma_hammer");
        let mut arcade = continued(&folder);
        land_the_last_blow(&mut arcade);
        match way {
            "quit" => {
                arcade.quit().unwrap();
                arcade = continued(&folder);
            }
            "Restart" => pause_and(&mut arcade, way),
            "Game menu" => {
                pause_and(&mut arcade, way);
                choose(&mut arcade, "Continue");
            }
            _ => arcade = continued(&folder),
        }
        arcade.run("wait 2 \n assert screen \"story\" \n assert materials 1").unwrap();
        assert!(entities(&mut arcade, "boss").is_empty(), "{way}");
        assert!(text_of(folder.path(), "boards.ron").contains("1/7 materials"), "{way}");
    }
}

#[test]
fn an_idle_window_never_takes_back_the_resume_point() {
    let folder = at_the_gate("magma_hammer");
    let (mut idle, mut busy) = (continued(&folder), continued(&folder));
    land_the_last_blow(&mut busy);
    busy.quit().unwrap();
    idle.run("wait 60").unwrap();
    tap(&mut idle, "b b");
    pause_and(&mut idle, "Restart");
    idle.quit().unwrap();
    continued(&folder).run("assert materials 1").unwrap();
}

#[test]
fn a_new_game_or_an_older_slot_that_was_chosen_replaces_better_progress_and_stays() {
    for (keys, materials) in [("down enter down enter esc", 0), ("down down enter enter", 2)] {
        let folder = sample(&[]);
        let mut idle = loaded(&folder, 3);
        let mut chooser = game().data_dir(folder.path()).start().unwrap();
        tap(&mut chooser, keys);
        chooser.run("assert screen \"playing\"").unwrap();
        chooser.quit().unwrap();
        idle.run("wait 60").unwrap();
        idle.quit().unwrap();
        assert_eq!(continued(&folder).state()["materials"], materials);
    }
}

#[test]
fn a_window_goes_on_saving_after_an_idle_one_has_quit() {
    let folder = sample(&[]);
    let (mut busy, mut idle) = (loaded(&folder, 1), continued(&folder));
    idle.run("wait 60").unwrap();
    idle.quit().unwrap();
    tap(&mut busy, "b enter b");
    busy.quit().unwrap();
    continued(&folder).run("assert hero.attack 7").unwrap();
}

#[test]
fn a_crystal_asks_before_it_replaces_a_better_game() {
    let folder = sample(&[]);
    let mut arcade = loaded(&folder, 1);
    walk_to(&mut arcade, "crystal", None);
    tap(&mut arcade, "enter down down enter");
    arcade.run("expect has come further \n press enter \n wait 8 \n expect 7/7").unwrap();
    tap(&mut arcade, "down down enter down enter");
    arcade.run("expect Saved in slot 3").unwrap();
    loaded(&folder, 3).run("assert materials 2").unwrap();
}

#[test]
fn a_slot_that_could_not_be_written_is_not_called_saved() {
    let folder = sample(&[]);
    let mut arcade = loaded(&folder, 1);
    walk_to(&mut arcade, "crystal", None);
    std::fs::create_dir(folder.path().join("semoga.ron.tmp")).unwrap();
    tap(&mut arcade, "enter down enter");
    for _ in 0..20 {
        arcade.run("reject Saved in slot \n wait 30").unwrap();
    }
    assert!(arcade.quit().is_err());
}

#[test]
fn no_run_of_keys_in_a_shop_or_the_bag_parts_the_hero_from_his_fathers_sword() {
    let mut arcade = new_game(game());
    enter(&mut arcade, "warung");
    talk_to(&mut arcade, "warung");
    tap(&mut arcade, "right enter enter");
    arcade.run("expect never part with it \n expect heirloom \n reject ● 5").unwrap();
    tap(&mut arcade, "b b d d b");
    arcade.run("assert hero.items.rusty_sword 1 \n assert hero.gold 10").unwrap();
}

fn assert_mother_is_well(mut arcade: Arcade) {
    assert_eq!(arcade.state()["hero"]["items"]["medicine"], Value::Null);
    if arcade.state()["region"] != "home" {
        enter(&mut arcade, "home");
    }
    // She may have other news first.
    talk_to(&mut arcade, "ibu");
    arcade.run("press enter \n wait 90 \n expect carried the water").unwrap();
    tap(&mut arcade, "esc");
    enter(&mut arcade, "embun");
    talk_to(&mut arcade, "sari");
    arcade.run("assert screen \"playing\"").unwrap();
    assert_eq!(arcade.state()["hero"]["items"]["medicine"], Value::Null);
}

#[test]
fn after_the_ending_continue_finds_mother_well() {
    let folder = sample(&[]);
    let mut arcade = loaded(&folder, 3);
    enter(&mut arcade, "home");
    talk_to(&mut arcade, "ibu");
    arcade.quit().unwrap();
    assert_mother_is_well(continued(&folder));
}

#[test]
fn she_is_well_in_a_save_of_version_1_that_had_reached_the_ending() {
    assert_mother_is_well(loaded(&sample(&[(r#"["garuda","#, r#"["cured", "garuda","#)]), 3));
}

#[test]
fn a_level_hero_is_not_ranked_nor_after_being_saved_and_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = game().data_dir(folder.path()).play_file("levels/semoga/01.play").unwrap();
    arcade.quit().unwrap();
    assert!(text_of(folder.path(), "semoga.ron").contains("head_start: true"));
    assert!(!text_of(folder.path(), "boards.ron").contains("materials"));

    let folder = sample(&[("played: 230400,", "played: 230400, head_start: true,")]);
    let mut arcade = loaded(&folder, 3);
    walk_to(&mut arcade, "crystal", None);
    tap(&mut arcade, "enter down enter");
    arcade.quit().unwrap();
    let mut arcade = loaded(&folder, 2);
    enter(&mut arcade, "home");
    talk_to(&mut arcade, "ibu");
    arcade.run("assert screen \"ending\"").unwrap();
    arcade.quit().unwrap();
    assert!(!text_of(folder.path(), "boards.ron").contains("cured"));
}

#[test]
fn a_level_hero_leaves_a_real_games_resume_point_alone() {
    let folder = sample(&[]);
    let mut arcade = game().data_dir(folder.path()).level(7).play("wait 30").unwrap();
    tap(&mut arcade, "b b");
    arcade.quit().unwrap();
    continued(&folder).run("assert region \"forest\" \n assert hero.gold 27").unwrap();
}

#[test]
fn every_way_out_of_a_lost_duel_costs_one_death() {
    let is_hurt: fn(&mut Arcade) -> bool =
        |arcade| arcade.state()["hero"]["hp"].as_u64() < Some(50);
    let is_dead: fn(&mut Arcade) -> bool = |arcade| arcade.state()["screen"] == "dead";
    for (is_lost, way) in [is_hurt, is_dead]
        .into_iter()
        .flat_map(|it| ["Restart", "Game menu", "quit"].map(|way| (it, way)))
    {
        let folder = at_the_gate("mallet");
        let mut arcade = continued(&folder);
        duel(&mut arcade, "", |arcade| arcade.state()["music"]["track"] == "boss");
        let before = arcade.state()["score"].as_u64().unwrap();
        duel(&mut arcade, "", is_lost);
        if way != "quit" {
            pause_and(&mut arcade, way);
        }
        arcade.quit().unwrap();
        assert_eq!(continued(&folder).state()["score"], before - 50, "{way}");
    }
}
