//! One player's session: being let in, playing, and what becomes of their game afterwards.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::OwnedSemaphorePermit;
use tokio::task::block_in_place;
use tracing::{Instrument, error, info, info_span};

use super::address::Full;
use super::arcade::{self, HostedArcade};
use super::database::{Bar, Bars};
use super::ending::LeaveReason;
use super::identity::{Destination, Identity, RemoteCommand};
use super::key_locks::{Handover, KeyLock};
use super::login::open_arcade;
use super::pipe::Pipe;
use super::program::{Counts, Program};
use super::shared::{Shared, fresh_start};
use super::sound::Listener;
use super::terminal::RemoteTerminal;
use crate::games::RemoteSound;
use crate::games::rooms::Presence;
use crate::hosts::doctor::Doctor;
use crate::hosts::link::{App, Window};
use crate::script::Seat;
use crate::settings::Settings;
use crate::store::Unsaved;
use crate::term::Environment;

/// What a channel asked for and whether it is compressed, or why it can't have it.
pub type ChannelRequest = Result<(RemoteCommand, Environment, Window, bool), LeaveReason>;

pub async fn run(shared: Arc<Shared>, identity: Identity, request: ChannelRequest, pipe: Pipe) {
    let key = identity.key.as_ref().map(|key| key.0.as_str());
    let span = info_span!("player", user = identity.name, key);
    let run = async {
        match request {
            Ok((command, environment, window, is_compressed)) => {
                let terminal = RemoteTerminal::new(pipe, environment, window, is_compressed);
                SshSession { shared: &shared, identity: &identity, command }.run(terminal).await;
            }
            Err(ending) => pipe.close(refused(ending)).await,
        }
    };
    run.instrument(span).await;
}

struct SshSession<'a> {
    shared: &'a Shared,
    identity: &'a Identity,
    command: RemoteCommand,
}

