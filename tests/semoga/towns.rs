//! Rooms, answers, the smith, and an ending that remembers.

use insta::assert_snapshot;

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
    assert_snapshot!("question", asked_about_the_slates().frame());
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
    assert_snapshot!("forge", arcade.frame());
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
