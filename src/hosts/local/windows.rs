//! The Windows side of the terminal: console events, through crossterm.

use std::io;
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::{ansi_support, execute, terminal};
use tokio::signal::windows::{ctrl_break, ctrl_close, ctrl_logoff, ctrl_shutdown};

use super::console::Translator;
use super::terminal::{TtyEvent, spawn};
use crate::hosts::link::{App, InputFormat, Link};
use crate::input::InputEvent;

pub const INPUT_FORMAT: InputFormat = InputFormat::Events;

pub type TtyInput = InputEvent;

pub fn deliver(event: TtyInput, link: &mut Link, app: &mut impl App) {
    link.input(event, app);
}

pub fn enter_raw_mode() -> io::Result<()> {
    // Asking is also what turns escape sequences on.
    if !ansi_support::supports_ansi() {
        return Err(io::Error::other("this console has no escape sequences; use Windows Terminal"));
    }
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnableMouseCapture)
}

/// Errors are ignored, since they mean that there is no console left to restore.
pub fn leave_raw_mode() {
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ = terminal::disable_raw_mode();
}

pub fn output() -> io::Result<io::Stdout> {
    Ok(io::stdout())
}

pub fn start_reading(reports: SyncSender<TtyEvent>) -> io::Result<()> {
    spawn("input", move || {
        let mut translator = Translator::default();
        while let Ok(event) = event::read() {
            let message = match event {
                Event::Resize(..) => Some(TtyEvent::Resized),
                event => translator.translate(event, Instant::now()).map(TtyEvent::Input),
            };
            if message.is_some_and(|message| reports.send(message).is_err()) {
                break;
            }
        }
        let _ = reports.send(TtyEvent::Closed);
    })
}

/// In raw mode Ctrl-C is a key. When the window closes, tokio's handler keeps Windows waiting, for
/// as long as it will, so that there is time to save.
pub fn watch_signals(reports: SyncSender<TtyEvent>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut close, mut logoff) = (ctrl_close()?, ctrl_logoff()?);
    let (mut shutdown, mut interrupt) = (ctrl_shutdown()?, ctrl_break()?);
    spawn("signals", move || {
        loop {
            let message = runtime.block_on(async {
                tokio::select! {
                    _ = close.recv() => TtyEvent::Closed,
                    _ = logoff.recv() => TtyEvent::Closed,
                    _ = shutdown.recv() => TtyEvent::Closed,
                    _ = interrupt.recv() => TtyEvent::Terminated,
                }
            });
            // Listening goes on regardless, since with no listener Windows would end us at once.
            let _ = reports.send(message);
        }
    })
}
