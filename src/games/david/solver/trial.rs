//! A camp part-way through, as the search for its winning throws sees it.

use std::rc::Rc;

use super::sight::Sight;
use super::throw::{THROWS, Throw, follow_through, idle};
use crate::games::david::content::{Act, Count, TUNING};
use crate::games::david::rules::{Award, Round, WhirlState, rock_bonus};
use crate::games::sling::{Effort, ProofGoal, Rated, Rules, SearchNode, SearchVerdict, search};
use crate::time::Ticks;

/// Where something moves to a rhythm, a throw may wait for so many steps of so many ticks.
const WAITS: (u32, u32) = (15, 30);
/// About how long a stone takes to reach a camp.
const FLIGHT: Ticks = Ticks::seconds(0.5);

#[derive(Clone, Copy, Debug)]
pub struct PlannedTurn {
    pub wait: u32,
    pub throw: Throw,
}

impl PlannedTurn {
    /// Plays it with a release that is `late`, and gives the ticks that its follow-through took.
    /// A slipped turn is told how many those are to be, as its script would be.
    pub fn play(self, round: &mut Round, slip: Option<(i32, u32)>) -> u32 {
        (0..self.wait).for_each(|_| idle(round, true));
        self.throw.play(round, slip.map_or(0, |(late, _)| late));
        let Some((late, ticks)) = slip else { return follow_through(round, true) };
        (0..ticks.saturating_add_signed(-late)).for_each(|_| idle(round, true));
        ticks
    }
}

#[derive(Clone)]
struct Trial {
    round: Round,
    ground: Rc<Sight>,
    /// The same round as it would be had one release slipped.
    slipped: Vec<Round>,
    slips: &'static [i32],
    goal: ProofGoal,
}

/// Turns that meet `goal` and still win if any one release is late by any of `slips`, and the
/// round as they leave it.
pub fn find(
    start: &Round,
    goal: ProofGoal,
    slips: &'static [i32],
    effort: Effort,
) -> Option<(Vec<PlannedTurn>, Round)> {
    let mut ground = Sight::of_ground(start.level());
    ground.mark = start.level().tip.as_ref().and_then(|tip| tip.at);
    let trial =
        Trial { round: start.clone(), ground: Rc::new(ground), slipped: Vec::new(), slips, goal };
    let (turns, mut round) = (search(trial, effort)?, start.clone());
    for turn in &turns {
        turn.play(&mut round, None);
    }
    Some((turns, round))
}

impl SearchNode for Trial {
    type Shot = PlannedTurn;

    /// Those that look best first.
    fn shots(&self) -> Vec<PlannedTurn> {
        let (mut later, mut rated) = (self.round.clone(), Vec::new());
        let has_rhythm = later.camp().giant.is_some()
            || later.level().fixtures.iter().any(|it| !it.path.is_empty());
        for wait in (0..if has_rhythm { WAITS.0 } else { 1 }).map(|step| step * WAITS.1) {
            (0..wait.min(WAITS.1)).for_each(|_| idle(&mut later, true));
            if later.is_ducking() {
                continue;
            }
            let giant = later.camp().giant;
            // Throws of about one length share a look ahead.
            let stretch = |throw: Throw| if has_rhythm { throw.length().frame(15) } else { 0 };
            for throws in THROWS.chunk_by(|a, b| stretch(a.0) == stretch(b.0)) {
                let lead = throws[0].0.length() + FLIGHT;
                let mut sight = self.ground.with(&later, has_rhythm.then_some(lead));
                sight.wants_shins = giant
                    .is_some_and(|giant| giant.guards_after(lead) || self.wants(Count::Staggers));
                let rate = |&(throw, swing): &(Throw, WhirlState)| {
                    (
                        self.promise(&sight, swing) - wait as f32 / 8000.0,
                        PlannedTurn { wait, throw },
                    )
                };
                rated.extend(throws.iter().map(rate));
            }
        }
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        rated.into_iter().map(|(_, turn)| turn).collect()
    }

