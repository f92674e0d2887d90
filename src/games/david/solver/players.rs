//! The model players. They see what the screen shows, and make the commands that a hand makes.

use std::sync::Arc;

use super::sight::Sight;
use super::throw::{Throw, follow_through, idle, must_duck};
use super::trial::resistance;
use crate::games::david::content::{Act, Level, TUNING};
use crate::games::david::rules::{Command, Giant, Grip, Phase, Round, WhirlState};
use crate::games::sling::model::wobble;
use crate::games::sling::{Rated, Rules};
use crate::sim::{Id, Random, Stream};
use crate::time::{DT, Ticks};

const POWERS: [f32; 11] = [0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.76, 0.82, 0.88, 0.94, 1.0];
/// In degrees: the first, the step, and how many.
const AIMS: (f32, f32, usize) = (-17.0, 2.5, 32);
/// The errors of a player of looseness 1, in degrees and in power, with 0.4 s of guide.
const AIM_ERROR: f32 = 5.5;
const POWER_ERROR: f32 = 0.07;
/// The stone's aim as the player decides whether to throw on this turn of the whirl.
const DECIDING_AIM: f32 = 1.9;
/// From then until the stone arrives, roughly.
const LEAD: f32 = 1.3;
/// So many turns of the whirl may be let pass, waiting for a better chance.
const PATIENCE: u32 = 5;
/// The game offers its hint after so many failures.
const FAILURES_FOR_A_HINT: u32 = 3;

#[derive(Clone, Copy)]
pub struct Proficiency {
    /// In seconds.
    reaction: f32,
    looseness: f32,
}

pub const NEWCOMER: Proficiency = Proficiency { reaction: 0.4, looseness: 1.0 };
pub const EXPERT: Proficiency = Proficiency { reaction: 0.2, looseness: 0.35 };

/// A throw that was made, who stood then, and whether it did any good.
struct Memory {
    standing: Vec<Id>,
    swing: WhirlState,
    has_worked: bool,
}

pub struct Aimer {
    skill: Proficiency,
    start: Round,
    ground: Sight,
    memories: Vec<Memory>,
    failures: u32,
    random: Random,
}

/// A round at the moment that its first rock is loaded.
pub fn loaded(level: Arc<Level>) -> Round {
    let mut round = Round::new(level, 0);
    while round.phase() != Phase::Loaded {
        round.step(Command { skip_fly_over: true, ..Command::default() });
    }
    round
}

fn is_decided(round: &Round) -> bool {
    round.is_cleared() || round.phase() != Phase::Loaded || round.dead_end().is_some()
}

/// Whether the throws that `next` gives win, from a player who never ducks.
pub fn wins_blindly(start: &Round, gives_up: bool, mut next: impl FnMut() -> Throw) -> bool {
    let mut round = start.clone();
    while !is_decided(&round) {
        let score = round.score();
        next().play(&mut round, 0);
        follow_through(&mut round, false);
        if gives_up && round.score() == score {
            break;
        }
    }
    round.is_cleared()
}

impl Aimer {
    pub fn new(skill: Proficiency, start: &Round, seed: u64) -> Self {
        let (ground, random) = (Sight::of_ground(start.level()), Random::new(seed, Stream::Rules));
        Self { skill, start: start.clone(), ground, memories: Vec::new(), failures: 0, random }
    }

    /// One try, to its end or to the fall of the last enemy.
    pub fn try_once(&mut self) -> Round {
        let mut round = self.start.clone();
        if self.failures >= FAILURES_FOR_A_HINT {
            self.ground.mark = round.level().tip.as_ref().and_then(|tip| tip.at);
        }
        while !is_decided(&round) {
            let (standing, before) = (standing(&round), resistance(&round));
            let thrown = self.throw(&mut round);
            let ducks = self.random.chance(1.0 - self.skill.reaction / 2.0);
            follow_through(&mut round, ducks);
            let has_worked = resistance(&round) < before && round.dead_end().is_none();
            let memory = thrown.filter(|_| round.range().is_none());
            self.memories.extend(memory.map(|swing| Memory { standing, swing, has_worked }));
        }
        self.failures += u32::from(!round.is_cleared());
        round
    }

