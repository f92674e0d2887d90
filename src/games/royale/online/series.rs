//! The tally of a room's matches.

use serde::{Deserialize, Serialize};

use crate::games::royale::content::Team;
use crate::games::royale::rules::Snapshot;
use crate::script::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contender {
    Person(PlayerId),
    Team(Team),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Series {
    /// How many have ended.
    pub matches: u32,
    wins: Vec<(Contender, u32)>,
    /// Who took the last match's point.
    pub scorers: Vec<Contender>,
    /// Who has won the series; nobody while it goes on.
    pub champions: Vec<Contender>,
}

impl Series {
    pub fn wins(&self, contender: &Contender) -> u32 {
        self.wins.iter().find(|(other, _)| other == contender).map_or(0, |&(_, wins)| wins)
    }

    pub fn is_over(&self) -> bool {
        !self.champions.is_empty()
    }

    pub fn is_under_way(&self) -> bool {
        self.matches > 0 && !self.is_over()
    }

    /// The winning team takes the point. In a free-for-all the best placed of the `people`, who are
    /// by seat, takes it even from behind a bot, so that a series comes to an end.
    pub fn record(&mut self, end: &Snapshot, people: &[PlayerId], wins_needed: u32) {
        self.scorers = if end.options.sides().is_empty() {
            let person = |seat: Option<u8>| people.get(usize::from(seat?));
            let standings = end.standings().into_iter();
            let placed: Vec<_> =
                standings.filter_map(|(place, it)| Some((place, person(it.seat)?))).collect();
            let best = placed.chunk_by(|a, b| a.0 == b.0).next().unwrap_or_default();
            best.iter().map(|&(_, id)| Contender::Person(id.clone())).collect()
        } else {
            end.winning_team().map(Contender::Team).into_iter().collect()
        };
        self.matches += 1;
        for scorer in &self.scorers {
            let wins = self.wins(scorer) + 1;
            self.wins.retain(|(other, _)| other != scorer);
            self.wins.push((scorer.clone(), wins));
            self.champions.extend((wins >= wins_needed).then(|| scorer.clone()));
        }
    }
}
