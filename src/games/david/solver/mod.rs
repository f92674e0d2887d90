//! Searches for throws that win a level with room for human error, and writes them as a script.

mod balance;
mod players;
mod sight;
mod throw;
mod trial;

pub use balance::balance;

use self::throw::must_duck;
use self::trial::{PlannedTurn, find};
use super::game::{David, ScreenId};
use super::rules::Round;
use crate::games::SolverRun;
use crate::games::sling::{Effort, ProofGoal, claims, prove};
use crate::input::{Button, CellPos, Key};
use crate::script::{Gesture, HeaderStep, Step};

/// Any one release may be this many ticks late, and the level must still be won.
const SLIPS: &[i32] = &[-2, 2];
const QUICK: Effort = Effort { beam: 1, shots: 5 };
const USUAL: Effort = Effort { beam: 2, shots: 30 };
const THOROUGH: Effort = Effort { beam: 2, shots: 140 };

pub fn solve(header: &[HeaderStep]) -> Result<String, String> {
    let mut run = SolverRun::new(header, David::launch)?;
    if run.game().play().is_some_and(|play| play.daily.is_some()) {
        return raid(run);
    }
    let start = open(&mut run)?;
    // A level whose stars or feats are out of reach, or that allows no slip, still gets a script.
    let wins = prove(&start, |goal| {
        let slips = if matches!(goal, ProofGoal::Feat(_)) { &[] } else { SLIPS };
        let plans = [(slips, USUAL), (slips, THOROUGH), (&[], THOROUGH)];
        let plans = plans.into_iter().take(if slips.is_empty() { 2 } else { 3 });
        plans.into_iter().find_map(|(slips, effort)| find(&start, goal, slips, effort))
    });
    if wins.is_empty() {
        return Err("no throws were found that topple every enemy".to_owned());
    }
    for (index, (turns, round)) in wins.iter().enumerate() {
        if index > 0 {
            run.perform(Step::press(Key::Char('r')));
            open(&mut run)?;
        }
        clear(&mut run, &start, turns);
        run.perform(Step::assert("screen", <&str>::from(ScreenId::EndLevel)));
        claims(round).into_iter().for_each(|step| run.perform(step));
    }
    run.finish()
}

/// A daily's camps, one after another.
fn raid(mut run: SolverRun<David>) -> Result<String, String> {
    run.perform(Step::press(Key::Enter));
    while run.game().play().is_some_and(|play| !play.round.is_over()) {
        let start = open(&mut run)?;
        let win = [QUICK, USUAL, THOROUGH]
            .into_iter()
            .find_map(|effort| find(&start, ProofGoal::Win, &[], effort));
        clear(&mut run, &start, &win.ok_or("no throws were found that beat a camp")?.0);
    }
    run.perform(Step::assert("screen", <&str>::from(ScreenId::EndLevel)));
    run.finish()
}

/// Skips the fly-over, and gives the round as the first rock is loaded.
fn open(run: &mut SolverRun<David>) -> Result<Round, String> {
    run.perform(Step::Gesture(Gesture::Click(Button::Left, CellPos::new(24.0, 11.0))));
    run.perform(Step::Until(<&str>::from(ScreenId::Loaded).into()));
    Ok(run.game().play().ok_or("the level didn't start")?.round.clone())
}

/// Plays `turns` from `start`, and presses Next Level.
fn clear(run: &mut SolverRun<David>, start: &Round, turns: &[PlannedTurn]) {
    let mut round = start.clone();
    for turn in turns {
        idle(run, turn.wait);
        turn.throw.steps().into_iter().for_each(|step| run.perform(step));
        idle(run, turn.play(&mut round, None));
    }
    run.perform(Step::press(Key::Char('n')));
    run.perform(Step::wait(1));
}

fn idle(run: &mut SolverRun<David>, ticks: u32) {
    for _ in 0..ticks {
        if run.game().play().is_some_and(|play| must_duck(&play.round)) {
            run.perform(Step::press(Key::Down));
        }
        run.perform(Step::wait(1));
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/david/replay.rs"]
mod tests;
