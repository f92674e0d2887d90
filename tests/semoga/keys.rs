//! Each key does what the help says.

use glyphcade::testing::KeyMode;

use super::*;

fn sounds_after(arcade: &mut Arcade, steps: &str) -> Vec<Value> {
    arcade.run(steps).unwrap();
    arcade.state()["sounds"].as_array().unwrap().clone()
}

#[test]
fn arrows_move_and_jump() {
    let mut arcade = game().level(1).play("wait 5").unwrap();
    let start = hero_x(&mut arcade);
    arcade.run("down right \n wait 20 \n up right \n wait 10").unwrap();
    assert!(hero_x(&mut arcade) > start + 2.0);
    arcade.run("down left \n down up \n wait 30").unwrap();
    assert!(hero_x(&mut arcade) < start);
    assert_eq!(entities(&mut arcade, "player")[0]["on_ground"], false);
}

#[test]
fn a_tap_attacks_and_a_hold_or_x_uses_the_skill_under_both_schemes() {
    for keys in [KeyMode::Release, KeyMode::Press] {
        let start = || game().level(1).keys(keys).play("wait 5").unwrap();
        let taps = "press space \n wait 14 \n".repeat(8);
        let tapped = sounds_after(&mut start(), &taps);
        assert!(tapped.contains(&"slash".into()) && !tapped.contains(&"skill".into()), "{keys}");
        for steps in ["down space \n wait 60", "press x \n wait 2"] {
            assert!(sounds_after(&mut start(), steps).contains(&"skill".into()), "{keys}: {steps}");
        }
    }
}

#[test]
fn tab_changes_weapon_and_q_drinks() {
    let mut arcade = game().saves(SAMPLE_SAVES).play("press enter \n wait 5").unwrap();
    arcade.run("assert hero.hp 31 \n press q \n wait 30 \n assert hero.hp 31 \n wait 30 \n assert hero.hp 50").unwrap();
    let mut arcade = game().level(2).start().unwrap();
    for weapon in ["ash_spear", "mallet", "short_bow", "reed_staff", "rusty_sword"] {
        tap(&mut arcade, "tab");
        assert_eq!(arcade.state()["hero"]["weapon"], weapon);
    }
}

#[test]
fn b_m_and_esc_open_and_close_their_windows() {
    let mut arcade = game().level(1).start().unwrap();
    for (key, screen) in [("b", "character"), ("m", "world_map"), ("esc", "paused")] {
        for closer in [key, "esc"] {
            tap(&mut arcade, key);
            assert_eq!(arcade.state()["screen"], screen);
            tap(&mut arcade, closer);
            assert_eq!(arcade.state()["screen"], "playing");
        }
    }
}

#[test]
fn points_are_spent_and_items_equipped_and_dropped_in_the_character_window() {
    let mut arcade = load_slot(1);
    tap(&mut arcade, "b enter down enter down enter enter");
    arcade.run("assert hero.attack 7 \n assert hero.defense 12 \n assert hero.max_hp 100").unwrap();
    choose(&mut arcade, "Inventory");
    choose(&mut arcade, "Iron Sword");
    arcade.run("assert hero.weapon \"iron_sword\"").unwrap();
    tap(&mut arcade, "d");
    arcade.run("expect It is in your hand \n assert hero.weapon \"iron_sword\"").unwrap();
    tap(&mut arcade, "down enter up d");
    arcade.run("assert hero.weapon \"ash_spear\"").unwrap();
    assert!(entities(&mut arcade, "item").iter().any(|item| item["name"] == "iron_sword"));
}

#[test]
fn the_top_left_shows_hp_and_level_at_every_size() {
    for (columns, rows) in [(80, 22), (80, 24), (160, 48), (500, 200)] {
        let corner = game().level(4).size(columns, rows).start().unwrap().frame().part(0, 0, 40, 1);
        assert!(corner.contains("HP") && corner.contains("114/114") && corner.contains("LV 8"));
    }
}

#[test]
fn the_wild_names_pause_and_help_and_every_key_where_there_is_room() {
    let mut arcade = game().level(1).play("wait 5 \n expect Esc Pause \n expect ? Help").unwrap();
    arcade.run("resize 120x40 \n wait 1 \n expect B Character \n expect M Map").unwrap();
}

#[test]
fn one_series_of_keys_gives_one_result_at_every_size() {
    let script = std::fs::read_to_string("levels/semoga/01.play").unwrap();
    let [small, medium, large] = ["80x24", "120x40", "190x50"].map(|size| {
        let mut state = game().play(&script.replace("80x24", size)).unwrap().state();
        state["entities"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|it| it["cell"] = Value::Null);
        assert_eq!(state["materials"], 1);
        ["entities", "hero", "score", "tick"].map(|field| state[field].take())
    });
    assert!(small == medium && small == large);
}
