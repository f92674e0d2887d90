//! One bomb on screen, from the fly-in to the results.

use glam::{IVec2, ivec2};
use ratatui::layout::{Rect, Size};

use super::debrief::Debrief;
use super::defusal::{Defusal, DefusalStart};
use super::laptop::{Laptop, history};
use super::lesson::Lesson;
use super::resources::Resources;
use super::results::{Results, ResultsCursor};
use super::{Go, hud, tags};
use crate::audio::Tune;
use crate::games::defuse::content::{Adjustment, Appearance, Mission};
use crate::games::defuse::controls::Controls;
use crate::games::defuse::rules::{Bomb, Command, Phase};
use crate::games::defuse::save::{BombPurpose, achievements, boards, is_sound};
use crate::games::defuse::view::{Pose, SCREEN_ROWS, SiteView, cameras, draw_bomb};
use crate::games::{ArcadeScreen, Context, DailyTry, DrawContext, Pace, Rerun, RunLog, Sounds};
use crate::gfx::{Layer, Paint, Viewport};
use crate::input::InputEvent;
use crate::script::Replay;
use crate::time::Ticks;
use crate::ui::{Surface, between, bold, row};

/// An armed bomb is saved this often, in case the program is killed.
const AUTOSAVE: Ticks = Ticks::seconds(10.0);
/// A preview with less room than this shows the guesses without the laptop.
const ROOM_FOR_LAPTOP: Size = Size::new(72, SCREEN_ROWS + 2);

pub struct Play {
    pub mode: BombPurpose,
    pub defusal: Defusal,
    controls: Controls,
    log: RunLog<DefusalStart, Command>,
    daily: Option<DailyTry>,
    is_held: bool,
    lesson: Option<Lesson>,
    /// From the moment that the bomb is decided.
    debrief: Option<Debrief>,
    results: ResultsCursor,
}

