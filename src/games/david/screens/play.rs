//! A level in play, from the fly-over to the results.

use std::sync::Arc;

use glam::Vec2;

use super::Go;
use super::hud::{self, Buttons};
use super::results::{self, Results};
use crate::audio::{Cue, Tune};
use crate::games::david::content::{Level, Piece};
use crate::games::david::controls::Controls;
use crate::games::david::controls::{NEXT, RESTART};
use crate::games::david::rules::{Command, Phase, Round};
use crate::games::david::save::{Progress, Win};
use crate::games::david::view::View;
use crate::games::{Context, DrawContext, EntityState, State};
use crate::gfx::Viewport;
use crate::input::{InputEvent, PadButton};
use crate::time::Ticks;
use crate::ui::{Nav, Surface, playfield};

const DEFEAT: Ticks = Ticks::seconds(3.5);
/// A Space or click meant for the sling doesn't skip the result that has just come up.
const UNSKIPPABLE: Ticks = Ticks::seconds(0.4);

pub struct Play {
    round: Round,
    /// `None` for a level file.
    number: Option<u32>,
    /// False for a level that is still locked.
    counts: bool,
    /// As it stood when the round began.
    best: Option<u32>,
    controls: Controls,
    command: Command,
    view: View,
    results: Option<Results>,
}

impl Play {
    pub fn new(level: Arc<Level>, number: Option<u32>, progress: &Progress, seed: u64) -> Self {
        Self {
            round: Round::new(level),
            number,
            counts: number.is_some_and(|number| number <= progress.unlocked),
            best: number.and_then(|number| progress.best_of(number)),
            controls: Controls::default(),
            command: Command::default(),
            view: View::new(seed),
            results: None,
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn number(&self) -> Option<u32> {
        self.number
    }

    /// The win that counts, from the moment that Next Level would take it.
    pub fn win(&self) -> Option<Win> {
        let is_won = self.round.can_next() || self.round.phase() == Phase::EndLevel;
        let level = self.number.filter(|_| self.counts && is_won)?;
        Some(Win { level, score: self.round.closing_score() })
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let Buttons { restart, next } = Buttons::new(&self.round, ctx.for_draw());
        let asks = |control, area, pad| {
            ctx.input.presses(event, control)
                || event.clicks(area)
                || *event == InputEvent::Pad(pad)
        };
        if asks(RESTART, restart.area(), PadButton::Down) {
            ctx.sounds.play(if self.round.can_restart() { "choose" } else { "denied" });
            return self.round.can_restart().then_some(Go::Restart);
        }
        if asks(NEXT, next.area(), PadButton::Up) {
            ctx.sounds.play(if self.round.can_next() { "choose" } else { "denied" });
            self.command.next_level = true;
        } else if self.round.is_over() {
            return (Nav::skips(event) && self.round.age() > UNSKIPPABLE).then_some(Go::Done);
        } else {
            self.command.skip_fly_over |= Nav::skips(event);
            self.controls.read(event, &ctx.input);
        }
        None
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        if ctx.input.was_interrupted() {
            self.controls = Controls::default();
        }
        let grip = self.controls.grip(self.round.loaded().is_some(), ctx.link_delay());
        let events = self.round.step(Command { grip, ..std::mem::take(&mut self.command) });
        self.view.watch(&self.round, &events, ctx);
        match (self.round.phase(), self.round.age(), &mut self.results) {
            (Phase::Start, Ticks(1), _) => ctx.sounds.play("horn"),
            (Phase::EndLevel, _, Some(results)) => return results.tick(ctx),
            (Phase::EndLevel, _, None) => {
                ctx.sounds.play("victory");
                self.results = Some(Results::new(&self.round, self.best, self.counts));
                return self.win().map(Go::Won);
            }
            (Phase::LoseLevel, Ticks::ZERO, _) => ctx.sounds.play(Cue::new("defeat").with_bell()),
            (Phase::LoseLevel, DEFEAT, _) => return Some(Go::Done),
            _ => {}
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
        let field = playfield(surface.area());
        let paid = self.results.as_ref().map_or(0, Results::rocks_paid);
        surface.picture(Viewport::new(field), |canvas| {
            self.view.draw(canvas, &self.round, self.round.rocks().len() - paid);
            match &self.results {
                Some(results) => results.draw_picture(canvas),
                None if self.round.is_over() => results::draw_defeat(canvas, self.round.age()),
                None => {}
            }
        });
        let score = self.results.as_ref().map_or(self.round.score(), Results::shown_score);
        hud::draw(surface, &self.round, self.number, score, self.best, ctx);
        if let Some(results) = &self.results {
            results.draw_words(surface, field);
        }
    }

    pub fn draw_preview(&self, surface: &mut Surface) {
        surface.picture(Viewport::new(surface.area()), |canvas| {
            self.view.draw(canvas, &self.round, self.round.rocks().len());
        });
    }

    pub fn state(&self, ctx: DrawContext) -> State {
        let round = &self.round;
        let camera = View::camera(playfield(ctx.area()), round);
        let entity = |id, kind, pos, vel| EntityState::new(id, kind, pos, vel, camera.cell_of(pos));
        let (swing, (sling_id, rock_id)) = (round.whirl().now(), round.ids());
        let sling = entity(sling_id, "sling", round.level().sling(), Vec2::ZERO);
        let whirling = round.loaded().map(|(rock, pos)| {
            entity(rock_id, "rock", pos, swing.velocity() * rock.tuning().pace)
                .with("type", <&str>::from(rock))
        });
        let bodies = round.camp().siege.things().map(|thing| {
            let (kind, name) = match thing.kind {
                Piece::Block => {
                    ("block", thing.material().map(|of| format!("{of:?}").to_lowercase()))
                }
                Piece::Rock(rock) => ("rock", Some(<&str>::from(rock).to_owned())),
                Piece::Enemy(enemy, _) => ("enemy", Some(<&str>::from(enemy).to_owned())),
                Piece::Smashup(smashup) => ("smashup", Some(<&str>::from(smashup).to_owned())),
            };
            entity(thing.id, kind, thing.pos, thing.vel).with("type", name).with("wear", thing.wear)
        });
        State::new(self.number, round.score().into())
            .with("rocks", round.rocks().len())
            .with("spin", swing.spin)
            .with("bonus", round.bonus())
            .with("can_next", round.can_next())
            .with("can_restart", round.can_restart())
            .with("par", round.level().par)
            .with_entities(bodies.chain(whirling).chain([sling]))
    }
}
