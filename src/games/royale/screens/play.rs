//! One person's match against bots: the rules, their controls, and their view.

use super::{Go, hud};
use crate::games::royale::bot::{self, Brain};
use crate::games::royale::content::Class;
use crate::games::royale::controls::{Controls, MENU, SAVE};
use crate::games::royale::rules::{Command, Fighter, Match, MatchSetup, Outcome, Snapshot};
use crate::games::royale::save::{self, ResumePoint, SavedGame, SavedMatch};
use crate::games::royale::view::{View, ending_cue};
use crate::games::{Context, Documents, DrawContext};
use crate::input::InputEvent;
use crate::ui::Surface;

pub struct Play {
    rules: Match,
    controls: Controls,
    pub view: View,
    /// As the last step left them, alive or fallen.
    pub player: Fighter,
    pub set_high_score: bool,
    /// Whether the resume point is of this match, and so is spent when this match ends.
    holds_resume_point: bool,
}

impl Play {
    pub fn start(setup: MatchSetup, class: Class, seed: u64) -> Option<Box<Self>> {
        Self::new(Match::new(setup, &[class], seed, Brain::new), false)
    }

    pub fn restore(saved: &SavedMatch, is_resume_point: bool) -> Option<Box<Self>> {
        Self::new(saved.restore()?, is_resume_point)
    }

    /// None if the match has nobody in its first seat.
    fn new(rules: Match, holds_resume_point: bool) -> Option<Box<Self>> {
        let (player, controls) = (*rules.snapshot().seated(0)?, Controls::default());
        let view = View::new(rules.arena.clone(), &player, vec!["You".to_owned()]);
        Some(Box::new(Self {
            rules,
            controls,
            view,
            player,
            set_high_score: false,
            holds_resume_point,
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

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        if ctx.input.presses(event, SAVE) && self.is_cheating() {
            ctx.notify("Schaub Mode can't be saved");
            ctx.sounds.play("denied");
        } else if ctx.input.presses(event, SAVE) {
            ctx.saves.replace(SavedGame(Some(SavedMatch::of(&mut self.rules))));
            ctx.confirm_save::<SavedGame>("Match saved", Some("saved"));
        }
        None
    }

    pub fn keep(&mut self, documents: &mut Documents) {
        if self.outcome().is_none() && !self.is_cheating() {
            documents.replace(ResumePoint(Some(SavedMatch::of(&mut self.rules))));
            self.holds_resume_point = true;
        }
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        let (snapshot, camera) = (self.rules.snapshot(), self.view.camera(ctx.for_draw()));
        let tiles = &self.rules.arena.tiles;
        let command = self.controls.command(&ctx.input, camera, &self.player, snapshot, tiles);
        self.step(command, ctx);
        ctx.sounds.play(ending_cue(self.outcome()? == Outcome::Won));
        if self.holds_resume_point {
            ctx.saves.replace(ResumePoint(None));
        }
        self.set_high_score = save::record(&self.rules, &self.player, ctx);
        Some(Go::Closing)
    }

    pub fn step(&mut self, command: Command, ctx: &mut Context) {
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
