//! All that the server's tasks share.

use std::sync::Arc;

use tokio::sync::{Semaphore, mpsc, watch};

use super::authorized_keys::AuthorizedKeys;
use super::boards::SharedBoards;
use super::gate::Gate;
use super::key_locks::KeyLocks;
use super::limits::Limits;
use super::players::Players;
use super::rooms::RoomServers;
use crate::script::{Setup, Start};

/// Each task holds it until its work is saved.
pub struct Shared {
    pub limits: Limits,
    pub setups: Vec<Setup>,
    pub config: Arc<russh::server::Config>,
    pub authorized_keys: Option<AuthorizedKeys>,
    pub gate: Gate,
    pub player_slots: Arc<Semaphore>,
    pub parking: Semaphore,
    pub key_locks: KeyLocks,
    pub players: Arc<Players>,
    pub boards: SharedBoards,
    pub rooms: RoomServers,
    pub is_closing: watch::Sender<bool>,
    /// Its closing tells the server that the last task has ended.
    pub _in_use: mpsc::Sender<()>,
}

impl Shared {
    /// Waits until the server is shutting down.
    pub async fn closing(&self) {
        // The sender is ours, so this can't fail.
        let _ = self.is_closing.subscribe().wait_for(|&is_closing| is_closing).await;
    }
}

/// With a seed of its own, unless the flags fix one.
pub fn fresh_start(setups: &[Setup]) -> Start {
    Start { seed: rand::random(), ..Start::default() }.with(setups.iter().cloned())
}
