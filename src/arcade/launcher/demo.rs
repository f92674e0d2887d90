//! A game playing itself, by its levels' own winning scripts.

use crate::arcade::Sandbox;
use crate::games::{CARTRIDGES, Cartridge};
use crate::script::{Playback, Script, Start, Step};
use crate::time::Ticks;
use crate::ui::Surface;

/// How long the game runs on after its script, so that the win is seen.
const OVERTIME: Ticks = Ticks::seconds(1.5);

pub struct Demo {
    cartridge: Option<&'static Cartridge>,
    played: usize,
    playback: Option<Playback<Sandbox>>,
}

impl Demo {
    /// Of the game at `index` in the launcher.
    pub fn of(index: usize) -> Self {
        let mut demo =
            Self { cartridge: CARTRIDGES.get(index).copied(), played: 0, playback: None };
        demo.play_next();
        demo
    }

    pub fn tick(&mut self) {
        if self.playback.as_mut().is_some_and(|playback| !playback.tick().unwrap_or(false)) {
            self.play_next();
        }
    }

    pub fn draw(&self, surface: &mut Surface) {
        if let Some(playback) = &self.playback {
            playback.host.cabinet.draw_preview(surface);
        }
    }

    fn play_next(&mut self) {
        let script = self
            .cartridge
            .and_then(|game| game.script(*game.demos.iter().cycle().nth(self.played)?));
        self.playback = script.and_then(|source| {
            let mut script = Script::parse(&source).ok()?;
            let last = script.steps.last()?.0;
            script.steps.push((last, Step::Wait(OVERTIME)));
            Playback::new(script, Start::scripted(), Sandbox::new).ok()
        });
        self.played += 1;
    }
}
