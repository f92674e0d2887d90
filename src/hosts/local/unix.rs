//! The Unix side of the terminal: raw bytes, signals and job control.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Instant;

use crossterm::terminal;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::terminal::{RETRY_PAUSE, TtyEvent, is_passing, spawn};
use crate::hosts::link::{App, InputFormat, Link};

pub const INPUT_FORMAT: InputFormat = InputFormat::Bytes;

pub type TtyInput = Vec<u8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Suspend,
    Continue,
}

pub fn deliver(bytes: TtyInput, link: &mut Link, app: &mut impl App) {
    link.receive(&bytes, Instant::now(), app);
}

pub fn enter_raw_mode() -> io::Result<()> {
    // A shell may have changed the settings while we were stopped, unknown to crossterm.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()
}

/// Errors are ignored, since they mean that there is no terminal left to restore.
pub fn leave_raw_mode() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = termios::tcflush(io::stdout(), termios::QueueSelector::IFlush);
        let _ = terminal::disable_raw_mode();
    }
}

/// Unbuffered, so that a frame is one write.
pub fn output() -> io::Result<File> {
    io::stdout().as_fd().try_clone_to_owned().map(File::from)
}

pub fn start_reading(reports: SyncSender<TtyEvent>) -> io::Result<()> {
    let mut input = match io::stdin() {
        stdin if stdin.is_terminal() => File::from(stdin.as_fd().try_clone_to_owned()?),
        _ => File::open("/dev/tty")?,
    };
    spawn("input", move || {
        let mut buffer = [0; 4096];
        loop {
            // In the background a read would stop the process, even with nothing to read.
            if poll(&mut [PollFd::new(&input, PollFlags::IN)], None) == Err(Errno::INTR) {
                continue;
            }
            match input.read(&mut buffer) {
                Ok(count @ 1..)
                    if reports.send(TtyEvent::Input(buffer[..count].into())).is_ok() => {}
                Err(error) if is_passing(&error) => thread::sleep(RETRY_PAUSE),
                _ => break,
            }
        }
        let _ = reports.send(TtyEvent::Closed);
    })
}

pub fn watch_signals(reports: SyncSender<TtyEvent>) -> io::Result<()> {
    let mut signals = Signals::new([SIGWINCH, SIGTSTP, SIGCONT, SIGTERM, SIGHUP, SIGINT, SIGQUIT])?;
    let message = |signal| match signal {
        SIGWINCH => TtyEvent::Resized,
        SIGTSTP => TtyEvent::Job(Job::Suspend),
        SIGCONT => TtyEvent::Job(Job::Continue),
        _ => TtyEvent::Terminated,
    };
    spawn("signals", move || _ = signals.forever().try_for_each(|it| reports.send(message(it))))
}

/// Stops as Ctrl-Z would have outside raw mode: the whole job, if it has the terminal.
pub fn stop() {
    // Signalling ourselves can't fail.
    let _ = if termios::tcgetpgrp(io::stdout()) == Ok(process::getpgrp()) {
        process::kill_current_process_group(process::Signal::STOP)
    } else {
        process::kill_process(process::getpid(), process::Signal::STOP)
    };
}

/// True also where there is no job control.
pub fn is_in_foreground() -> bool {
    termios::tcgetpgrp(io::stdout()).ok().is_none_or(|group| group == process::getpgrp())
}
