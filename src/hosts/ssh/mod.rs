//! The SSH host: one process that runs a cabinet for each player.
//!
//! A task for each `connection` speaks the protocol, and one for each `session` runs a cabinet.
//! They share only what is in `shared`, and nothing there ever waits for a player.

mod address;
mod admin;
mod arcade;
mod authorized_keys;
mod backlog;
mod beat;
mod connection;
mod database;
mod ending;
mod forgetting;
mod gate;
mod greeting;
mod handler;
mod host_keys;
mod identity;
mod input_queue;
mod key_locks;
mod limits;
mod login;
mod meter;
mod pipe;
mod players;
mod program;
mod protocol;
mod public_name;
mod recordings;
mod rooms;
mod running;
mod server;
mod session;
mod shared;
mod shared_data;
mod side_thread;
mod sound;
mod terminal;
#[cfg(test)]
#[path = "../../../tests/unit/hosts/ssh.rs"]
mod tests;
mod watching;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use admin::Admin;
pub use limits::Limits;
pub use public_name::PublicName;
pub use server::{Server, ServerOptions};

/// Where a server keeps everything.
pub fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("server")
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
