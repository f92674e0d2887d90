//! A player of the game. It sees the whole world and thinks ahead, but acts only by keys.
//! It writes each region's winning script, and in tests it plays from New Game to the ending.

mod balance;
#[cfg(test)]
#[path = "../../../../tests/unit/semoga/solver/challenges.rs"]
mod challenge_tests;
mod completion;
mod fighter;
mod habit;
mod journey;
mod long_runs;
mod planner;
mod pursuit;
#[cfg(test)]
#[path = "../../../../tests/unit/semoga/solver.rs"]
mod tests;
mod town;
mod way;

use std::sync::Arc;

use glam::IVec2;

pub use self::balance::balance;
use self::habit::Objective;
use super::controls::{ATTACK, DODGE, MOVES, POTION, POUND, SKILL, USE};
use super::game::{Screen, Semoga};
use super::rules::components::Rescue;
use super::rules::{Command, Duel, Outcome, World};

use crate::games::SolverRun;
use crate::input::Key;
use crate::script::{HeaderStep, Step};
use crate::sim::platform::{KeyPresser, KeyStep};
use crate::time::Ticks;

/// It gives up on any one walk or fight after this long.
const PATIENCE: Ticks = Ticks::seconds(400.0);

pub fn solve(header: &[HeaderStep]) -> Result<String, String> {
    let mut solver = Solver::new(header)?;
    if solver.world().attempt.is_some() {
        solver.win_challenge()?;
        return solver.run.finish();
    }
    let has_boss = solver.world().duel != Duel::Won;
    if has_boss {
        solver.beat_boss()?;
    } else {
        solver.leave()?;
    }
    let world = solver.world();
    let (materials, region) = (world.progress.hero.materials(), world.region.file_stem.clone());
    solver.run.perform(Step::assert("region", region));
    solver.run.perform(Step::assert("materials", materials));
    solver.run.finish()
}

struct Solver {
    run: SolverRun<Semoga>,
    presser: KeyPresser,
    stance: town::Leaning,
    /// To its own falls and stalls.
    time_lost: Ticks,
}

impl Solver {
    fn new(header: &[HeaderStep]) -> Result<Self, String> {
        let run = SolverRun::new(header, Semoga::launch)?;
        Ok(Self {
            presser: KeyPresser::new(run.context().input.scheme(), MOVES),
            run,
            stance: town::Leaning::default(),
            time_lost: Ticks::ZERO,
        })
    }

    fn world(&self) -> &World {
        &self.run.game().play.world
    }

    fn screen(&self) -> &Screen {
        &self.run.game().screen
    }

    fn win_challenge(&mut self) -> Result<(), String> {
        let is_over = |world: &World| world.attempt.is_none_or(|it| it.outcome != Outcome::Open);
        self.tap(Key::Enter);
        if self.world().region.arena.is_none() {
            self.leave()?;
        }
        let start = self.world().hero_body().tile();
        self.pursue(Objective::Clear(start), is_over)?;
        let is_won = self.world().attempt.is_some_and(|it| it.outcome == Outcome::Won);
        self.run.perform(Step::assert("screen", "results"));
        is_won
            .then_some(())
            .ok_or_else(|| format!("the player lost in {}", self.world().region.name))
    }

    fn beat_boss(&mut self) -> Result<(), String> {
        let arena = self.world().region.arena.ok_or("there is no arena")?;
        let middle = IVec2::new(arena.middle() as i32, arena.floor as i32);
        self.pursue(Objective::Clear(middle), |world| world.duel == Duel::Won)
    }

    /// By the far door, or by the end of the voyage.
    fn leave(&mut self) -> Result<(), String> {
        let region = self.world().region.clone();
        match region.far_door() {
            Some(door) => self.use_thing(door),
            None => self.pursue(Objective::Clear(region.layout.start), |it| {
                !Arc::ptr_eq(&it.region, &region)
            }),
        }
    }

    fn use_thing(&mut self, tile: IVec2) -> Result<(), String> {
        self.pursue(Objective::Reach(tile), |world| pursuit::stands_by(world, tile))?;
        self.tap(USE.default_keys[0]);
        Ok(())
    }

    fn act(&mut self, command: Command) {
        if !self.world().hero::<Rescue>().winded.is_zero() {
            self.let_go();
            return self.run.perform(Step::wait(1));
        }
        let buttons = [
            (command.dodge, DODGE),
            (command.pound, POUND),
            (command.attack, ATTACK),
            (command.skill, SKILL),
            (command.drink, POTION),
        ];
        let taps = buttons.into_iter().filter(|&(is_on, _)| is_on);
        let taps: Vec<_> = taps.map(|(_, control)| control.default_keys[0]).collect();
        let steps = self.presser.steps(command.motion, &taps);
        self.strike(steps);
        self.run.perform(Step::wait(1));
    }

    fn let_go(&mut self) {
        let mut steps = self.presser.steps(Command::default().motion, &[]);
        steps.extend(self.presser.let_go());
        self.strike(steps);
    }

    fn strike(&mut self, steps: Vec<KeyStep>) {
        steps.into_iter().for_each(|step| self.run.perform(step.into()));
    }

    /// Slowly enough that with presses only, no tap is taken for a repeat.
    fn tap(&mut self, key: Key) {
        self.run.perform(Step::press(key));
        self.run.perform(Step::wait(8));
    }
}
