//! How much of a channel's sound its client has yet to pass on, as far as its window shows.
//!
//! Frames and sound share that window. OpenSSH widens it again as it writes bytes out, so sound
//! whose player has stalled or died would in time leave no room for frames.

/// What may be missing from a window that has just been adjusted: the bytes still on their way.
const MOST_MISSING: u32 = 96 << 10;
/// OpenSSH adjusts after every 48 KiB.
const MOST_UNANSWERED: usize = 256 << 10;

#[derive(Debug, Default)]
pub struct SoundBacklog {
    widest: u32,
    /// The window, when it was last adjusted.
    latest: u32,
    sent_since: usize,
}

impl SoundBacklog {
    pub fn adjusted(&mut self, window: u32) {
        *self = Self { widest: self.widest.max(window), latest: window, sent_since: 0 };
    }

    pub fn count(&mut self, bytes: usize) {
        self.sent_since += bytes;
    }

    pub fn is_long(&self) -> bool {
        self.widest - self.latest > MOST_MISSING || self.sent_since > MOST_UNANSWERED
    }
}
