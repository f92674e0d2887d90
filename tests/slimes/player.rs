//! Small levels to try one rule in, and a player for them.

use glam::Vec2;
use glyphcade::testing::{Arcade, Setup};
use serde_json::Value;

use crate::common;

/// The usual sling: where it is in the world and on the screen, its reach, and its full speed.
pub const MOUTH: Vec2 = Vec2::new(15.5, 17.0);
pub const MOUTH_CELL: Vec2 = Vec2::new(15.0, 14.0);
pub const REACH: f32 = 9.0;
pub const POWER: f32 = 68.0;
pub const GRAVITY: f32 = 60.0;
/// Level, at full power: it passes x = 40 at y = 13, and lands near x = 57.
pub const FLAT: Vec2 = Vec2::new(POWER, 0.0);
/// Lands just in front of the sling.
pub const DUD: Vec2 = Vec2::new(12.0, 0.0);

/// Flat ground with `slimes` and other `fields`. One more slime, out of harm's way on a shelf
/// behind the sling, keeps the level from being won.
pub fn arena(slimes: &str, fields: &str) -> String {
    let ground = "Land([(0, 4), (80, 4)]), Rock(at: (0, 34), size: (7, 2))";
    format!(
        "SlimesLevel(title: \"T\", ground: [{ground}], slimes: [(at: (1, 36)), {slimes}], {fields})"
    )
}

pub fn script(level: u32) -> String {
    common::winning_script("slimes", level)
}

/// A level's winning script from its first step, without the header.
pub fn winning_steps(level: u32) -> String {
    common::winning_steps("slimes", level)
}

/// The last try of a level's script, which earns its third star.
pub fn best_steps(level: u32) -> String {
    winning_steps(level).rsplit("press r\n").next().unwrap().to_owned()
}

pub fn vector(value: &Value) -> Vec2 {
    serde_json::from_value(value.clone()).unwrap()
}

pub struct Player(pub Arcade);

impl Player {
    pub fn start(setup: Setup) -> Self {
        Self(setup.start().unwrap())
    }

    /// At the start of the intro.
    pub fn opening(level: &str) -> Self {
        Self::start(Setup::game("slimes").level_text(level))
    }

    /// Ready to aim in an [`arena`].
    pub fn in_arena(slimes: &str, fields: &str) -> Self {
        Self::opening(&arena(slimes, fields)).ready()
    }

    pub fn in_level(number: u32) -> Self {
        Self::start(Setup::game("slimes").level(number)).ready()
    }

    pub fn ready(mut self) -> Self {
        self.run("until aiming");
        self
    }

    pub fn run(&mut self, steps: impl AsRef<str>) -> &mut Self {
        self.0.run(steps).unwrap();
        self
    }

    /// Drags and lets go so that the shot leaves at `velocity`, and lets one tick pass.
    pub fn shoot(&mut self, velocity: Vec2) -> &mut Self {
        let Vec2 { x, y } = MOUTH_CELL + velocity / POWER * REACH * Vec2::new(-1.0, 0.5);
        self.run(format!("mouse down 15 14\nmouse up {x} {y}\nwait 1"))
    }

    pub fn get(&mut self, field: &str) -> Value {
        self.0.state()[field].take()
    }

    pub fn all(&mut self, kind: &str) -> Vec<Value> {
        common::entities(&mut self.0, kind)
    }

    /// A vector field of the newest entity of a kind.
    pub fn last(&mut self, kind: &str, field: &str) -> Vec2 {
        vector(&self.all(kind).last().unwrap()[field])
    }

    /// Waits for `done`, twenty seconds at most, and says how many ticks that took.
    pub fn ticks_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> u32 {
        (0..1200).find(|_| done(self) || self.run("wait 1").0.has_quit()).unwrap()
    }

    pub fn ticks_on(&mut self, screen: &str) -> u32 {
        self.ticks_until(|player| player.get("screen") != screen)
    }

    /// Whether a sound has played since the state was last read.
    pub fn heard(&mut self, sound: &str) -> bool {
        self.get("sounds").as_array().unwrap().contains(&sound.into())
    }

    pub fn braille_cells(&mut self) -> usize {
        self.0
            .frame()
            .text()
            .chars()
            .filter(|glyph| ('\u{2801}'..='\u{28ff}').contains(glyph))
            .count()
    }
}
