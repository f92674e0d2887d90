//! One TCP connection, from the key exchange to its end.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::{Config, start_stream};
use russh::{Disconnect, SshId};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, timeout, timeout_at};
use tracing::{Instrument, debug, info, info_span, warn};

use super::requests::{Requests, methods};
use super::{House, VERSION_LINE};

/// How long a client gets to read our last words and hang up by itself.
const PARTING: Duration = Duration::from_secs(2);

/// What a connection's channels tell it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Channels with a visit under way.
    pub visits: u32,
    /// The client has stopped reading, so nothing polite can reach it.
    pub is_stuck: bool,
}

pub fn config(host_key: PrivateKey, admits_guests: bool) -> Config {
    Config {
        server_id: SshId::Standard(VERSION_LINE.into()),
        methods: methods(admits_guests),
        keys: vec![host_key],
        // There is no password to guess, and an agent may hold many keys.
        auth_rejection_time: Duration::from_millis(20),
        auth_rejection_time_initial: Some(Duration::ZERO),
        max_auth_attempts: 30,
        // These two bound what a client can have queued, each way.
        window_size: 64 * 1024,
        event_buffer_size: 2,
        // Our own frames would reset it.
        inactivity_timeout: None,
        ..Config::default()
    }
}

/// The socket lives in this future, so that it can be closed whatever is queued for it.
pub async fn serve(house: Arc<House>, socket: TcpStream, peer: SocketAddr) {
    match house.gate.admit(peer.ip()) {
        Ok(_pass) => converse(house, socket).instrument(info_span!("connection", %peer)).await,
        Err(why) => {
            warn!(%peer, limit = ?why, "refused");
            house.gate.turn_away(socket, why);
        }
    }
}

async fn converse(house: Arc<House>, socket: TcpStream) {
    // Without it, frames are only slower.
    let _ = socket.set_nodelay(true);
    let (usage, mut watcher) = watch::channel(Usage::default());
    let patience = house.limits.handshake_time;
    let mut deadline = Instant::now() + patience;
    let requests = Requests::new(house.clone(), usage.clone());
    let start = timeout_at(deadline, start_stream(house.config.clone(), socket, requests));
    let (handle, session) = tokio::select! {
        () = house.closing() => return,
        started = start => match started {
            Ok(Ok(started)) => started,
            Ok(Err(error)) => return debug!(%error, "no handshake"),
            Err(_) => return info!(limit = "handshake_time", "refused"),
        },
    };
    let mut session = pin!(session);
    let message = loop {
        let Usage { visits, is_stuck } = *watcher.borrow_and_update();
        if is_stuck {
            return;
        }
        tokio::select! {
            outcome = &mut session => return debug!(?outcome, "closed"),
            _ = watcher.changed() => deadline = Instant::now() + patience,
            () = house.closing(), if visits == 0 => break "The server is shutting down.",
            () = tokio::time::sleep_until(deadline), if visits == 0 => {
                info!(limit = "handshake_time", "refused");
                break "You took too long to log in and start playing.";
            }
        }
    };
    let part = async {
        // A client whose visit has just ended hangs up by itself, with the right exit status.
        tokio::time::sleep(PARTING / 2).await;
        let _ = handle.disconnect(Disconnect::ByApplication, message.into(), "en".into()).await;
        std::future::pending::<()>().await;
    };
    tokio::select! {
        _ = session => {}
        _ = timeout(PARTING, part) => {}
    }
}
