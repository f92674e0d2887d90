//! A game under a script with no cabinet round it, for solvers and the launcher's previews.

use std::io;

use serde_json::{Map, Value};

use super::{Cartridge, Context, Game, Launch, LaunchError};
use crate::audio::Sound;
use crate::gfx::Look;
use crate::input::{InputEvent, KeyMode};
use crate::script::{Event, Host, SetError, Start, Subject};
use crate::term::FrameBuffer;
use crate::time::Ticks;
use crate::ui::Surface;

/// Gives the same results as a cabinet, so long as Esc, `?` and the arcade's own screens stay out of it.
pub struct BareGame<G: ?Sized> {
    cartridge: &'static Cartridge,
    game: Box<G>,
    ctx: Context,
    now: Ticks,
    queue: Vec<Event>,
    frame: FrameBuffer,
}

impl<G: Game + ?Sized> BareGame<G> {
    pub fn new(
        start: &Start,
        launch: impl FnOnce(&Launch, &mut Context) -> Result<Box<G>, LaunchError>,
    ) -> Result<Self, LaunchError> {
        let cartridge = super::find(start.game.as_deref().unwrap_or_default())?;
        let mut ctx = Context::new(start);
        ctx.sounds.set_bank(cartridge.id);
        let game = launch(&Launch::of(start), &mut ctx)?;
        let (queue, frame) = Default::default();
        Ok(Self { cartridge, game, ctx, now: Ticks::ZERO, queue, frame })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn context(&self) -> &Context {
        &self.ctx
    }

    fn input(&mut self, event: InputEvent) {
        self.game.input(&self.ctx.input.read(event), &mut self.ctx);
    }

    fn follow_pad(&mut self) {
        self.ctx.input.take_implied().into_iter().for_each(|stroke| self.input(stroke));
    }
}

impl<G: Game + ?Sized> Host for BareGame<G> {
    fn subject(&mut self) -> &mut dyn Subject {
        self
    }

    fn send(&mut self, event: Event) {
        self.queue.push(event);
    }

    fn tick(&mut self) -> io::Result<Vec<Sound>> {
        self.now.count_up();
        self.follow_pad();
        for event in std::mem::take(&mut self.queue) {
            match event {
                Event::Input(event) => {
                    self.input(event);
                    self.follow_pad();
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

impl<G: Game + ?Sized> Subject for BareGame<G> {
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

    fn entity_kinds(&self) -> &'static [&'static str] {
        self.cartridge.entity_kinds
    }

    fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError> {
        self.game.set(field, value).inspect(|()| self.ctx.stage())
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
