//! Counts connections, and turns away those past a limit before they cost a key exchange.

use std::sync::Arc;
use std::time::Duration;

use russh::Disconnect;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::address::{Address, Full, Permit, Quota};
use super::limits::Limits;
use super::protocol::VERSION_LINE;

/// Closing a socket with unread input resets it, and the client would lose our message.
const LINGER: Duration = Duration::from_secs(1);
const MOST_LINGERING: usize = 64;
const MSG_DISCONNECT: u8 = 1;

pub struct Gate {
    open: Quota,
    lingering: Arc<Semaphore>,
}

impl Gate {
    pub fn new() -> Self {
        Self { open: Quota::default(), lingering: Arc::new(Semaphore::new(MOST_LINGERING)) }
    }

    pub fn admit(&self, address: Address, limits: &Limits) -> Result<Permit<'_>, Full> {
        let each = if address.is_loopback() { u32::MAX } else { limits.max_per_address };
        self.open.take(address, limits.max_connections, each)
    }

    /// Tells the client why, unless very many are being told already.
    pub fn turn_away(&self, mut socket: TcpStream, why: Full) {
        let Ok(permit) = self.lingering.clone().try_acquire_owned() else { return };
        let message = match why {
            Full::Server => "The arcade has too many connections. Please try again later.",
            Full::Address => {
                "There are too many connections from your address. Close one and try again."
            }
        };
        tokio::spawn(timeout(LINGER, async move {
            let _permit = permit;
            socket.write_all(&refusal(message)).await?;
            io::copy(&mut socket, &mut io::sink()).await
        }));
    }
}

/// Our version line and an unencrypted disconnect packet (RFC 4253, 6 and 11.1).
fn refusal(message: &str) -> Vec<u8> {
    let word = |number: usize| (number as u32).to_be_bytes();
    let reason = word(Disconnect::TooManyConnections as usize);
    let payload =
        [&[MSG_DISCONNECT], &reason[..], &word(message.len()), message.as_bytes(), &word(0)]
            .concat();
    let padding = vec![0; 16 - (payload.len() + 5) % 8];
    let length = word(1 + payload.len() + padding.len());
    [VERSION_LINE.as_bytes(), b"\r\n", &length, &[padding.len() as u8], &payload, &padding].concat()
}
