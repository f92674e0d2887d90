//! All that the server's tasks share.

use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{Semaphore, mpsc, watch};

use super::address::Quota;
use super::authorized_keys::AuthorizedKeys;
use super::gate::Gate;
use super::key_locks::KeyLocks;
use super::limits::Limits;
use super::locked;
use super::players::Players;
use super::public_name::PublicName;
use super::recordings::Recordings;
use super::rooms::RoomServers;
use super::shared_data::SharedData;
use super::side_thread::SideThread;
use super::watching::Directory;
use crate::games::names;
use crate::script::{HeaderStep, Player, Start};

/// Each task holds it until its work is saved.
pub struct Shared {
    pub limits: Limits,
    pub setups: Vec<HeaderStep>,
    pub public_name: PublicName,
    pub config: Arc<russh::server::Config>,
    /// For the clients that have no fast key exchange, whose connections keep to this thread.
    pub slow_kex_config: Arc<russh::server::Config>,
    pub slow_kex_thread: SideThread,
    pub authorized_keys: Option<AuthorizedKeys>,
    pub gate: Gate,
    pub player_slots: Arc<Semaphore>,
    pub listener_slots: Arc<Semaphore>,
    pub parked: Quota,
    pub key_locks: KeyLocks,
    pub players: Arc<Players>,
    /// Everyone who has an arcade, live or parked.
    pub present: Mutex<Vec<Weak<Player>>>,
    pub data: SharedData,
    pub directory: Arc<Directory>,
    pub recordings: Option<Recordings>,
    pub rooms: RoomServers,
    pub is_closing: watch::Sender<bool>,
    /// Its closing tells the server that the last task has ended.
    pub _in_use: mpsc::Sender<()>,
}

impl Shared {
    /// Counts `player` as present, under a name that nobody else has here or on a board.
    /// It waits for the disk.
    pub fn introduce(&self, player: Player) -> Arc<Player> {
        let on_boards = self.data.names_of_others(&player.id);
        let mut present = locked(&self.present);
        present.retain(|other| other.strong_count() > 0);
        let others: Vec<_> = present.iter().filter_map(Weak::upgrade).collect();
        let others = others.iter().filter(|other| other.id != player.id);
        let taken = others.map(|other| &*other.name).chain(on_boards.iter().map(String::as_str));
        let player = Arc::new(Player { name: names::distinct(&player.name, taken), ..player });
        present.push(Arc::downgrade(&player));
        player
    }

    /// Waits until the server is shutting down.
    pub async fn closing(&self) {
        // The sender is ours, so this can't fail.
        let _ = self.is_closing.subscribe().wait_for(|&is_closing| is_closing).await;
    }
}

/// With a seed of its own, unless the flags fix one.
pub fn fresh_start(setups: &[HeaderStep]) -> Start {
    Start { seed: rand::random(), ..Start::default() }.with(setups.iter().cloned())
}
