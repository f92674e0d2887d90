//! One direction of a network link, with a bottomless buffer.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const PACKET: usize = 1400;

pub struct Line {
    delay: Duration,
    bytes_per_second: f64,
    busy_until: Instant,
    packets: VecDeque<(Instant, Vec<u8>)>,
}

impl Line {
    pub fn new(delay: Duration, kilobits_per_second: f64) -> Self {
        let bytes_per_second = kilobits_per_second * 125.0;
        Self { delay, bytes_per_second, busy_until: Instant::now(), packets: VecDeque::new() }
    }

    pub fn send(&mut self, bytes: &[u8]) {
        for packet in bytes.chunks(PACKET) {
            let transfer = Duration::from_secs_f64(packet.len() as f64 / self.bytes_per_second);
            self.busy_until = self.busy_until.max(Instant::now()) + transfer;
            self.packets.push_back((self.busy_until + self.delay, packet.to_vec()));
        }
    }

    /// All that has arrived.
    pub fn receive(&mut self) -> Vec<u8> {
        let now = Instant::now();
        let arrived = std::iter::from_fn(|| self.packets.pop_front_if(|(at, _)| *at <= now));
        arrived.flat_map(|(_, packet)| packet).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.packets.is_empty()
    }
}
