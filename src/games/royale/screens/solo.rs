//! A match against bots and one view of it, whether it is being played or watched again.

use std::hash::Hasher;

use super::hud;
use crate::games::royale::bot::{self, Brain};
use crate::games::royale::rules::{Command, Event, Fighter, Match, MatchStart, Outcome, Snapshot};
use crate::games::royale::view::View;
use crate::games::{DrawContext, Rerun, Sounds};
use crate::ui::Surface;

pub struct SoloMatch {
    pub rules: Match,
    pub view: View,
    /// As the last step left them, alive or fallen.
    pub player: Fighter,
}

impl SoloMatch {
    /// None if the match has nobody in its first seat.
    pub fn of(rules: Match, name: &str) -> Option<Self> {
        let player = *rules.snapshot().seated(0)?;
        Some(Self {
            view: View::new(rules.arena.clone(), &player, vec![name.to_owned()]),
            rules,
            player,
        })
    }

    pub fn start(start: &MatchStart, name: &str) -> Option<Self> {
        Self::of(Match::new(start.setup.clone(), &start.entrants, start.seed, Brain::new), name)
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.rules.snapshot()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.snapshot().outcome(self.player.id)
    }

    /// Steps the rules, and leaves the view to the caller.
    pub fn play(&mut self, command: Command) -> Vec<Event> {
        let events = bot::step(&mut self.rules, &[(self.player.id, command)]);
        self.player = self.snapshot().fighter(self.player.id).copied().unwrap_or(self.player);
        events
    }
}

impl Rerun for SoloMatch {
    type Start = MatchStart;
    type Command = Command;

    fn new(start: &MatchStart, _: DrawContext) -> Option<Self> {
        Self::start(start, "Player")
    }

    fn step(&mut self, command: &Command, sounds: &mut Sounds, ctx: DrawContext) {
        let events = self.play(*command);
        self.view.advance(self.rules.snapshot(), &events, ctx.area(), sounds);
    }

    fn checksum(&self) -> u64 {
        let (now, mut hasher) = (self.snapshot(), fnv::FnvHasher::default());
        hasher.write(&now.score(&self.player).to_le_bytes());
        hasher.write(&serde_json::to_vec(now).unwrap_or_default());
        hasher.finish()
    }

    fn draw(&self, surface: &mut Surface, _: DrawContext) {
        hud::draw_match(surface, &self.view, self.snapshot());
    }
}
