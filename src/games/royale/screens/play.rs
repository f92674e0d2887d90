//! One person's match against bots: the rules, their controls, and their view.

use super::{Go, hud};
use crate::games::royale::bot::{self, Brain};
use crate::games::royale::content::Class;
use crate::games::royale::controls::{Controls, MENU, SAVE};
use crate::games::royale::rules::{Command, Fighter, Match, MatchSetup, Outcome, Snapshot};
use crate::games::royale::save::{self, ResumeLink, ResumePoint, SavedGame, SavedMatch, Unranked};
use crate::games::royale::view::{View, ending_cue};
use crate::games::{Context, Documents, DrawContext};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::Surface;

pub struct Play {
    rules: Match,
    controls: Controls,
    pub view: View,
    /// As the last step left them, alive or fallen.
    pub player: Fighter,
    pub set_high_score: bool,
    /// Once the match has ended: why it is not on the boards, if it might have been.
    pub unranked: Option<Unranked>,
    link: ResumeLink,
    /// The timer when the player last asked to save.
    saved_at: Option<Ticks>,
}

impl Play {
    pub fn start(setup: MatchSetup, class: Class, seed: u64, ctx: &Context) -> Option<Box<Self>> {
        let link = ResumeLink::new(ctx.is_seed_known().then_some(Unranked::KnownSeed), &ctx.saves);
        Self::new(Match::new(setup, &[class], seed, Brain::new), link)
    }

    pub fn reload(documents: &mut Documents) -> Option<Box<Self>> {
        let rules = documents.get::<SavedGame>().0.as_ref()?.restore()?;
        Self::new(rules, ResumeLink::reloading(documents))
    }

    pub fn resume(point: &ResumePoint) -> Option<Box<Self>> {
        Self::new(point.saved.restore()?, ResumeLink::resuming(point))
    }

    /// None if the match has nobody in its first seat.
    fn new(rules: Match, link: ResumeLink) -> Option<Box<Self>> {
        let player = *rules.snapshot().seated(0)?;
        Some(Box::new(Self {
            view: View::new(rules.arena.clone(), &player, vec!["You".to_owned()]),
            rules,
            controls: Controls::default(),
            player,
            set_high_score: false,
            unranked: None,
            link,
            saved_at: None,
        }))
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.rules.snapshot()
    }

    pub fn score(&self) -> u32 {
        self.snapshot().score(&self.player)
    }

    pub fn is_cheating(&self) -> bool {
        self.player.class == Class::Boss
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.snapshot().outcome(self.player.id)
    }

    /// Saves at most once a tick, however often it is asked.
    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let now = self.snapshot().time_left;
        if !ctx.input.presses(event, SAVE) || self.saved_at.replace(now) == Some(now) {
            return None;
        }
        if self.is_cheating() {
            ctx.notify("Schaub Mode can't be saved");
            ctx.sounds.play("denied");
        } else {
            ctx.saves.replace(SavedGame(Some(SavedMatch::of(&mut self.rules))));
            ctx.confirm_save::<SavedGame>("Match saved", Some("saved"));
            self.link.note_save(&mut ctx.saves);
        }
        None
    }

    pub fn keep(&mut self, documents: &mut Documents) {
        if !self.is_cheating() {
            self.link.keep(&mut self.rules, documents);
        }
    }

    /// Ends the match for good, at its outcome or when it is given up, and enters its score.
    pub fn finish(&mut self, ctx: &mut Context) {
        self.unranked = self.link.finish(&mut ctx.saves);
        self.set_high_score = save::record(&self.rules, &self.player, self.unranked.is_none(), ctx);
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        let (snapshot, camera) = (self.rules.snapshot(), self.view.camera(ctx.for_draw()));
        let tiles = &self.rules.arena.tiles;
        let command = self.controls.command(&ctx.input, camera, &self.player, snapshot, tiles);
        self.step(command, ctx);
        ctx.sounds.play(ending_cue(self.outcome()? == Outcome::Won));
        self.finish(ctx);
        Some(Go::Closing)
    }

    pub fn step(&mut self, command: Command, ctx: &mut Context) {
        self.link.play_on(&mut ctx.saves);
        let events = bot::step(&mut self.rules, &[(self.player.id, command)]);
        let snapshot = self.rules.snapshot();
        self.player = snapshot.fighter(self.player.id).copied().unwrap_or(self.player);
        self.view.tick(snapshot, &events, self.controls.crosshair(), ctx);
    }

    /// Once there is an outcome the match stands still, and only its sparks go on.
    pub fn linger(&mut self, ctx: &mut Context) {
        self.view.tick(self.rules.snapshot(), &[], None, ctx);
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        hud::draw_match(surface, &self.view, self.snapshot());
        let mut hints = self.controls.hints(self.player.class, self.snapshot().options, ctx);
        hints.extend([(ctx.key(SAVE), "Save"), (ctx.key(MENU), "Menu")]);
        hud::draw_keys(surface, hints);
    }
}
