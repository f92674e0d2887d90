//! The SSH host: one process that runs a cabinet for each player.
//!
//! A task for each `connection` speaks the protocol, and one for each `visit` runs a cabinet. They
//! share only the [`House`], and nothing in it ever waits for a player.

mod arcade;
mod authorized;
mod boards;
mod connection;
mod ending;
mod gate;
mod halls;
mod host_key;
mod identity;
mod limits;
mod meter;
mod pipe;
mod players;
mod program;
mod requests;
mod seats;
mod terminal;
#[cfg(test)]
#[path = "../../../tests/unit/hosts/ssh.rs"]
mod tests;
mod visit;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Context;
use russh::keys::HashAlg;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinHandle;
use tracing::{info, warn};

pub use limits::Limits;

use self::authorized::AuthorizedKeys;
use self::boards::SharedBoards;
use self::gate::Gate;
use self::halls::Halls;
use self::players::Players;
use self::seats::Seats;
use crate::script::{PlayerId, Setup, Start};

const VERSION_LINE: &str = concat!("SSH-2.0-glyphcade_", env!("CARGO_PKG_VERSION"));
/// Out of file descriptors, accepting fails at once; trying again at once would spin.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(30);

pub struct Options {
    pub listen: SocketAddr,
    /// For the host key, the leaderboards and the players' saves.
    pub dir: PathBuf,
    pub authorized_keys: Option<PathBuf>,
    pub limits: Limits,
    /// Flags for every player's cabinet.
    pub setups: Vec<Setup>,
}

/// All that the server's tasks share. Each holds it until its work is saved.
struct House {
    limits: Limits,
    setups: Vec<Setup>,
    config: Arc<russh::server::Config>,
    authorized_keys: Option<AuthorizedKeys>,
    gate: Gate,
    /// One for each player at once.
    places: Arc<Semaphore>,
    parking: Semaphore,
    seats: Seats,
    players: Arc<Players>,
    guests: AtomicU64,
    boards: SharedBoards,
    halls: Halls,
    is_closing: watch::Sender<bool>,
}

impl House {
    fn start(&self) -> Start {
        fresh_start(&self.setups)
    }

    fn guest_id(&self) -> PlayerId {
        PlayerId(format!("guest-{}", self.guests.fetch_add(1, Ordering::Relaxed)))
    }

    /// Waits until the server is shutting down.
    async fn closing(&self) {
        // The sender is ours, so this can't fail.
        let _ = self.is_closing.subscribe().wait_for(|&is_closing| is_closing).await;
    }
}

pub struct Server {
    listener: TcpListener,
    house: Arc<House>,
    /// Ends after the last task has let go of the house, and so last of all.
    board_keeper: JoinHandle<()>,
    pub address: SocketAddr,
    /// Of the host key, as `ssh` shows it.
    pub fingerprint: String,
}

impl Server {
    /// Needs a runtime with worker threads.
    pub async fn bind(options: Options) -> anyhow::Result<Self> {
        let Options { listen, dir, authorized_keys, limits, setups } = options;
        let authorized_keys = authorized_keys.map(AuthorizedKeys::open).transpose()?;
        let listener =
            TcpListener::bind(listen).await.with_context(|| format!("can't listen on {listen}"))?;
        let players = Players::open(dir.join("players"), limits.max_stored_players)
            .and_then(|players| host_key::keep_private(&dir, 0o700).map(|()| players))
            .with_context(|| format!("can't keep saves in {}", dir.display()))?;
        let key = host_key::load_or_make(&dir)?;
        let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
        arcade::warm_up()?;
        let (boards, board_keeper) = SharedBoards::open(&dir);
        let house = House {
            config: Arc::new(connection::config(key, authorized_keys.is_none())),
            authorized_keys,
            gate: Gate::new(&limits),
            places: Arc::new(Semaphore::new(limits.max_players as usize)),
            parking: Semaphore::new(limits.max_parked as usize),
            seats: Seats::default(),
            players: Arc::new(players),
            guests: AtomicU64::new(1),
            boards,
            halls: Halls::start(|| fresh_start(&setups).seed),
            is_closing: watch::Sender::new(false),
            limits,
            setups,
        };
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            house: Arc::new(house),
            board_keeper: tokio::spawn(board_keeper),
            fingerprint,
        })
    }

    /// Serves until `stop` ends, then saves everyone and restores their terminals.
    pub async fn run(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let Self { listener, house, board_keeper, address, .. } = self;
        info!(%address, "listening");
        tokio::select! {
            () = stop => info!("shutting down"),
            () = accept(listener, &house) => {}
        }
        house.is_closing.send_replace(true);
        drop(house);
        let saved = tokio::time::timeout(SHUTDOWN_PATIENCE, board_keeper).await;
        saved.context("gave up waiting for the last saves")??;
        info!("stopped");
        Ok(())
    }
}

async fn accept(listener: TcpListener, house: &Arc<House>) {
    loop {
        match listener.accept().await {
            Ok((socket, peer)) => {
                drop(tokio::spawn(connection::serve(house.clone(), socket, peer)))
            }
            Err(error) => {
                warn!(%error, "can't accept");
                tokio::time::sleep(ACCEPT_RETRY).await;
            }
        }
    }
}

/// With a seed of its own, unless the flags fix one.
fn fresh_start(setups: &[Setup]) -> Start {
    Start { seed: rand::random(), ..Start::default() }.with(setups.iter().cloned())
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
