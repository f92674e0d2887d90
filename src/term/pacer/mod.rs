//! Keeps frames from queueing up, in whatever buffers lie between us and the terminal.
//!
//! Each frame ends with a ping: the cursor goes to a column that numbers the frame, and the
//! terminal is asked where it is. An answer so covers all earlier frames, and a lost one does no
//! harm. The bytes in flight are held to a window, which follows the throughput that answers show.
//! Bytes are counted before any compression, which so shows as a faster link.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The delay that our own bytes may add to the link's.
const QUEUE_ALLOWED: Duration = Duration::from_millis(50);
/// An answer this much overdue may be lost, so we ask again.
const OVERDUE: Duration = Duration::from_millis(400);
/// With no answer for this long, the link counts as dead.
const SILENCE: Duration = Duration::from_secs(2);
/// An answer this much overdue shows a queue, which nothing but frames should add to.
const QUEUE_FORMING: Duration = Duration::from_millis(150);
const FIRST_WINDOW: f32 = 16.0 * 1024.0;
/// The columns that number pings.
const TAGS: std::ops::RangeInclusive<u16> = 2..=61;
/// How much each frame counts in [`Pacer::is_slow`], which so takes about 45 to decide.
const STRAIN_GAIN: f32 = 0.03;
const SLOW_STRAIN: f32 = 0.75;
const MOST_FLIGHTS: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PeerState {
    /// The terminal has never answered, and might print a ping as text.
    Unheard,
    Answering,
    /// It has stopped. One more frame may go, to show that the game has paused.
    Silent {
        last_frame_due: bool,
    },
    /// It has stopped, yet the player is there: frames go unpaced until it answers again.
    Deaf,
}

#[derive(Clone, Copy, Debug)]
struct SentFrame {
    tag: u16,
    sent_at: Instant,
    /// The count of all bytes sent, up to this ping.
    end: u64,
    /// The bytes in flight as it left, its own included.
    load: u64,
    alone: bool,
}

#[derive(Clone, Debug)]
pub struct Pacer {
    state: PeerState,
    flights: VecDeque<SentFrame>,
    next_tag: u16,
    sent: u64,
    delivered: u64,
    window: f32,
    /// The round trip of an idle link.
    base_trip: Duration,
    was_queued: bool,
    /// The share of recent frames that left the window full.
    strain: f32,
    /// The last answer, or the first ping since.
    waiting_since: Instant,
}

impl Pacer {
    /// `now` is when the probe leaves, whose first answer goes to [`begin`](Self::begin).
    pub fn new(now: Instant) -> Self {
        Self {
            state: PeerState::Unheard,
            flights: VecDeque::new(),
            next_tag: *TAGS.start(),
            sent: 0,
            delivered: 0,
            window: FIRST_WINDOW,
            base_trip: Duration::ZERO,
            was_queued: false,
            strain: 0.0,
            waiting_since: now,
        }
    }

    /// The terminal has shown that it reports its cursor.
    pub fn begin(&mut self, now: Instant) {
        if self.state == PeerState::Unheard {
            self.state = PeerState::Answering;
            self.base_trip = now.saturating_duration_since(self.waiting_since);
        }
    }

    pub fn round_trip(&self) -> Option<Duration> {
        (self.state != PeerState::Unheard).then_some(self.base_trip)
    }

    pub fn may_send(&self) -> bool {
        match self.state {
            PeerState::Unheard | PeerState::Deaf => true,
            PeerState::Silent { last_frame_due } => last_frame_due,
            PeerState::Answering => {
                // A link that mostly keeps up soon clears a run of large frames, so it skips none.
                let slack = (2.0 - self.strain / SLOW_STRAIN).max(1.0);
                self.flights.is_empty()
                    || ((self.sent - self.delivered) as f32) < self.window * slack
            }
        }
    }

    /// Whether bytes beside the frames would wait behind none, and hold none up.
    pub fn has_room_to_spare(&self, now: Instant) -> bool {
        let is_late = |flight: &SentFrame| now > flight.sent_at + self.base_trip + QUEUE_FORMING;
        self.may_send() && !self.is_silent() && !self.flights.front().is_some_and(is_late)
    }

