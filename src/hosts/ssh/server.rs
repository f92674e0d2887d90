//! Starting the server, accepting connections, and stopping with everything saved.

use std::fs::File;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, ensure};
use russh::keys::HashAlg;
use russh::keys::ssh_key::Fingerprint;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::block_in_place;
use tracing::{info, warn};

use super::authorized_keys::AuthorizedKeys;
use super::gate::Gate;
use super::limits::Limits;
use super::players::Players;
use super::public_name::PublicName;
use super::recordings::Recordings;
use super::rooms::RoomServers;
use super::shared::{Shared, fresh_start};
use super::shared_data::SharedData;
use super::side_thread::SideThread;
use super::{arcade, connection, forgetting, host_keys, protocol, running};
use crate::script::HeaderStep;

/// Out of file descriptors, accepting fails at once; trying again at once would spin.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(30);

pub struct ServerOptions {
    pub listen: SocketAddr,
    pub public_name: Option<PublicName>,
    /// For the host keys, the database and the players' saves.
    pub dir: PathBuf,
    pub authorized_keys: Option<PathBuf>,
    /// The folder to record every run in.
    pub record: Option<PathBuf>,
    pub limits: Limits,
    /// Flags for every player's cabinet.
    pub setups: Vec<HeaderStep>,
}

pub struct Server {
    pub(super) listener: TcpListener,
    pub(super) shared: Arc<Shared>,
    shared_in_use: mpsc::Receiver<()>,
    recording_thread: Option<JoinHandle<()>>,
    running: File,
    pub address: SocketAddr,
    pub public_name: PublicName,
    /// Of the host keys.
    pub fingerprints: Vec<Fingerprint>,
}

impl Server {
    /// Needs a runtime with worker threads.
    pub async fn bind(options: ServerOptions) -> anyhow::Result<Self> {
        let ServerOptions { listen, public_name, dir, authorized_keys, record, limits, setups } =
            options;
        let authorized_keys = authorized_keys.map(AuthorizedKeys::open).transpose()?;
        let listener =
            TcpListener::bind(listen).await.with_context(|| format!("can't listen on {listen}"))?;
        let address = listener.local_addr()?;
        let public_name = PublicName::complete(public_name, address);
        let open = || {
            std::fs::create_dir_all(&dir)?;
            host_keys::keep_private(&dir, 0o700)?;
            std::io::Result::Ok((running::mark(&dir)?, Players::open(&dir, limits.clone())?))
        };
        let (running, players) =
            open().with_context(|| format!("can't keep saves in {}", dir.display()))?;
        let keys = host_keys::load_or_make(&dir)?;
        let fingerprints = keys.iter().map(|key| key.fingerprint(HashAlg::Sha256)).collect();
        let config =
            |more_kex| Arc::new(protocol::config(&keys, authorized_keys.is_none(), more_kex));
        let open = |dir: PathBuf| {
            let context = format!("can't record in {}", dir.display());
            Recordings::open(dir, u64::from(limits.max_recorded_mib) << 20).context(context)
        };
        let (recordings, recording_thread) = record.map(open).transpose()?.unzip();
        arcade::warm_up()?;
        let (_in_use, shared_in_use) = mpsc::channel(1);
        let shared = Arc::new(Shared {
            public_name: public_name.clone(),
            config: config(&[]),
            slow_kex_config: config(&protocol::SLOW_KEX),
            slow_kex_thread: SideThread::start()?,
            authorized_keys,
            gate: Gate::new(),
            player_slots: Arc::new(Semaphore::new(limits.max_players as usize)),
            listener_slots: Arc::new(Semaphore::new(limits.max_listeners as usize)),
            parked: Default::default(),
            present: Default::default(),
            key_locks: Default::default(),
            players: Arc::new(players),
            data: SharedData::open(&dir, &limits)?,
            directory: Arc::default(),
            recordings,
            rooms: RoomServers::start(|| fresh_start(&setups).seed),
            is_closing: watch::Sender::new(false),
            _in_use,
            limits,
            setups,
        });
        Ok(Self {
            address,
            public_name,
            running,
            listener,
            shared,
            shared_in_use,
            recording_thread,
            fingerprints,
        })
    }

    /// Serves until `stop` ends, then saves everyone and restores their terminals.
    pub async fn run(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let Self {
            listener, shared, mut shared_in_use, recording_thread, address, running, ..
        } = self;
        let (data, players) = (shared.data.clone(), shared.players.clone());
        info!(%address, "listening");
        tokio::select! {
            () = stop => info!("shutting down"),
            () = accept(listener, &shared) => {}
            () = shared.directory.publish() => {}
            () = forgetting::run(&shared) => {}
        }
        shared.is_closing.send_replace(true);
        drop(shared);
        let ended = tokio::time::timeout(SHUTDOWN_PATIENCE, shared_in_use.recv()).await;
        if let Some(thread) = recording_thread.filter(|_| ended.is_ok()) {
            let _ = block_in_place(|| thread.join());
        }
        let (shared, own) = block_in_place(|| (data.flush().err(), players.flush()));
        let unsaved: Vec<_> =
            shared.into_iter().chain(own.iter().map(ToString::to_string)).collect();
        drop(running);
        ensure!(unsaved.is_empty(), "{}", unsaved.join("\n"));
        ended.context("gave up waiting for the last saves")?;
        info!("stopped");
        Ok(())
    }
}

async fn accept(listener: TcpListener, shared: &Arc<Shared>) {
    loop {
        match listener.accept().await {
            Ok((socket, peer)) => {
                tokio::spawn(connection::serve(shared.clone(), socket, peer));
            }
            Err(error) => {
                warn!(%error, "can't accept");
                tokio::time::sleep(ACCEPT_RETRY).await;
            }
        }
    }
}
