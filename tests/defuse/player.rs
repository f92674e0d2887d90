//! A player for the tests, who reads the screen's labels and the feedback.

use std::path::Path;

use glyphcade::testing::{Arcade, Setup};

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
    /// Plays to the results with the codes from the state. `twists.rs` has a player who deduces.
    fn defuse(&mut self);
    /// Makes a wrong guess that has not been made before.
    fn miss(&mut self);
    /// Misses until the bomb explodes.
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
        while self.state()["screen"] == "guessing" {
            let code = self.code();
            self.act("press delete");
            self.guess(&code);
        }
        self.act("assert screen \"defused\"; until results");
    }

    fn miss(&mut self) {
        let (code, made) = (self.code(), self.state()["guesses"].to_string());
        let digits = code.len();
        let mut codes =
            (0..).map(|n| format!("{:0digits$}", n / 36 * 100 + n / 6 % 6 * 10 + n % 6));
        self.guess(&codes.find(|it| *it != code && !made.contains(&format!("\"{it}\""))).unwrap());
    }

    fn blow_up(&mut self) {
        while self.state()["screen"] == "guessing" {
            self.miss();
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
        if self.frame().contains("Take one tool") {
            self.act("press enter");
        }
        self.skip_intro();
    }

    fn code(&mut self) -> String {
        self.state()["code"].as_str().unwrap().to_owned()
    }

    fn time_left(&mut self) -> f64 {
        self.state()["time_left"].as_f64().unwrap()
    }
}
