//! What the server offers a client: its version, algorithms and ways to log in.

use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, MethodSet, SshId};

pub const VERSION_LINE: &str = concat!("SSH-2.0-glyphcade_", env!("CARGO_PKG_VERSION"));

pub fn config(host_key: PrivateKey, admits_guests: bool) -> Config {
    Config {
        server_id: SshId::Standard(VERSION_LINE.into()),
        methods: methods(admits_guests),
        keys: vec![host_key],
        // There is no password to guess, and an agent may hold many keys.
        auth_rejection_time: Duration::from_millis(20),
        auth_rejection_time_initial: Some(Duration::ZERO),
        max_auth_attempts: 30,
        // These two bound what a client can have queued, each way.
        window_size: 64 * 1024,
        event_buffer_size: 2,
        // Our own frames would reset it.
        inactivity_timeout: None,
        ..Config::default()
    }
}

/// `none` is never among them: a client that gets in with it doesn't offer its key.
fn methods(admits_guests: bool) -> MethodSet {
    let guests = admits_guests.then_some(MethodKind::KeyboardInteractive);
    [MethodKind::PublicKey].into_iter().chain(guests).collect::<Vec<_>>().as_slice().into()
}
