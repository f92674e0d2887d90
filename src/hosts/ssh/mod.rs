//! The SSH host: one process that runs a cabinet for each player.
//!
//! A task for each `connection` speaks the protocol, and one for each `session` runs a cabinet.
//! They share only what is in `shared`, and nothing there ever waits for a player.

mod address;
mod arcade;
mod authorized_keys;
mod boards;
mod connection;
mod ending;
mod forget;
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
mod recordings;
mod rooms;
mod server;
mod session;
mod shared;
mod side_thread;
mod terminal;
#[cfg(test)]
#[path = "../../../tests/unit/hosts/ssh.rs"]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use forget::forget;
pub use limits::Limits;
pub use server::{Server, ServerOptions};

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
