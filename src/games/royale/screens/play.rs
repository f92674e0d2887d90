//! One person's match against bots: the rules, their controls, and their view.

use super::recap::Footage;
use super::solo::SoloMatch;
use super::stakes::{Aftermath, Stakes};
use super::{Go, hud};
use crate::games::royale::content::Class;
use crate::games::royale::controls::{Controls, MENU, SAVE};
use crate::games::royale::daily;
use crate::games::royale::rules::{Command, MatchStart, Outcome, Snapshot};
use crate::games::royale::save::{CircuitRun, ResumeLink, ResumePoint, SavedGame, Unranked, feats};
use crate::games::royale::view::{UNNAMED, ending_cue};
use crate::games::{Context, Daily, DrawContext, Rerun, RunLog};
use crate::input::InputEvent;
use crate::script::Replay;
use crate::time::Ticks;
use crate::ui::Surface;

type MatchLog = RunLog<MatchStart, Command>;

pub struct Play {
    pub solo: SoloMatch,
    pub stakes: Stakes,
    pub aftermath: Aftermath,
    pub footage: Footage,
    controls: Controls,
    /// None if its beginning is unknown.
    log: Option<MatchLog>,
    /// The timer when the player last asked to save.
    saved_at: Option<Ticks>,
}

impl Play {
    pub fn single(start: MatchStart, ctx: &Context) -> Option<Box<Self>> {
        let link = ResumeLink::new(ctx.is_seed_known().then_some(Unranked::KnownSeed), &ctx.saves);
        Self::start(start, Stakes::Single(link), ctx)
    }

    pub fn reload(ctx: &mut Context) -> Option<Box<Self>> {
        let solo = SoloMatch::of(ctx.saves.get::<SavedGame>().0.as_ref()?.restore()?, name(ctx))?;
        Some(Self::new(solo, Stakes::Single(ResumeLink::reloading(&mut ctx.saves)), None))
    }

    pub fn resume(point: &ResumePoint, ctx: &Context) -> Option<Box<Self>> {
        let solo = SoloMatch::of(point.saved.restore()?, name(ctx))?;
        let log = point.so_far.as_ref().and_then(MatchLog::of);
        Some(Self::new(solo, Stakes::Single(ResumeLink::resuming(point)), log))
    }

    /// The run's next match, from where it was left.
    pub fn circuit(run: &CircuitRun, ctx: &Context) -> Option<Box<Self>> {
        let mut before = CircuitRun::clone(run);
        (before.is_in_play, before.unfinished) = (false, None);
        match &run.unfinished {
            Some(saved) => Some(Self::new(
                SoloMatch::of(saved.restore()?, name(ctx))?,
                Stakes::Circuit(before),
                None,
            )),
            None => Self::start(run.next_match()?, Stakes::Circuit(before), ctx),
        }
    }

    /// A ranked try that was left is played up to that moment.
    pub fn daily(daily: Daily, ctx: &mut Context) -> Option<Box<Self>> {
        let attempt = ctx.begin_daily(daily);
        let earlier = attempt.so_far.as_ref().and_then(MatchLog::of);
        let mut play = Self::start(daily::plan(daily)?.1, Stakes::Daily(attempt), ctx)?;
        for command in earlier.iter().flat_map(MatchLog::commands) {
            play.solo.play(command);
            play.log.iter_mut().for_each(|log| log.push(&command));
        }
        play.solo.view.watch(&play.solo.player);
        Some(play)
    }

    fn start(start: MatchStart, stakes: Stakes, ctx: &Context) -> Option<Box<Self>> {
        let solo = SoloMatch::start(&start, name(ctx))?;
        let log = solo.rules.arena.number.map(|_| MatchLog::new(start));
        Some(Self::new(solo, stakes, log))
    }

    fn new(solo: SoloMatch, stakes: Stakes, log: Option<MatchLog>) -> Box<Self> {
        let (aftermath, footage, controls) = Default::default();
        Box::new(Self { solo, stakes, aftermath, footage, controls, log, saved_at: None })
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.solo.snapshot()
    }

    pub fn score(&self) -> u32 {
        self.snapshot().score(&self.solo.player)
    }

    pub fn is_cheating(&self) -> bool {
        self.solo.player.class == Class::Boss
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.solo.outcome()
    }

    /// Whether it may be given up for another.
    pub fn can_restart(&self) -> bool {
        match &self.stakes {
            Stakes::Single(_) => true,
            Stakes::Circuit(_) => false,
            Stakes::Daily(attempt) => !attempt.is_ranked || self.outcome().is_some(),
        }
    }

    /// Schaub Mode and other people's maps earn nothing.
    fn earns(&self) -> bool {
        !self.is_cheating() && self.solo.rules.arena.number.is_some()
    }

    fn replay(&self) -> Option<Replay> {
        self.log.as_ref().filter(|_| self.earns())?.replay(self.solo.checksum())
    }

    /// Saves at most once a tick, however often it is asked.
    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let now = self.snapshot().time_left;
        if ctx.input.presses(event, SAVE) && self.saved_at.replace(now) != Some(now) {
            self.stakes.save(&mut self.solo, ctx);
        }
        None
    }

    pub fn keep(&mut self, ctx: &mut Context) {
        let so_far = self.replay();
        self.stakes.keep(&mut self.solo, so_far, ctx);
    }

    /// Ends the match for good, at its outcome or when it is given up, and enters its score.
    pub fn finish(&mut self, ctx: &mut Context) {
        self.aftermath = self.stakes.finish(&self.solo, self.replay(), ctx);
        if self.earns() {
            feats::award_match(self.snapshot(), &self.solo.player, ctx);
        }
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        let SoloMatch { rules, view, player } = &self.solo;
        let (camera, map) = (view.camera(ctx.for_draw()), &rules.arena.tiles);
        let command = self.controls.command(&ctx.input, camera, player, rules.snapshot(), map);
        self.step(command, ctx);
        ctx.sounds.play(ending_cue(self.outcome()? == Outcome::Won));
        self.finish(ctx);
        Some(Go::Closing)
    }

    pub fn step(&mut self, command: Command, ctx: &mut Context) {
        self.stakes.play_on(&mut ctx.saves);
        self.log.iter_mut().for_each(|log| log.push(&command));
        let (events, earns) = (self.solo.play(command), self.earns());
        let SoloMatch { rules, view, player } = &mut self.solo;
        view.tick(rules.snapshot(), &events, self.controls.crosshair(), ctx);
        if earns {
            feats::award_eliminations(&events, rules.snapshot(), player, ctx);
        }
        self.footage.record(rules.snapshot().clone(), events);
    }

    /// Once there is an outcome the match stands still, and only its sparks go on.
    pub fn linger(&mut self, ctx: &mut Context) {
        self.solo.view.tick(self.solo.rules.snapshot(), &[], None, ctx);
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        self.solo.draw(surface, ctx);
        let mut hints = self.controls.hints(self.solo.player.class, self.snapshot().options, ctx);
        let can_save = self.stakes.why_no_saving(&self.solo).is_none();
        hints.extend(can_save.then(|| (ctx.key(SAVE), "Save")));
        hints.push((ctx.key(MENU), "Menu"));
        hud::draw_keys(surface, hints);
    }
}

/// On a server it is the player's own, since others may be watching.
fn name(ctx: &Context) -> &str {
    Some(&*ctx.for_draw().player().name).filter(|name| !name.is_empty()).unwrap_or(UNNAMED)
}
