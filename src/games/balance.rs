//! What a game's model players are asked to play, and where their results go.

use std::fmt::Display;
use std::ops::RangeBounds;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

pub struct Balance<'a> {
    /// For each row, in place of the game's own number.
    pub runs: Option<u32>,
    /// Only the rows whose names hold one of these; with none, all.
    pub only: Vec<String>,
    /// Runs its argument on each of the host's threads at once.
    pub in_parallel: &'a dyn Fn(&(dyn Fn() + Sync)),
    pub print: &'a mut dyn FnMut(&str),
    /// The bounds that were not kept.
    pub misses: Vec<String>,
}

impl Balance<'_> {
    pub fn includes(&self, row: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|part| row.contains(part.as_str()))
    }

    /// The results of `play` for the seeds from 0 up, in that order: `usual` of them, unless
    /// `--runs` says otherwise.
    pub fn play<T: Send>(&self, usual: u32, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
        let (runs, next) = (self.runs.unwrap_or(usual), AtomicU32::new(0));
        let results = Mutex::new(Vec::new());
        (self.in_parallel)(&|| {
            let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let seeds = seeds.take_while(|&seed| seed < runs);
            let own: Vec<_> = seeds.map(|seed| (seed, play(seed.into()))).collect();
            results.lock().unwrap_or_else(PoisonError::into_inner).extend(own);
        });
        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        results.sort_by_key(|&(seed, _)| seed);
        results.into_iter().map(|(_, result)| result).collect()
    }

    pub fn line(&mut self, text: impl Display) {
        (self.print)(&text.to_string());
    }

    /// Fails the command, with `miss` as a reason, unless `holds`.
    pub fn require(&mut self, holds: bool, miss: impl Display) {
        if !holds {
            self.misses.push(miss.to_string());
        }
    }

    pub fn bound(
        &mut self,
        what: impl Display,
        value: f32,
        range: impl RangeBounds<f32> + std::fmt::Debug,
    ) {
        self.require(range.contains(&value), format!("{what} is {value:.1}, outside {range:?}"));
    }
}

/// The upper one of two middles.
pub fn median<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort();
    let middle = values.len() / 2;
    values.into_iter().nth(middle)
}