impl Play {
    pub fn begin(
        mode: BombPurpose,
        bomb: Bomb,
        appearance: Appearance,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Box<Self> {
        ctx.sounds.play("fly_in");
        let is_lesson = mode.mission().is_some_and(|number| Mission::numbered(number).lesson);
        let start = DefusalStart { bomb, appearance };
        let mut defusal = Defusal::begin(&start, res.cosmetic_random.seed());
        defusal.view.outfit = ctx.for_draw().outfit();
        Box::new(Self {
            mode,
            defusal,
            controls: Controls::default(),
            lesson: is_lesson.then(|| Lesson::new(&start.bomb)).flatten(),
            log: RunLog::new(start),
            daily: None,
            is_held: false,
            debrief: None,
            results: ResultsCursor::default(),
        })
    }

    pub fn begin_daily(
        attempt: DailyTry,
        bomb: Bomb,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Box<Self> {
        let mut play = Self::begin(BombPurpose::Daily, bomb, res.usual_appearance(), res, ctx);
        play.daily = Some(attempt);
        play.save(res, ctx);
        play
    }

    /// A ranked try that was left, as it then stood.
    pub fn resume_daily(
        attempt: DailyTry,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Box<Self>> {
        let log = RunLog::<DefusalStart, Command>::of(attempt.so_far.as_ref()?)?;
        let DefusalStart { bomb, appearance } = log.start().clone();
        let bomb = Some(bomb).filter(is_sound)?;
        let mut play = Self::begin(BombPurpose::Daily, bomb, appearance, res, ctx);
        for command in log.commands() {
            play.defusal.advance(&command, &mut Sounds::new(ctx.sounds.bank()));
        }
        (play.log, play.daily) = (log, Some(attempt));
        if play.bomb().outcome().is_some() {
            play.finish(res, ctx);
        }
        Some(play)
    }

    /// Has the clock wait for the player's first key.
    pub fn held(mut self: Box<Self>) -> Box<Self> {
        self.is_held = self.bomb().outcome().is_none();
        self
    }

    pub fn bomb(&self) -> &Bomb {
        self.defusal.round.bomb()
    }

    pub fn phase(&self) -> Phase {
        self.defusal.round.phase()
    }

    pub fn is_ranked_daily(&self) -> bool {
        self.daily.as_ref().is_some_and(|attempt| attempt.is_ranked)
    }

    /// The next quick game, or a mission over again for practice.
    pub fn again(&mut self, res: &mut Resources, ctx: &mut Context) -> Box<Self> {
        self.finish_input(res, ctx);
        let last = self.bomb();
        let (mode, bomb) = match self.mode.mission() {
            Some(mission) => {
                let bomb = last.rearmed(res.save.preferences.assist, &mut res.rules_random);
                (BombPurpose::Practice { mission: Some(mission) }, bomb)
            }
            None => {
                let earned = self.mode == BombPurpose::Quick && last.is_defused();
                let reward = if earned { last.reward() } else { Adjustment::default() };
                let given_up = last.clone();
                res.change(ctx, move |save| {
                    save.change_quick_bombs(|bombs| bombs.retain(|kept| !given_up.includes(kept)));
                });
                (BombPurpose::Quick, res.arm_quick_bomb(reward, ctx))
            }
        };
        Self::begin(mode, bomb, self.defusal.view.appearance, res, ctx)
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
        if self.is_held {
            self.is_held = event.pressed_key().is_none() && event.click().is_none();
            return None;
        }
        if self.phase() == Phase::Ending {
            // If the key before this one skipped the ending, this one is for the results.
            self.finish_input(res, ctx);
        }
        let (mode, bomb) = (self.mode, self.defusal.round.bomb());
        if let Some(debrief) = self.debrief.as_ref().filter(|_| self.phase() == Phase::Results) {
            return Results { mode, bomb, debrief, save: &res.save }.input(
                event,
                &mut self.results,
                ctx,
            );
        }
        let hints = hud::targets(self.name(), bomb, ctx.for_draw());
        let targets = Laptop::new(self.defusal.desk(Defusal::viewport(ctx.area())).screen)
            .targets(bomb, hints);
        self.controls.read(event, &self.defusal.round, &targets, &ctx.input, &mut ctx.sounds);
        None
    }

    fn name(&self) -> String {
        match self.mode {
            BombPurpose::Quick => "Quick Game".to_owned(),
            BombPurpose::Career { mission, .. } => format!("Mission {mission}"),
            BombPurpose::Daily if self.is_ranked_daily() => "Ranked".to_owned(),
            BombPurpose::Daily | BombPurpose::Practice { .. } => "Practice".to_owned(),
        }
    }

    pub fn tick(&mut self, res: &mut Resources, ctx: &mut Context) -> Option<Go> {
        let to = self.follow_other_windows(res, ctx);
        if to.is_none() && !self.is_held || self.controls.has_input() {
            self.step_controls(res, ctx);
        }
        to.filter(|_| self.bomb().outcome().is_none())
    }

    /// A bomb belongs to the window that guessed last. Any other lets go of it, so that its clock
    /// can kill nobody, and a bomb that was ended elsewhere is only practice from then on.
    fn follow_other_windows(&mut self, res: &Resources, ctx: &mut Context) -> Option<Go> {
        let bomb = self.bomb();
        if bomb.outcome().is_some() {
            return None;
        }
        let (reopen, leave) = match self.mode {
            BombPurpose::Practice { .. } | BombPurpose::Daily => return None,
            BombPurpose::Career { operator, .. } => {
                (Go::Mission(operator, None), Go::Career(operator))
            }
            BombPurpose::Quick => (Go::QuickGame, Go::Title),
        };
        match res.save.kept_bomb(self.mode, bomb) {
            Some(kept) if bomb.includes(kept) => None,
            Some(_) if self.phase() == Phase::Intro => Some(reopen),
            Some(_) => {
                ctx.notify("This bomb is being played in another window.");
                Some(leave)
            }
            None => {
                ctx.notify("This bomb was ended in another window. Now it is only practice.");
                self.mode = BombPurpose::Practice { mission: self.mode.mission() };
                None
            }
        }
    }

    /// Every guess is saved at once, so that quitting can't undo it.
    pub fn step(&mut self, command: &Command, res: &mut Resources, ctx: &mut Context) {
        let events = self.defusal.advance(command, &mut ctx.sounds);
        let bomb = self.defusal.round.bomb();
        if let Some(debrief) = &mut self.debrief {
            return debrief.tick(bomb);
        }
        self.log.push(command);
        let counts_down =
            matches!(self.phase(), Phase::Laptop | Phase::Overview) && bomb.clock().is_some();
        if bomb.outcome().is_some() {
            self.finish(res, ctx);
        } else if events.iter().any(|event| event.must_be_saved())
            || counts_down && bomb.elapsed().0.is_multiple_of(AUTOSAVE.0)
        {
            self.lesson.iter_mut().for_each(|lesson| lesson.follow(bomb));
            self.save(res, ctx);
        }
    }

    fn replay(&self) -> Option<Replay> {
        self.log.replay(self.defusal.checksum())
    }

    fn save(&self, res: &mut Resources, ctx: &mut Context) {
        match &self.daily {
            Some(attempt) => ctx.keep_daily(attempt, self.replay()),
            None => res.record(self.mode, self.bomb(), None, ctx),
        }
    }

    fn finish(&mut self, res: &mut Resources, ctx: &mut Context) {
        let bomb = self.bomb();
        match &self.daily {
            Some(attempt) => ctx.finish_daily(attempt, boards::daily_result(bomb), self.replay()),
            None => res.record(self.mode, bomb, self.replay(), ctx),
        }
        if self.mode != BombPurpose::Daily || self.is_ranked_daily() {
            achievements::award(self.mode, bomb, ctx);
        }
        self.debrief = Some(Debrief::new(bomb));
    }

    pub fn back(&mut self, res: &mut Resources, ctx: &mut Context) -> Option<Go> {
        self.keep(res, ctx);
        match self.phase() {
            Phase::Results => self.results.back(),
            _ => Some(Go::Arcade(ArcadeScreen::Pause)),
        }
    }

    pub fn keep(&mut self, res: &mut Resources, ctx: &mut Context) {
        self.finish_input(res, ctx);
        if self.bomb().outcome().is_none() {
            self.save(res, ctx);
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
        match self.bomb().outcome() {
            None => Pace::Playing,
            Some(_)
                if self.defusal.view.is_at_rest()
                    && self.debrief.as_ref().is_none_or(Debrief::is_complete) =>
            {
                Pace::Still
            }
            Some(_) => Pace::Animated,
        }
    }

    pub fn music(&self) -> Option<Tune> {
        let bomb = self.bomb();
        // In steps, so that the tempo isn't sent anew on every tick.
        let tempo = 1.0 + (bomb.tension() * 8.0).round() * 0.05;
        match self.phase() {
            Phase::Ending => None,
            Phase::Results if bomb.is_defused() => Some(Tune::new("briefing")),
            Phase::Results => Some(Tune::new("aftermath")),
            _ => Some(Tune::new("countdown").tempo(tempo)),
        }
    }

    /// All that time alone can change in the close-up, where the picture mostly stands still.
    pub fn still_picture(&self, res: &Resources) -> Option<impl PartialEq + use<>> {
        let is_still = self.phase() == Phase::Laptop && !self.defusal.view.has_effects();
        let desk = || self.defusal.view.desk_state(&self.defusal.round, self.controls.finger());
        (is_still && !self.controls.has_input()).then(|| (desk(), self.site(res).animation_frame()))
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources, ctx: DrawContext) {
        let (viewport, bomb) = (Defusal::viewport(surface.area()), self.bomb());
        if (ctx.is_covered() || self.is_held) && bomb.outcome().is_none() {
            // A pause is no time to think: the laptop is out of sight.
            surface.fine_picture(viewport.area(), |canvas| {
                self.site(res).draw_scene(canvas, cameras::WIDE, Pose::Standing, Paint::Red);
            });
            if self.is_held {
                return surface.hints(&[("Enter", "Return to the bomb"), ("Esc", "Pause")]);
            }
        } else {
            self.draw_action(surface, viewport, res);
            if let Some(lesson) = self.lesson.as_ref().filter(|_| self.phase() == Phase::Laptop) {
                tags::draw_lesson(surface, self.defusal.sky(viewport), &lesson.words(bomb, ctx));
            }
        }
        if let Some(debrief) = self.debrief.as_ref().filter(|_| self.phase() == Phase::Results) {
            Results { mode: self.mode, bomb, debrief, save: &res.save }.draw(surface, self.results);
        }
        hud::draw(surface, self.name(), self.mode, &self.defusal.round, ctx);
    }

    pub fn draw_preview(&self, surface: &mut Surface, res: &Resources) {
        let (area, bomb) = (surface.area(), self.bomb());
        let roomy = area.width >= ROOM_FOR_LAPTOP.width && area.height >= ROOM_FOR_LAPTOP.height;
        if roomy || self.phase() != Phase::Laptop {
            return self.draw_action(surface, Viewport::new(area), res);
        }
        let width = (history::line_width(bomb) as u16 - 1).min(area.width);
        let list = Rect { x: area.right() - width, width, ..area };
        surface.fine_picture(Rect { width: area.width - width, ..area }, |canvas| {
            self.site(res).draw_site(canvas, cameras::SHOULDER);
            let zoom = canvas.viewport().detail();
            let foot = ivec2(canvas.size().x / 2, canvas.size().y - 2 * zoom);
            canvas.rect(foot.with_x(0) - IVec2::Y * 2 * zoom, canvas.size(), Paint::Wood);
            canvas.set_layer(Layer::Actor);
            draw_bomb(canvas, foot, zoom, &self.defusal.view.desk_state(&self.defusal.round, None));
        });
        surface.fill(list, Paint::Ink);
        let inside = Rect { x: list.x + 1, width: width.saturating_sub(1), ..list };
        let typing = row(inside, history::draw_latest(surface, between(inside, 0, 1), bomb, ""));
        surface.text(typing, bold(format!("{}_", bomb.entry().text()), Paint::Gold));
    }

    fn draw_action(&self, surface: &mut Surface, viewport: Viewport, res: &Resources) {
        self.defusal.draw_action(surface, viewport, self.site(res), &self.controls);
    }

    fn site(&self, res: &Resources) -> SiteView {
        let site = res.site_view(self.bomb().site, self.defusal.view.appearance);
        self.defusal.view.with_tension(site, &self.defusal.round)
    }
}
