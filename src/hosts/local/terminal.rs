//! The process's own terminal, behind threads, so that the game loop never waits for it.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, ensure};
use crossterm::terminal;
use ratatui::layout::Size;

use super::system;
use crate::hosts::link::Window;
use crate::term::Environment;

/// Messages that may wait. Beyond this a flood of input stays in the terminal's own buffer.
const BACKLOG: usize = 64;

/// For a descriptor that the parent process left non-blocking.
pub const RETRY_PAUSE: Duration = Duration::from_millis(4);

#[derive(Debug)]
pub enum TtyEvent {
    Input(system::TtyInput),
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    Pad(crate::input::InputEvent),
    Resized,
    Written,
    /// The terminal has gone.
    Closed,
    Terminated,
    #[cfg(unix)]
    Job(system::Job),
}

/// A terminal that is fit to play in, still untouched.
#[derive(Clone, Debug)]
pub struct Terminal {
    pub(super) environment: Environment,
    pub(super) window: Window,
}

impl Terminal {
    pub fn find() -> anyhow::Result<Self> {
        let variables = env::vars_os().filter_map(|(name, value)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        });
        let mut environment: Environment = variables.collect();
        let advice = "to run without one, use `glyphcade script`";
        ensure!(io::stdout().is_terminal(), "standard output is not a terminal; {advice}");
        ensure!(!environment.is_dumb(), "TERM=dumb is not a terminal that can draw; {advice}");
        if cfg!(windows) {
            // Every console that takes escape sequences takes all colours, and none says so.
            environment.set("COLORTERM", "truecolor");
        }
        Ok(Self { environment, window: window() })
    }

    pub fn size(&self) -> Size {
        self.window.cells
    }
}

pub fn window() -> Window {
    // The Windows console has no size in pixels.
    #[cfg(windows)]
    let window = terminal::size().map(|cells| (cells.into(), Size::ZERO));
    #[cfg(unix)]
    let window = terminal::window_size()
        .map(|it| (Size::new(it.columns, it.rows), Size::new(it.width, it.height)));
    let (cells, pixels) = window.unwrap_or_default();
    Window::new(cells, pixels)
}

/// The terminal in raw mode, until this is dropped.
#[derive(Debug)]
pub struct Tty {
    messages: Receiver<TtyEvent>,
    writes: Sender<Vec<u8>>,
}

impl Tty {
    pub fn open() -> anyhow::Result<Self> {
        let (reports, messages) = mpsc::sync_channel(BACKLOG);
        let (writes, waiting) = mpsc::channel();
        let tty = Self { messages, writes };
        let open = || {
            system::watch_signals(reports.clone())?;
            system::enter_raw_mode()?;
            system::start_reading(reports.clone())?;
            #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
            {
                let pads = reports.clone();
                let deliver = move |event| pads.send(TtyEvent::Pad(event)).is_ok();
                spawn("gamepad", || crate::hosts::gamepad::listen(deliver))?;
            }
            let output = system::output()?;
            spawn("output", move || write_each(output, &waiting, &reports))
        };
        open().context("can't take over the terminal")?;
        Ok(tty)
    }

    /// [`TtyEvent::Written`] follows.
    pub fn write(&self, bytes: Vec<u8>) {
        // If the writer has gone, it has said so.
        let _ = self.writes.send(bytes);
    }

    /// Waits until `deadline` for a message, and gives all that are there by then.
    pub fn wait(&self, deadline: Instant) -> Vec<TtyEvent> {
        let patience = deadline.saturating_duration_since(Instant::now());
        let first = self.messages.recv_timeout(patience);
        first.into_iter().chain(self.messages.try_iter().take(BACKLOG)).collect()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        system::leave_raw_mode();
    }
}

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name(name.to_owned()).spawn(work).map(drop)
}

fn write_each(mut output: impl Write, writes: &Receiver<Vec<u8>>, reports: &SyncSender<TtyEvent>) {
    for bytes in writes {
        let report =
            write_all(&mut output, &bytes).map_or(TtyEvent::Closed, |()| TtyEvent::Written);
        if reports.send(report).is_err() {
            return;
        }
    }
}

fn write_all(output: &mut impl Write, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match output.write(bytes) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(count) => bytes = &bytes[count..],
            Err(error) if is_passing(&error) => thread::sleep(RETRY_PAUSE),
            Err(error) => return Err(error),
        }
    }
    output.flush()
}

pub fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock)
}
