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
pub enum RemoteCommand {
    /// A game's id, or none for the launcher.
    Play(Option<&'static str>),
    Doctor,
}

impl RemoteCommand {
    pub fn parse(text: &[u8]) -> Result<Self, LeaveReason> {
        match String::from_utf8_lossy(text).trim() {
            "" => Ok(Self::Play(None)),
            "doctor" => Ok(Self::Doctor),
            id => games::find(id)
                .map(|game| Self::Play(Some(game.id)))
                .map_err(|_| LeaveReason::UnknownCommand),
        }
    }
}
