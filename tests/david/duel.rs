//! Goliath: his advance, his spears, his guard, and what he learns.

use glyphcade::testing::Arcade;

use crate::player::{Player, david, loaded, solution};

/// The duel, once a first throw has missed and roused him.
fn roused() -> Arcade {
    let mut arcade = loaded(david().level(18));
    arcade.misses();
    arcade
}

#[test]
fn he_waits_for_the_first_throw_and_then_walks_up_to_a_player_who_only_ducks() {
    loaded(david().level(18)).does("wait 20s\nassert goliath.act == \"stand\"\nassert rocks 5");
    let mut arcade = roused();
    for _ in 0..150 {
        if arcade.state()["screen"] != "lose_level" {
            arcade.does("press down\nwait 1s");
        }
    }
    arcade.does("assert rocks 4\nexpect Goliath has reached you");
}

#[test]
fn a_spear_costs_a_rock_unless_it_is_ducked_by_key_or_click() {
    for (answer, rocks) in
        [("wait 1", 3), ("press down", 4), ("click 40 10 right", 4), ("click \"↓ Duck\"", 4)]
    {
        roused().does(format!(
            "until goliath.spear == true\nexpect Duck!\n{answer}\nuntil goliath.spear == false\nassert rocks {rocks}"
        ));
    }
}

#[test]
fn too_few_rocks_for_his_wounds_is_a_dead_end_with_a_way_out() {
    let mut arcade = roused();
    arcade.does("until text Can't be won now: Goliath needs 3 more stones\nassert rocks 2");
    arcade.clicks("R Restart ");
    arcade.does("assert screen \"start\"\nassert rocks 5");
}

#[test]
fn the_throw_that_wounded_him_is_parried_when_it_comes_again() {
    let script = solution(18);
    let start = script.find("mouse down").unwrap();
    let end = start + script[start..].find("mouse up").unwrap();
    let throw = format!("{}mouse up 30 11\nwait 1", &script[start..end]);
    let mut arcade = david().level(18).play(&(script[..start].to_owned() + &throw)).unwrap();
    arcade.does("until goliath.wounds == 1\nuntil loaded\nwait 30");
    arcade.does(format!("{throw}\nexpect Not twice!\nassert goliath.guard == true\nwait 90\nassert goliath.wounds == 1"));
}
