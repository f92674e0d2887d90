//! Model players. They choose a shot by [`Eye`], make it with an unsteady hand, and remember what
//! came of it.

use std::collections::BTreeMap;

use super::eye::{Eye, ShotTarget};
use super::trial::{Drag, PlannedTurn, Trial};
use crate::games::slimes::rules::{Phase, Pull};
use crate::games::sling::model::wobble;
use crate::sim::{Random, Stream};
use crate::time::Ticks;

#[derive(Clone, Copy)]
pub struct Proficiency {
    /// How many shots it pictures before each one that it makes.
    ideas: usize,
    /// It misjudges each of them by up to this share.
    misjudgement: f32,
    /// The usual errors of its hand.
    degrees: f32,
    power: f32,
    /// Its timing is off by up to half of this, either way.
    reaction: Ticks,
}

pub const NEWCOMER: Proficiency = Proficiency {
    ideas: 40,
    misjudgement: 0.5,
    degrees: 5.0,
    power: 0.07,
    reaction: Ticks::seconds(0.4),
};
pub const EXPERT: Proficiency = Proficiency {
    ideas: 200,
    misjudgement: 0.15,
    degrees: 1.0,
    power: 0.02,
    reaction: Ticks::seconds(0.2),
};

/// What is left of its trust in a mark after a shot at it came to nothing.
const DISAPPOINTMENT: f32 = 0.85;
/// What is left of its hand's error after each sight of its own path to a mark, and at least.
const CORRECTION: f32 = 0.85;
const STEADIEST: f32 = 0.5;
/// How often it tries again what has worked.
const HABIT: f32 = 0.7;

/// The shots used and the hits still needed, by which it knows where it has been before.
type ShotsAndHits = (u32, u32);

pub struct ModelPlayer {
    skill: Proficiency,
    random: Random,
    /// Shots at each mark, and how many of them in a row did nothing.
    practice: BTreeMap<ShotTarget, (i32, i32)>,
    /// The best shot from each situation, and the hits that it made.
    habits: BTreeMap<ShotsAndHits, (u32, PlannedTurn)>,
}

impl ModelPlayer {
    pub fn new(skill: Proficiency, seed: u64) -> Self {
        let random = Random::new(seed, Stream::Rules);
        Self { skill, random, practice: BTreeMap::new(), habits: BTreeMap::new() }
    }

    /// The try that won, counted from 1, and how it ended; `None` after `patience` tries.
    pub fn play_until_won(&mut self, start: &Trial, patience: u32) -> Option<(u32, Trial)> {
        let mut tries = (1..=patience).map(|count| (count, self.try_once(start.clone())));
        tries.find(|(_, trial)| trial.round.phase() == Phase::Won)
    }

    pub fn try_once(&mut self, mut trial: Trial) -> Trial {
        while trial.is_open() {
            let situation = (trial.round.score().ammo_used, trial.round.hits_needed());
            let Some((idea, mark)) = self.choose(&trial, situation) else { break };
            let (shots, failures) =
                mark.and_then(|mark| self.practice.get(&mark)).copied().unwrap_or_default();
            let turn = self.fumble(idea, &trial, CORRECTION.powi(shots).max(STEADIEST));
            trial.take(&turn);
            let hits = situation.1.saturating_sub(trial.round.hits_needed());
            let failures = if hits > 0 { 0 } else { failures + 1 };
            self.practice.extend(mark.map(|mark| (mark, (shots + 1, failures))));
            if hits > self.habits.get(&situation).map_or(0, |habit| habit.0) {
                self.habits.insert(situation, (hits, turn));
            }
        }
        trial
    }

    fn choose(
        &mut self,
        trial: &Trial,
        situation: ShotsAndHits,
    ) -> Option<(PlannedTurn, Option<ShotTarget>)> {
        let (eye, timings) = (Eye::new(&trial.round), trial.timings());
        let habit = self.habits.get(&situation).filter(|_| self.random.chance(HABIT));
        // It watches for the moment, whichever arc it has in mind.
        let ideas: Vec<_> = match habit {
            Some(&(_, turn)) => {
                timings.iter().map(|&(delay, _)| PlannedTurn { delay, ..turn }).collect()
            }
            None => (0..self.skill.ideas * timings.len().min(3))
                .filter_map(|_| {
                    let &(delay, split_after) = self.random.pick(&timings)?;
                    Some(PlannedTurn { delay, aim: *self.random.pick(&trial.aims)?, split_after })
                })
                .collect(),
        };
        let practice = &self.practice;
        let trust =
            |mark| practice.get(&mark).map_or(1.0, |&(_, failures)| DISAPPOINTMENT.powi(failures));
        let judged = ideas.into_iter().map(|turn| {
            let promise = eye.promise(&turn);
            let worth = promise.worth(trust) * (1.0 + self.random.spread(self.skill.misjudgement));
            (worth, turn, promise.mark())
        });
        judged.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, turn, mark)| (turn, mark))
    }

    /// The turn as its hand makes it, on the nearest whole cell.
    fn fumble(&mut self, idea: PlannedTurn, trial: &Trial, unsteadiness: f32) -> PlannedTurn {
        let Proficiency { degrees, power, reaction, .. } = self.skill;
        let mut error = |usual: f32| wobble(&mut self.random, usual * unsteadiness);
        let (angle, strength) = (idea.aim.pull.angle(), idea.aim.pull.power());
        let made = Pull::aimed(angle + error(degrees).to_radians(), strength + error(power));
        let distance = |aim: &&Drag| aim.pull.offset().distance(made.offset());
        let aim = trial.aims.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let mut mistimed =
            |ticks: u32| (ticks + self.random.whole(0..=reaction.0)).saturating_sub(reaction.0 / 2);
        let (delay, split_after) = (mistimed(idea.delay), idea.split_after.map(mistimed));
        PlannedTurn {
            delay,
            aim: *aim.unwrap_or(&idea.aim),
            split_after: split_after.map(|ticks| ticks.max(1)),
        }
    }
}
