//! A player for the tests, who reads the screen's labels and the feedback.

use std::path::Path;

use glyphcade::testing::{Arcade, Setup};
use serde_json::Value;

use crate::common::click;

pub fn game() -> Setup {
    Setup::game("defuse").effects(false)
}

/// The menu, with saves in `dir`.
pub fn game_in(dir: &Path) -> Arcade {
    game().data_dir(dir).start().unwrap()
}

/// A quick game with these options, its countdown just begun.
pub fn quick(options: &[(&str, &str)]) -> Arcade {
    let setup =
        options.iter().fold(game().level(1), |setup, (key, value)| setup.option(key, value));
    let mut arcade = setup.start().unwrap();
    arcade.skip_intro();
    arcade
}

pub trait Player {
    /// Runs steps separated by `;`, and lets their input take effect.
    fn act(&mut self, steps: &str);
    /// Clicks each label in turn.
    fn choose(&mut self, labels: &[&str]);
    fn skip_intro(&mut self);
    fn guess(&mut self, digits: &str);
    /// Plays to the results, always guessing the least code that fits the feedback.
    fn defuse(&mut self);
    /// Repeats one wrong guess until the bomb explodes.
    fn blow_up(&mut self);
    /// From the menu to the first briefing.
    fn enlist(&mut self, name: &str);
    /// From a briefing to the countdown.
    fn start_mission(&mut self);
    fn time_left(&mut self) -> f64;
    /// For tests of what knowing the code can, and can't, gain.
    fn code(&mut self) -> String;
}

impl Player for Arcade {
    fn act(&mut self, steps: &str) {
        self.run(steps.replace("; ", "\n") + "\nwait 1").unwrap();
    }

    fn choose(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| click(self, label));
    }

    fn skip_intro(&mut self) {
        self.act("assert screen \"intro\"; press enter");
    }

    fn guess(&mut self, digits: &str) {
        self.act(&format!("type {digits}; press enter"));
    }

    fn defuse(&mut self) {
        let digits = self.state()["code"].as_str().unwrap().len();
        let mut codes = (0..10_u32.pow(digits as u32)).map(|number| format!("{number:0digits$}"));
        let symbols = char::from(b'0' + self.state()["symbols"].as_u64().unwrap() as u8);
        while self.state()["screen"] == "guessing" {
            let guesses = self.state()["guesses"].as_array().unwrap().clone();
            let possible = |code: &String| {
                code.chars().all(|digit| digit < symbols) && guesses.iter().all(|g| fits(code, g))
            };
            self.guess(&codes.find(possible).unwrap());
        }
        self.act("assert screen \"defused\"; until results");
    }

    fn blow_up(&mut self) {
        let digits = self.state()["code"].as_str().unwrap().len();
        while self.state()["screen"] == "guessing" {
            self.guess(&"0".repeat(digits));
        }
        assert_eq!(self.state()["screen"], "exploding");
    }

    fn enlist(&mut self, name: &str) {
        self.choose(&["New Character"]);
        self.act(&format!("type {name}"));
        self.choose(&["Start career"]);
    }

    fn start_mission(&mut self) {
        self.act("assert screen \"career\"; press enter");
        self.skip_intro();
    }

    fn code(&mut self) -> String {
        self.state()["code"].as_str().unwrap().to_owned()
    }

    fn time_left(&mut self) -> f64 {
        self.state()["time_left"].as_f64().unwrap()
    }
}

fn fits(code: &str, guess: &Value) -> bool {
    let digits = guess["digits"].as_str().unwrap();
    let exact = code.chars().zip(digits.chars()).filter(|(a, b)| a == b).count();
    let shared = |digit| code.matches(digit).count().min(digits.matches(digit).count());
    guess["exact"] == exact && guess["misplaced"] == ('0'..='9').map(shared).sum::<usize>() - exact
}
