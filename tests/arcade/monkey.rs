//! Seeded random input through every game and screen: no panic, no NaN, and always a way out.
//!
//! Shared matches have their own, beside their code. `docs/testing.md` has the long form.

use std::collections::BTreeSet;

use glyphcade::testing::{Arcade, ColorMode, Graphics, KeyMode, Setup};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;

use crate::routes::{self, Route};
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
    /// The screens that it has had a go at.
    visited: BTreeSet<String>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        Self { random: Pcg32::seed_from_u64(seed), visited: BTreeSet::new() }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    fn any_look(&mut self, setup: Setup) -> Setup {
        setup
            .graphics(self.pick(&[
                Graphics::Half,
                Graphics::Octant,
                Graphics::Braille,
                Graphics::Ascii,
            ]))
            .color(self.pick(&[ColorMode::Truecolor, ColorMode::Basic, ColorMode::Mono]))
    }

    fn setup(&mut self, game: &str) -> Setup {
        let levels = files(format!("levels/{game}"), "play").len() as u32;
        let setup = self
            .any_look(Setup::game(game))
            .seed(self.random.random())
            .keys(self.pick(&[KeyMode::Release, KeyMode::Press]));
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

    /// Takes one step from the state `before`, and gives the state after it.
    fn poke(&mut self, arcade: &mut Arcade, before: &Value) -> Value {
        self.visited.insert(place(before));
        let step = self.step();
        arcade.run(format!("{step} \n wait {}", self.random.random_range(0..3))).unwrap();
        if step.starts_with("wait") || step.starts_with("resize") || self.random.random_bool(0.2) {
            arcade.frame();
        }
        let state = arcade.state();
        assert_numbers(&state);
        state
    }

    /// Is led to a screen, and let loose there.
    fn visit(&mut self, route: &Route, steps: usize) {
        let mut setup = self.any_look(route.setup.clone());
        if route.to == "royale/won" {
            // Its script aims at cells of the close view.
            setup = setup.graphics(Graphics::Half);
        }
        let mut arcade = setup.start().unwrap();
        route.follow(&mut arcade);
        let mut state = arcade.state();
        assert_eq!(place(&state), route.to);
        for _ in 0..steps {
            state = self.poke(&mut arcade, &state);
        }
        assert_way_out(&mut arcade);
    }

    fn roam(&mut self, game: &str, steps: usize) {
        let mut arcade = self.setup(game).start().unwrap();
        for _ in 0..steps {
            let before = arcade.state();
            let state = self.poke(&mut arcade, &before);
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

/// As a [`Route`] names it.
fn place(state: &Value) -> String {
    let screen = state["screen"].as_str().unwrap();
    let is_the_arcades = match screen {
        "launcher" | "paused" | "help" | "scores" | "too_small" => true,
        "daily" | "achievements" | "replay" | "made_levels" | "workshop" | "watch" => true,
        // Code Defuser has settings of its own too.
        "settings" => state["game"] != "defuse",
        _ => false,
    };
    format!("{}/{screen}", if is_the_arcades { "" } else { state["game"].as_str().unwrap() })
}

/// JSON has no NaN, so one shows as a null.
fn assert_numbers(state: &Value) {
    for entity in state["entities"].as_array().unwrap() {
        let mut numbers =
            ["pos", "vel", "cell"].into_iter().flat_map(|field| entity[field].as_array().unwrap());
        assert!(numbers.all(Value::is_number), "{entity}");
    }
}

/// Esc alone leads to the launcher, or to a menu that does.
fn assert_way_out(arcade: &mut Arcade) {
    arcade.run("resize 80x24 \n wait 1").unwrap();
    for _ in 0..12 {
        match arcade.state()["screen"].as_str().unwrap() {
            _ if arcade.has_quit() => return,
            "launcher" => return,
            "paused" => click(arcade, " Launcher"),
            "workshop" if arcade.frame().contains("Play, and come back") => click(arcade, " Leave"),
            _ => drop(arcade.run("press esc \n wait 30").unwrap()),
        }
    }
    panic!("Esc leads nowhere from\n{}", arcade.frame().text());
}

/// For each seed, `roaming` steps in each game and `visiting` steps from each screen.
fn unleash(seeds: std::ops::Range<u64>, roaming: usize, visiting: usize) {
    let (routes, mut visited) = (routes::all(), BTreeSet::new());
    for seed in seeds {
        let mut monkey = Monkey::new(seed);
        for game in GAMES {
            println!("{game}, seed {seed}");
            monkey.roam(game, roaming);
        }
        for route in &routes {
            println!("{}, seed {seed}", route.to);
            monkey.visit(route, visiting);
        }
        visited.extend(monkey.visited);
    }
    let screens: BTreeSet<_> = routes.iter().map(|route| route.to.to_owned()).collect();
    assert_eq!(visited, screens, "each screen needs a route");
}

#[test]
fn every_screen_has_a_way_out() {
    routes::all().iter().for_each(|route| Monkey::new(0).visit(route, 0));
}

#[test]
fn quick() {
    unleash(0..3, 600, 25);
}

#[test]
#[ignore = "takes minutes"]
fn long() {
    unleash(100..200, 1500, 50);
}
