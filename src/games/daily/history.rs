//! A player's ranked tries.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::data::{Date, is_plain, plain};
use crate::script::Replay;
use crate::store::{Document, Repairs};

/// The oldest are forgotten: their boards are long gone.
const MOST_PRACTISED: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub is_won: bool,
    pub score: u64,
    /// A few words beside the score, in at most 28 columns: `3 shots, 2 stars`.
    pub detail: String,
    /// How it went, for a friend who has yet to play, in at most 40 columns: `○○●★`. No spoiler.
    pub marks: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyHistory {
    /// By day, and then by game.
    results: BTreeMap<Date, BTreeMap<String, DailyResult>>,
    /// By game: the ranked try that was begun and has no result yet.
    begun: BTreeMap<String, Begun>,
    /// Past days that were played to an end, for practice.
    practised: BTreeSet<(Date, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Begun {
    date: Date,
    so_far: Option<Replay>,
}

impl Document for DailyHistory {
    const NAME: &'static str = "dailies";
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        let results = self.results.values_mut().flat_map(BTreeMap::values_mut);
        for text in results.flat_map(|result| [&mut result.detail, &mut result.marks]) {
            if !text.chars().all(is_plain) {
                *text = plain(text);
                repairs.note("a result lost its control characters");
            }
        }
    }
}

impl DailyHistory {
    pub fn result(&self, game: &str, date: Date) -> Option<&DailyResult> {
        self.results.get(&date)?.get(game)
    }

    /// To an end, ranked or not, so that nothing can spoil it any more.
    pub fn has_played(&self, game: &str, date: Date) -> bool {
        self.result(game, date).is_some() || self.practised.contains(&(date, game.to_owned()))
    }

    /// How many games have a result on that day.
    pub fn played_on(&self, date: Date) -> usize {
        self.results.get(&date).map_or(0, BTreeMap::len)
    }

    pub fn results(&self) -> impl Iterator<Item = (&str, &DailyResult)> {
        self.results.values().flatten().map(|(game, result)| (game.as_str(), result))
    }

    pub fn is_begun(&self, game: &str, date: Date) -> bool {
        self.begun.get(game).is_some_and(|begun| begun.date == date)
    }

    /// A try that was begun before midnight may be finished on the next day.
    pub fn would_rank(&self, game: &str, date: Date, today: Date) -> bool {
        let is_open = date == today || (date.plus(1) == today && self.is_begun(game, date));
        is_open && self.result(game, date).is_none()
    }

    pub fn so_far(&self, game: &str, date: Date) -> Option<&Replay> {
        self.begun.get(game).filter(|begun| begun.date == date)?.so_far.as_ref()
    }

    /// Days running with a result in any game. It holds until today is over.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.played_on(today) > 0 { today } else { today.plus(-1) };
        let days = self.results.range(..=last).rev().zip(0..);
        days.take_while(|&((&date, _), ago)| date == last.plus(-ago)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<_> = self.results.keys().collect();
        days.chunk_by(|a, b| a.plus(1) == **b).map(<[_]>::len).max().unwrap_or(0)
    }

    /// The results in the week of `date`.
    pub fn week(&self, game: &str, date: Date) -> impl Iterator<Item = &DailyResult> {
        (0..7).filter_map(move |day| self.result(game, date.monday().plus(day)))
    }

    pub fn keep(&mut self, game: &str, date: Date, so_far: Option<Replay>) {
        if self.result(game, date).is_none() && (so_far.is_some() || !self.is_begun(game, date)) {
            self.begun.insert(game.to_owned(), Begun { date, so_far });
        }
    }

    pub fn practise(&mut self, game: &str, date: Date) {
        self.practised.insert((date, game.to_owned()));
        if self.practised.len() > MOST_PRACTISED {
            self.practised.pop_first();
        }
    }

    /// The first result of a day stands.
    pub fn finish(&mut self, game: &str, date: Date, result: &DailyResult) {
        self.begun.retain(|id, begun| id != game || begun.date != date);
        self.results.entry(date).or_default().entry(game.to_owned()).or_insert(result.clone());
    }
}
