//! Small maps, and a keyboard that behaves as real terminals do.

mod movement;
mod navigation;
mod steering;

use glam::{IVec2, Vec2};

use super::*;
use crate::input::{Control, Input, InputEvent, Key, KeyEvent, KeyMode, KeyPhase};

const A: Key = Key::Char('a');
const D: Key = Key::Char('d');
const S: Key = Key::Char('s');
const CONTROLS: MoveControls = MoveControls {
    left: Control::new("test.left", "Left", &[A]),
    right: Control::new("test.right", "Right", &[D]),
    jump: Control::new("test.jump", "Jump", &[Key::Space]),
    down: Control::new("test.down", "Down", &[S]),
};

fn legend(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '#' => Tile::SOLID,
        '=' => Tile::ONE_WAY,
        'i' => Tile { grip: 0.1, ..Tile::SOLID },
        'b' => Tile { bounce: 7.0, ..Tile::SOLID },
        '>' => Tile { flow: Vec2::X * 3.0, ..Tile::SOLID },
        '~' => Tile { water: true, ..Tile::OPEN },
        'u' => Tile { flow: Vec2::Y * 12.0, ..Tile::OPEN },
        '^' => Tile { hazard: true, ..Tile::OPEN },
        '@' | 'X' => Tile::OPEN,
        _ => return None,
    })
}

/// A person who starts at `@`.
struct Course {
    map: TileMap,

    walker: Walker,
}

impl Course {
    fn new(rows: &[&str]) -> Self {
        let map = TileMap::from_rows(rows, IVec2::splat(100), legend).unwrap();
        let walker = Walker::new(tile_floor(map.find('@').next().unwrap()), &Physique::default());
        let mut course = Self { map, walker };
        course.step(Motion::default());
        course
    }

    fn step(&mut self, motion: Motion) -> super::walker::Stepped {
        let terrain = Terrain::of(&self.map);
        self.walker.step(motion, &Physique::default(), terrain)
    }

    /// Returns the greatest height reached.
    fn hold(&mut self, motion: Motion, ticks: u32) -> f32 {
        (0..ticks).fold(f32::MIN, |top, _| {
            self.step(motion);
            top.max(self.walker.feet.y)
        })
    }
}

struct Terminal {
    input: Input,
    steering: Steering,
    releases: bool,
    /// The key that repeats, and the milliseconds until it next does.
    repeat: Option<(Key, f32)>,
    delay_ms: f32,
}

impl Terminal {
    fn new(mode: KeyMode) -> Self {
        let (input, releases) = (Input::new(mode), mode == KeyMode::Release);
        Self { input, steering: Steering::default(), releases, repeat: None, delay_ms: 660.0 }
    }

    fn send(&mut self, step: KeyStep) {
        if let KeyStep::Press(key) | KeyStep::Down(key) = step {
            self.input.read(InputEvent::Key(KeyEvent::new(key, KeyPhase::Press)));
            self.repeat = (!self.releases).then_some((key, self.delay_ms));
        }
        if let KeyStep::Press(key) | KeyStep::Up(key) = step {
            self.repeat.take_if(|repeat| repeat.0 == key);
            if self.releases {
                self.input.read(InputEvent::Key(KeyEvent::new(key, KeyPhase::Release)));
            }
        }
    }

    fn play(&mut self, course: &mut Course, ticks: u32) {
        for _ in 0..ticks {
            if let Some((key, due)) = &mut self.repeat {
                if *due <= 0.0 {
                    self.input.read(InputEvent::Key(KeyEvent::new(*key, KeyPhase::Press)));
                    *due += 40.0;
                }
                *due -= 1000.0 / 60.0;
            }
            course.step(self.steering.read(&self.input, &CONTROLS, &course.walker));
            self.input.end_tick();
        }
    }
}
