//! Seeded random numbers that are the same on every platform.

use std::ops::{Range, RangeInclusive};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// Rules and cosmetics draw from separate streams, so that no spark can change a result.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Rules,
    Cosmetics,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg32::new(seed, stream as u64))
    }

    /// A seed for another stream, such as a new match's.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `range`; its start if it is empty.
    pub fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start).max(0.0) * self.0.random::<f32>()
    }

    /// A number from `-reach` to `reach`.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach..reach)
    }

    /// A whole number in `range`; its start if it is empty.
    pub fn whole(&mut self, range: RangeInclusive<u32>) -> u32 {
        if range.is_empty() { *range.start() } else { self.0.random_range(range) }
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.choose(&mut self.0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
