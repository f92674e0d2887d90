//! A game playing itself, by its levels' own winning scripts.

use crate::arcade::Playback;
use crate::games::{CARTRIDGES, Cartridge};
use crate::script::Start;
use crate::time::Ticks;
use crate::ui::Surface;

/// How long the game runs on after its script, so that the win is seen.
const CURTAIN_CALL: Ticks = Ticks::seconds(1.5);

pub struct Demo {
    cartridge: Option<&'static Cartridge>,
    played: usize,
    playback: Option<Playback>,
    overtime: Ticks,
}

impl Demo {
    /// Of the game at `index` in the launcher.
    pub fn of(index: usize) -> Self {
        let mut demo = Self {
            cartridge: CARTRIDGES.get(index).copied(),
            played: 0,
            playback: None,
            overtime: Ticks::ZERO,
        };
        demo.play_next();
        demo
    }

    pub fn tick(&mut self) {
        if let Some(playback) = &mut self.playback
            && playback.tick().is_none()
        {
            playback.cabinet_mut().tick();
            self.overtime.count_up();
        }
        if self.overtime > CURTAIN_CALL {
            self.play_next();
        }
    }

    pub fn draw(&self, surface: &mut Surface) {
        if let Some(playback) = &self.playback {
            playback.cabinet().draw_preview(surface);
        }
    }

    fn play_next(&mut self) {
        let script = self
            .cartridge
            .and_then(|game| game.script(*game.demos.iter().cycle().nth(self.played)?));
        self.playback = script.and_then(|script| Playback::new(&script, Start::scripted()).ok());
        self.played += 1;
        self.overtime = Ticks::ZERO;
    }
}
