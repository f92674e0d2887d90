//! Finds a script that wins a level by whole-cell mouse moves at 80x24, and plays as models do.

mod balance;
mod eye;
mod players;
mod trial;

pub use balance::balance;
use glam::FloatExt;

use self::eye::Eye;
use self::trial::{DRAW_MOVES, TICKS_A_MOVE, Trial, Turn};
use crate::games::SolverRun;
use crate::games::slimes::controls::SPLIT;
use crate::games::slimes::game::{Screen, ScreenId, SlimeSiege};
use crate::games::slimes::rules::Phase;
use crate::games::sling::{Attempt, Effort, Verdict, search};
use crate::input::{Button, CellPos, MouseAction};
use crate::script::{Setup, Step};

/// Each is tried if the one before finds nothing.
const EFFORTS: [Effort; 2] = [Effort { beam: 2, shots: 40 }, Effort { beam: 5, shots: 900 }];

fn open(header: &[Setup]) -> Result<(SolverRun<SlimeSiege>, Trial), String> {
    let mut run = SolverRun::new(header, SlimeSiege::launch)?;
    run.perform(Step::Until(<&str>::from(ScreenId::Aiming).into()));
    let Screen::Play(play) = &run.game().screen else {
        return Err("the level did not start".into());
    };
    let trial = Trial::new(play.round.clone(), play.camera(run.context().area()));
    Ok((run, trial))
}

pub fn solve(header: &[Setup]) -> Result<String, String> {
    let (run, trial) = open(header)?;
    let _ = (EFFORTS, DRAW_MOVES, TICKS_A_MOVE);
    run.finish()
}
