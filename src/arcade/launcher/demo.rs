//! A game playing itself, by its levels' own winning scripts.

use std::cell::OnceCell;

use crate::games::{BareGame, CARTRIDGES, Game};
use crate::gfx::Paint;
use crate::script::{Playback, Script, Start, Step};
use crate::time::Ticks;
use crate::ui::Surface;

/// How long the game runs on after its script, so that the win is seen.
const OVERTIME: Ticks = Ticks::seconds(1.5);

pub struct Demo {
    /// The game's place in the launcher.
    game: usize,
    /// How many of its levels have been shown.
    played: usize,
    /// Started when first needed, so that sweeping the list with the mouse costs nothing.
    playback: OnceCell<Option<Playback<BareGame<dyn Game>>>>,
}

impl Demo {
    pub fn of(game: usize) -> Self {
        Self { game, played: 0, playback: OnceCell::new() }
    }

    pub fn tick(&mut self) {
        self.playback.get_or_init(|| self.start());
        if let Some(Some(playback)) = self.playback.get_mut()
            && !playback.tick().unwrap_or(false)
        {
            self.played += 1;
            self.playback.take();
        }
    }

    pub fn draw(&self, surface: &mut Surface) {
        if let Some(Playback { host, .. }) = self.playback.get_or_init(|| self.start()) {
            surface.fill(surface.area(), Paint::Ink);
            host.game().draw_preview(surface, host.context().for_draw());
        }
    }

    fn start(&self) -> Option<Playback<BareGame<dyn Game>>> {
        let game = CARTRIDGES.get(self.game)?;
        let level = game.demos.iter().cycle().nth(self.played)?;
        let mut script = Script::parse(&game.script(*level)?).ok()?;
        script.steps.push((script.steps.last()?.0, Step::Wait(OVERTIME)));
        Playback::new(script, Start::scripted(), |start| BareGame::new(start, game.launch)).ok()
    }
}
