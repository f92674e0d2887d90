//! Counts connections, and turns away those past a limit before they cost a key exchange.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use russh::Disconnect;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::limits::Limits;
use super::locked;
use super::protocol::VERSION_LINE;

/// Closing a socket with unread input resets it, and the client would lose our message.
const LINGER: Duration = Duration::from_secs(1);
const MOST_LINGERING: usize = 64;
const MSG_DISCONNECT: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Crowded {
    #[error("The arcade has too many connections. Please try again later.")]
    Server,
    #[error("There are too many connections from your address. Close one and try again.")]
    Address,
}

type Counts = Arc<Mutex<HashMap<IpAddr, u32>>>;

pub struct Gate {
    per_address: u32,
    counts: Counts,
    open: Arc<Semaphore>,
    lingering: Arc<Semaphore>,
}

/// One connection's place, given back when dropped.
pub struct Pass {
    origin: IpAddr,
    counts: Counts,
    _open: OwnedSemaphorePermit,
}

impl Gate {
    pub fn new(limits: &Limits) -> Self {
        Self {
            per_address: limits.max_per_address,
            counts: Counts::default(),
            open: Arc::new(Semaphore::new(limits.max_connections as usize)),
            lingering: Arc::new(Semaphore::new(MOST_LINGERING)),
        }
    }

    pub fn admit(&self, address: IpAddr) -> Result<Pass, Crowded> {
        let open = self.open.clone().try_acquire_owned().map_err(|_| Crowded::Server)?;
        let origin = origin(address);
        let mut counts = locked(&self.counts);
        let count = counts.entry(origin).or_default();
        if *count >= self.per_address && !origin.is_loopback() {
            return Err(Crowded::Address);
        }
        *count += 1;
        Ok(Pass { origin, counts: self.counts.clone(), _open: open })
    }

    /// Tells the client why, unless very many are being told already.
    pub fn turn_away(&self, mut socket: TcpStream, why: Crowded) {
        let Ok(permit) = self.lingering.clone().try_acquire_owned() else { return };
        tokio::spawn(timeout(LINGER, async move {
            let _permit = permit;
            socket.write_all(&refusal(&why.to_string())).await?;
            io::copy(&mut socket, &mut io::sink()).await
        }));
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = locked(&self.counts);
        if let Some(count @ 2..) = counts.remove(&self.origin) {
            counts.insert(self.origin, count - 1);
        }
    }
}

/// One household has a whole IPv6 /64.
fn origin(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) if !v6.is_loopback() => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        other => other,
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

#[cfg(test)]
mod tests {
    use super::super::tests::limits;
    use super::*;

    #[test]
    fn one_address_or_ipv6_network_is_limited_and_loopback_is_not() {
        let gate = Gate::new(&limits("--max-per-address 1"));
        let admit = |address: &str| gate.admit(address.parse().unwrap());
        let passes =
            ["192.0.2.1", "192.0.2.2", "2001:db8::1", "127.0.0.1", "127.0.0.1", "::1", "::1"]
                .map(|address| admit(address).unwrap());
        for address in ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::2"] {
            assert_eq!(admit(address).err(), Some(Crowded::Address), "{address}");
        }
        drop(passes);
        assert!(locked(&gate.counts).is_empty());
    }
}
