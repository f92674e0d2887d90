//! One TCP connection, from the key exchange to its end.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::ssh_encoding::Error::CharacterEncoding;
use russh::server::start_stream;
use russh::{Disconnect, Error};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, timeout, timeout_at};
use tracing::{Instrument, debug, info, info_span, warn};

use super::address::Address;
use super::greeting::{self, ClientHello};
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
            greet(&shared, socket, address).instrument(info_span!("connection", %peer)).await;
        }
        Err(why) => {
            warn!(%peer, limit = ?why, "refused");
            shared.gate.turn_away(socket, why);
        }
    }
}

async fn greet(shared: &Arc<Shared>, socket: TcpStream, address: Address) {
    let deadline = Instant::now() + shared.limits.handshake_time;
    // Without it, frames are only slower.
    let _ = socket.set_nodelay(true);
    let Ok((offer, stream)) = greeting::exchange(socket).await else { return };
    let connection = run(shared.clone(), stream, address, offer, deadline);
    if offer.has_fast_kex {
        connection.await;
    } else {
        shared.slow_kex_thread.run(connection.in_current_span()).await;
    }
}

async fn run(
    shared: Arc<Shared>,
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    address: Address,
    offer: ClientHello,
    mut deadline: Instant,
) {
    let (usage, mut watcher) = watch::channel(Usage::default());
    let patience = shared.limits.handshake_time;
    let client = Client::new(shared.clone(), address, offer.wants_compression, usage.clone());
    let config = if offer.has_fast_kex { &shared.config } else { &shared.slow_kex_config };
    let start = timeout_at(deadline, start_stream(config.clone(), stream, client));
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
            outcome = &mut session => return log_closing(outcome),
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

fn log_closing(outcome: Result<(), Error>) {
    match outcome {
        // russh ends the connection before we hear of the request, so we can't ignore it.
        Err(Error::SshEncoding(CharacterEncoding)) => warn!(
            reason = "not_utf8",
            cure = "the player must unset the variable (often LC_*), or change the user name, that isn't UTF-8",
            "refused"
        ),
        outcome => debug!(?outcome, "closed"),
    }
}
