//! One level on the screen. [`sling::Play`] ticks it.

use super::results::Results;
use super::{Go, hud};
use crate::games::slimes::controls::{Controls, RESTART};
use crate::games::slimes::rules::{Phase, Round};
use crate::games::slimes::view::View;
use crate::games::{Context, DrawContext, sling};
use crate::input::InputEvent;
use crate::ui::Surface;

pub type Play = sling::Play<Round, Controls, View, Results>;

impl Play {
    pub fn can_restart(&self) -> bool {
        self.round.phase() != Phase::Won
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &Context) -> Option<Go> {
        if self.round.is_playing() {
            self.controls.input(event, &ctx.input, &self.round, self.camera(ctx.area()));
        }
        (self.can_restart() && ctx.input.presses(event, RESTART)).then_some(Go::Restart)
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (round, number) = (&self.round, self.entry.number);
        let ribbon = self.results.ribbon(round, number, self.standing);
        self.draw_field(surface, |canvas| ribbon.iter().for_each(|ribbon| ribbon.draw(canvas)));
        if let Some(ribbon) = ribbon {
            ribbon.draw_words(surface, self.camera(surface.area()).viewport());
        }
        hud::draw(surface, round, number, ctx);
    }
}
