//! The Windows side of the terminal: console events, through crossterm.

use std::io;
use std::sync::mpsc::SyncSender;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::{ansi_support, execute, terminal};

use super::console::Translator;
use super::terminal::{Message, spawn};
use crate::hosts::link::{App, Link, Source};
use crate::input::InputEvent;

pub const SOURCE: Source = Source::Events;

pub type Input = InputEvent;

pub fn deliver(event: Input, link: &mut Link, app: &mut impl App) {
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

pub fn start_reading(reports: SyncSender<Message>) -> io::Result<()> {
    spawn("input", move || {
        let mut translator = Translator::default();
        while let Ok(event) = event::read() {
            let message = match event {
                Event::Resize(..) => Some(Message::Resized),
                event => translator.translate(event).map(Message::Input),
            };
            if message.is_some_and(|message| reports.send(message).is_err()) {
                break;
            }
        }
        let _ = reports.send(Message::Closed);
    })
}

/// In raw mode Ctrl-C is a key, and there are no other signals.
pub fn watch_signals(_: SyncSender<Message>) -> io::Result<()> {
    Ok(())
}
