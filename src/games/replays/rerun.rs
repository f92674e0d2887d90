//! What a game gives the arcade so that its runs can be watched again.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::log::RunLog;
use crate::games::context::{DrawContext, Sounds};
use crate::script::Replay;
use crate::time::Ticks;
use crate::ui::Surface;

/// A game's rules and view, with no controls and no way to earn or save anything.
pub trait Rerun: Send + Sized + 'static {
    type Start: Serialize + DeserializeOwned + 'static;
    type Command: Serialize + DeserializeOwned + Clone + PartialEq + Send + 'static;

    /// `None` if the start makes no sense, as one from a damaged file may not.
    fn new(start: &Self::Start, ctx: DrawContext) -> Option<Self>;

    fn step(&mut self, command: &Self::Command, sounds: &mut Sounds, ctx: DrawContext);

    /// Of the rules alone, so that it is the same at every size. The score must be in it.
    fn checksum(&self) -> u64;

    /// The action and its HUD, on the whole screen. The arcade then covers the bottom row.
    fn draw(&self, surface: &mut Surface, ctx: DrawContext);

    /// Whether the game can be launched with this run as its [ghost](crate::games::Launch::ghost).
    fn can_be_raced(&self) -> bool {
        false
    }
}

/// A [`Rerun`] of any game, with its commands.
pub trait Reel: Send {
    /// False, and no step, once the commands have run out.
    fn step(&mut self, sounds: &mut Sounds, ctx: DrawContext) -> bool;

    fn length(&self) -> Ticks;

    fn checksum(&self) -> u64;

    fn draw(&self, surface: &mut Surface, ctx: DrawContext);

    fn can_be_raced(&self) -> bool;
}

struct LoadedRun<R: Rerun> {
    run: R,
    commands: Box<dyn Iterator<Item = R::Command> + Send>,
    length: Ticks,
}

/// For [`Cartridge::replays`](crate::games::Cartridge::replays).
pub fn reel_of<R: Rerun>(replay: &Replay, ctx: DrawContext) -> Option<Box<dyn Reel>> {
    let log = RunLog::<R::Start, R::Command>::of(replay)?;
    let (run, commands) = (R::new(log.start(), ctx)?, Box::new(log.commands()));
    Some(Box::new(LoadedRun { run, commands, length: log.length() }))
}

impl<R: Rerun> Reel for LoadedRun<R> {
    fn step(&mut self, sounds: &mut Sounds, ctx: DrawContext) -> bool {
        self.commands.next().map(|command| self.run.step(&command, sounds, ctx)).is_some()
    }

    fn length(&self) -> Ticks {
        self.length
    }

    fn checksum(&self) -> u64 {
        self.run.checksum()
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        self.run.draw(surface, ctx);
    }

    fn can_be_raced(&self) -> bool {
        self.run.can_be_raced()
    }
}
