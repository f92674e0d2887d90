//! What follows the hero's death.

use ratatui::layout::Rect;

use super::{Go, Play};
use crate::games::Context;
use crate::games::semoga::rules::Choice;
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Dialog, Nav, SizeClass, Surface, row, span};

/// Long enough for keys struck in the fight to be spent.
const SILENCE: Ticks = Ticks(36);

#[derive(Default)]
pub struct Death {
    time: Ticks,
}

impl Death {
    pub fn input(&self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        let is_heard = self.time > SILENCE || Nav::of(event) == Some(Nav::Choose);
        (is_heard && Nav::skips(event)).then(|| {
            play.choose(Choice::Revive, ctx);
            Go::Play
        })
    }

    pub fn tick(&mut self) {
        self.time.count_up();
    }

    pub fn draw(&self, surface: &mut Surface) {
        let screen = surface.area();
        let height = SizeClass::of(screen).pick([screen.height / 2, 36, 48]);

        let dialog = Dialog::roomy("You fell", Rect { height, ..screen }, 46, 2);
        let dialog = dialog.accented(Paint::Crimson);
        dialog.draw(surface);
        surface
            .centred_text(row(dialog.inner(), 0), span("But she is still waiting.", Paint::White));
        let comfort = "You rise at the checkpoint, with all you had.";
        surface.centred_text(row(dialog.inner(), 1), span(comfort, Paint::Ash));
        surface.hints(&[("Enter", "Get up"), ("Esc", "Pause")]);
    }
}
