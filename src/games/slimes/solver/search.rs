//! Looks for the shots that meet a goal: a win, all the stars, or a feat.

use super::eye::Eye;
use super::players::{EXPERT, ModelPlayer, NEWCOMER};
use super::trial::{PlannedTurn, Trial};
use crate::games::slimes::content::Piece;
use crate::games::slimes::rules::Score;
use crate::games::sling::{Effort, ProofGoal, Rated, Rules, SearchNode, SearchVerdict, search};

const QUICK: Effort = Effort { beam: 2, shots: 24 };
const THOROUGH: Effort = Effort { beam: 4, shots: 400 };
/// The model players stumble on what a search by merit passes over.
const MODEL_TRIES: u64 = 60;

#[derive(Clone)]
struct Candidate {
    trial: Trial,
    goal: ProofGoal,
}

/// A trial that has met `goal`.
pub fn find(start: &Trial, goal: ProofGoal) -> Option<Trial> {
    let by_search = |effort| {
        let mut trial = start.clone();
        for turn in search(Candidate { trial: start.clone(), goal }, effort)? {
            trial.take(&turn);
        }
        Some(trial)
    };
    let by_play =
        || model_tries(start).find(|trial| trial.round.is_taken() && goal.is_met(&trial.round));
    by_search(QUICK).or_else(by_play).or_else(|| by_search(THOROUGH))
}

fn model_tries(start: &Trial) -> impl Iterator<Item = Trial> {
    let mut players = [EXPERT, NEWCOMER].map(|skill| ModelPlayer::new(skill, 0));
    (0..MODEL_TRIES).map(move |count| {
        if count % 12 == 0 {
            players = [EXPERT, NEWCOMER].map(|skill| ModelPlayer::new(skill, count));
        }
        players[count as usize % 2].try_once(start.clone())
    })
}

impl Candidate {
    fn is_missed(&self) -> bool {
        let round = &self.trial.round;
        let blocks = round.siege().things().filter(|thing| thing.kind == Piece::Block).count();
        let most = round.score().total()
            + Score::KILL * round.hits_needed()
            + Score::BLOCK * blocks as u32;
        let [.., top] = round.level().par.0;
        let is_short = self.goal == ProofGoal::AllStars && most - Score::SHOT < top;
        is_short || self.goal.is_missed(round) || !self.trial.is_open()
    }

    /// How far a feat that asks for at least so many has got.
    fn progress(&self) -> u32 {
        let (round, ProofGoal::Feat(index)) = (&self.trial.round, self.goal) else { return 0 };
        let feat = round.level().feats.get(index);
        feat.map_or(0, |feat| round.count(feat.count).min(feat.least.unwrap_or(0)))
    }
}

impl SearchNode for Candidate {
    type Shot = PlannedTurn;

    /// The best moment for each aim, by eye, before any aim comes again.
    fn shots(&self) -> Vec<PlannedTurn> {
        let (eye, timings) = (Eye::new(&self.trial.round), self.trial.timings());
        let mut ranked = Vec::new();
        for &aim in self.trial.aims.iter() {
            let turns =
                timings.iter().map(|&(delay, split_after)| PlannedTurn { delay, aim, split_after });
            let mut turns: Vec<_> =
                turns.map(|turn| (eye.promise(&turn).worth(|_| 1.0), turn)).collect();
            turns.sort_by(|a, b| b.0.total_cmp(&a.0));
            ranked.extend(turns.into_iter().enumerate());
        }
        ranked.sort_by(|(a, (a_worth, _)), (b, (b_worth, _))| {
            a.cmp(b).then(b_worth.total_cmp(a_worth))
        });
        ranked.into_iter().map(|(_, (_, turn))| turn).collect()
    }

    fn play(&mut self, turn: &PlannedTurn) -> SearchVerdict {
        self.trial.take(turn);
        let round = &self.trial.round;
        if round.is_taken() && self.goal.is_met(round) {
            return SearchVerdict::Won;
        }
        if self.is_missed() {
            return SearchVerdict::Lost;
        }
        let hits = self.progress() as f32 * 1.2 - round.hits_needed() as f32;
        SearchVerdict::Open { merit: round.score().blocks_broken as f32 + 100.0 * hits }
    }
}
