//! Finds a script that wins a level, with all its stars and feats, by whole-cell mouse moves at
//! 80x24; and plays as model players do.

mod balance;
mod eye;
mod players;
mod search;
mod trial;

pub use balance::balance;
use glam::FloatExt;

use self::trial::{DRAW_MOVES, PlannedTurn, TICKS_A_MOVE, Trial};
use crate::games::SolverRun;
use crate::games::slimes::controls::{RESTART, SPLIT};
use crate::games::slimes::game::{Screen, ScreenId, SlimeSiege};
use crate::games::slimes::rules::Phase;
use crate::games::sling::rules::Tempo;
use crate::games::sling::{ProofGoal, claims, prove};
use crate::input::{Button, CellPos, Key, MouseAction};
use crate::script::{HeaderStep, LevelChoice, Step};
use crate::time::Ticks;

const NO_WIN: &str = "no five shots that were tried kill every slime";

/// A run that has come to its first shot, and the same on the rules alone.
fn open(header: &[HeaderStep]) -> Result<(SolverRun<SlimeSiege>, Trial), String> {
    let mut run = SolverRun::new(header, SlimeSiege::launch)?;
    if matches!(&run.game().screen, Screen::Play(play) if play.is_waiting()) {
        run.perform(Step::press(Key::Enter));
    }
    let trial = first_shot(&mut run)?;
    Ok((run, trial))
}

fn first_shot(run: &mut SolverRun<SlimeSiege>) -> Result<Trial, String> {
    run.perform(until(ScreenId::Aiming));
    let Screen::Play(play) = &run.game().screen else {
        return Err("the level did not start".into());
    };
    Ok(Trial::new(play.round.clone(), play.camera(run.context().area())))
}

fn until(screen: ScreenId) -> Step {
    Step::Until(<&str>::from(screen).into())
}

/// One try for each win that it takes. The one with all the stars is the last, and the script
/// ends as it is won. A daily's earlier sieges come first.
pub fn solve(header: &[HeaderStep]) -> Result<String, String> {
    let (mut run, mut start) = open(header)?;
    while start.round.level().then.is_some() {
        let turns = search::find(&start, ProofGoal::Win).ok_or(NO_WIN)?.taken;
        turns.iter().for_each(|turn| _ = perform(&mut run, &mut start, turn));
        start = first_shot(&mut run)?;
    }
    let level = start.round.level();
    let find = |goal| search::find(&start, goal).map(|trial| (trial.taken, trial.round));
    // Unless a level has pars or feats of its own making, any win will do.
    let is_built_in =
        header.iter().any(|setup| matches!(setup, HeaderStep::Level(LevelChoice::Number(_))));
    let wins = if is_built_in || !level.feats.is_empty() {
        prove(&start.round, find)
    } else {
        find(ProofGoal::Win).into_iter().collect()
    };
    let is_met = |goal: ProofGoal| wins.iter().any(|(_, round)| goal.is_met(round));
    if !is_met(ProofGoal::Win) {
        return Err(NO_WIN.into());
    }
    if let Some((_, feat)) =
        level.feats.iter().enumerate().find(|&(index, _)| !is_met(ProofGoal::Feat(index)))
    {
        return Err(format!("no shots that were tried earn the feat `{}`", feat.name));
    }
    if is_built_in && !is_met(ProofGoal::AllStars) {
        return Err("no shots that were tried earn the third star".into());
    }

    for (index, (turns, round)) in wins.iter().enumerate().rev() {
        let mut trial = start.clone();
        turns.iter().for_each(|turn| _ = perform(&mut run, &mut trial, turn));
        if !claims(round).is_empty() {
            run.perform(Step::Wait(Tempo::SLOW_MOTION));
            claims(round).into_iter().for_each(|claim| run.perform(claim));
        }
        run.perform(Step::assert("screen", <&str>::from(ScreenId::Won)));
        run.perform(Step::assert("score", round.score().total()));
        if index > 0 {
            run.perform(Step::press(RESTART.default_keys[0]));
            run.perform(until(ScreenId::Aiming));
        }
    }
    run.finish()
}

/// Takes a turn by mouse, and on `trial` too, which tells how long to wait. Gives the time from the
/// release to the turn's end.
fn perform(run: &mut SolverRun<SlimeSiege>, trial: &mut Trial, turn: &PlannedTurn) -> Ticks {
    let (mouth, pointer) = (trial.mouth, turn.aim.pointer);
    run.perform(Step::wait(turn.delay));
    run.perform(Step::mouse(MouseAction::Down(Button::Left), mouth));
    for step in 1..=DRAW_MOVES {
        let between = |from: f32, to: f32| from.lerp(to, step as f32 / DRAW_MOVES as f32);
        let at = CellPos::new(between(mouth.col, pointer.col), between(mouth.row, pointer.row));
        run.perform(Step::mouse(MouseAction::Move, at.whole()));
        run.perform(Step::wait(TICKS_A_MOVE));
    }
    run.perform(Step::mouse(MouseAction::Up(Button::Left), pointer));
    let length = trial.take(turn);
    let mut ticks = length;
    if let Some(flight) = turn.split_after.filter(|&flight| flight < ticks) {
        run.perform(Step::wait(flight));
        run.perform(Step::press(SPLIT.default_keys[0]));
        ticks -= flight;
    }
    let is_won = trial.round.phase() == Phase::Won;
    run.perform(if is_won { until(ScreenId::Won) } else { Step::wait(ticks) });
    Ticks(length)
}
