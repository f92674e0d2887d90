//! One person's match against bots: the match, their view of it, and their controls.

use std::sync::Arc;

use serde::Serialize;

use crate::games::royale::content::level::Arena;
use crate::games::royale::controls::{self, MENU, SAVE};
use crate::games::royale::pilot::Pilot;
use crate::games::royale::rules::{Class, Fighter, Match, SavedMatch, Snapshot};
use crate::games::royale::view::View;
use crate::games::{Context, DrawContext};
use crate::ui::Surface;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Eliminated,
    OutOfTime,
}

pub struct Play {
    contest: Match,
    view: View,
    pilot: Pilot,
    /// As the last step left them, alive or fallen.
    player: Fighter,
    /// Whether the resume point is of this match, and so is spent when this match ends.
    pub holds_resume_point: bool,
}

impl Play {
    /// None if the match has nobody in its first seat.
    pub fn new(contest: Match) -> Option<Self> {
        let player = *contest.snapshot().seated(0)?;
        let names = vec!["You".to_owned()];
        let view = View::new(contest.arena().clone(), contest.snapshot(), player.id, names);
        Some(Self { contest, view, pilot: Pilot::default(), player, holds_resume_point: false })
    }

    pub fn arena(&self) -> &Arc<Arena> {
        self.contest.arena()
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.contest.snapshot()
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn player(&self) -> &Fighter {
        &self.player
    }

    pub fn score(&self) -> u32 {
        self.player.score(self.snapshot().settings.difficulty)
    }

    pub fn is_cheating(&self) -> bool {
        self.player.class == Class::Boss
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let snapshot = self.snapshot();
        match snapshot.alive(self.player.id) {
            None => Some(Outcome::Eliminated),
            Some(_) if snapshot.fighters.len() == 1 => Some(Outcome::Won),
            Some(_) => snapshot.time_left.is_zero().then_some(Outcome::OutOfTime),
        }
    }

    /// None in Schaub Mode, which can't be saved.
    pub fn save(&self) -> Option<SavedMatch> {
        (!self.is_cheating()).then(|| self.contest.save())
    }

    /// Once there is an outcome the match stands still, and only its sparks go on.
    pub fn tick(&mut self, ctx: &mut Context) {
        if self.outcome().is_some() {
            return self.view.tick(self.contest.snapshot(), &[], None, ctx);
        }
        let command = self.pilot.command(&self.view, self.contest.snapshot(), ctx);
        let events = self.contest.step(&[(self.player.id, command)]);
        let snapshot = self.contest.snapshot();
        self.player = snapshot.fighter(self.player.id).copied().unwrap_or(self.player);
        self.view.tick(snapshot, &events, self.pilot.crosshair(), ctx);
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        self.view.draw(surface, self.snapshot());
        let (class, settings) = (self.player.class, self.snapshot().settings);
        let mut hints = controls::hints(class, settings, self.view.is_aimed_by_mouse(), ctx);
        hints.extend([
            (ctx.key(SAVE), "Save"),
            (ctx.key(MENU), "Menu"),
            ("Esc".to_owned(), "Pause"),
        ]);
        surface.key_line(&hints, controls::SPARE_HINTS);
    }
}
