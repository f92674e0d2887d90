//! Plays one game by script steps, and writes them down. Solvers and test players are built on it:
//! they may look at all of the game, but can change it only as a player can.

use super::{BareGame, Context, Game, Launch, LaunchError};
use crate::input::{Key, KeyMode};
use crate::script::{HeaderStep, Runner, Start, Step};
use crate::time::Ticks;

pub struct SolverRun<G> {
    runner: Runner,
    bare: BareGame<G>,
    script: Vec<Step>,
    /// Why the first step that failed did.
    failure: Option<String>,
}

impl<G: Game> SolverRun<G> {
    /// Starts as a script with this `header` would.
    pub fn new(
        header: &[HeaderStep],
        launch: fn(&Launch, &mut Context) -> Result<G, LaunchError>,
    ) -> Result<Self, String> {
        let start = Start::scripted().with(header.iter().cloned());
        let bare = BareGame::new(&start, |options, ctx| launch(options, ctx).map(Box::new))
            .map_err(|error| error.to_string())?;
        // With a date of its own, a daily's script would be ranked in anyone's saves.
        let setups = start.setups().into_iter().filter(|it| !matches!(it, HeaderStep::Today(_)));
        let script = setups.map(Step::Setup).collect();
        let mut run = Self { runner: Runner::new(&bare, &start), bare, script, failure: None };
        // `auto` changes its ways at the first release, which must not come in the middle of play.
        if start.flags.keys == Some(KeyMode::Auto) {
            run.perform(Step::up(Key::Space));
            run.perform(Step::wait(1));
        }
        Ok(run)
    }

    pub fn game(&self) -> &G {
        self.bare.game()
    }

    pub fn context(&self) -> &Context {
        self.bare.context()
    }

    /// A step that fails makes [`SolverRun::finish`] fail.
    pub fn perform(&mut self, step: Step) {
        if let Err(failure) = self.runner.run(&step, &mut self.bare) {
            self.failure.get_or_insert(failure.message);
        }
        match (self.script.last_mut(), step) {
            (_, Step::Wait(Ticks::ZERO)) => {}
            (Some(Step::Wait(so_far)), Step::Wait(more)) => *so_far += more,
            (_, step) => self.script.push(step),
        }
    }

    /// Ticks until `done` or for `limit` at most, and says whether it came true.
    pub fn wait_for(&mut self, limit: Ticks, done: impl Fn(&G) -> bool) -> bool {
        for _ in 0..limit.0 {
            if done(self.game()) {
                break;
            }
            self.perform(Step::wait(1));
        }
        done(self.game())
    }

    /// All that was performed, from the header on.
    pub fn script(&self) -> String {
        self.script.iter().map(|step| format!("{step}\n")).collect()
    }

    /// The script, unless a step of it failed.
    pub fn finish(&self) -> Result<String, String> {
        self.failure.clone().map_or_else(|| Ok(self.script()), Err)
    }
}
