//! A run of the circuit: lives, perks and what is kept.

use std::path::Path;

use super::*;

fn circuit(dir: &Path) -> Arcade {
    royale().option("mode", "circuit").data_dir(dir).play("wait 1").unwrap()
}

fn lose_a_match(arcade: &mut Arcade) {
    arcade.run("press enter\nwait 1\nassert screen playing").unwrap();
    play_out(arcade);
    arcade.run("assert screen lost\npress enter\nwait 1").unwrap();
}

#[test]
fn the_menu_leads_to_it_and_back() {
    let mut arcade = royale().play("wait 1\nassert mode match").unwrap();
    click(&mut arcade, "Circuit");
    arcade
        .run("assert screen circuit\nassert mode circuit\npress left\npress enter\nwait 1")
        .unwrap();
    arcade.run("assert player.class tank\nassert twists [\"airlift\"]").unwrap();
    assert_eq!(all(&mut arcade, "bot")[0]["name"], "Pip");
    arcade.run("press esc\nwait 1\nreject Restart\npress esc\npress f2\nwait 1").unwrap();
    arcade.run("assert mode match\nexpect 0 won, ♥♥♥").unwrap();
}

#[test]
fn each_match_offers_three_perks_that_are_kept_and_three_losses_end_the_run() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = circuit(dir.path());
    for lives in [2, 1] {
        lose_a_match(&mut arcade);
        let offer = arcade.state()["circuit"]["offer"].take();
        arcade.quit().unwrap();
        arcade = circuit(dir.path());
        arcade.run(format!("assert screen perks\nassert circuit.lives {lives}")).unwrap();
        assert_eq!(
            (&arcade.state()["circuit"]["offer"], offer.as_array().unwrap().len()),
            (&offer, 3)
        );
        arcade.run("press right\npress enter\nwait 1\nassert screen circuit").unwrap();
        assert!(arcade.state()["circuit"]["perks"].as_array().unwrap().contains(&offer[1]));
    }
    lose_a_match(&mut arcade);
    arcade.run("expect The run is over\npress enter\nwait 1\nassert circuit.lives 3").unwrap();
    arcade.run("assert circuit.perks []").unwrap();
}

#[test]
fn a_match_that_is_left_goes_on_and_one_that_is_killed_costs_the_rank() {
    for is_killed in [false, true] {
        let dir = tempfile::tempdir().unwrap();
        let mut arcade = circuit(dir.path());
        arcade.run("press enter\nwait 10s\npress k\nwait 5s").unwrap();
        if is_killed {
            std::mem::forget(arcade)
        } else {
            arcade.quit().unwrap()
        }
        let mut arcade = circuit(dir.path());
        arcade.run("expect Go on\npress enter\nwait 1").unwrap();
        let left = arcade.state()["time_left"].as_f64().unwrap().round();
        assert_eq!(left, if is_killed { 140.0 } else { 135.0 });
        play_out(&mut arcade);
        assert_eq!(arcade.frame().contains("Not ranked"), is_killed);
    }
}

#[test]
fn giving_up_takes_two_presses() {
    let mut arcade =
        royale().option("mode", "circuit").play("press enter\nwait 9\npress f2").unwrap();
    arcade
        .run("wait 1\nclick \"Circuit\"\nwait 1\npress n\nwait 1\nassert circuit.lives 3")
        .unwrap();
    arcade.run("press n\nwait 1\nexpect The run is over").unwrap();
}
