//! All that both games show and answer round a try: the level's card, its feats, a dead end, the
//! hint, looking across the level, and the result.

use std::collections::BTreeMap;

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::text::Line;
use serde::Serialize;

use super::hud::{field, notice};
use super::keys::{KeyOutcome, NextStep, OfferedKeys};
use super::level_card::{LevelCard, feat_span, in_a_row};
use super::result_panel::{ScoreSheet, button_row};
use super::rules::{Rated, Tip};
use super::{Controls, Play, Results, Saved, View};
use crate::games::{Context, DrawContext, State};
use crate::gfx::{Paint, Viewport};
use crate::input::InputEvent;
use crate::ui::{Nav, PushButton, Surface, bold, centred, clicked_hint, row, span};

/// The hint is offered after this many failures in a row.
const FAILURES_FOR_A_HINT: u32 = 3;
/// Less than this beyond the window is not worth a look.
const LEAST_BEYOND: f32 = 4.0;

/// How many tries in a row have failed at each level, while the game has been running.
#[derive(Default)]
pub struct Failures(BTreeMap<Option<u32>, u32>);

/// A line over the level, and the button that answers it.
struct Advice {
    words: String,
    paint: Paint,
    button: PushButton,
    place: Rect,
    leads_to: Option<NextStep>,
}

impl<R: Rated + Saved, C: Controls<R>, V: View<R>, E: Results<R>> Play<R, C, V, E> {
    /// For a new try.
    pub fn after(self, failures: &Failures) -> Self {
        Self { failures: failures.0.get(&self.chosen.number).copied().unwrap_or(0), ..self }
    }

    /// For a try that is being left. One given up after a shot has failed too.
    pub fn add_to(&self, failures: &mut Failures) {
        let failed = self.failures + u32::from(self.round.has_shot());
        failures.0.insert(self.chosen.number, if self.round.is_cleared() { 0 } else { failed });
    }

