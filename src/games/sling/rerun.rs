//! A replay of either game, for the arcade's viewer.

use super::venue::{RunStart, checksum};
use super::{Controls, Play, Rated, Results, Saved, Standing, View};
use crate::games::{DrawContext, Rerun, Sounds};
use crate::ui::Surface;

/// A game's [`Play`], as someone who only watches sees it.
pub trait Watched {
    /// The field and the HUD, with no buttons or advice.
    fn draw_watched(&self, surface: &mut Surface, ctx: DrawContext);
}

impl<R, C, V, E> Rerun for Play<R, C, V, E>
where
    R: Rated + Saved,
    C: Controls<R>,
    V: View<R>,
    E: Results<R>,
    Self: Watched + Send + 'static,
{
    type Start = RunStart;
    type Command = R::Command;

    fn new(start: &RunStart, _: DrawContext) -> Option<Self> {
        Some(Self::seeded(R::level_at(start.venue)?, Standing::default(), start.seed))
    }

    fn step(&mut self, command: &R::Command, sounds: &mut Sounds, _: DrawContext) {
        Play::step(self, command.clone(), sounds);
    }

    fn checksum(&self) -> u64 {
        checksum(&self.round)
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        self.draw_watched(surface, ctx);
    }

    fn can_be_raced(&self) -> bool {
        true
    }
}
