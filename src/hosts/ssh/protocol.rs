//! What the server offers a client: its version, algorithms and ways to log in.

use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, MethodSet, Preferred, SshId, cipher, kex};

pub const VERSION_LINE: &str = concat!("SSH-2.0-glyphcade_", env!("CARGO_PKG_VERSION"));

/// Key exchanges that take a few milliseconds at most. FIPS mode allows only the last three.
pub const FAST_KEX: [kex::Name; 6] = [
    kex::MLKEM768X25519_SHA256,
    kex::CURVE25519,
    kex::CURVE25519_PRE_RFC_8731,
    kex::ECDH_SHA2_NISTP256,
    kex::ECDH_SHA2_NISTP384,
    kex::ECDH_SHA2_NISTP521,
];
/// Those in finite fields, which take up to a second, and which a client may repeat at any time.
pub const SLOW_KEX: [kex::Name; 6] = [
    kex::DH_G14_SHA256,
    kex::DH_GEX_SHA256,
    kex::DH_G15_SHA512,
    kex::DH_G16_SHA512,
    kex::DH_G17_SHA512,
    kex::DH_G18_SHA512,
];
const KEX_EXTENSIONS: [kex::Name; 2] =
    [kex::EXTENSION_SUPPORT_AS_SERVER, kex::EXTENSION_OPENSSH_STRICT_KEX_AS_SERVER];

/// [`FAST_KEX`] is offered before `more_kex`.
pub fn config(host_keys: &[PrivateKey], admits_guests: bool, more_kex: &[kex::Name]) -> Config {
    let preferred = Preferred {
        kex: [&FAST_KEX, more_kex, &KEX_EXTENSIONS].concat().into(),
        cipher: [&*Preferred::DEFAULT.cipher, &[cipher::AES_128_GCM]].concat().into(),
        ..Preferred::DEFAULT
    };
    Config {
        preferred,
        server_id: SshId::Standard(VERSION_LINE.into()),
        methods: methods(admits_guests),
        keys: host_keys.to_vec(),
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
