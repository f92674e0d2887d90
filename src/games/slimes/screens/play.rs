//! One level on the screen. [`sling::Play`] ticks it.

use ratatui::layout::{Margin, Rect};

use super::Go;
use super::keys::{KeyAction, KeyLine};
use super::results::{Results, score_sheet};
use crate::games::slimes::controls::{BOULDER, Controls, KEYS, RESTART};
use crate::games::slimes::rules::{Phase, Round};
use crate::games::slimes::view::{OVERVIEW, View};
use crate::games::sling::hud::{field, is_roomy};
use crate::games::sling::{KeyOutcome, NextStep, OfferedKeys, Rules, Watched};
use crate::games::{ArcadeScreen, Context, DrawContext, sling};
use crate::input::{Device, InputEvent, KeyEvent, KeyPhase};
use crate::ui::{Dialog, Surface};

pub type Play = sling::Play<Round, Controls, View, Results>;

impl Watched for Play {
    fn draw_watched(&self, surface: &mut Surface, _: DrawContext) {
        self.draw_scene(surface);
    }
}

impl Play {
    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let is_idle = self.round.phase() == Phase::Aiming && !self.controls.is_dragging();
        if self.clicks_help(event, ctx.area()) {
            return Some(Go::Arcade(ArcadeScreen::Help));
        }
        let clicked = self.key_line(ctx.for_draw()).clicked(ctx.area(), event);
        let event = match clicked {
            Some(KeyAction::Go(go)) => return Some(go),
            // As if its key had been pressed.
            Some(KeyAction::Press(control)) => {
                let key = ctx.input.bindings().keys(control, Device::Keyboard).next()?;
                &InputEvent::Key(KeyEvent::new(key, KeyPhase::Press))
            }
            None => event,
        };
        match self.answer(event, self.offer(), is_idle, ctx) {
            KeyOutcome::Chosen(NextStep::Retry) => return Some(Go::Restart),
            KeyOutcome::Chosen(NextStep::Next) => return Some(Go::Next),
            KeyOutcome::Chosen(NextStep::List) => return Some(Go::Title),
            KeyOutcome::Taken => return None,
            KeyOutcome::Ignored => {}
        }
        if !self.may_restart() && ctx.input.presses(event, BOULDER) {
            ctx.sounds.play("denied");
            ctx.notify("Lindsay can't help in a ranked try");
        } else if self.round.is_playing() {
            self.controls.input(event, &ctx.input, &self.round, self.camera(ctx.area()));
        }
        // A restart builds a world, so a flood of them gets one a tick.
        let is_new = self.round.phase() == Phase::Intro && self.round.age().is_zero();
        (!is_new && ctx.input.presses(event, RESTART)).then_some(Go::Restart)
    }

    /// A daily's card has a line of its own.
    fn key_line(&self, ctx: DrawContext) -> KeyLine {
        let line = || KeyLine::of(&self.round, !self.may_restart(), ctx);
        if self.is_waiting() { KeyLine::default() } else { line() }
    }

    fn offer(&self) -> OfferedKeys {
        let has_next = self.round.phase() == Phase::Won && self.chosen.number.is_some();
        let (list, usual) = match () {
            () if self.daily.is_some() => ("Results", NextStep::List),
            () if has_next => ("Levels", NextStep::Next),
            () => ("Levels", NextStep::Retry),
        };
        OfferedKeys { keys: &KEYS, list, has_next, usual }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (round, below_ribbon) = (&self.round, self.draw_scene(surface));
        self.key_line(ctx).draw(surface);
        match (round.phase(), below_ribbon) {
            _ if self.is_waiting() => self.draw_advice(surface, self.offer(), ctx),
            (Phase::Intro, Some(top)) if self.daily.is_none() => self.draw_briefing(surface, top),
            // The panel would hide the slow motion.
            (Phase::Won | Phase::Lost, _) if !round.tempo().is_slow() => {
                self.draw_result(surface, score_sheet(round, self.standing), self.offer(), ctx);
            }
            (Phase::Aiming | Phase::Flying, _) => {
                self.draw_notices(surface);
                self.draw_advice(surface, self.offer(), ctx);
            }
            _ => {}
        }
    }

    /// The level, any ribbon and the HUD. Returns the first free row under the ribbon.
    fn draw_scene(&self, surface: &mut Surface) -> Option<u16> {
        let ribbon = self.results.ribbon(&self.round, self.chosen.number);
        let (ribbon, field) = (ribbon.filter(|_| !self.is_waiting()), field(surface.area()));
        self.draw_field(surface, |canvas| ribbon.iter().for_each(|ribbon| ribbon.draw(canvas)));
        self.draw_overview(surface);
        self.draw_hud(surface);
        ribbon.map(|ribbon| ribbon.draw_words(surface, field))
    }

    /// Under the ribbon, unless the camera is showing a wide level there.
    fn draw_briefing(&self, surface: &mut Surface, top: u16) {
        let is_in_the_way = self.round.level().is_wide() && self.round.age() < OVERVIEW;
        if !is_in_the_way {
            self.card().draw_briefing(surface, top);
        }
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
