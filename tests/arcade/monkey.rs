//! Seeded random input through every game: no panic, no NaN, and always a way out.
//!
//! The long form: `cargo test --test arcade monkey -- --ignored --nocapture`.

use std::collections::BTreeSet;

use glyphcade::testing::{Arcade, ColorMode, Graphics, KeyMode, Setup};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;

use crate::support::{GAMES, click, files};

const KEYS: &str = "enter enter enter enter space space left right right up down down tab backspace delete home end \
                    a d d s e f q x b m k l n o r 0 1 2 3 4 5 9 f1 f2 ? esc";
const SIZES: [&str; 9] =
    ["80x24", "80x24", "80x22", "81x23", "120x40", "160x48", "80x70", "300x22", "20x5"];
const RARE_STEPS: [&str; 12] = [
    "focus off",
    "focus on",
    "stall",
    "delay 20",
    "resize 0x0",
    "resize 1x1",
    "resize 500x200",
    "wheel up",
    "wheel down",
    "type Zoë 日本",
    "paste 1234567890\u{202e}e\u{301}",
    "wait 4s",
];

struct Monkey {
    random: Pcg32,
    /// As `game/screen`.
    visited: BTreeSet<String>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    fn setup(&mut self, game: &str) -> Setup {
        let levels = files(format!("levels/{game}"), "play").len() as u32;
        let setup = Setup::game(game)
            .seed(self.random.random())
            .keys(self.pick(&[KeyMode::Release, KeyMode::Press]))
            .graphics(self.pick(&[Graphics::Half, Graphics::Braille, Graphics::Ascii]))
            .color(self.pick(&[ColorMode::Truecolor, ColorMode::Basic, ColorMode::Mono]));
        let setup = if self.random.random() { setup.saves("tests/saves/v1") } else { setup };
        if self.random.random() { setup.level(self.random.random_range(1..=levels)) } else { setup }
    }

    fn step(&mut self) -> String {
        let key = self.pick(&KEYS.split_whitespace().collect::<Vec<_>>());
        let cell =
            format!("{} {}", self.random.random_range(-4..90), self.random.random_range(-3..27));
        match self.random.random_range(0..100) {
            ..30 => format!("press {key}"),
            30..42 => format!("{} {key}", self.pick(&["down", "up"])),
            42..62 => format!("mouse {} {cell}", self.pick(&["move", "move", "down", "up"])),
            62..70 => format!("click {cell} {}", self.pick(&["", "", "", "right"])),
            70..73 => {
                format!("pad {}", self.pick(&["south", "east", "left", "right", "up", "down"]))
            }
            73..76 => format!("resize {}", self.pick(&SIZES)),
            76..78 => self.pick(&RARE_STEPS).to_owned(),
            _ => format!("wait {}", self.random.random_range(1..50)),
        }
    }

    fn play(&mut self, game: &str, steps: usize) {
        let mut arcade = self.setup(game).start().unwrap();
        for _ in 0..steps {
            let step = self.step();
            arcade.run(format!("{step} \n wait {}", self.random.random_range(0..3))).unwrap();
            let state = arcade.state();
            assert_numbers(&state);
            self.visited.insert(format!(
                "{}/{}",
                state["game"].as_str().unwrap_or(""),
                state["screen"].as_str().unwrap()
            ));
            if step.starts_with("wait")
                || step.starts_with("resize")
                || self.random.random_bool(0.2)
            {
                arcade.frame();
            }
            // Left alone, a monkey would spend its life in the arcade's own screens.
            match state["screen"].as_str().unwrap() {
                _ if arcade.has_quit() || state["game"] != game => {
                    arcade = self.setup(game).start().unwrap()
                }
                "too_small" if self.random.random() => drop(arcade.run("resize 80x24").unwrap()),
                "paused" | "help" | "settings" if self.random.random_bool(0.3) => {
                    drop(arcade.run("press esc \n wait 1").unwrap())
                }
                _ => {}
            }
        }
        assert_way_out(&mut arcade);
    }
}

/// JSON has no NaN, so one shows as a null.
fn assert_numbers(state: &Value) {
    for entity in state["entities"].as_array().unwrap() {
        let mut numbers =
            ["pos", "vel", "cell"].into_iter().flat_map(|field| entity[field].as_array().unwrap());
        assert!(numbers.all(Value::is_number), "{entity}");
    }
}

/// Esc alone leads to the launcher, or to the pause menu that does.
fn assert_way_out(arcade: &mut Arcade) {
    arcade.run("resize 80x24 \n wait 1").unwrap();
    for _ in 0..12 {
        match arcade.state()["screen"].as_str().unwrap() {
            _ if arcade.has_quit() => return,
            "launcher" => return,
            "paused" => click(arcade, "  Launcher"),
            _ => drop(arcade.run("press esc \n wait 30").unwrap()),
        }
    }
    panic!("Esc leads nowhere from\n{}", arcade.frame().text());
}

fn unleash(seeds: std::ops::Range<u64>, steps: usize) -> BTreeSet<String> {
    let play = |(seed, game)| {
        println!("{game}, seed {seed}");
        let mut monkey = Monkey { random: Pcg32::seed_from_u64(seed), visited: BTreeSet::new() };
        monkey.play(game, steps);
        monkey.visited
    };
    seeds.flat_map(|seed| GAMES.map(|game| (seed, game))).flat_map(play).collect()
}

#[test]
fn quick() {
    let visited = unleash(0..6, 300);
    for screen in
        ["slimes/flying", "david/loaded", "defuse/guessing", "royale/playing", "semoga/playing"]
    {
        assert!(visited.contains(screen), "{screen} is not among {visited:?}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn long() {
    let visited = unleash(100..200, 2000);
    println!("{visited:#?}");
    assert!(visited.len() > 50);
}
