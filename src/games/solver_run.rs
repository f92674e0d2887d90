//! Plays one game by script steps, and writes them down. Solvers and test players are built on it:
//! they may look at all of the game, but can change it only as a player can.

use std::io;

use serde_json::{Map, Value};

use super::{Cartridge, Context, Game, Launch, LaunchError};
use crate::audio::Sound;
use crate::gfx::Look;
use crate::input::{Key, KeyMode};
use crate::script::{Event, Host, Runner, Setup, Start, Step, Subject};
use crate::term::FrameBuffer;
use crate::time::Ticks;
use crate::ui::Surface;

/// Gives the same results as a cabinet, so long as Esc, `?` and the arcade's own screens stay out of it.
pub struct SolverRun<G> {
    runner: Runner,
    bare: BareGame<G>,
    script: Vec<Step>,
    /// Why the first step that failed did.
    failure: Option<String>,
}

struct BareGame<G> {
    cartridge: &'static Cartridge,
    game: G,
    ctx: Context,
    now: Ticks,
    queue: Vec<Event>,
    frame: FrameBuffer,
}

impl<G: Game> SolverRun<G> {
    /// Starts as a script with this `header` would.
    pub fn new(
        header: &[Setup],
        launch: fn(&Launch, &mut Context) -> Result<G, LaunchError>,
    ) -> Result<Self, String> {
        let start = Start::scripted().with(header.iter().cloned());
        let bare = BareGame::new(&start, launch).map_err(|error| error.to_string())?;
        let script = start.setups().into_iter().map(Step::Setup).collect();
        let mut run = Self { runner: Runner::new(&bare), bare, script, failure: None };
        // `auto` changes its ways at the first release, which must not come in the middle of play.
        if start.flags.keys == Some(KeyMode::Auto) {
            run.perform(Step::up(Key::Space));
            run.perform(Step::wait(1));
        }
        Ok(run)
    }

    pub fn game(&self) -> &G {
        &self.bare.game
    }

    pub fn context(&self) -> &Context {
        &self.bare.ctx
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

impl<G: Game> BareGame<G> {
    fn new(
        start: &Start,
        launch: fn(&Launch, &mut Context) -> Result<G, LaunchError>,
    ) -> Result<Self, LaunchError> {
        let cartridge = super::find(start.game.as_deref().unwrap_or_default())?;
        let mut ctx = Context::new(start);
        ctx.sounds.set_bank(cartridge.id);
        let game = launch(&Launch::of(start), &mut ctx)?;
        let (queue, frame) = Default::default();
        Ok(Self { cartridge, game, ctx, now: Ticks::ZERO, queue, frame })
    }
}

impl<G: Game> Host for BareGame<G> {
    fn subject(&mut self) -> &mut dyn Subject {
        self
    }

    fn send(&mut self, event: Event) {
        self.queue.push(event);
    }

    fn tick(&mut self) -> io::Result<Vec<Sound>> {
        self.now.count_up();
        for event in std::mem::take(&mut self.queue) {
            match event {
                Event::Input(event) => {
                    self.game.input(&self.ctx.input.read(event), &mut self.ctx);
                }
                Event::LinkDelay(delay) => self.ctx.set_link_delay(delay),
                _ => {}
            }
        }
        self.game.tick(&mut self.ctx);
        self.ctx.input.end_tick();
        self.ctx.take_notices();
        Ok(self.ctx.take_output().sounds)
    }
}

impl<G: Game> Subject for BareGame<G> {
    fn now(&self) -> Ticks {
        self.now
    }

    fn key_mode(&self) -> KeyMode {
        self.ctx.settings().keys
    }

    fn screen(&self) -> &'static str {
        self.game.screen()
    }

    fn screens(&self) -> Vec<&'static str> {
        self.cartridge.screens.to_vec()
    }

    fn has_quit(&self) -> bool {
        false
    }

    fn state(&self) -> Map<String, Value> {
        self.game.state(self.ctx.for_draw()).with("screen", self.screen()).into_fields()
    }

    fn checksum(&self) -> u64 {
        self.game.state(self.ctx.for_draw()).checksum(self.screen())
    }

    fn draw(&mut self) -> &FrameBuffer {
        self.frame = FrameBuffer::new(self.ctx.size());
        self.game.draw(&mut Surface::new(&mut self.frame, Look::default()), self.ctx.for_draw());
        &self.frame
    }
}
