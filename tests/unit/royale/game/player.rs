//! The test player, who has only keys and a mouse.

use crate::data::Date;
use crate::games::royale::{MAPS, solver};
use crate::input::KeyMode;
use crate::script::{HeaderStep, LevelChoice, WhichDaily};
use crate::testing::{self, Arcade};

fn option(key: &str, value: &str) -> HeaderStep {
    HeaderStep::Option { key: key.to_owned(), value: value.to_owned() }
}

/// A real cabinet, at the end of the solver's script.
fn solved(header: &[HeaderStep]) -> Arcade {
    let script = solver::solve(&[&[HeaderStep::Game("royale".into())], header].concat()).unwrap();
    testing::Setup::new().play(&script).unwrap()
}

#[test]
fn it_wins_every_map_on_either_keyboard_and_a_real_cabinet_agrees() {
    for (map, class) in (1..=MAPS).zip(["gunner", "support", "tank"].iter().cycle()) {
        for keys in [KeyMode::Release, KeyMode::Press] {
            let header = [
                HeaderStep::Level(LevelChoice::Number(map)),
                HeaderStep::Keys(keys),
                option("class", class),
            ];
            solved(&header).run("assert screen won\nassert cheat false").unwrap();
        }
    }
}

#[test]
fn it_wins_the_circuit_on_either_keyboard_and_is_ranked_and_crowned() {
    for keys in [KeyMode::Release, KeyMode::Press] {
        let mut arcade = solved(&[HeaderStep::Keys(keys), option("mode", "circuit")]);
        arcade.run("assert circuit.won 9\nwait 10s\nexpect Champion of the circuit").unwrap();
        assert!(arcade.state()["circuit"]["perks"].as_array().unwrap().len() >= 8);
        arcade
            .run("press esc\nwait 1\nclick \"Scores\"\nwait 1\npress right\npress right\nwait 1")
            .unwrap();
        arcade.run("expect 9 of 9 won").unwrap();
    }
}

#[test]
fn it_wins_a_week_of_dailies() {
    let monday: Date = "2027-01-04".parse().unwrap();
    for date in (0..7).map(|day| monday.plus(day)) {
        solved(&[HeaderStep::Daily(WhichDaily::On(date))]).run("expect Ranked daily").unwrap();
    }
}
