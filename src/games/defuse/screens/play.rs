//! One bomb on screen, from the fly-in to the results.

use glam::{IVec2, ivec2};
use ratatui::layout::{Rect, Size};

use super::laptop::{Laptop, history};
use super::resources::Resources;
use super::results::Results;
use super::{Go, hud};
use crate::audio::Tune;
use crate::games::defuse::content::{Adjustment, Appearance};
use crate::games::defuse::controls::Controls;
use crate::games::defuse::rules::{Bomb, Command, Event, Phase, Round};
use crate::games::defuse::save::Mode;
use crate::games::defuse::view::{Desk, Pose, SCREEN_ROWS, SiteView, View, cameras, draw_bomb};
use crate::games::{ArcadeScreen, Context, DrawContext, Pace};
use crate::gfx::{Layer, Paint, Viewport};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Cursor, Surface, above_hints, between, bold, row};

/// An armed bomb is saved this often, in case the program is killed.
const AUTOSAVE: Ticks = Ticks::seconds(10.0);
/// A preview with less room than this shows the guesses without the laptop.
const ROOM_FOR_LAPTOP: Size = Size::new(72, SCREEN_ROWS + 3);

pub struct Play {
    pub mode: Mode,
    pub round: Round,
    pub view: View,
    controls: Controls,
    results: Cursor,
}

