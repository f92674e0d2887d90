//! What a solver must show of a level: that all its stars, and each of its feats, can be earned.

use super::rules::{FeatStatus, Par, Rated};
use crate::script::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofGoal {
    Win,
    AllStars,
    /// By its place in the level's list.
    Feat(usize),
}

impl ProofGoal {
    pub fn is_met(self, round: &impl Rated) -> bool {
        match self {
            Self::Win => round.is_cleared(),
            Self::AllStars => round.stars() == Par::STARS,
            Self::Feat(index) => round.feats_done().get(index) == Some(&true),
        }
    }

    /// Whether no further shot can meet it, so that a search may stop.
    pub fn is_missed(self, round: &impl Rated) -> bool {
        let Self::Feat(index) = self else { return false };
        round
            .brief()
            .feats
            .get(index)
            .is_none_or(|feat| round.status_of(feat) == FeatStatus::Missed)
    }
}

/// Wins that between them meet every goal that `find` can meet, the stars first; or else any win.
/// `find` gives the shots, and the round as they leave it.
pub fn prove<R: Rated, S>(
    start: &R,
    mut find: impl FnMut(ProofGoal) -> Option<(S, R)>,
) -> Vec<(S, R)> {
    let mut wins: Vec<(S, R)> = Vec::new();
    let feats = (0..start.brief().feats.len()).map(ProofGoal::Feat);
    for goal in [ProofGoal::AllStars].into_iter().chain(feats).chain([ProofGoal::Win]) {
        if !wins.iter().any(|(_, round)| goal.is_met(round)) {
            wins.extend(find(goal));
        }
    }
    wins
}

/// What a script asserts of a won `round`, once its result panel is up.
pub fn claims(round: &impl Rated) -> Vec<Step> {
    let feats = round.feats_done().into_iter().enumerate().filter(|&(_, is_done)| is_done);
    let feats = feats.map(|(nth, _)| Step::assert(&format!("feats.{nth}.done"), true));
    let stars = ProofGoal::AllStars.is_met(round).then(|| Step::assert("stars", Par::STARS));
    stars.into_iter().chain(feats).collect()
}
