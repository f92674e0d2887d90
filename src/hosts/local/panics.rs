//! Holds panic messages back until the terminal is restored, since the alternate screen loses them.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic;
use std::sync::mpsc::{self, Receiver};

/// Prints what it has held when dropped.
#[derive(Debug)]
pub struct HeldPanics(Receiver<String>);

impl HeldPanics {
    pub fn start() -> Self {
        let (hold, held) = mpsc::channel();
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let trace = Backtrace::capture();
            let message = match trace.status() {
                BacktraceStatus::Captured => format!("{info}\n{trace}"),
                _ => info.to_string(),
            };
            if hold.send(message).is_err() {
                usual(info);
            }
        }));
        Self(held)
    }
}

impl Drop for HeldPanics {
    fn drop(&mut self) {
        use std::io::Write;
        for message in self.0.try_iter() {
            let _ = writeln!(std::io::stderr(), "glyphcade {message}");
        }
    }
}
