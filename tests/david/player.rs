//! A test player, and the levels and saves that the tests start from.

use std::f64::consts::TAU;
use std::path::PathBuf;

use glyphcade::testing::{Arcade, Setup};
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{click, entities, winning_steps};

pub fn david() -> Setup {
    Setup::game("david").effects(false)
}

/// A level with one scout in the open, and these rocks.
pub fn range(rocks: &str) -> String {
    format!(
        "DavidLevel(\n title: \"Range\",\n par: (1000, 10000, 30000),\n rocks: [{rocks}],\n \
         ground: [Land([(0, 7), (80, 7)])],\n enemies: [(kind: Scout, at: (60, 7))],\n)"
    )
}

pub fn loaded(setup: Setup) -> Arcade {
    setup.play("until loaded").unwrap()
}

/// A data folder in which the first `won` levels have been won with 1,000 points each.
pub fn folder_with(won: u32) -> TempDir {
    let best: String = (1..=won).map(|level| format!("{level}: 1000, ")).collect();
    let stories: Vec<_> = (1..=won / 6 + 1).collect();
    let next = won + 1;
    let data = format!(
        "unlocked: {next}, current: {next}, best: {{{best}}}, last: None, stories: {stories:?}"
    );
    folder_holding(&format!("(version: 1, data: ({data}))"))
}

pub fn folder_holding(save: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("david.ron"), save).unwrap();
    folder
}

pub fn on_the_map(folder: &TempDir) -> Arcade {
    david().data_dir(folder.path()).play("until map").unwrap()
}

pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The first try of a level's script, which wins three stars, from its first input on.
pub fn solution(level: u32) -> String {
    winning_steps("david", level).split("press r\n").next().unwrap().to_owned()
}

/// Where a pointer that circles twice a second is on `tick`.
pub fn circling(radius: f64, tick: u32) -> (i32, i32) {
    let (sin, cos) = (f64::from(tick) / 30.0 * TAU).sin_cos();
    ((30.0 + radius * cos).round() as i32, (11.0 + radius * sin / 2.0).round() as i32)
}

pub fn number(state: &Value, field: &str) -> f64 {
    state[field].as_f64().unwrap()
}

pub fn pair(entity: &Value, field: &str) -> (f64, f64) {
    (entity[field][0].as_f64().unwrap(), entity[field][1].as_f64().unwrap())
}

/// Where an entity is heading, in degrees above the horizontal.
pub fn heading(entity: &Value) -> f64 {
    let (x, y) = pair(entity, "vel");
    y.atan2(x).to_degrees()
}

pub trait Player {
    fn does(&mut self, steps: impl AsRef<str>);
    fn all(&mut self, kind: &str) -> Vec<Value>;
    fn clicks(&mut self, label: &str);

    /// The newest entity of a kind.
    fn the(&mut self, kind: &str) -> Value {
        self.all(kind).pop().unwrap()
    }

    /// Presses the button and follows `path`, whose moves arrive once in every `bunch` ticks.
    fn drags(&mut self, ticks: u32, bunch: u32, path: impl Fn(u32) -> (i32, i32)) {
        let mut steps = format!("mouse down {} {}\n", path(0).0, path(0).1);
        for tick in 1..=ticks {
            steps += &format!("mouse move {} {}\n", path(tick).0, path(tick).1);
            if tick % bunch == 0 {
                steps += &format!("wait {bunch}\n");
            }
        }
        self.does(steps);
    }

    /// Whirls at full power until the tangent sweeps down through `degrees`.
    fn aims(&mut self, degrees: f64) {
        self.drags(60, 1, |tick| circling(16.0, tick));
        for tick in 61..400 {
            if (degrees - 8.0..=degrees).contains(&heading(&self.the("rock"))) {
                return;
            }
            let (column, row) = circling(16.0, tick);
            self.does(format!("mouse move {column} {row}\nwait 1"));
        }
        panic!("the tangent never came round to {degrees}");
    }

    fn throws(&mut self, degrees: f64) {
        self.aims(degrees);
        self.does("mouse up 30 11\nwait 1");
    }

    /// Throws straight at the scout of [`range`].
    fn hits(&mut self) {
        self.throws(-1.0);
    }

    /// Throws over everything.
    fn misses(&mut self) {
        self.throws(50.0);
    }
}

impl Player for Arcade {
    fn does(&mut self, steps: impl AsRef<str>) {
        self.run(steps).unwrap();
    }

    fn all(&mut self, kind: &str) -> Vec<Value> {
        entities(self, kind)
    }

    fn clicks(&mut self, label: &str) {
        click(self, label);
    }
}

/// A level's winning script, up to where it would press Next Level.
pub fn clearing(level: u32) -> String {
    solution(level).split_once("press n").unwrap().0.to_owned()
}