impl SshSession<'_> {
    async fn run(&self, mut terminal: RemoteTerminal) {
        let preparing = async { !self.command.wants_sound || terminal.prepare_sound().await };
        let mut no_lock = KeyLock::default();
        let refusal = tokio::select! {
            biased;
            ending = self.stop(&mut no_lock) => Some(ending),
            is_ready = preparing => (!is_ready)
                .then(|| LeaveReason::SoundOnScreen(self.shared.public_name.sound_command())),
        };
        match (refusal, self.command.destination) {
            (Some(ending), _) => terminal.close(refused(ending)).await,
            (None, Destination::Doctor) => self.run_doctor(terminal).await,
            (None, _) => self.play(terminal).await,
        }
    }

    async fn run_doctor(&self, mut terminal: RemoteTerminal) {
        let Some(_slot) = self.free_slot() else {
            return terminal.close(refused(LeaveReason::Full)).await;
        };
        let saved =
            self.identity.key.as_ref().map(|key| block_in_place(|| self.shared.players.peek(key)));
        let settings = saved.unwrap_or_default().saves.load::<Settings>();
        let settings = settings.overridden(&fresh_start(&self.shared.setups).flags);
        let size = self.shared.limits.picture(terminal.size());
        let (mut doctor, mut lock) = (Doctor::silent(size, settings, ""), KeyLock::default());
        let (listener, stop) = (self.listen(&mut doctor), self.stop(&mut lock));
        let (ending, _) = terminal.run(&mut doctor, listener, &self.shared.limits, stop).await;
        terminal.close(ending).await;
    }

    async fn play(&self, mut terminal: RemoteTerminal) {
        let (mut lock, mut own) = match &self.identity.key {
            Some(key) => self.shared.key_locks.claim(key).await,
            None => Default::default(),
        };
        let ending = match self.open_arcade(&mut own, &terminal) {
            Ok(arcade) => {
                let (since, listener) = (Instant::now(), self.listen(arcade));
                let stop = self.stop(&mut lock);
                let (ending, counts) =
                    terminal.run(arcade, listener, &self.shared.limits, stop).await;
                log_leaving(arcade, &ending, counts, since);
                ending
            }
            Err(ending) => refused(ending),
        };
        let saved = pause_or_close(&mut own.arcade, &ending);
        let is_taken_over = ending == LeaveReason::TakenOver;
        let ending = saved.err().filter(|_| ending.is_heard()).map_or(ending, LeaveReason::Unsaved);
        tokio::join!(self.hand_over(own, lock, is_taken_over), terminal.close(ending));
    }

    /// Gives the player sound, if they asked for it and there is room.
    fn listen(&self, program: &mut dyn Program) -> Option<Listener> {
        let slot = self.command.wants_sound.then(|| self.shared.listener_slots.clone());
        let slot = slot.and_then(|slots| slots.try_acquire_owned().ok());
        if self.command.wants_sound && slot.is_none() {
            info!(limit = "listeners", "refused");
            program.notify(
                "This server has no room for another listener, so there is no sound.".into(),
            );
        }
        let command = self.shared.public_name.sound_command();
        program.set_sound(RemoteSound { is_on: slot.is_some(), command });
        slot.map(|slot| Listener::new(slot, Instant::now()))
    }

    fn free_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.shared.player_slots.clone().try_acquire_owned().ok()
    }

    /// Resumes the game that was handed over, unless the player asked for another.
    fn open_arcade<'a>(
        &self,
        own: &'a mut Handover,
        terminal: &RemoteTerminal,
    ) -> Result<&'a mut HostedArcade, LeaveReason> {
        self.bar(&self.shared.data.bars.borrow()).map_or(Ok(()), Err)?;
        own.slot = Some(own.slot.take().or_else(|| self.free_slot()).ok_or(LeaveReason::Full)?);
        let (destination, game) = (self.command.destination, self.command.destination.game());
        let is_another = |arcade: &mut HostedArcade| match destination {
            Destination::Launcher | Destination::Doctor => false,
            Destination::Game(_) => arcade.cabinet().game() != game,
            Destination::Daily => arcade.cabinet().daily().is_none(),
            Destination::Watch => true,
        };
        // A failure is logged, and tried again as the next arcade opens.
        let _ = own.arcade.take_if(is_another).map(save_and_close);
        let size = self.shared.limits.picture(terminal.size());
        let resumed = own.arcade.is_some();
        let mut arcade = match own.arcade.take() {
            Some(arcade) => arcade,
            None => catch_panic(|| {
                block_in_place(|| open_arcade(self.shared, self.identity, destination, size))
            })
            .and_then(|opened| opened.inspect_err(|error| error!(%error, "can't start")).ok())
            .ok_or(LeaveReason::Crashed)?,
        };
        arcade.hooks.has_new_keyboard = true;
        info!(guest = arcade.hooks.player.seat == Seat::Guest, game, resumed, %size, "joined");
        Ok(own.arcade.insert(arcade))
    }

    /// Ends when the server, its host or another login wants this session over.
    async fn stop(&self, lock: &mut KeyLock) -> LeaveReason {
        let mut bars = self.shared.data.bars.clone();
        let barred =
            async { self.bar(&*bars.wait_for(|bars| self.bar(bars).is_some()).await.ok()?) };
        tokio::select! {
            biased;
            () = self.shared.closing() => LeaveReason::ShuttingDown,
            Some(ending) = barred => ending,
            () = lock.claimed() => LeaveReason::TakenOver,
        }
    }

    fn bar(&self, bars: &Bars) -> Option<LeaveReason> {
        bars.get(self.identity.key.as_ref()?).map(|bar| match bar {
            Bar::Banned => LeaveReason::Banned,
            Bar::BeingForgotten => LeaveReason::Forgotten,
        })
    }

    /// Gives what is left to the next login with this key, which a paused game waits for.
    async fn hand_over(&self, mut own: Handover, mut lock: KeyLock, is_taken_over: bool) {
        if !is_taken_over {
            own.slot = None;
            if own.arcade.is_some() {
                self.park(&mut lock).await;
            }
        }
        if let Some(Handover { arcade: Some(arcade), .. }) = lock.hand_over(own) {
            // A failure is logged, and there is nobody here to tell.
            let _ = save_and_close(arcade);
        }
    }

    async fn park(&self, lock: &mut KeyLock) {
        let Shared { parked, limits, .. } = self.shared;
        let each = limits.max_parked_per_address;
        let _permit = match parked.take(self.identity.address, limits.max_parked, each) {
            Ok(permit) => permit,
            Err(Full::Server) => return info!(limit = "parked", "refused"),
            Err(Full::Address) => return info!(limit = "parked_per_address", "refused"),
        };
        info!("parked");
        let wait = tokio::time::timeout(limits.park_time, self.stop(lock)).await;
        info!(reclaimed = wait == Ok(LeaveReason::TakenOver), "unparked");
    }
}

/// Saves the game, and leaves it in `own`, paused, if there may be another login for it.
fn pause_or_close(own: &mut Option<HostedArcade>, ending: &LeaveReason) -> Result<(), Unsaved> {
    let Some(mut arcade) = own.take() else { return Ok(()) };
    if *ending == LeaveReason::Crashed {
        // Its state may be unsound, so what it saved before the panic has to do.
        return arcade::close(arcade);
    } else if !ending.keeps_the_game() || arcade.hooks.player.seat != Seat::Member {
        return save_and_close(arcade);
    }
    arcade.report(Presence::Away);
    if catch_panic(|| arcade.interrupt()).is_none() || arcade.has_quit() {
        return arcade::close(arcade);
    }
    *own = Some(arcade);
    Ok(())
}

fn save_and_close(mut arcade: HostedArcade) -> Result<(), Unsaved> {
    catch_panic(|| arcade.quit());
    arcade::close(arcade)
}

/// `None` after a panic, which the panic hook has logged.
fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

fn refused(ending: LeaveReason) -> LeaveReason {
    info!(reason = <&str>::from(&ending), "refused");
    ending
}

fn log_leaving(arcade: &HostedArcade, ending: &LeaveReason, counts: Counts, since: Instant) {
    let Counts { ticks, frames, interruptions } = counts;
    let (game, screen) = (arcade.cabinet().game(), arcade.cabinet().screen());
    let (reason, seconds) = (<&str>::from(ending), since.elapsed().as_millis() as f64 / 1000.0);
    info!(reason, game, screen, seconds, ticks, frames, interruptions, "left");
}
