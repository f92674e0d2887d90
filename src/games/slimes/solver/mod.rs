//! Finds a script that wins a level by whole-cell mouse moves at 80x24.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use glam::FloatExt;

use crate::games::SolverRun;
use crate::games::slimes::content::Ammo;
use crate::games::slimes::controls::SPLIT;
use crate::games::slimes::game::{Screen, ScreenId, SlimeSiege};
use crate::games::slimes::rules::{Command, Phase, Pull, Round};
use crate::games::sling::{Attempt, Effort, Rules, Verdict, search};
use crate::gfx::Camera;
use crate::input::{Button, CellPos, MouseAction};
use crate::script::{Setup, Step};
use crate::time::Ticks;

/// Each is tried if the one before finds nothing.
const EFFORTS: [Effort; 2] = [Effort { beam: 2, shots: 160 }, Effort { beam: 5, shots: 900 }];
/// The script draws the sling back in this many moves, so that it can be watched as a demo.
const DRAW_MOVES: u32 = 6;
const TICKS_A_MOVE: u32 = 4;
/// Between turns: long enough for a wide level's camera to come back, and at most.
const CAMERA_RETURN: Ticks = Ticks::seconds(2.5);
const LONGEST_REST: Ticks = Ticks::seconds(4.0);
/// Ticks of delay to try where barriers move, and ticks of flight before a split.
const DELAYS: [u32; 4] = [0, 45, 90, 150];
const SPLITS: [u32; 3] = [10, 24, 40];

#[derive(Clone, Copy)]
struct Turn {
    delay: u32,
    pointer: CellPos,
    split_after: Option<u32>,
}

#[derive(Clone)]
struct Trial {
    round: Round,
    camera: Camera,
}

pub fn solve(header: &[Setup]) -> Result<String, String> {
    let mut run = SolverRun::new(header, SlimeSiege::launch)?;
    run.perform(Step::Until(<&str>::from(ScreenId::Aiming).into()));
    let Screen::Play(play) = &run.game().screen else {
        return Err("the level did not start".into());
    };
    let mut trial = Trial { round: play.round.clone(), camera: play.camera(run.context().area()) };
    let turns = EFFORTS.into_iter().find_map(|effort| search(trial.clone(), effort));

    for turn in turns.ok_or("no five shots that were tried kill every slime")? {
        let mouth = trial.camera.cell_of(trial.round.level().sling).whole();
        run.perform(Step::wait(turn.delay));
        run.perform(Step::mouse(MouseAction::Down(Button::Left), mouth));
        for step in 1..=DRAW_MOVES {
            let between = |from: f32, to: f32| from.lerp(to, step as f32 / DRAW_MOVES as f32);
            let at = CellPos::new(
                between(mouth.col, turn.pointer.col),
                between(mouth.row, turn.pointer.row),
            );
            run.perform(Step::mouse(MouseAction::Move, at.whole()));
            run.perform(Step::wait(TICKS_A_MOVE));
        }
        run.perform(Step::mouse(MouseAction::Up(Button::Left), turn.pointer));
        if let Some(ticks) = turn.split_after {
            run.perform(Step::wait(ticks));
            run.perform(Step::press(SPLIT.default_keys[0]));
        }
        let ticks = trial.take(&turn) - turn.split_after.unwrap_or(0);
        let is_won = trial.round.phase() == Phase::Won;
        run.perform(if is_won {
            Step::Until(<&str>::from(ScreenId::Won).into())
        } else {
            Step::wait(ticks)
        });
    }
    run.perform(Step::assert("screen", <&str>::from(ScreenId::Won)));
    run.perform(Step::assert("score", trial.round.score().total()));
    run.finish()
}

impl Trial {
    fn pull(&self, pointer: CellPos) -> Pull {
        Pull::toward(self.camera.world_at(pointer) - self.round.level().sling)
    }

    /// Plays a turn as its script will, and returns the ticks from the release to the turn's end.
    fn take(&mut self, turn: &Turn) -> u32 {
        for _ in 0..turn.delay + DRAW_MOVES * TICKS_A_MOVE {
            self.round.step(Command::default());
        }
        let pull = self.pull(turn.pointer);
        let least_rest = if self.round.level().is_wide() { CAMERA_RETURN } else { Ticks(1) };
        let (mut ticks, mut rest) = (0, Ticks::ZERO);
        loop {
            let (fire, split) = ((ticks == 0).then_some(pull), turn.split_after == Some(ticks));
            self.round.step(Command { fire, split, ..Command::default() });
            ticks += 1;
            rest += Ticks(u32::from(self.round.phase() == Phase::Aiming));
            let is_rested =
                rest >= least_rest && self.round.siege().is_at_rest() || rest >= LONGEST_REST;
            if (!self.round.is_playing() || is_rested) && Some(ticks) > turn.split_after {
                return ticks;
            }
        }
    }

    /// One cell for each distinct pull worth a try.
    fn pointers(&self) -> Vec<CellPos> {
        let mouth = self.camera.cell_of(self.round.level().sling).whole();
        let bottom = self.camera.viewport().area().bottom();
        let cells = (0..=mouth.col as u16).flat_map(|col| {
            (mouth.row as u16..=bottom).map(move |row| CellPos::new(col.into(), row.into()))
        });
        let mut seen = BTreeSet::new();
        let is_new = |cell: &CellPos| {
            let pull = self.pull(*cell);
            let likeness = (pull.angle().to_degrees() as u32, (pull.power() * 50.0).round() as u32);
            pull.power() > 0.4 && pull.angle().to_degrees() < 85.0 && seen.insert(likeness)
        };
        let mut pointers: Vec<_> = cells.filter(is_new).collect();
        // Of two shots that do the same, the stronger is the better to watch.
        pointers.sort_by_key(|&cell| Reverse((self.pull(cell).power() * 50.0).round() as u32));
        pointers
    }
}

impl Attempt for Trial {
    type Shot = Turn;

    fn shots(&self) -> Vec<Turn> {
        let has_barriers = !self.round.level().barriers.is_empty();
        let delays = if has_barriers { &DELAYS[..] } else { &DELAYS[..1] };
        let splits = match self.round.ammo().next() {
            Some(Ammo::Multi) => SPLITS.map(Some).to_vec(),
            _ => vec![None],
        };
        let timings: Vec<_> = delays
            .iter()
            .flat_map(|&delay| splits.iter().map(move |&split| (delay, split)))
            .collect();
        let pointers = self.pointers();
        // Every aim is tried once, with the timings in turn, before any aim is tried again.
        let passes = (0..timings.len())
            .flat_map(|pass| pointers.iter().zip(timings.iter().cycle().skip(pass)));
        passes
            .map(|(&pointer, &(delay, split_after))| Turn { delay, pointer, split_after })
            .collect()
    }

    fn play(&mut self, turn: &Turn) -> Verdict {
        self.take(turn);
        let hits_needed: f32 = self.round.slimes().map(|slime| slime.health).sum();
        match self.round.phase() {
            Phase::Won => Verdict::Won,
            Phase::Lost => Verdict::Lost,
            _ => Verdict::Open {
                merit: self.round.score().blocks_broken as f32 - 100.0 * hits_needed,
            },
        }
    }
}
