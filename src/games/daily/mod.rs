//! The daily challenges: what a game is told of one, and what the arcade keeps of each try.

mod history;

use std::cmp::Ordering;
use std::hash::Hasher;

pub use history::{DailyHistory, DailyResult};

use crate::data::Date;
use crate::script::{Replay, Today};
use crate::sim::{Random, Stream};

/// For a day still to come. A local day's salt is 0, so playing ahead would give its secrets away.
const SALT_AHEAD: u64 = 1;

/// One day's challenge. All that a player sees of it must follow from the date alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    salt: u64,
}

/// A challenge as it is announced, with no spoiler.
pub struct DailyCard {
    /// At most 28 columns.
    pub title: String,
    /// What is special about it, in at most 88 columns.
    pub blurb: String,
    /// Its parts, in any words. No two days of a year may have the same.
    pub design: String,
}

/// One try, from [`Context::begin_daily`](super::Context::begin_daily).
#[derive(Clone, Debug)]
pub struct DailyTry {
    pub daily: Daily,
    /// The first try of its day, which can't be restarted. The rest are practice.
    pub is_ranked: bool,
    /// What was played of the ranked try before it was left. The game steps through this at once.
    pub so_far: Option<Replay>,
}

impl Daily {
    /// Only today's has a server's salt, so practice on an old one tells nothing of it.
    pub fn new(date: Date, today: Today) -> Self {
        let salt = match date.cmp(&today.date) {
            Ordering::Less => 0,
            Ordering::Equal => today.salt,
            Ordering::Greater => SALT_AHEAD,
        };
        Self { date, salt }
    }

    /// The same for everyone.
    pub fn seed(self) -> u64 {
        hash(self.date.number().into(), "daily")
    }

    /// For what a player must not be able to look up. It differs from server to server.
    pub fn secret_seed(self) -> u64 {
        hash(self.seed() ^ self.salt, "secret")
    }

    /// From 0 on Monday to 1 on Sunday.
    pub fn hardness(self) -> f32 {
        self.date.weekday() as f32 / 6.0
    }

    /// Deals one of `cards` a day from the shuffled `deck`, so that all come up before any comes again.
    pub fn deal<'a, T>(self, deck: &str, cards: &'a [T]) -> Option<&'a T> {
        let day = self.date.number() as usize;
        let (round, place) = (day.checked_div(cards.len())?, day % cards.len());
        let mut order: Vec<_> = cards.iter().collect();
        Random::new(hash(round as u64, deck), Stream::Rules).shuffle(&mut order);
        order.get(place).copied()
    }
}

fn hash(number: u64, purpose: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&number.to_le_bytes());
    hasher.write(purpose.as_bytes());
    hasher.finish()
}
