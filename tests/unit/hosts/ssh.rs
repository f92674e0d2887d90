//! What takes a server inside the test: planted bugs, and a peer that seems to be elsewhere.
//! The rest is tested from outside, in `tests/ssh/`.

#[path = "ssh/input.rs"]
mod input;
#[path = "ssh/watching.rs"]
mod watching;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use russh::client::{self, Handle, Msg};
use russh::keys::PublicKeyOrCertificate;
use russh::{Channel, ChannelMsg};
use tempfile::TempDir;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

use super::address::{Address, Full};
use super::gate::Gate;
use super::server::{Server, ServerOptions};
use super::{Limits, connection};

/// Pasting this panics, in a test build.
pub const POISON: &str = "poison";

pub fn limits(flags: &str) -> Limits {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        limits: Limits,
    }
    Flags::parse_from(["serve"].into_iter().chain(flags.split_whitespace())).limits
}

async fn bind(flags: &str) -> (Server, TempDir) {
    let home = TempDir::new().unwrap();
    let options = ServerOptions {
        listen: "127.0.0.1:0".parse().unwrap(),
        public_name: None,
        dir: home.path().to_owned(),
        authorized_keys: None,
        record: None,
        limits: limits(flags),
        setups: Vec::new(),
    };
    (Server::bind(options).await.unwrap(), home)
}

async fn start() -> (SocketAddr, TempDir) {
    let (server, home) = bind("").await;
    let address = server.address;
    tokio::spawn(server.run(std::future::pending()));
    (address, home)
}

struct Anyone;

impl client::Handler for Anyone {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

struct Guest {
    channel: Channel<Msg>,
    _handle: Handle<Anyone>,
}

impl Guest {
    async fn play_royale(address: SocketAddr, name: &str) -> Self {
        let mut handle = client::connect(Arc::default(), address, Anyone).await.unwrap();
        handle.authenticate_keyboard_interactive_start(name, None).await.unwrap();
        let channel = handle.channel_open_session().await.unwrap();
        channel.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await.unwrap();
        channel.exec(false, "royale").await.unwrap();
        Self { channel, _handle: handle }
    }

    /// Types `keys` once `word` has come, and gives all that came.
    async fn on(&mut self, word: &str, keys: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(word) {
            match tokio::time::timeout(Duration::from_secs(30), self.channel.wait()).await {
                Ok(Some(ChannelMsg::Data { data })) => seen += &String::from_utf8_lossy(&data),
                Ok(Some(_)) => {}
                _ => panic!("never saw {word}"),
            }
        }
        self.channel.data_bytes(keys.to_owned()).await.unwrap();
        seen
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_in_one_game_ends_that_connection_alone() {
    let (address, _home) = start().await;
    let mut ada = Guest::play_royale(address, "ada").await;
    let mut bob = Guest::play_royale(address, "bob").await;
    bob.on("Schaub", &format!("\x1b[200~{POISON}\x1b[201~")).await;
    let last_words = bob.on("a bug stopped your game", "").await;
    assert!(last_words.contains(crate::term::modes::SCREEN_OFF));
    ada.on("Schaub", "\r").await;
    ada.on("Gunner", "").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_in_a_room_returns_its_players_to_the_lobby() {
    let (address, _home) = start().await;
    let mut ada = Guest::play_royale(address, "ada").await;
    ada.on("Schaub", "f").await;
    ada.on("People", "\r").await;
    let mut jinx = Guest::play_royale(address, "jinx").await;
    jinx.on("Schaub", "f").await;
    jinx.on("People", "\r").await;
    for guest in [&mut ada, &mut jinx] {
        assert!(guest.on("Rooms", "").await.contains("bug"));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn one_connection_too_many_from_an_address_is_told_so() {
    let (server, _home) = bind("--max-per-address 1").await;
    // Only a label: the sockets themselves are on loopback.
    let peer: SocketAddr = "192.0.2.1:1".parse().unwrap();
    let _first = server.shared.gate.admit(Address::of(peer.ip()), &server.shared.limits).unwrap();
    let mut second = TcpStream::connect(server.address).await.unwrap();
    let (socket, _) = server.listener.accept().await.unwrap();
    connection::serve(server.shared.clone(), socket, peer).await;
    let mut heard = Vec::new();
    second.read_to_end(&mut heard).await.unwrap();
    assert!(String::from_utf8_lossy(&heard).contains("too many connections from your address"));
}

#[test]
fn one_address_or_ipv6_network_is_limited_and_loopback_is_not() {
    let (gate, limits) = (Gate::new(), limits("--max-per-address 1"));
    let admit = |address: &str| gate.admit(Address::of(address.parse().unwrap()), &limits);
    let permits = ["192.0.2.1", "192.0.2.2", "2001:db8::1", "127.0.0.1", "127.0.0.1", "::1", "::1"]
        .map(|address| admit(address).unwrap());
    for address in ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::2"] {
        assert_eq!(admit(address).err(), Some(Full::Address), "{address}");
    }
    drop(permits);
    assert!(admit("2001:db8::2").is_ok());
}
