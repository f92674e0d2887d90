//! One SSH channel as a session sees it: what comes in, and one write at a time going out.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;

use super::backlog::SoundBacklog;
use super::ending::LeaveReason;
use super::locked;
use crate::hosts::link::Window;

const QUEUED_INPUTS: usize = 4;
const CLOSE_PATIENCE: Duration = Duration::from_secs(2);
const STDERR: u32 = 1;

/// What a connection's channels tell it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Channels with a session under way.
    pub sessions: u32,
    /// The client has stopped reading, so nothing polite can reach it.
    pub is_stuck: bool,
}

pub enum Incoming {
    Bytes(Vec<u8>),
    Resize(Window),
}

pub enum PipeEvent {
    Received(Incoming),
    Written,
    Closed,
}

struct Write {
    done: Pin<Box<dyn Future<Output = bool> + Send>>,
    since: Instant,
}

/// The connection's end of a pipe.
pub struct PipeInlet {
    pub incoming: mpsc::Sender<Incoming>,
    pub backlog: Arc<Mutex<SoundBacklog>>,
}

pub struct Pipe {
    handle: Handle,
    id: ChannelId,
    incoming: mpsc::Receiver<Incoming>,
    write: Option<Write>,
    usage: watch::Sender<Usage>,
    has_pty: bool,
    backlog: Arc<Mutex<SoundBacklog>>,
}

impl Pipe {
    pub fn open(
        handle: Handle,
        id: ChannelId,
        usage: watch::Sender<Usage>,
        has_pty: bool,
    ) -> (PipeInlet, Self) {
        let (sender, incoming) = mpsc::channel(QUEUED_INPUTS);
        usage.send_modify(|usage| usage.sessions += 1);
        let backlog = Arc::<Mutex<SoundBacklog>>::default();
        let inlet = PipeInlet { incoming: sender, backlog: backlog.clone() };
        (inlet, Self { handle, id, incoming, write: None, usage, has_pty, backlog })
    }

    /// The last write must have finished.
    pub fn write(&mut self, bytes: Vec<u8>, now: Instant) {
        let (handle, id) = (self.handle.clone(), self.id);
        let done = Box::pin(async move { handle.data(id, bytes).await.is_ok() });
        self.write = Some(Write { done, since: now });
    }

    /// As [`Pipe::write`], on stderr.
    pub fn write_sound(&mut self, bytes: Vec<u8>, now: Instant) {
        locked(&self.backlog).count(bytes.len());
        let (handle, id) = (self.handle.clone(), self.id);
        let done = Box::pin(async move { handle.extended_data(id, STDERR, bytes).await.is_ok() });
        self.write = Some(Write { done, since: now });
    }

    /// Whether the client has stopped passing sound on.
    pub fn has_sound_backlog(&self) -> bool {
        locked(&self.backlog).is_long()
    }

    /// When the unfinished write began.
    pub fn writing_since(&self) -> Option<Instant> {
        self.write.as_ref().map(|write| write.since)
    }

    /// Loses nothing if it is cancelled. Unless it `listens`, input waits.
    pub async fn next(&mut self, listens: bool) -> PipeEvent {
        let written = async {
            match &mut self.write {
                Some(write) => (&mut write.done).await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            biased;
            is_open = written => {
                self.write = None;
                if is_open { PipeEvent::Written } else { PipeEvent::Closed }
            }
            incoming = self.incoming.recv(), if listens => {
                incoming.map_or(PipeEvent::Closed, PipeEvent::Received)
            }
        }
    }

    /// Says why, if the client can hear, and closes the channel.
    pub async fn close(mut self, ending: LeaveReason) {
        self.incoming.close();
        let is_stuck = ending == LeaveReason::Stalled
            || timeout(CLOSE_PATIENCE, self.part(&ending)).await.is_err();
        self.usage.send_modify(|usage| usage.is_stuck |= is_stuck);
    }

    async fn part(&mut self, ending: &LeaveReason) -> Result<(), ()> {
        if let Some(write) = self.write.take() {
            write.done.await;
        }
        if let Some(message) = ending.message() {
            let line = message + if self.has_pty { "\r\n" } else { "\n" };
            // A terminal has one stream, and this must follow the reset of its screen.
            match self.has_pty {
                true => self.handle.data(self.id, line).await.map_err(drop)?,
                false => self.handle.extended_data(self.id, STDERR, line).await.map_err(drop)?,
            }
        }
        self.handle.exit_status_request(self.id, ending.exit_status()).await?;
        self.handle.eof(self.id).await?;
        self.handle.close(self.id).await
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        self.usage.send_modify(|usage| usage.sessions -= 1);
    }
}
