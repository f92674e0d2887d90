//! A golden frame of every screen, region and boss.

use glyphcade::testing::Graphics;
use insta::assert_snapshot;

use super::*;

#[test]
fn screens_of_a_new_game() {
    let mut arcade = game().play("wait 10").unwrap();
    assert_snapshot!("title", arcade.frame());
    arcade.run("press enter \n wait 90").unwrap();
    assert_snapshot!("story", arcade.frame());
    tap(&mut arcade, "esc");
    walk_to(&mut arcade, "npc", Some("sari"));
    arcade.run("press enter \n wait 90").unwrap();
    assert_snapshot!("dialogue", arcade.frame());
    tap(&mut arcade, "esc");
    enter(&mut arcade, "warung");
    talk_to(&mut arcade, "warung");
    assert_snapshot!("shop", arcade.frame());
}

#[test]
fn the_hero_and_whoever_he_talks_to_are_both_seen() {
    for person in ["ibu", "melati"] {
        let mut arcade = new_game(game());
        if person == "ibu" {
            enter(&mut arcade, "home");
        }
        walk_to(&mut arcade, "npc", Some(person));
        arcade.run("press enter \n wait 90").unwrap();
        assert_snapshot!(format!("talk_to_{person}"), arcade.frame());
    }
}

#[test]
fn screens_of_a_saved_game() {
    let mut arcade = load_slot(1);
    for (keys, name) in
        [("b", "stats"), ("right", "quests"), ("right", "inventory"), ("b m", "world_map")]
    {
        tap(&mut arcade, keys);
        assert_snapshot!(name, arcade.frame());
    }
    tap(&mut arcade, "m");
    walk_to(&mut arcade, "crystal", None);
    tap(&mut arcade, "enter");
    assert_snapshot!("crystal", arcade.frame());
}

#[test]
fn death() {
    assert_snapshot!("dead", die(game()).frame());
}

#[test]
fn ending_and_credits() {
    let mut arcade = load_slot(3);
    enter(&mut arcade, "home");
    talk_to(&mut arcade, "ibu");
    arcade.run("wait 90 \n assert screen \"ending\"").unwrap();
    assert_snapshot!("ending", arcade.frame());
    tap(&mut arcade, "esc");
    assert_snapshot!("credits", arcade.frame());
}

#[test]
fn towns_and_the_sea() {
    let rooms = ["home", "warung", "hall", "smithy", "palace", "emporium", "kitchen"];
    for id in ["embun", "batu", "sea", "kencana", "puncak"].into_iter().chain(rooms) {
        let setup = game().level_file(format!("levels/semoga/regions/{id}.ron"));
        assert_snapshot!(format!("region_{id}"), setup.play("wait 60").unwrap().frame());
    }
}

/// Each winning script is seen a way into its region, and again in its duel.
#[test]
fn wild_regions_and_bosses() {
    for level in 1..=7 {
        let script = std::fs::read_to_string(format!("levels/semoga/{level:02}.play")).unwrap();
        let mut steps = script.lines().skip_while(|line| !line.starts_with(['d', 'p', 'w']));
        let mut arcade = game().level(level).start().unwrap();
        let mut play_until = |stride: usize, is_there: &dyn Fn(&Value) -> bool| {
            loop {
                let batch: Vec<_> = steps.by_ref().take(stride).collect();
                assert!(!batch.is_empty(), "the script of level {level} is over");
                arcade.run(batch.join("\n")).unwrap();
                if batch.iter().any(|step| step.starts_with("wait")) && is_there(&arcade.state()) {
                    return (arcade.state()["region"].as_str().unwrap().to_owned(), arcade.frame());
                }
            }
        };
        let (region, frame) = play_until(1, &|state| state["tick"].as_u64() > Some(420));
        assert_snapshot!(format!("region_{region}"), frame);
        play_until(60, &|state| state["music"]["track"] == "boss");
        let (_, frame) = play_until(1, &|state| {
            let boss = state["entities"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["kind"] == "boss")
                .unwrap();
            boss["hp"].as_f64().unwrap() < boss["max_hp"].as_f64().unwrap() * 0.97
        });
        assert_snapshot!(format!("boss_{region}"), frame);
    }
}

#[test]
fn large_windows() {
    for (columns, rows) in [(120, 40), (200, 60)] {
        let mut arcade = game().saves(SAMPLE_SAVES).size(columns, rows).start().unwrap();
        choose(&mut arcade, "Load Game");
        choose(&mut arcade, "Slot 1");
        let status = arcade.frame().part(0, 0, columns, 6);
        assert!(status.contains("Lunge") && status.contains("+"), "{status}");
        assert_eq!(status.contains("Sitting Tenants"), columns == 200);
        assert_snapshot!(format!("status_{columns}"), status);
        tap(&mut arcade, "b");
        arcade.run("expect Jaka, level 7 \n expect Chain Mail \n expect Quake").unwrap();
        tap(&mut arcade, "b m");
        arcade.run("expect Mount Abu").unwrap();
    }
}

#[test]
fn fine_glyphs_show_four_times_the_world_and_change_nothing_in_it() {
    let [half, octant, braille] =
        [Graphics::Half, Graphics::Octant, Graphics::Braille].map(|graphics| {
            let mut arcade =
                game().level(1).graphics(graphics).play("down right \n wait 400").unwrap();
            let doors = entities(&mut arcade, "door");
            let apart = |field: &str| {
                doors[1][field][0].as_f64().unwrap() - doors[0][field][0].as_f64().unwrap()
            };
            assert_snapshot!(format!("forest_{graphics}"), arcade.frame());
            (
                (apart("cell") / apart("pos")).round(),
                hero_x(&mut arcade),
                arcade.state()["hero"].clone(),
            )
        });
    assert_eq!((half.0, &braille), (4.0, &octant));
    assert_eq!(octant, (2.0, half.1, half.2));
}

#[test]
fn snow_and_rain_fall_under_the_sky_and_not_in_a_cave() {
    let shows = |air: &str| {
        let row = format!("{:?},", air.repeat(40));
        let [clear, snowy, rainy] = ["Clear", "Snow", "Rain"].map(|weather| {
            let region = format!(
                r#"SemogaRegion(name: "Hall", kind: Wild, tier: 1, music: "wild1", weather: {weather},
                    backdrop: (sky: [(navy, 0)]), things: {{'D': Door(to: "embun", label: "Home")}},
                    map: [[{} "{air}{air}@{}D{air}", {:?}]])"#,
                row.repeat(16),
                air.repeat(35),
                "#".repeat(40)
            );
            Setup::game("semoga").level_text(&region).play("wait 3s").unwrap().frame()
        });
        [snowy, rainy].map(|frame| frame.buffer() != clear.buffer())
    };
    assert_eq!([".", ":"].map(shows), [[true; 2], [false; 2]]);
}