    /// Whether every ping has been answered.
    pub fn is_idle(&self) -> bool {
        self.flights.is_empty()
    }

    /// Counts a frame of `length` bytes as sent. Gives the column to ping from, if a ping is due.
    pub fn send(&mut self, length: usize, now: Instant) -> Option<u16> {
        self.sent += length as u64;
        match &mut self.state {
            PeerState::Unheard => return None,
            PeerState::Silent { last_frame_due } if length > 0 => *last_frame_due = false,
            _ => {}
        }
        let alone = self.flights.is_empty();
        if alone {
            self.waiting_since = now;
        } else if self.flights.len() == MOST_FLIGHTS {
            self.flights.pop_front();
        }
        let tag = self.next_tag;
        self.next_tag = if tag == *TAGS.end() { *TAGS.start() } else { tag + 1 };
        let load = self.sent - self.delivered;
        self.flights.push_back(SentFrame { tag, sent_at: now, end: self.sent, load, alone });
        if length > 0 {
            self.strain += (f32::from(load as f32 >= self.window) - self.strain) * STRAIN_GAIN;
        }
        Some(tag)
    }

    /// Whether the link's throughput has been holding frames back for a while.
    pub fn is_slow(&self) -> bool {
        self.strain > SLOW_STRAIN
    }

    /// Takes in the answer to a ping.
    pub fn hear(&mut self, column: u16, now: Instant) {
        // A terminal that is too narrow for the column, or misreports it, still answers in order.
        let place = self.flights.iter().position(|flight| flight.tag == column).unwrap_or(0);
        let Some(&flight) = self.flights.get(place) else { return };
        self.flights.drain(..=place);
        self.delivered = flight.end;
        self.waiting_since = now;
        self.state = PeerState::Answering;
        self.fit_window(flight, now.saturating_duration_since(flight.sent_at));
    }

    fn fit_window(&mut self, flight: SentFrame, trip: Duration) {
        self.base_trip = self.base_trip.min(trip);
        let queueing = trip - self.base_trip;
        let queued = queueing > QUEUE_ALLOWED;
        // What the throughput of this trip carries in the time that a trip is allowed.
        let allowed = self.base_trip + QUEUE_ALLOWED;
        let fitting = flight.load as f32 * allowed.div_duration_f32(trip.max(allowed / 2));
        if queued && self.was_queued {
            self.window = fitting.max(self.window * 0.7).min(self.window);
        } else if queueing < QUEUE_ALLOWED / 4 {
            self.window = self.window.max(flight.load as f32 * 2.0);
        } else if !queued {
            self.window = self.window.max(fitting);
        }
        self.was_queued = queued;
        if flight.alone {
            // Nothing of ours was ahead of it, so the route itself may have grown longer.
            self.base_trip += queueing / 8;
        }
    }

    /// The player did something, so the link is alive even if answers are not coming.
    pub fn notice_player(&mut self) {
        if self.is_silent() {
            self.state = PeerState::Deaf;
        }
    }

    pub fn is_silent(&self) -> bool {
        matches!(self.state, PeerState::Silent { .. })
    }

    /// True once, when a terminal that was answering has been silent for too long.
    pub fn falls_silent(&mut self, now: Instant) -> bool {
        let falls = self.silence_at().is_some_and(|at| now >= at);
        if falls {
            self.state = PeerState::Silent { last_frame_due: true };
        }
        falls
    }

    /// Whether to send a ping with no frame, because the last one may be lost.
    pub fn should_ask_again(&self, now: Instant) -> bool {
        self.ask_again_at().is_some_and(|at| now >= at)
    }

    fn silence_at(&self) -> Option<Instant> {
        let waiting = self.state == PeerState::Answering && !self.flights.is_empty();
        waiting.then(|| self.waiting_since + SILENCE)
    }

    fn ask_again_at(&self) -> Option<Instant> {
        let patience = match self.state {
            PeerState::Answering => self.base_trip + OVERDUE,
            PeerState::Silent { .. } => SILENCE,
            PeerState::Unheard | PeerState::Deaf => return None,
        };
        Some(self.flights.back()?.sent_at.max(self.waiting_since) + patience)
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/term/pacer.rs"]
mod tests;
