//! The play loop: controls make a command, the rules step, and the view and results follow.

use glam::Vec2;
use ratatui::layout::Rect;

use super::ghost::Ghost;
use super::look_around::LookAround;
use super::result_menu::ResultMenu;
use super::venue::{Log, RunStart, Venue, checksum};
use super::{ChosenLevel, Outcome, Rated, Rules, Saved, Standing, hud};
use crate::games::{
    Context, DailyResult, DailyTry, Documents, EntityState, Ranking, RunLog, Sounds,
};
use crate::gfx::{Camera, Canvas, Viewport};
use crate::script::Replay;
use crate::sim::{Id, Random, Stream};
use crate::ui::Surface;

pub trait Controls<R: Rules>: Default {
    /// Ends the tick's input. `camera` is only for finding the pointer in the world.
    fn command(&mut self, round: &R, camera: Camera, ctx: &Context) -> R::Command;
}

pub trait View<R: Rules> {
    fn new(level: &R::Level, seed: u64) -> Self;

    /// Follows one step of the round.
    fn tick(&mut self, round: &R, events: &[R::Event], sounds: &mut Sounds);

    fn camera(&self, viewport: Viewport, round: &R) -> Camera;

    /// For a preview: never smaller than a pixel to a unit, it pans with the action instead.
    fn close_up(&self, viewport: Viewport, round: &R) -> Camera;

    fn draw(&self, canvas: &mut Canvas, camera: Camera, round: &R);
}

/// What is shown once a round has an outcome.
pub trait Results<R> {
    type Go;

    fn new(random: &mut Random) -> Self;

    /// From the tick on which the round ended.
    fn tick(&mut self, round: &R, standing: Standing, sounds: &mut Sounds) -> Option<Self::Go>;
}

pub struct Play<R: Rated, C, V, E> {
    pub chosen: ChosenLevel<R::Level>,
    /// As it was when the round began.
    pub standing: Standing,
    pub round: R,
    pub controls: C,
    pub view: V,
    pub results: E,
    pub(super) menu: ResultMenu,
    pub(super) look_around: LookAround,
    /// The tries at this level that have failed, in a row, before this one.
    pub(super) failures: u32,
    pub(super) is_tip_shown: bool,
    pub(super) seed: u64,
    /// Kept for a try that has a [`Venue`].
    pub(super) log: Option<Log<R>>,
    pub daily: Option<DailyTry>,
    pub(super) is_waiting: bool,
    pub(super) ghost: Option<Ghost<R>>,
}

impl<R: Rated + Saved, C: Controls<R>, V: View<R>, E: Results<R>> Play<R, C, V, E> {
    pub fn new(chosen: ChosenLevel<R::Level>, saves: &Documents, random: &mut Random) -> Self {
        let standing = chosen.number.map(|level| R::standing(level, saves)).unwrap_or_default();
        Self::seeded(chosen, standing, random.seed())
    }

    pub(super) fn seeded(chosen: ChosenLevel<R::Level>, standing: Standing, seed: u64) -> Self {
        Self {
            standing,
            round: R::new(chosen.level.clone(), seed),
            controls: C::default(),
            view: V::new(&chosen.level, seed),
            results: E::new(&mut Random::new(seed, Stream::Cosmetics)),
            menu: ResultMenu::default(),
            look_around: LookAround::default(),
            failures: 0,
            is_tip_shown: false,
            seed,
            log: chosen
                .number
                .map(|level| RunLog::new(RunStart { venue: Venue::Level(level), seed })),
            daily: None,
            is_waiting: false,
            ghost: None,
            chosen,
        }
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<E::Go> {
        if self.is_waiting {
            return None;
        }
        let command = self.controls.command(&self.round, self.camera(ctx.area()), ctx);
        self.step(command, &mut ctx.sounds);
        if self.round.siege().time().is_zero() {
            self.look_around = LookAround::default();
        }
        self.look_around.tick();
        self.round.outcome()?;
        if self.round.age().is_zero() {
            self.record_win(ctx);
            self.finish_daily(ctx);
        }
        let go = self.results.tick(&self.round, self.standing, &mut ctx.sounds);
        // The player leaves a daily for the arcade, where no tick can lead.
        go.filter(|_| !self.menu.is_held() && self.daily.is_none())
    }

    pub fn step(&mut self, command: R::Command, sounds: &mut Sounds) {
        if let Some(log) = self.log.as_mut().filter(|_| self.round.outcome().is_none()) {
            log.push(&command);
        }
        let events = self.round.step(command);
        self.view.tick(&self.round, &events, sounds);
        self.ghost.iter_mut().for_each(Ghost::step);
    }

    /// For every way out of a level: records a win that is certain, but not yet declared, and
    /// what has been played of a daily.
    pub fn keep(&self, ctx: &mut Context) {
        if self.round.outcome().is_none() {
            self.record_win(ctx);
            if let Some(daily) = self.daily.as_ref().filter(|_| !self.is_waiting) {
                ctx.keep_daily(daily, self.replay());
            }
        }
    }

    fn replay(&self) -> Option<Replay> {
        self.log.as_ref()?.replay(checksum(&self.round))
    }

    fn finish_daily(&self, ctx: &mut Context) {
        let Some(daily) = &self.daily else { return };
        let result = DailyResult {
            is_won: self.round.outcome() == Some(Outcome::Won),
            score: self.round.closing_score().into(),
            detail: self.round.detail(),
            marks: self.round.marks(),
        };
        ctx.finish_daily(daily, result, self.replay());
    }

    /// The level, if it has been won or is certain to be, and that counts.
    pub fn won_level(&self) -> Option<u32> {
        self.chosen.number.filter(|_| self.standing.is_open && self.round.as_won().is_some())
    }

    fn record_win(&self, ctx: &mut Context) {
        let counts = self.chosen.number.is_none() || self.standing.is_open;
        let Some((log, round)) = self.log.as_ref().filter(|_| counts).zip(self.round.as_won())
        else {
            return;
        };
        if let Some(level) = self.chosen.number {
            round.record_win(level, ctx);
        }
        if let Some(board) = R::board_at(log.start().venue).filter(|_| !round.is_assisted()) {
            let (score, detail) = (round.closing_score().into(), round.detail());
            ctx.rank_run(board, Ranking { score, detail, ..Ranking::default() }, self.replay());
        }
    }

    pub fn camera(&self, screen: Rect) -> Camera {
        self.look_around.pan(self.view.camera(Viewport::new(hud::field(screen)), &self.round))
    }

    /// The level, and then whatever `overlay` adds to the picture.
    pub fn draw_field(&self, surface: &mut Surface, overlay: impl FnOnce(&mut Canvas)) {
        let camera = self.camera(surface.area()).refined(surface.look());
        surface.picture(camera.viewport(), |canvas| {
            self.view.draw(canvas, camera, &self.round);
            self.ghost.iter().for_each(|ghost| ghost.draw(canvas, camera, &self.round));
            overlay(canvas);
        });
    }

    pub fn draw_preview(&self, surface: &mut Surface) {
        let camera =
            self.view.close_up(Viewport::new(surface.area()), &self.round).refined(surface.look());
        surface.picture(camera.viewport(), |canvas| self.view.draw(canvas, camera, &self.round));
    }

    /// Describes something for the state, by its id, kind, place and velocity.
    pub fn describer(&self, screen: Rect) -> impl Fn(Id, &'static str, Vec2, Vec2) -> EntityState {
        let camera = self.camera(screen);
        move |id, kind, pos, vel| EntityState::new(id, kind, pos, vel, camera.cell_of(pos))
    }
}
