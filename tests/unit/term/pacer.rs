//! The pacer on simulated links with bottomless buffers.

use super::*;

const FRAME: Duration = Duration::from_micros(16_667);

struct Simulation {
    pacer: Pacer,
    now: Instant,
    bytes_per_second: f32,
    round_trip: Duration,
    /// One answer in this many is lost.
    loses_one_in: usize,
    pings: usize,
    busy_until: Instant,
    answers: VecDeque<(Instant, u16)>,
}

#[derive(Debug, Default)]
struct Outcome {
    frames: u32,
    worst_queue: Duration,
    silences: u32,
}

impl Simulation {
    fn new(kilobits: f32, round_trip_millis: u64) -> Self {
        let (start, round_trip) = (Instant::now(), Duration::from_millis(round_trip_millis));
        let (mut pacer, now) = (Pacer::new(start), start + round_trip);
        pacer.begin(now);
        Self {
            pacer,
            now,
            bytes_per_second: kilobits * 125.0,
            round_trip,
            loses_one_in: usize::MAX,
            pings: 0,
            busy_until: now,
            answers: VecDeque::new(),
        }
    }

    /// Offers 60 frames a second.
    fn run(&mut self, seconds: u32, frame_length: usize) -> Outcome {
        let mut outcome = Outcome::default();
        for _ in 0..seconds * 60 {
            self.now += FRAME;
            while let Some((at, tag)) = self.answers.pop_front_if(|(at, _)| *at <= self.now) {
                self.pacer.hear(tag, at);
            }
            outcome.silences += u32::from(self.pacer.falls_silent(self.now));
            if self.pacer.may_send() {
                let queue = self.busy_until.saturating_duration_since(self.now);
                outcome.worst_queue = outcome.worst_queue.max(queue);
                outcome.frames += 1;
                self.send(frame_length);
            } else if self.pacer.should_ask_again(self.now) {
                self.send(0);
            }
        }
        outcome
    }

    fn send(&mut self, length: usize) {
        let transfer = Duration::from_secs_f32(length as f32 / self.bytes_per_second);
        self.busy_until = self.busy_until.max(self.now) + transfer;
        let tag = self.pacer.send(length, self.now).unwrap();
        self.pings += 1;
        if !self.pings.is_multiple_of(self.loses_one_in) {
            self.answers.push_back((self.busy_until + self.round_trip, tag));
        }
    }
}

#[test]
fn a_slow_link_is_kept_full_with_a_short_queue() {
    for length in [800, 2000, 6000] {
        let mut link = Simulation::new(256.0, 100);
        link.run(3, length);
        let outcome = link.run(60, length);
        assert!(outcome.worst_queue < Duration::from_millis(250), "{length}: {outcome:?}");
        assert!(outcome.frames as usize * length > 32_000 * 60 * 7 / 10, "{length}: {outcome:?}");
        assert!(length < 2000 || link.pacer.is_slow(), "{length}");
    }
}

#[test]
fn a_link_that_mostly_keeps_up_skips_no_frames_of_a_short_burst() {
    let mut link = Simulation::new(256.0, 100);
    link.run(10, 2000);
    link.run(3, 250);
    let burst = link.run(1, 575);
    assert!(burst.frames == 60 && burst.worst_queue < Duration::from_millis(150), "{burst:?}");
    assert!(!link.pacer.is_slow());
}

#[test]
fn a_long_fast_link_gets_every_frame() {
    let mut link = Simulation::new(50_000.0, 300);
    link.run(5, 50);
    link.run(1, 4000);
    assert_eq!(link.run(5, 4000).frames, 300);
    assert!(!link.pacer.is_slow());
}

#[test]
fn the_window_follows_a_link_that_changes() {
    let mut link = Simulation::new(50_000.0, 20);
    link.run(2, 3000);
    link.bytes_per_second = 32_000.0;
    link.run(3, 3000);
    assert!(link.run(5, 3000).worst_queue < Duration::from_millis(200));
    (link.bytes_per_second, link.round_trip) = (5e6, Duration::from_millis(250));
    link.run(10, 3000);
    assert_eq!(link.run(2, 3000).frames, 120);
}

#[test]
fn lost_answers_cost_no_frames() {
    let mut link = Simulation::new(50_000.0, 40);
    link.loses_one_in = 3;
    let outcome = link.run(10, 2000);
    assert_eq!((outcome.frames, outcome.silences), (600, 0));
}

#[test]
fn a_dead_link_is_noticed_once_gets_no_frames_and_recovers() {
    let mut link = Simulation::new(50_000.0, 40);
    link.run(1, 2000);
    link.loses_one_in = 1;
    assert_eq!(link.run(1, 2000).silences, 0);
    let outcome = link.run(20, 2000);
    assert_eq!((outcome.frames, outcome.silences), (1, 1));
    link.loses_one_in = usize::MAX;
    link.run(3, 2000);
    assert_eq!(link.run(1, 2000).frames, 60);
}

#[test]
fn a_terminal_that_stops_answering_for_good_can_still_be_played() {
    let mut link = Simulation::new(50_000.0, 1);
    link.loses_one_in = 1;
    link.run(3, 2000);
    link.pacer.notice_player();
    let outcome = link.run(10, 2000);
    assert_eq!((outcome.frames, outcome.silences), (600, 0));
}

#[test]
fn a_terminal_that_never_answered_is_neither_pinged_nor_held_back() {
    let now = Instant::now();
    let mut pacer = Pacer::new(now);
    assert_eq!(pacer.send(1_000_000, now), None);
    assert!(pacer.may_send() && !pacer.should_ask_again(now + SILENCE));
}