    /// Whirls and lets go, unless a spear or the end of the round comes first.
    fn throw(&mut self, round: &mut Round) -> Option<WhirlState> {
        let (plan, hope) = self.choose(round, &POWERS, None);
        let looseness = self.skill.looseness / (0.6 + round.level().guide);
        let power = plan.power() + wobble(&mut self.random, POWER_ERROR * looseness);
        let least = TUNING.whirl.least_spin / TUNING.whirl.most_spin;
        let energy = power.clamp(least + 0.02, 1.05).powi(2);
        let (mut release, mut turns) = (None, 0);
        loop {
            let before = round.whirl().now();
            if must_duck(round) && release.is_none() {
                (0..Ticks::seconds(self.skill.reaction).0).for_each(|_| idle(round, false));
                return None;
            }
            if release.is_some_and(|aim| before.aim <= aim) {
                round.step(Command { grip: Grip::LetGo(Ticks::ZERO), ..Command::default() });
                return Some(before);
            }
            // The hand speeds up or eases off by the gauge.
            let lack = energy - before.power().powi(2);
            let travel = (energy + 0.03 + 2.0 * lack).clamp(0.0, 1.6) * TUNING.whirl.full_pace * DT;
            round.step(Command { grip: Grip::Held(travel), ..Command::default() });
            if round.phase() != Phase::Spinning {
                return None;
            }
            let is_steady = lack < 0.04 || before.power() > 0.98;
            if is_steady && before.aim > DECIDING_AIM && round.whirl().now().aim <= DECIDING_AIM {
                turns += 1;
                let lead =
                    Ticks::seconds(LEAD + wobble(&mut self.random, self.skill.reaction / 2.0));
                let (swing, worth) = self.choose(round, &[plan.power()], Some(lead));
                if worth >= 0.7 * hope || turns >= PATIENCE {
                    release = Some(
                        swing.aim + wobble(&mut self.random, AIM_ERROR * looseness).to_radians(),
                    );
                }
            }
        }
    }

    /// The throw among `powers` that looks best with its neighbours, and how good.
    fn choose(&self, round: &Round, powers: &[f32], lead: Option<Ticks>) -> (WhirlState, f32) {
        let (mut sight, giant) = (self.ground.with(round, lead), round.camp().giant);
        let is_guarded = giant.zip(lead).is_some_and(|(giant, lead)| giant.guards_after(lead));
        let is_last_phase = |giant: Giant| giant.wounds_left() == 1 && giant.act() != Act::Stagger;
        sight.wants_shins = giant.is_some_and(is_last_phase) && round.rocks().len() > 1;
        let standing = standing(round);
        let memories: Vec<_> = self.memories.iter().filter(|it| it.standing == standing).collect();
        let swing = |power: f32, step: usize| WhirlState {
            aim: (AIMS.0 + AIMS.1 * step as f32).to_radians(),
            spin: power * TUNING.whirl.most_spin,
        };
        let worth = |swing: WhirlState| {
            if is_guarded && !sight.wants_shins || giant.is_some_and(|giant| giant.expects(swing)) {
                return 0.0;
            }
            sight.worth(swing)
                + memories.iter().map(|it| it.lesson_for(swing)).sum::<f32>().clamp(-0.6, 0.8)
        };
        let rows: Vec<Vec<_>> = powers
            .iter()
            .map(|&power| (0..AIMS.2).map(|step| worth(swing(power, step))).collect())
            .collect();
        let around = |row: usize, step: usize| {
            let near = rows.iter().take(row + 2).skip(row.saturating_sub(1));
            let cells = near.flat_map(|row| row.iter().take(step + 3).skip(step.saturating_sub(2)));
            (cells.clone().sum::<f32>() / cells.count() as f32 * 3.0 + rows[row][step]) / 4.0
        };
        let cells = (0..powers.len()).flat_map(|row| (0..AIMS.2).map(move |step| (row, step)));
        let rated = cells.map(|(row, step)| (swing(powers[row], step), around(row, step)));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((swing(1.0, 0), 0.0))
    }
}

impl Memory {
    /// What it adds to the worth of a throw like it.
    fn lesson_for(&self, swing: WhirlState) -> f32 {
        let aim = (self.swing.aim - swing.aim).to_degrees() / 6.0;
        let power = (self.swing.power() - swing.power()) / 0.1;
        (1.0 - aim * aim - power * power).max(0.0) * if self.has_worked { 0.5 } else { -0.2 }
    }
}

fn standing(round: &Round) -> Vec<Id> {
    round.camp().enemies().map(|enemy| enemy.id).collect()
}