    /// With the records as they were when the try began.
    pub fn card(&self) -> LevelCard<'_, R::Count> {
        LevelCard { number: self.chosen.number, brief: self.round.brief(), standing: self.standing }
    }

    /// How this try stands with each feat.
    pub fn feats(&self) -> Line<'static> {
        let feats = self.round.brief().feats.iter();
        in_a_row(feats.map(|feat| feat_span(&feat.name, self.round.status_of(feat))).collect())
    }

    /// Adds `stars` and `feats`: what was earned before, and by this try once it is won.
    pub fn rate(&self, state: State) -> State {
        let mut card = self.card();
        for (ever, now) in card.standing.feats.iter_mut().zip(self.round.feats_done()) {
            *ever |= now;
        }
        rate(state, Some(&card)).with("stars", card.stars().max(self.round.stars()))
    }

    /// Whether there is more of the level to look at, for the line of keys.
    pub fn can_look(&self, screen: Rect) -> bool {
        self.look_around.is_on() || self.beyond(screen) > LEAST_BEYOND
    }

    fn beyond(&self, screen: Rect) -> f32 {
        let (_, corner) = self.view.camera(Viewport::new(field(screen)), &self.round).visible();
        self.round.brief().size.x - corner.x
    }

    /// Give it each event before the game's controls. `is_idle` says that the player is free to
    /// look about: no shot is in hand or in flight.
    pub fn answer(
        &mut self,
        event: &InputEvent,
        offer: OfferedKeys,
        is_idle: bool,
        ctx: &mut Context,
    ) -> KeyOutcome {
        if self.is_waiting {
            self.is_waiting = !Nav::skips(event);
            return KeyOutcome::Taken;
        }
        if !self.may_restart() && ctx.input.presses(event, offer.keys.retry) {
            ctx.sounds.play("denied");
            ctx.notify("A ranked try can't be restarted");
            return KeyOutcome::Taken;
        }
        if self.round.outcome().is_some() {
            let nav = match self.clicked_result_key(event, ctx.area()) {
                Some(0) => Some(Nav::Right),
                Some(1) => Some(Nav::Choose),
                _ => Nav::of(event),
            };
            return self.menu.input(
                (event, nav),
                (button_row(ctx.area()), self.round.age()),
                offer,
                ctx,
            );
        }
        let advice = self.advice(offer, ctx.for_draw()).filter(|it| it.button.is_clicked(event));
        if let Some(choice) = advice.as_ref().and_then(|advice| advice.leads_to) {
            ctx.sounds.play("choose");
            return KeyOutcome::Chosen(choice);
        }
        if advice.is_some() || self.tip().is_some() && ctx.input.presses(event, offer.keys.hint) {
            ctx.sounds.play("notice");
            self.is_tip_shown = !self.is_tip_shown;
            return KeyOutcome::Taken;
        }
        let can_look = self.can_look(ctx.area()) && (is_idle || self.look_around.is_on());
        match offer.keys.look.filter(|_| can_look && !ctx.input.presses(event, offer.keys.retry)) {
            Some(key) => self.look_around.input(event, key, self.beyond(ctx.area()), ctx),
            None => KeyOutcome::Ignored,
        }
    }

    /// Whether this is a click on a result's `? Help`, which only the game can open.
    pub fn clicks_help(&self, event: &InputEvent, screen: Rect) -> bool {
        self.round.outcome().is_some() && self.clicked_result_key(event, screen) == Some(2)
    }

    fn clicked_result_key(&self, event: &InputEvent, screen: Rect) -> Option<usize> {
        clicked_hint(&self.menu.keys(self.daily.is_none()), screen, event)
    }

    /// The level's, once it has been earned.
    fn tip(&self) -> Option<&Tip> {
        let is_earned = self.failures >= FAILURES_FOR_A_HINT && !self.round.is_cleared();
        self.round.brief().tip.filter(|_| is_earned)
    }

    fn advice(&self, offer: OfferedKeys, ctx: DrawContext) -> Option<Advice> {
        let is_offered = self.tip().is_some() && !self.is_tip_shown && !self.round.has_shot();
        let (words, paint, (key, label), leads_to) =
            match self.round.dead_end().filter(|_| self.may_restart()) {
                Some(why) => {
                    let words = format!("Can't be won now: {why}");
                    (words, Paint::Coral, (offer.keys.retry, "Restart"), Some(NextStep::Retry))
                }
                None if is_offered => {
                    ("Stuck?".into(), Paint::White, (offer.keys.hint, "Hint"), None)
                }
                None => return None,
            };
        let (button, width) = (PushButton::new(ctx.key(key), label), Line::raw(&words).width());
        let place = centred(advice_row(ctx.area()), width as u16 + 2 + button.area().width, 1);
        Some(Advice {
            words,
            paint,
            button: button.before(place.right(), place.y),
            place,
            leads_to,
        })
    }

    /// While the level is in play, and over the line of keys: what is at stake, the advice on the
    /// second row of the field, and the hint's mark; or a daily's card.
    pub fn draw_advice(&self, surface: &mut Surface, offer: OfferedKeys, ctx: DrawContext) {
        let screen = surface.area();
        if self.is_waiting {
            return self.draw_daily_card(surface);
        }
        self.draw_stakes(surface);
        if let Some(Advice { words, paint, button, place, .. }) = self.advice(offer, ctx) {
            surface.fill(place, Paint::Night);
            surface.text(place, span(format!(" {words}"), paint));
            button.focused(true).draw(surface);
        } else if let Some(tip) = self.tip().filter(|_| self.is_tip_shown) {
            notice(surface, advice_row(screen), &tip.say, Paint::Mint);
            if let Some(at) = tip.at.map(|at| self.camera(screen).cell_of(at)) {
                let gap = 2.0 + (self.round.age().frame(24) % 2) as f32;
                for (side, arrow) in [(-gap, "▶"), (gap, "◀")] {
                    let at = Vec2::new(at.col.round() + side, at.row);
                    surface.plate(field(screen), at, bold(arrow, Paint::Ink).into(), Paint::Mint);
                }
            }
        } else if self.look_around.is_on() {
            notice(
                surface,
                advice_row(screen),
                "←→ or the wheel to look; any other key goes back",
                Paint::White,
            );
        }
    }

    /// Once the round has an outcome: the panel, its buttons, and the line of keys.
    pub fn draw_result(
        &self,
        surface: &mut Surface,
        sheet: ScoreSheet,
        offer: OfferedKeys,
        ctx: DrawContext,
    ) {
        sheet.draw(surface, &self.card(), &self.round);
        self.menu.draw(surface, button_row(surface.area()), offer, ctx);
        surface.hints(&self.menu.keys(self.daily.is_none()));
    }
}

fn advice_row(screen: Rect) -> Rect {
    row(field(screen), 1)
}

/// Adds `stars` and `feats`, outside a level.
pub fn rate<C>(state: State, card: Option<&LevelCard<C>>) -> State {
    #[derive(Serialize)]
    struct FeatState<'a> {
        name: &'a str,
        done: bool,
    }
    let feats = card.into_iter().flat_map(|card| card.brief.feats.iter().zip(card.standing.feats));
    let feats: Vec<_> = feats.map(|(feat, done)| FeatState { name: &feat.name, done }).collect();
    state.with("stars", card.map_or(0, LevelCard::stars)).with("feats", feats)
}
