//! One player's stay: being let in, playing, and what becomes of their game afterwards.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::OwnedSemaphorePermit;
use tokio::task::block_in_place;
use tracing::{Instrument, error, info, info_span};

use super::House;
use super::arcade::{self, Arcade};
use super::ending::Ending;
use super::identity::{Command, Identity};
use super::pipe::Pipe;
use super::program::{Program, Tally};
use super::seats::{Belongings, Tenure};
use super::terminal::Terminal;
use crate::games::rooms::Presence;
use crate::hosts::doctor::Doctor;
use crate::hosts::link::{App, Window};
use crate::script::Seat;
use crate::settings::Settings;
use crate::term::Environment;

/// What a channel asked for, or why it can't have it.
pub type Wish = Result<(Command, Environment, Window), Ending>;

pub async fn run(house: Arc<House>, identity: Identity, wish: Wish, pipe: Pipe) {
    let key = identity.key.as_ref().map(|key| key.0.as_str());
    let span = info_span!("player", user = identity.name, key);
    let visit = Visit { house: &house, identity: &identity };
    let stay = async {
        match wish {
            Ok((command, environment, window)) => {
                let terminal = Terminal::new(pipe, environment, window);
                match command {
                    Command::Play(game) => visit.play(game, terminal).await,
                    Command::Doctor => visit.see_doctor(terminal).await,
                }
            }
            Err(ending) => pipe.close(refused(ending)).await,
        }
    };
    stay.instrument(span).await;
}

struct Visit<'a> {
    house: &'a House,
    identity: &'a Identity,
}

impl Visit<'_> {
    async fn see_doctor(&self, mut terminal: Terminal) {
        let Some(_place) = self.free_place() else {
            return terminal.close(refused(Ending::Full)).await;
        };
        let saved =
            self.identity.key.as_ref().map(|key| block_in_place(|| self.house.players.peek(key)));
        let settings = saved.unwrap_or_default().saves.load::<Settings>();
        let settings = settings.overridden(&self.house.start().flags);
        let size = self.house.limits.picture(terminal.size());
        let mut doctor = Doctor::silent(size, settings, "SSH carries no sound");
        let mut tenure = Tenure::default();
        let stop = self.stop(&mut tenure);
        let (ending, _) = terminal.run(&mut doctor, &self.house.limits, stop).await;
        terminal.close(ending).await;
    }

    async fn play(&self, game: Option<&'static str>, mut terminal: Terminal) {
        let (mut tenure, mut own) = match &self.identity.key {
            Some(key) => self.house.seats.claim(key).await,
            None => Default::default(),
        };
        let ending = match self.sit_down(&mut own, game, &terminal) {
            Ok(arcade) => {
                let since = Instant::now();
                let stop = self.stop(&mut tenure);
                let (ending, tally) = terminal.run(arcade, &self.house.limits, stop).await;
                log_leaving(arcade, ending, tally, since);
                ending
            }
            Err(ending) => refused(ending),
        };
        tokio::join!(self.put_away(own, tenure, ending), terminal.close(ending));
    }

    fn free_place(&self) -> Option<OwnedSemaphorePermit> {
        self.house.places.clone().try_acquire_owned().ok()
    }

    /// Resumes the game that was handed over, unless the player asked for another.
    fn sit_down<'a>(
        &self,
        own: &'a mut Belongings,
        game: Option<&'static str>,
        terminal: &Terminal,
    ) -> Result<&'a mut Arcade, Ending> {
        own.place = Some(own.place.take().or_else(|| self.free_place()).ok_or(Ending::Full)?);
        let is_another = |arcade: &mut Arcade| game.is_some() && arcade.peripherals.game != game;
        own.arcade.take_if(is_another).into_iter().for_each(save_and_close);
        let size = self.house.limits.picture(terminal.size());
        let resumed = own.arcade.is_some();
        let mut arcade =
            match own.arcade.take() {
                Some(arcade) => arcade,
                None => survive(|| {
                    block_in_place(|| arcade::open(self.house, self.identity, game, size))
                })
                .and_then(|opened| opened.inspect_err(|error| error!(%error, "can't start")).ok())
                .ok_or(Ending::Crashed)?,
            };
        arcade.peripherals.has_new_keyboard = true;
        info!(guest = arcade.peripherals.player.seat == Seat::Guest, game, resumed, %size, "joined");
        Ok(own.arcade.insert(arcade))
    }

    /// Ends when the server or another login wants this visit over.
    async fn stop(&self, tenure: &mut Tenure) -> Ending {
        tokio::select! {
            biased;
            () = self.house.closing() => Ending::ShuttingDown,
            () = tenure.claimed() => Ending::TakenOver,
        }
    }

    /// Saves the game, and keeps it paused for the next login if there may be one.
    async fn put_away(&self, mut own: Belongings, mut tenure: Tenure, ending: Ending) {
        let keeps = ending == Ending::TakenOver || ending.keeps_the_game();
        match own.arcade.take() {
            // Its state may be unsound, so what it saved before the panic has to do.
            Some(arcade) if ending == Ending::Crashed => arcade::close(arcade),
            Some(mut arcade) if keeps && arcade.peripherals.player.seat == Seat::Member => {
                arcade.report(Presence::Away);
                match survive(|| arcade.interrupt()).filter(|()| !arcade.has_quit()) {
                    Some(()) => own.arcade = Some(arcade),
                    None => arcade::close(arcade),
                }
            }
            Some(arcade) => save_and_close(arcade),
            None => {}
        }
        if ending != Ending::TakenOver {
            own.place = None;
            if own.arcade.is_some() {
                self.park(&mut tenure).await;
            }
        }
        if let Some(Belongings { arcade: Some(arcade), .. }) = tenure.hand_over(own) {
            save_and_close(arcade);
        }
    }

    async fn park(&self, tenure: &mut Tenure) {
        let Ok(_spot) = self.house.parking.try_acquire() else {
            return info!(limit = "parked", "refused");
        };
        info!("parked");
        let wait = tokio::time::timeout(self.house.limits.park_time, self.stop(tenure)).await;
        info!(reclaimed = wait == Ok(Ending::TakenOver), "unparked");
    }
}

fn save_and_close(mut arcade: Arcade) {
    survive(|| arcade.quit());
    arcade::close(arcade);
}

/// `None` after a panic, which the panic hook has logged.
fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

fn refused(ending: Ending) -> Ending {
    info!(reason = <&str>::from(ending), "refused");
    ending
}

fn log_leaving(arcade: &Arcade, ending: Ending, tally: Tally, since: Instant) {
    let Tally { ticks, frames, interruptions } = tally;
    let (game, screen) = (arcade.peripherals.game, arcade.peripherals.screen);
    let (reason, seconds) = (<&str>::from(ending), since.elapsed().as_millis() as f64 / 1000.0);
    info!(reason, game, screen, seconds, ticks, frames, interruptions, "left");
}
