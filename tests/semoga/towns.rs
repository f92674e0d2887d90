//! Rooms, answers, the smith, and an ending that remembers.

use glyphcade::assert_frame;

use super::*;

/// In the king's hall, with his three slates.
fn in_the_hall() -> Arcade {
    let mut arcade = game().saves("tests/saves/v3").start().unwrap();
    choose(&mut arcade, "Load Game");
    arcade.run("expect Batu \n expect %").unwrap();
    choose(&mut arcade, "Slot 1");
    arcade
}

fn asked_about_the_slates() -> Arcade {
    let mut arcade = in_the_hall();
    walk_to(&mut arcade, "npc", Some("king"));
    tap(&mut arcade, "enter esc");
    arcade.run("expect Mend the widow's \n expect +120").unwrap();
    arcade
}

#[test]
fn neither_hurrying_nor_skipping_answers_a_question() {
    for key in ["enter", "space", "esc"] {
        let mut arcade = asked_about_the_slates();
        tap(&mut arcade, key);
        let state = arcade.state();
        assert_eq!(
            (&state["screen"], &state["quests"]["slates"]),
            (&"playing".into(), &"active".into())
        );
    }
}

#[test]
fn an_answer_is_given_by_keys_pad_or_mouse_and_the_world_shows_it() {
    assert_frame!("question", asked_about_the_slates().frame());
    for (steps, gold) in
        [("press down \n press enter", 460), ("pad up \n pad south", 340), ("", 340)]
    {
        let mut arcade = asked_about_the_slates();
        match steps {
            "" => choose(&mut arcade, "Mend the widow's"),
            steps => _ = arcade.run(steps).unwrap(),
        }
        tap(&mut arcade, "esc");
        arcade.run(format!("expect Quest done \n assert hero.gold {gold}")).unwrap();
        let has_bucket = entities(&mut arcade, "npc").iter().any(|npc| npc["name"] == "bucket");
        assert_eq!(has_bucket, gold == 340);
    }
}

#[test]
fn the_smith_compares_forges_and_sells_back() {
    let mut arcade = in_the_hall();
    enter(&mut arcade, "batu");
    enter(&mut arcade, "smithy");
    talk_to(&mut arcade, "smith");
    tap(&mut arcade, "left enter");
    arcade.run("expect not brought enough").unwrap();
    tap(&mut arcade, "down down down down");
    arcade.run("expect In place of Iron Sword \n expect ▲ \n expect Old Bone ×4 (have 5)").unwrap();
    assert_frame!("forge", arcade.frame());
    tap(&mut arcade, "enter");
    arcade
        .run(
            "assert hero.weapon \"bone_keris\" \n assert hero.gold 180 \n assert hero.items.bone 1",
        )
        .unwrap();
    choose(&mut arcade, "Buy back");
    choose(&mut arcade, "Ash Spear");
    arcade.run("assert hero.items.ash_spear 1 \n assert hero.gold 155").unwrap();
}

#[test]
fn the_ending_tells_of_what_he_did_and_afterwards_ibu_is_up_and_the_roads_are_open() {
    for has_sold_the_cub in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let sample = std::fs::read_to_string(format!("{SAMPLE_SAVES}/semoga.ron")).unwrap();
        let flags = if has_sold_the_cub { r#"["cub sold", "garuda""# } else { r#"["garuda""# };
        std::fs::write(folder.path().join("semoga.ron"), sample.replace(r#"["garuda""#, flags))
            .unwrap();
        let mut arcade = game().saves(folder.path()).start().unwrap();
        choose(&mut arcade, "Load Game");
        choose(&mut arcade, "Slot 3");
        enter(&mut arcade, "home");
        talk_to(&mut arcade, "ibu");
        let mut told = String::new();
        while arcade.state()["screen"] == "ending" {
            arcade.run("wait 70").unwrap();
            told += &arcade.frame().text();
            tap(&mut arcade, "enter");
        }
        assert_eq!(
            [told.contains("pays two"), !told.contains("climbs to Puncak")],
            [has_sold_the_cub; 2]
        );
        choose(&mut arcade, "Continue");
        talk_to(&mut arcade, "ibu");
        walk_to(&mut arcade, "npc", Some("ibu"));
        arcade
            .run("press enter \n wait 60 \n expect I carried the water myself \n press esc")
            .unwrap();
        enter(&mut arcade, "embun");
        enter(&mut arcade, "forest");
    }
}

#[test]
fn the_cure_earns_an_achievement_whose_look_changes_only_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("achievements.ron");
    std::fs::copy(format!("{SAMPLE_SAVES}/semoga.ron"), folder.path().join("semoga.ron")).unwrap();
    let mut arcade = game().data_dir(folder.path()).start().unwrap();
    choose(&mut arcade, "Load Game");
    choose(&mut arcade, "Slot 3");
    enter(&mut arcade, "home");
    talk_to(&mut arcade, "ibu");
    arcade.quit().unwrap();
    let earned = std::fs::read_to_string(&file).unwrap();
    assert!(earned.contains("cured") && !earned.contains("complete"), "{earned}");

    let seen = || {
        let mut arcade = game().saves(folder.path()).level(1).play("wait 30").unwrap();
        (arcade.state()["hero"].clone(), arcade.frame().to_string())
    };
    let plain = seen();
    std::fs::write(&file, earned.replace("outfit: None", r#"outfit: Some("cured")"#)).unwrap();
    let dressed = seen();
    assert!(plain.0 == dressed.0 && plain.1 != dressed.1);
}

#[test]
fn a_script_sets_up_a_scene_and_is_told_what_it_cannot_set() {
    let mut arcade = new_game(game());
    let scene = r#"set hero.hp 3
        set hero.gold 70
        set hero.level 5
        set hero.abilities ["glide"]
        set hero.items {"hide": 3}
        set flags ["new hat"]
        assert hero.hp 3
        assert hero.gold 70
        assert hero.points 12
        assert hero.abilities ["glide"]
        assert hero.items.hide 3
        assert flags ["new hat"]"#;
    arcade.run(scene).unwrap();
    for (step, advice) in
        [("hero.hp 0", "from 1 to"), ("flags [\"x\"]", "list of flags"), ("score 1", "hero.gold")]
    {
        let error = new_game(game()).run(format!("set {step}")).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
