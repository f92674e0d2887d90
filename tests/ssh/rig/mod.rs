//! A server to test, and people to test it with.

mod client;
#[expect(dead_code, reason = "the terminal tests use the rest")]
#[path = "../../terminal/rig/emulator.rs"]
mod emulator;
mod keyboard;
#[expect(dead_code, reason = "the terminal tests use the rest")]
#[path = "../../terminal/rig/line.rs"]
mod line;
mod openssh;
mod relay;
mod server;
mod wire;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use client::{Client, Login, Screen, Tty, block_on, new_key};
pub use emulator::{Emulator, Manner};
pub use keyboard::{Keyboard, click_on};
pub use openssh::{Ssh, arguments, make_key, pty_size};
pub use relay::relay;
pub use server::{Server, glyphcade};

/// Generous, since it only runs out when a test fails.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn eventually<T>(patience: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = look();
        if found.is_some() || start.elapsed() > patience {
            return found;
        }
        sleep(Duration::from_millis(20));
    }
}
