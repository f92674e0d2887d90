//! A run of the circuit, and how each match moves it on.

use serde::{Deserialize, Serialize};

use super::resume::Unranked;
use super::saved_match::SavedMatch;
use crate::games::Documents;
use crate::games::royale::content::{Arena, CIRCUIT, CircuitRound, Class, Perk, Perks};
use crate::games::royale::rules::{Entrant, MatchOptions, MatchSetup, MatchStart};
use crate::sim::{Random, Stream};
use crate::store::{Document, Repairs};

const OFFERED: usize = 3;

/// The latest run, which stays when it is over, until another begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedCircuit(pub Option<CircuitRun>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CircuitRun {
    seed: u64,
    pub class: Class,
    /// Rounds won, which is also the index of the next.
    pub won: u32,
    pub lives: u32,
    pub score: u32,
    pub perks: Perks,
    pub is_owed_perk: bool,
    pub unranked: Option<Unranked>,
    /// Whether play has gone on past what is kept here. If so, going on from here plays it twice.
    pub is_in_play: bool,
    /// The next round's match, if it was left midway.
    pub unfinished: Option<SavedMatch>,
}

impl Document for SavedCircuit {
    const NAME: &'static str = "royale-circuit";
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        let Some(run) = &mut self.0 else { return };
        repairs.clamp("the circuit's wins", &mut run.won, 0..=CIRCUIT.rounds.len() as u32);
        repairs.clamp("the circuit's lives", &mut run.lives, 0..=CIRCUIT.lives);
        if !Class::FAIR.contains(&run.class) {
            repairs.note(format!("the circuit's class became {}", Class::default()));
            run.class = Class::default();
        }
        run.unfinished.take_if(|saved| !saved.repair(repairs));
    }
}

impl CircuitRun {
    pub fn new(seed: u64, class: Class, unranked: Option<Unranked>) -> Self {
        Self {
            seed,
            class,
            won: 0,
            lives: CIRCUIT.lives,
            score: 0,
            perks: Perks::default(),
            is_owed_perk: false,
            unranked,
            is_in_play: false,
            unfinished: None,
        }
    }

    pub fn is_won(&self) -> bool {
        self.won as usize >= CIRCUIT.rounds.len()
    }

    /// None once the run is over.
    pub fn next_round(&self) -> Option<&'static CircuitRound> {
        CIRCUIT.rounds.get(self.won as usize).filter(|_| self.lives > 0)
    }

    pub fn next_match(&self) -> Option<MatchStart> {
        let round = self.next_round()?;
        let (bots, twists) = (Some(round.bots), [round.twist].into_iter().collect());
        let options = MatchOptions { bots, twists, ..MatchOptions::default() };
        let player = Entrant { perks: self.perks, ..self.class.into() };
        let rival =
            Entrant { perks: round.perks, persona: Some(round.rival), ..round.class.into() };
        let setup = MatchSetup { arena: Arena::builtin(round.map)?, options };
        Some(MatchStart { setup, entrants: vec![player, rival], seed: self.dice().seed() })
    }

    /// The perks to choose from, if one is owed. Leaving and coming back deals the same.
    pub fn offer(&self) -> Vec<Perk> {
        let is_new = |perk: &Perk| !perk.name.is_empty() && !self.perks.has(*perk);
        let is_owed = self.is_owed_perk && self.next_round().is_some();
        let mut perks: Vec<_> = Perk::all().filter(is_new).filter(|_| is_owed).collect();
        self.dice().shuffle(&mut perks);
        perks.truncate(OFFERED);
        perks
    }

    pub fn take(&mut self, perk: Perk) {
        if self.offer().contains(&perk) {
            (self.perks, self.is_owed_perk) = (self.perks.with([perk]), false);
        }
    }

    /// A loss costs a life, and the round is played again.
    pub fn settle(&mut self, has_won: bool, score: u32) {
        (self.is_owed_perk, self.is_in_play, self.unfinished) = (true, false, None);
        if !has_won {
            self.lives = self.lives.saturating_sub(1);
            return;
        }
        self.won += 1;
        let bonus = if self.is_won() { self.lives * CIRCUIT.life_bonus } else { 0 };
        self.score = self.score.saturating_add(score + CIRCUIT.round_bonus + bonus);
    }

    /// Makes `change` to the saved run, unless another window has moved it on from this point.
    pub fn update(
        &self,
        documents: &mut Documents,
        change: impl Fn(&mut Self) + Send + Sync + 'static,
    ) {
        let point = self.point();
        documents.update(move |saved: &mut SavedCircuit| {
            saved.0.iter_mut().filter(|run| run.point() == point).for_each(&change);
        });
    }

    fn point(&self) -> (u64, u32, u32) {
        (self.seed, self.won, self.lives)
    }

    /// Fresh for each try at each round.
    fn dice(&self) -> Random {
        let (seed, won, lives) = self.point();
        Random::new(seed ^ (u64::from(won) << 40 | u64::from(lives) << 32), Stream::Rules)
    }
}
