//! One TCP connection, from the key exchange to its end.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use russh::Disconnect;
use russh::server::start_stream;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, timeout, timeout_at};
use tracing::{Instrument, debug, info, info_span, warn};

use super::address::Address;
use super::handler::Client;
use super::meter::CpuBudget;
use super::pipe::Usage;
use super::shared::Shared;

/// How long a client gets to read our last words and hang up by itself.
const HANG_UP_PATIENCE: Duration = Duration::from_secs(2);

/// The socket lives in this future, so that it can be closed whatever is queued for it.
pub async fn serve(shared: Arc<Shared>, socket: TcpStream, peer: SocketAddr) {
    let address = Address::of(peer.ip());
    match shared.gate.admit(address, &shared.limits) {
        Ok(_permit) => {
            run(&shared, socket, address).instrument(info_span!("connection", %peer)).await;
        }
        Err(why) => {
            warn!(%peer, limit = ?why, "refused");
            shared.gate.turn_away(socket, why);
        }
    }
}

async fn run(shared: &Arc<Shared>, socket: TcpStream, address: Address) {
    // Without it, frames are only slower.
    let _ = socket.set_nodelay(true);
    let (usage, mut watcher) = watch::channel(Usage::default());
    let patience = shared.limits.handshake_time;
    let mut deadline = Instant::now() + patience;
    let client = Client::new(shared.clone(), address, usage.clone());
    let start = timeout_at(deadline, start_stream(shared.config.clone(), socket, client));
    let (handle, session) = tokio::select! {
        () = shared.closing() => return,
        started = start => match started {
            Ok(Ok(started)) => started,
            Ok(Err(error)) => return debug!(%error, "no handshake"),
            Err(_) => return info!(limit = "handshake_time", "refused"),
        },
    };
    let mut session = pin!(CpuBudget::default().limit(session));
    let message = loop {
        let Usage { sessions, is_stuck } = *watcher.borrow_and_update();
        if is_stuck {
            return;
        }
        tokio::select! {
            outcome = &mut session => return debug!(?outcome, "closed"),
            _ = watcher.changed() => deadline = Instant::now() + patience,
            () = shared.closing(), if sessions == 0 => break "The server is shutting down.",
            () = tokio::time::sleep_until(deadline), if sessions == 0 => {
                info!(limit = "handshake_time", "refused");
                break "You took too long to log in and start playing.";
            }
        }
    };
    let part = async {
        // A client whose game has just ended hangs up by itself, with the right exit status.
        tokio::time::sleep(HANG_UP_PATIENCE / 2).await;
        let _ = handle.disconnect(Disconnect::ByApplication, message.into(), "en".into()).await;
        std::future::pending::<()>().await;
    };
    tokio::select! {
        _ = session => {}
        _ = timeout(HANG_UP_PATIENCE, part) => {}
    }
}