    fn play(&mut self, turn: &PlannedTurn) -> SearchVerdict {
        let before = self.round.clone();
        let ticks = turn.play(&mut self.round, None);
        let round = &self.round;
        let is_met = self.goal.is_met(round);
        let is_last_rock =
            self.feat_limit(Count::Rocks).is_some_and(|most| round.count(Count::Rocks) >= most);
        let is_idle = round.score() == before.score() && resistance(round) >= resistance(&before);
        let is_hopeless = round.is_over() || round.rocks().is_empty() || round.dead_end().is_some();
        if is_idle
            || !is_met
                && (is_hopeless
                    || is_last_rock
                    || self.goal.is_missed(round)
                    || self.is_out_of_stars())
        {
            return SearchVerdict::Lost;
        }
        let earlier = std::mem::take(&mut self.slipped).into_iter().map(|round| (round, 0));
        for (mut slipped, late) in
            self.slips.iter().map(|&late| (before.clone(), late)).chain(earlier)
        {
            turn.play(&mut slipped, Some((late, ticks)));
            if slipped.camp().enemies().count() > round.camp().enemies().count()
                || slipped.dead_end().is_some()
            {
                return SearchVerdict::Lost;
            }
            self.slipped.push(slipped);
        }
        if is_met {
            return SearchVerdict::Won;
        }
        let progress = self
            .feat()
            .filter(|&(_, least)| least > 0)
            .map(|(what, least)| round.count(what).min(least));
        SearchVerdict::Open {
            merit: round.score() as f32 / 20_000.0 - resistance(round)
                + 3.0 * progress.unwrap_or(0) as f32,
        }
    }
}

impl Trial {
    /// What the goal counts, and the least that it asks for.
    fn feat(&self) -> Option<(Count, u32)> {
        let ProofGoal::Feat(index) = self.goal else { return None };
        self.round.level().feats.get(index).map(|feat| (feat.count, feat.least.unwrap_or(0)))
    }

    fn feat_limit(&self, count: Count) -> Option<u32> {
        let ProofGoal::Feat(index) = self.goal else { return None };
        self.round.level().feats.get(index).filter(|feat| feat.count == count)?.most
    }

    fn wants(&self, count: Count) -> bool {
        self.feat().is_some_and(|(what, least)| what == count && self.round.count(what) < least)
    }

    /// A throw is better if its neighbours are good too, and if it is of the kind that a feat wants.
    fn promise(&self, sight: &Sight, swing: WhirlState) -> f32 {
        let near = [-0.04, 0.0, 0.04]
            .map(|turn| sight.worth(WhirlState { aim: swing.aim + turn, ..swing }));
        let is_wanted = self.wants(Count::Lobs) && swing.aim.to_degrees() >= TUNING.lob
            || self.wants(Count::Soft) && swing.power() <= TUNING.soft;
        let is_expected = self.round.camp().giant.is_some_and(|giant| giant.expects(swing));
        near.iter().sum::<f32>() / 3.0 + 0.6 * f32::from(is_wanted) - f32::from(is_expected)
            + swing.power() / 20.0
    }

    /// Whether the rock that another throw would cost is more than the camp has left to pay.
    fn is_out_of_stars(&self) -> bool {
        let (round, [.., top]) = (&self.round, self.round.level().par.0);
        let left: u32 = round.siege().things().map(|thing| Award::most_for(&thing)).sum();
        let cost = rock_bonus(round.rocks().len().saturating_sub(1));
        self.goal == ProofGoal::AllStars && round.closing_score() + left < top.saturating_add(cost)
    }
}

/// How much enemy is left. A staggered Goliath is half way to his next wound.
pub fn resistance(round: &Round) -> f32 {
    let giant = round.camp().giant.map_or(0.0, |giant| {
        2.0 * giant.wounds_left() as f32 - f32::from(giant.act() == Act::Stagger)
    });
    giant + round.camp().enemies().map(|enemy| 2.0 - enemy.wear).sum::<f32>()
}
