//! One level on the screen. [`sling::Play`] ticks it.

use ratatui::layout::{Margin, Rect};

use super::results::Results;
use super::{Go, hud};
use crate::games::slimes::controls::{Controls, RESTART};
use crate::games::slimes::rules::{Phase, Round};
use crate::games::slimes::view::View;
use crate::games::sling::Rules;
use crate::games::sling::hud::{field, is_roomy};
use crate::games::{Context, DrawContext, sling};
use crate::input::InputEvent;
use crate::ui::{Dialog, Surface};

pub type Play = sling::Play<Round, Controls, View, Results>;

impl Play {
    pub fn can_restart(&self) -> bool {
        self.round.phase() != Phase::Won
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &Context) -> Option<Go> {
        if self.round.is_playing() {
            self.controls.input(event, &ctx.input, &self.round, self.camera(ctx.area()));
        }
        // A restart builds a world, so a flood of them gets one a tick.
        let is_new = self.round.phase() == Phase::Intro && self.round.age().is_zero();
        (self.can_restart() && !is_new && ctx.input.presses(event, RESTART)).then_some(Go::Restart)
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (round, number) = (&self.round, self.entry.number);
        let ribbon = self.results.ribbon(round, number, self.standing);
        self.draw_field(surface, |canvas| ribbon.iter().for_each(|ribbon| ribbon.draw(canvas)));
        if let Some(ribbon) = ribbon {
            ribbon.draw_words(surface, self.camera(surface.area()).viewport());
        }
        self.draw_overview(surface);
        hud::draw(surface, round, number, self.standing.best, ctx);
    }

    /// A large window shows all of a wide level in a corner, while the camera is on the sling.
    fn draw_overview(&self, surface: &mut Surface) {
        let (screen, level) = (surface.area(), self.round.level());
        if is_roomy(screen) && level.is_wide() && self.round.phase() == Phase::Aiming {
            let (field, width) = (field(screen), screen.width * 2 / 5);
            let rows = (f32::from(width) * level.size.y / level.size.x / 2.0).ceil() as u16;
            let height = rows.min(field.height / 4);
            let frame = Rect::new(field.right() - width - 2, field.y, width + 2, height + 2);
            Dialog::at("", frame).draw(surface);
            let area = frame.inner(Margin::new(1, 1));
            sling::draw_whole(surface, area, level.size, &self.round, &self.view);
        }
    }
}
