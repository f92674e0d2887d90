//! Slots, the resume point, and the sample save.

use super::*;

fn text_of(folder: &tempfile::TempDir) -> String {
    std::fs::read_to_string(folder.path().join("semoga.ron")).unwrap_or_default()
}

/// All that a player can see of a game: the state, and each page of the character window.
fn everything(arcade: &mut Arcade) -> (Vec<Value>, Vec<String>) {
    let state = arcade.state();
    let pages = ["b", "right", "right"].map(|key| {
        tap(arcade, key);
        arcade.frame().part(1, 2, 78, 19).text()
    });
    tap(arcade, "b");
    (
        ["hero", "region", "materials", "score"].map(|field| state[field].clone()).into(),
        pages.into(),
    )
}

#[test]
fn the_sample_save_loads_whole() {
    let mut arcade = load_slot(1);
    let hero = serde_json::json!({
        "level": 7, "xp": 41, "hp": 88, "max_hp": 93, "attack": 6, "defense": 11, "gold": 412,
        "weapon": "ash_spear", "mastery": 2, "points": 3, "abilities": ["dash", "climb"],
        "masteries": {"sword": 4, "spear": 2, "hammer": 0, "bow": 0, "staff": 0},
        "items": {
            "ash_spear": 1, "chain_mail": 1, "heartwood": 1, "iron_sword": 1,
            "jade_charm": 1, "jelly": 3, "lotus": 1, "potion": 2,
        },
    });
    assert_eq!(arcade.state()["hero"], hero);
    arcade.run("assert region \"batu\" \n assert materials 2 \n assert score 2720").unwrap();
    tap(&mut arcade, "b right");
    arcade.run("expect 2/5").unwrap();
    load_slot(3).run("assert materials 7 \n assert hero.level 15").unwrap();
    let resumed = "press enter \n wait 2 \n assert region \"forest\" \n assert hero.gold 27";
    game().saves(SAMPLE_SAVES).play(resumed).unwrap();
}

#[test]
fn a_crystal_saves_everything_in_the_chosen_slot() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = new_game(game().data_dir(folder.path()));
    talk_to(&mut arcade, "sari");
    talk_to(&mut arcade, "tani");
    walk_to(&mut arcade, "crystal", None);
    tap(&mut arcade, "enter down enter");
    arcade.run("expect Saved in slot 2 \n wait 10s").unwrap();
    let saved = everything(&mut arcade);
    // What comes after the crystal goes to the resume point, and not to the slot.
    talk_to(&mut arcade, "melati");
    let later = everything(&mut arcade);
    assert_ne!(saved, later);
    arcade.quit().unwrap();

    let mut arcade = game().saves(folder.path()).start().unwrap();
    choose(&mut arcade, "Load Game");
    choose(&mut arcade, "Slot 2");
    assert_eq!(everything(&mut arcade), saved);
    assert_eq!(hero_x(&mut arcade), x_of(&entities(&mut arcade, "crystal")[0]));
    let mut arcade = game().saves(folder.path()).start().unwrap();
    choose(&mut arcade, "Continue");
    assert_eq!(everything(&mut arcade), later);
}

#[test]
fn quitting_resumes_at_the_last_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let script = std::fs::read_to_string("levels/semoga/01.play").unwrap();
    let part: Vec<_> = script.lines().take(script.lines().count() * 3 / 4).collect();
    let mut arcade = game().data_dir(folder.path()).play(&part.join("\n")).unwrap();
    let (hero, x) = (arcade.state()["hero"].clone(), hero_x(&mut arcade));
    let passed = entities(&mut arcade, "checkpoint")
        .iter()
        .map(x_of)
        .filter(|&at| at < x)
        .fold(0.0, f64::max);
    arcade.quit().unwrap();
    assert!(text_of(&folder).contains("slots: (None, None, None)"));

    let mut arcade = game().saves(folder.path()).play("press enter \n wait 1").unwrap();
    assert_eq!((arcade.state()["hero"].clone(), hero_x(&mut arcade)), (hero, passed));
}

#[test]
fn a_level_that_is_still_locked_earns_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = game().data_dir(folder.path()).play_file("levels/semoga/02.play").unwrap();
    arcade.quit().unwrap();
    assert_eq!(text_of(&folder), "");
}

#[test]
fn a_new_game_asks_before_it_takes_the_resume_point() {
    let mut arcade = game().saves(SAMPLE_SAVES).start().unwrap();
    choose(&mut arcade, "New Game");
    arcade.run("expect Give up the resume point?").unwrap();
    tap(&mut arcade, "enter enter");
    arcade.run("assert region \"forest\"").unwrap();
}