impl Play {
    pub fn begin(
        mode: Mode,
        bomb: Bomb,
        appearance: Appearance,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Box<Self> {
        ctx.sounds.play("fly_in");
        Box::new(Self {
            mode,
            view: View::new(&bomb, appearance, res.cosmetic_random.seed()),
            round: Round::new(bomb),
            controls: Controls::default(),
            results: Cursor::default(),
        })
    }

    /// The next quick game, or a mission over again for practice.
    pub fn again(&mut self, res: &mut Resources, ctx: &mut Context) -> Box<Self> {
        self.finish_input(res, ctx);
        let last = self.round.bomb();
        let (mode, bomb) = match self.mode.mission() {
            Some(mission) => {
                let (rules, assist) = (last.profile.clone(), res.save.preferences.assist);
                let bomb = Bomb::new(rules, assist, last.head_start, &mut res.rules_random);
                (Mode::Practice { mission: Some(mission) }, bomb.at(last.site))
            }
            None => {
                let earned = self.mode == Mode::Quick && last.is_defused();
                let reward = if earned { last.reward() } else { Adjustment::default() };
                let given_up = last.clone();
                res.change(ctx, move |save| {
                    save.change_quick_bombs(|bombs| bombs.retain(|kept| !given_up.includes(kept)));
                });
                (Mode::Quick, res.arm_quick_bomb(reward, ctx))
            }
        };
        Self::begin(mode, bomb, self.view.appearance, res, ctx)
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
        if self.round.phase() == Phase::Ending {
            // If the key before this one skipped the ending, this one is for the results.
            self.finish_input(res, ctx);
        }
        let bomb = self.round.bomb();
        if self.round.phase() == Phase::Results {
            let results = Results { mode: self.mode, bomb, save: &res.save };
            return results.input(event, &mut self.results, ctx);
        }
        let targets = Laptop::new(self.desk(Self::viewport(ctx.area())).screen).targets(bomb);
        self.controls.read(event, &self.round, &targets, &ctx.input, &mut ctx.sounds);
        None
    }

    pub fn tick(&mut self, res: &mut Resources, ctx: &mut Context) -> Option<Go> {
        let to = self.follow_other_windows(res, ctx);
        if to.is_none() || self.controls.has_input() {
            self.step_controls(res, ctx);
        }
        to.filter(|_| self.round.bomb().outcome().is_none())
    }

    /// A bomb belongs to the window that guessed last. Any other lets go of it, so that its clock
    /// can kill nobody, and a bomb that was ended elsewhere is only practice from then on.
    fn follow_other_windows(&mut self, res: &Resources, ctx: &mut Context) -> Option<Go> {
        let bomb = self.round.bomb();
        if bomb.outcome().is_some() {
            return None;
        }
        let (reopen, leave) = match self.mode {
            Mode::Practice { .. } => return None,
            Mode::Career { operator, .. } => (Go::Mission(operator), Go::Career(operator)),
            Mode::Quick => (Go::QuickGame, Go::Title),
        };
        match res.save.kept_bomb(self.mode, bomb) {
            Some(kept) if bomb.includes(kept) => None,
            Some(_) if self.round.phase() == Phase::Intro => Some(reopen),
            Some(_) => {
                ctx.notify("This bomb is being played in another window.");
                Some(leave)
            }
            None => {
                ctx.notify("This bomb was ended in another window. Now it is only practice.");
                self.mode = Mode::Practice { mission: self.mode.mission() };
                None
            }
        }
    }

    /// Every guess is saved at once, so that quitting can't undo it.
    pub fn step(&mut self, command: &Command, res: &mut Resources, ctx: &mut Context) {
        let events = self.round.step(command);
        let bomb = self.round.bomb();
        events.iter().for_each(|event| self.view.react(event, bomb, &mut ctx.sounds));
        self.view.tick(&self.round, &mut ctx.sounds);
        let counts_down =
            matches!(self.round.phase(), Phase::Laptop | Phase::Overview) && bomb.clock().is_some();
        if events.iter().any(|event| matches!(event, Event::Wrong(_) | Event::Ended(_)))
            || counts_down && bomb.elapsed().0.is_multiple_of(AUTOSAVE.0)
        {
            res.record(self.mode, bomb, ctx);
        }
    }

    pub fn back(&mut self, res: &mut Resources, ctx: &mut Context) -> Option<Go> {
        self.keep(res, ctx);
        let is_over = self.round.phase() == Phase::Results;
        Some(if is_over { Go::Title } else { Go::Arcade(ArcadeScreen::Pause) })
    }

    pub fn keep(&mut self, res: &mut Resources, ctx: &mut Context) {
        self.finish_input(res, ctx);
        if self.round.bomb().outcome().is_none() {
            res.record(self.mode, self.round.bomb(), ctx);
        }
    }

    /// Runs the tick that keys are waiting for, since a pause or an exit in it would lose them.
    fn finish_input(&mut self, res: &mut Resources, ctx: &mut Context) {
        if self.controls.has_input() {
            self.step_controls(res, ctx);
        }
    }

    fn step_controls(&mut self, res: &mut Resources, ctx: &mut Context) {
        let command = self.controls.command();
        self.step(&command, res, ctx);
    }

    pub fn pace(&self) -> Pace {
        match self.round.bomb().outcome() {
            None => Pace::Playing,
            Some(_) if self.view.is_at_rest() => Pace::Still,
            Some(_) => Pace::Animated,
        }
    }

    pub fn music(&self) -> Option<Tune> {
        let bomb = self.round.bomb();
        // In steps, so that the tempo isn't sent anew on every tick.
        let tempo = 1.0 + (bomb.tension() * 8.0).round() * 0.05;
        match self.round.phase() {
            Phase::Ending => None,
            Phase::Results if bomb.is_defused() => Some(Tune::new("briefing")),
            Phase::Results => Some(Tune::new("aftermath")),
            _ => Some(Tune::new("countdown").tempo(tempo)),
        }
    }

    /// All that time alone can change in the close-up, where the picture mostly stands still.
    pub fn still_picture(&self, res: &Resources) -> Option<impl PartialEq + use<>> {
        let is_still = self.round.phase() == Phase::Laptop && !self.view.has_effects();
        let desk = || View::desk_state(&self.round, self.controls.finger());
        (is_still && !self.controls.has_input()).then(|| (desk(), self.site(res).animation_frame()))
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources, ctx: DrawContext) {
        let (viewport, bomb) = (Self::viewport(surface.area()), self.round.bomb());
        if ctx.is_covered() && bomb.outcome().is_none() {
            // A pause is no time to think: the laptop is out of sight.
            surface.fine_picture(viewport.area(), |canvas| {
                self.site(res).draw_scene(canvas, cameras::WIDE, Pose::Standing, Paint::Red);
            });
        } else {
            self.draw_action(surface, viewport, res);
        }
        if self.round.phase() == Phase::Results {
            Results { mode: self.mode, bomb, save: &res.save }.draw(surface, self.results);
        }
        hud::draw(surface, self.mode, &self.round, ctx);
    }

    pub fn draw_preview(&self, surface: &mut Surface, res: &Resources) {
        let (area, bomb) = (surface.area(), self.round.bomb());
        let roomy = area.width >= ROOM_FOR_LAPTOP.width && area.height >= ROOM_FOR_LAPTOP.height;
        if roomy || self.round.phase() != Phase::Laptop {
            return self.draw_action(surface, Viewport::new(area), res);
        }
        let width = (bomb.profile.digits as u16 * 2 + 3).min(area.width);
        let list = Rect { x: area.right() - width, width, ..area };
        surface.fine_picture(Rect { width: area.width - width, ..area }, |canvas| {
            self.site(res).draw_site(canvas, cameras::SHOULDER);
            let zoom = canvas.viewport().detail();
            let foot = ivec2(canvas.size().x / 2, canvas.size().y - 2 * zoom);
            canvas.rect(foot.with_x(0) - IVec2::Y * 2 * zoom, canvas.size(), Paint::Wood);
            canvas.set_layer(Layer::Actor);
            draw_bomb(canvas, foot, zoom, &View::desk_state(&self.round, None));
        });
        surface.fill(list, Paint::Ink);
        let inside = Rect { x: list.x + 1, width: width.saturating_sub(1), ..list };
        let typing = row(inside, history::draw_latest(surface, between(inside, 0, 1), bomb, ""));
        surface.text(typing, bold(format!("{}_", bomb.entry()), Paint::Gold));
    }

    fn draw_action(&self, surface: &mut Surface, viewport: Viewport, res: &Resources) {
        let (site, desk, finger) = (self.site(res), self.desk(viewport), self.controls.finger());
        surface.fine_picture(viewport.area(), |canvas| {
            self.view.draw(canvas, &self.round, site, desk, finger)
        });
        if self.round.phase() == Phase::Laptop {
            Laptop::new(desk.screen).draw(surface, self.round.bomb(), &self.controls, &self.view);
        }
    }

    pub fn viewport(screen: Rect) -> Viewport {
        Viewport::new(above_hints(screen))
    }

    pub fn desk(&self, viewport: Viewport) -> Desk {
        Desk::new(viewport, Laptop::columns(self.round.bomb()))
    }

    fn site(&self, res: &Resources) -> SiteView {
        let site = res.site_view(self.round.bomb().site, self.view.appearance);
        self.view.with_tension(site, &self.round)
    }
}
