//! One level on the screen. [`sling::Play`] ticks it.

use super::Go;
use super::hud::{self, Buttons};
use super::results::Results;
use crate::audio::Tune;
use crate::games::david::controls::{Controls, NEXT, RESTART};
use crate::games::david::rules::Round;
use crate::games::david::view::View;
use crate::games::sling::{self, Rules};
use crate::games::{Context, DrawContext};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Nav, Surface};

/// A Space or click meant for the sling doesn't skip the result that has just come up.
const UNSKIPPABLE: Ticks = Ticks::seconds(0.4);

pub type Play = sling::Play<Round, Controls, View, Results>;

impl Play {
    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let Buttons { restart, next } = Buttons::new(&self.round, ctx.for_draw());
        let asks = |control, area| ctx.input.presses(event, control) || event.clicks(area);
        if asks(RESTART, restart.area()) {
            ctx.sounds.play(if self.round.can_restart() { "choose" } else { "denied" });
            return self.round.can_restart().then_some(Go::Restart);
        }
        if asks(NEXT, next.area()) {
            ctx.sounds.play(if self.round.can_next() { "choose" } else { "denied" });
            self.controls.ask_for_next_level();
        } else if self.round.is_over() {
            return (Nav::skips(event) && self.round.age() > UNSKIPPABLE).then_some(Go::Next);
        } else {
            self.controls.input(event, &ctx.input);
        }
        None
    }

    pub fn music(&self) -> Option<Tune> {
        let of_region = || Tune::new(self.round.level().region.scenery().music.as_str());
        match self.round.camp().giant {
            _ if self.round.is_over() => None,
            Some(giant) if giant.has_fallen() => None,
            Some(giant) => Some(Tune::new("goliath").tempo(1.0 + 0.08 * giant.wounds as f32)),
            None => Some(of_region()),
        }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (round, results) = (&self.round, &self.results);
        self.draw_field(surface, |canvas| results.draw_picture(canvas, round));
        hud::draw(surface, round, self.entry.number, self.standing.best, ctx);
        results.draw_words(surface, self.camera(surface.area()).viewport().area(), round);
    }
}
