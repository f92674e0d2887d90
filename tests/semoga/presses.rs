//! Presses only plays as well as releases.

use glyphcade::testing::KeyMode;

use super::*;

/// Where each of the three gaps starts.
const GAPS: [f64; 3] = [8.0, 18.0, 28.0];

fn course(keys: KeyMode) -> Arcade {
    let text = std::fs::read_to_string("tests/semoga/three_gaps.ron").unwrap();
    game().level_text(&text).keys(keys).play("wait 5").unwrap()
}

#[test]
fn one_held_arrow_and_taps_of_jump_cross_three_gaps_as_fast_as_with_releases() {
    let [releases, presses] = [KeyMode::Release, KeyMode::Press].map(|keys| {
        let mut arcade = course(keys);
        arcade.run("down right").unwrap();
        for (edge, jumps) in GAPS.map(|edge| (edge - 0.5, true)).into_iter().chain([(36.0, false)])
        {
            while hero_x(&mut arcade) < edge {
                arcade.run("wait 1").unwrap();
                assert!(arcade.state()["tick"].as_u64() < Some(600), "{keys}: stuck before {edge}");
            }
            arcade.run(if jumps { "down up \n wait 20 \n up up" } else { "" }).unwrap();
        }
        arcade.state()["tick"].as_f64().unwrap()
    });
    assert!(presses <= releases * 1.02, "{presses} against {releases}");
}

#[test]
fn the_first_jump_says_how_to_stop() {
    let mut arcade = game().level(1).keys(KeyMode::Press).play("wait 5 \n expect ↓ Stop").unwrap();
    arcade.run("down right \n wait 5 \n press up \n wait 5 \n expect Press ↓ to stop").unwrap();
    arcade.run("press down \n wait 10").unwrap();
    assert_eq!(entities(&mut arcade, "player")[0]["vel"][0], 0.0);
    game().level(1).play("down right \n press up \n wait 5 \n reject Stop \n reject stop").unwrap();
}

#[test]
fn attacks_keep_a_run_going_but_end_a_turn_within_a_fight() {
    let text = std::fs::read_to_string("tests/semoga/three_gaps.ron").unwrap();
    for (start, is_fight) in [(".@..........", false), (".@.........a", true)] {
        let text = text.replace(".@..........", start);
        let mut arcade = game().level_text(&text).keys(KeyMode::Press).play("wait 5").unwrap();
        arcade.run("down right \n wait 8").unwrap();
        for (steps, moves) in [
            ("press space", true),
            ("press space", true),
            ("press left \n wait 4 \n press space", !is_fight),
        ] {
            arcade.run(format!("{steps} \n wait 15")).unwrap();
            let speed = entities(&mut arcade, "player")[0]["vel"][0].take();
            assert_eq!(speed != 0.0, moves, "{start}: {steps}");
        }
    }
}
