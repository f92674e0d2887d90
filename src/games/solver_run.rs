//! Plays one game by script steps, and writes them down. Solvers and test players are built on it:
//! they may look at all of the game, but can change it only as a player can.

use super::{Context, Game, Launch, LaunchError};
use crate::input::{Key, KeyMode};
use crate::script::{Event, ScriptedInput, Setup, Start, Step};
use crate::time::Ticks;

/// Gives the same results as a cabinet, so long as Esc, `?` and the arcade's own screens stay out of it.
pub struct SolverRun<G> {
    game: G,
    ctx: Context,
    hands: ScriptedInput,
    pending: Vec<Event>,
    script: Vec<Step>,
}

impl<G: Game> SolverRun<G> {
    /// Starts as a script with this `header` would.
    pub fn new(
        header: &[Setup],
        launch: fn(&Launch, &mut Context) -> Result<G, LaunchError>,
    ) -> Result<Self, String> {
        let start = Start::scripted().with(header.iter().cloned());
        let mut ctx = Context::new(&start);
        let game = super::find(start.game.as_deref().unwrap_or_default()).and_then(|cartridge| {
            ctx.sounds.set_bank(cartridge.id);
            launch(&Launch::of(&start), &mut ctx)
        });
        let mut rehearsal = Self {
            game: game.map_err(|error| error.to_string())?,
            hands: ScriptedInput::new(ctx.settings().keys),
            ctx,
            pending: Vec::new(),
            script: start.setups().into_iter().map(Step::Setup).collect(),
        };
        // `auto` changes its ways at the first release, which must not come in the middle of play.
        if start.flags.keys == Some(KeyMode::Auto) {
            rehearsal.perform(Step::up(Key::Space));
            rehearsal.perform(Step::wait(1));
        }
        Ok(rehearsal)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn context(&self) -> &Context {
        &self.ctx
    }

    /// Does input, `delay`, `wait` and `until`. Checks are only written down, for whoever runs the script.
    pub fn perform(&mut self, step: Step) {
        match &step {
            Step::Wait(ticks) => (0..ticks.0).for_each(|_| self.tick()),
            Step::Until(screen) => {
                for _ in 0..Step::PATIENCE.0 {
                    self.tick();
                    if self.game.screen() == screen {
                        break;
                    }
                }
            }
            _ => self.pending.extend(self.hands.perform(&step)),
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
            if done(&self.game) {
                break;
            }
            self.perform(Step::wait(1));
        }
        done(&self.game)
    }

    /// All that was performed, from the header on.
    pub fn script(&self) -> String {
        self.script.iter().map(|step| format!("{step}\n")).collect()
    }

    fn tick(&mut self) {
        for event in std::mem::take(&mut self.pending) {
            match event {
                Event::Input(event) => {
                    _ = self.game.input(&self.ctx.input.read(event), &mut self.ctx)
                }
                Event::LinkDelay(delay) => self.ctx.set_link_delay(delay),
                _ => {}
            }
        }
        self.game.tick(&mut self.ctx);
        self.ctx.input.end_tick();
        self.ctx.take_notices();
        self.ctx.take_output();
        self.pending = self.hands.after_tick();
    }
}
