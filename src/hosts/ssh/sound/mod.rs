//! Sound through a plain SSH client. With a pty a channel's stderr is unused, so it carries an
//! audio file, which the player pipes to a program that plays it.

mod listener;
mod redirection;

pub use listener::Listener;
pub use redirection::send_header;
