//! Towns, trade, travel, death and the ending.

use super::*;

#[test]
fn the_healer_tells_where_to_start_and_both_roads_are_open() {
    let mut arcade = new_game(game());
    talk_to(&mut arcade, "sari");
    arcade.run("expect New quest \n assert hero.items.potion 4").unwrap();
    tap(&mut arcade, "b left down");
    arcade.run("expect Where the Heartwood lies \n expect Nenek Sari: East of Embun").unwrap();
    for road in ["forest", "marsh"] {
        enter(&mut new_game(game()), road);
    }
}

#[test]
fn a_shop_sells_dear_and_buys_cheap() {
    let mut arcade = new_game(game());
    enter(&mut arcade, "warung");
    talk_to(&mut arcade, "warung");
    tap(&mut arcade, "enter");
    arcade.run("expect can't afford \n assert hero.gold 10").unwrap();
    choose(&mut arcade, "Sell");
    choose(&mut arcade, "Potion");
    arcade.run("assert hero.gold 18").unwrap();
    tap(&mut arcade, "left enter");
    arcade.run("assert hero.gold 2 \n assert hero.items.potion 2").unwrap();
}

#[test]
fn the_map_travels_only_to_towns_already_visited() {
    let mut reached = Vec::new();
    for steps in 1..12 {
        let mut arcade = load_slot(1);
        tap(&mut arcade, &format!("m {}enter", "right ".repeat(steps)));
        reached.push(arcade.state()["region"].clone());
    }
    reached.retain(|region| region != "batu");
    assert_eq!(reached, ["embun"]);
}

#[test]
fn there_is_no_travelling_out_of_a_duel_or_off_the_ship() {
    let duel = game().level_text(&example("", "")).play("down right \n wait 200 \n up right");
    let sea = game().level_file("levels/semoga/regions/sea.ron").start();
    for mut arcade in [duel.unwrap(), sea.unwrap()] {
        let region = arcade.state()["region"].clone();
        tap(&mut arcade, &format!("m {}", ["enter right"; 12].join(" ")));
        assert_eq!(arcade.state()["region"], region);
    }
}

#[test]
fn death_returns_the_hero_to_his_checkpoint_with_what_he_had_and_the_foes_are_back() {
    let mut arcade = die(game());
    let mut had = arcade.state()["hero"].clone();
    had["hp"] = had["max_hp"].clone();
    tap(&mut arcade, "enter");
    assert_eq!(arcade.state()["hero"], had);
    assert_eq!(hero_x(&mut arcade), x_of(&entities(&mut arcade, "checkpoint")[0]));
    assert_eq!(
        (entities(&mut arcade, "monster").len(), entities(&mut arcade, "boss").len()),
        (1, 1)
    );
}

#[test]
fn the_cure_ends_the_game_and_enters_the_scores() {
    let mut arcade = load_slot(3);
    enter(&mut arcade, "home");
    talk_to(&mut arcade, "ibu");
    arcade.run("assert screen \"ending\" \n assert music.track \"ending\"").unwrap();
    tap(&mut arcade, "esc");
    arcade.run("expect Credits \n wait 60s \n expect Times fallen: 11").unwrap();
    tap(&mut arcade, "enter");
    choose(&mut arcade, "Scores");
    arcade.run("expect Mother is cured").unwrap();
}
