//! One level on the screen. [`sling::Play`] ticks it.

use super::Go;
use super::hud::{self, HudButtons};
use super::results::Results;
use crate::audio::Tune;
use crate::games::david::controls::{Controls, KEYS, NEXT, PRACTICE, RESTART};
use crate::games::david::rules::{Phase, Round};
use crate::games::david::save::Progress;
use crate::games::david::view::View;
use crate::games::sling::hud::field;
use crate::games::sling::{self, KeyOutcome, NextStep, OfferedKeys, Rules, Watched};
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::input::InputEvent;
use crate::ui::{Nav, Surface};

pub type Play = sling::Play<Round, Controls, View, Results>;

impl Play {
    pub fn can_restart(&self) -> bool {
        self.round.can_restart() && self.may_restart()
    }

    fn offer(&self, ctx: DrawContext) -> OfferedKeys {
        let leads_on = |level| ctx.saved::<Progress>().after(level) != level;
        let (list, usual) = match (&self.daily, self.round.range()) {
            (Some(_), _) => ("Results", NextStep::List),
            (None, Some(_)) => ("Map", NextStep::Retry),
            // A level from a file starts again.
            (None, None) if self.chosen.number.is_none() => ("Leave", NextStep::Retry),
            (None, None) => ("Map", NextStep::List),
        };
        let has_next = self.standing.is_open && self.chosen.number.is_some_and(leads_on);
        OfferedKeys { keys: &KEYS, list, has_next, usual }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        if self.clicks_help(event, ctx.area()) {
            return Some(Go::Arcade(ArcadeScreen::Help));
        }
        let offer = self.offer(ctx.for_draw());
        let choice = match self.answer(event, offer, false, ctx) {
            KeyOutcome::Chosen(choice) => choice,
            KeyOutcome::Taken => return None,
            KeyOutcome::Ignored if self.round.is_over() => {
                Nav::skips(event).then_some(offer.usual)?
            }
            KeyOutcome::Ignored => return self.input_in_play(event, ctx),
        };
        Some(match choice {
            NextStep::Retry => Go::Restart,
            NextStep::Next => Go::Onward,
            NextStep::List => Go::Map,
        })
    }

    fn input_in_play(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let HudButtons { restart, next } = HudButtons::new(self, ctx.for_draw());
        let asks = |control, area| ctx.input.presses(event, control) || event.clicks(area);
        if asks(RESTART, restart.area()) {
            ctx.sounds.play(if self.can_restart() { "choose" } else { "denied" });
            return self.can_restart().then_some(Go::Restart);
        }
        match hud::clicked_key(self, event, ctx.for_draw()).as_deref() {
            Some("Help") => return Some(Go::Arcade(ArcadeScreen::Help)),
            Some("Pause") => return Some(Go::Arcade(ArcadeScreen::Pause)),
            Some("Duck") => self.controls.ask_to_duck(),
            Some("Skip") if self.round.phase() != Phase::Start => {
                self.controls.ask_for_next_level()
            }
            _ => {}
        }
        match self.round.range() {
            Some(range) if asks(PRACTICE, next.area()) => {
                ctx.sounds.play("choose");
                return Some(if range.time_left.is_some() { Go::Practice } else { Go::Range });
            }
            Some(_) if ctx.input.presses(event, NEXT) => self.controls.ask_for_next_level(),
            None if asks(NEXT, next.area()) => {
                ctx.sounds.play(if self.round.can_next() { "choose" } else { "denied" });
                self.controls.ask_for_next_level();
            }
            _ => self.controls.input(event, &ctx.input),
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
        let (round, offer) = (&self.round, self.offer(ctx));
        self.draw_field(surface, |canvas| self.results.draw_picture(canvas, round));
        hud::draw_top(surface, self);
        if round.outcome().is_some() {
            return self.draw_result(surface, self.results.sheet(round), offer, ctx);
        }
        hud::draw_foot(surface, self, ctx);
        let is_opening = round.phase() == Phase::Start && !self.is_waiting();
        if is_opening && self.daily.is_none() {
            self.card().draw_briefing(surface, field(surface.area()).y);
        } else {
            hud::draw_notices(surface, self, ctx);
            self.draw_advice(surface, offer, ctx);
        }
    }
}

impl Watched for Play {
    fn draw_watched(&self, surface: &mut Surface, _: DrawContext) {
        self.draw_field(surface, |_| {});
        hud::draw_top(surface, self);
    }
}
