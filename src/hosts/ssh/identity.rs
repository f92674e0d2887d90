//! Who is at the other end, and what they asked for.

use russh::keys::{HashAlg, PublicKey};

use super::address::Address;
use super::ending::LeaveReason;
use crate::games::{self, names};
use crate::script::PlayerId;

#[derive(Clone, Debug)]
pub struct Identity {
    /// The SHA-256 of a key that the client has proved it holds, in hex.
    pub key: Option<PlayerId>,
    /// Only ever shown.
    pub name: String,
    pub address: Address,
}

impl Identity {
    pub fn new(user: &str, key: Option<&PublicKey>, address: Address) -> Self {
        let key = key.map(|key| {
            let digest = key.fingerprint(HashAlg::Sha256);
            PlayerId(digest.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect())
        });
        Self { key, name: names::clean(user), address }
    }
}

/// All that the command of an SSH request can be.
#[derive(Clone, Copy)]
pub struct RemoteCommand {
    pub wants_sound: bool,
    pub destination: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Launcher,
    Game(&'static str),
    Daily,
    Watch,
    Doctor,
}

impl RemoteCommand {
    pub fn parse(text: &[u8]) -> Result<Self, LeaveReason> {
        let text = String::from_utf8_lossy(text);
        let mut words = text.split_whitespace().peekable();
        let wants_sound = words.next_if_eq(&"sound").is_some();
        let destination = match (words.next(), words.next()) {
            (None, _) => Destination::Launcher,
            (Some("daily"), None) => Destination::Daily,
            (Some("watch"), None) => Destination::Watch,
            (Some("doctor"), None) => Destination::Doctor,
            (Some(id), None) if let Ok(game) = games::find(id) => Destination::Game(game.id),
            _ => return Err(LeaveReason::UnknownCommand),
        };
        Ok(Self { wants_sound, destination })
    }
}

impl Destination {
    pub fn game(self) -> Option<&'static str> {
        if let Self::Game(id) = self { Some(id) } else { None }
    }
}
