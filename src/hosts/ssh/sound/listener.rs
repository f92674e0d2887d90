//! One player's sound, made as fast as the wall clock goes, so that it can't drift from the game.

use std::time::{Duration, Instant};

use tokio::sync::OwnedSemaphorePermit;

use crate::audio::{AuStream, Sound};
use crate::hosts::link::Link;
use crate::hosts::ssh::pipe::Pipe;

/// Between these, so that a piece usually leaves just behind a frame.
const SHORTEST_PIECE: Duration = Duration::from_millis(25);
const USUAL_PIECE: Duration = Duration::from_millis(40);
/// Sound that is later than this is skipped.
const LONGEST_PIECE: Duration = Duration::from_millis(250);
/// A link that can't carry both gets only frames for this long.
const SLOW_LINK_REST: Duration = Duration::from_secs(5);
/// A program that has fallen behind gets this long to play what the client's buffers hold.
const BACKLOG_REST: Duration = Duration::from_secs(10);

pub struct Listener {
    stream: AuStream,
    /// Sound has been made up to here.
    made_to: Instant,
    quiet_until: Instant,
    /// Whether whatever plays it has ever stopped reading.
    pub has_been_stuck: bool,
    _slot: OwnedSemaphorePermit,
}

impl Listener {
    pub fn new(slot: OwnedSemaphorePermit, now: Instant) -> Self {
        let stream = AuStream::default();
        Self { stream, made_to: now, quiet_until: now, has_been_stuck: false, _slot: slot }
    }

    pub fn play(&mut self, sounds: &[Sound]) {
        sounds.iter().for_each(|sound| self.stream.play(sound));
    }

    /// When [`Listener::send`] is next needed.
    pub fn deadline(&self) -> Instant {
        self.made_to + USUAL_PIECE
    }

    /// Makes the sound that is due, and drops it unless it can go at once.
    pub fn send(&mut self, pipe: &mut Pipe, link: &Link, now: Instant) {
        let due = now.saturating_duration_since(self.made_to);
        if due < SHORTEST_PIECE {
            return;
        }
        let sample = Duration::from_secs(1) / AuStream::SAMPLES_A_SECOND;
        let samples = |time: Duration| (time.as_nanos() / sample.as_nanos()) as u32;
        self.made_to += sample * samples(due);
        let piece = self.stream.render(samples(due.min(LONGEST_PIECE)) as usize);
        if pipe.has_sound_backlog() {
            (self.quiet_until, self.has_been_stuck) = (now + BACKLOG_REST, true);
        } else if link.is_slow() {
            self.quiet_until = self.quiet_until.max(now + SLOW_LINK_REST);
        } else if now >= self.quiet_until && link.has_room_to_spare(now) {
            pipe.write_sound(piece, now);
        }
    }
}
