//! All that a room's people know of it.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chat::ChatLine;
use super::made_map::MadeMap;
use super::series::{Contender, Series};
use crate::games::royale::content::{ARENAS, Arena, Class, Team};
use crate::games::royale::rules::{MatchOptions, MatchSetup};
use crate::script::PlayerId;

const FEWEST_PEOPLE: usize = 2;
pub const MOST_PEOPLE: usize = 8;
pub const CODE_LETTERS: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomId(pub u64);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomInfo {
    pub id: RoomId,
    pub terms: Terms,
    /// Lets people into a private room.
    pub code: String,
    /// In the order that they came.
    pub people: Vec<RoomMember>,
    pub series: Series,
    /// Seconds until the match starts without those who aren't ready.
    pub starts_in: Option<u32>,
    /// How many matches it has begun, which names the last.
    pub round: u32,
    /// Of the last match to begin; 0 before the first.
    pub map: u32,
    /// Its number is [`RoomInfo::made_number`].
    pub made_map: Option<MadeMap>,
    /// The people of the match that is on, by seat; empty between matches.
    pub seats: Vec<RoomMember>,
    /// The latest last.
    pub chat: VecDeque<ChatLine>,
}

/// What the host decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub wins_needed: u32,
    pub options: MatchOptions,
    pub is_private: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomMember {
    pub id: PlayerId,
    /// Unlike any other in the room.
    pub name: String,
    #[serde(flatten)]
    pub picks: Picks,
    pub is_away: bool,
}

/// What each person decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Picks {
    pub class: Class,
    /// Everyone has one, unless it is a free-for-all.
    pub team: Option<Team>,
    /// A map's number.
    pub vote: Option<u32>,
    pub is_ready: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { wins_needed: 3, options: MatchOptions::default(), is_private: false }
    }
}

impl Terms {
    pub const WINS_NEEDED: [u32; 3] = [1, 3, 5];
    pub const TEAMS: [u8; 4] = [0, 2, 3, 4];
    /// With no number, bots fill the field.
    pub const BOTS: [Option<u8>; 8] =
        [None, Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), Some(6)];

    pub fn are_allowed(self) -> bool {
        Self::WINS_NEEDED.contains(&self.wins_needed)
            && Self::TEAMS.contains(&self.options.teams)
            && Self::BOTS.contains(&self.options.bots)
            && self.options.twists.iter().all(|twist| twist.suits_rooms)
    }

    /// Whether a tally under the one means the same under the other.
    pub fn count_alike(self, other: Self) -> bool {
        (self.wins_needed, self.options.teams) == (other.wins_needed, other.options.teams)
    }
}

impl RoomMember {
    /// For whom their wins count.
    pub fn contender(&self) -> Contender {
        self.picks.team.map_or_else(|| Contender::Person(self.id.clone()), Contender::Team)
    }
}

impl RoomInfo {
    /// The first who is there to act.
    pub fn host(&self) -> Option<&RoomMember> {
        self.present().next().or(self.people.first())
    }

    pub fn is_hosted_by(&self, player: &PlayerId) -> bool {
        self.host().is_some_and(|host| host.id == *player)
    }

    pub fn present(&self) -> impl Iterator<Item = &RoomMember> {
        self.people.iter().filter(|person| !person.is_away)
    }

    pub fn person(&self, player: &PlayerId) -> Option<&RoomMember> {
        self.people.iter().find(|person| person.id == *player)
    }

    pub fn person_mut(&mut self, player: &PlayerId) -> Option<&mut RoomMember> {
        self.people.iter_mut().find(|person| person.id == *player)
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<u8> {
        self.seats.iter().position(|person| person.id == *player).map(|seat| seat as u8)
    }

    pub fn is_playing(&self) -> bool {
        !self.seats.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.people.len() >= MOST_PEOPLE
    }

    pub fn ready_count(&self) -> usize {
        self.present().filter(|person| person.picks.is_ready).count()
    }

    /// What must change before a match can start.
    pub fn obstacle(&self) -> Option<&'static str> {
        let options = self.terms.options;
        let has_bots = options
            .bots
            .map_or(options.difficulty.challenge().fighters > self.people.len(), |count| count > 0);
        let is_one_side = |team: &Team| self.people.iter().all(|it| it.picks.team == Some(*team));
        if self.present().count() < FEWEST_PEOPLE {
            Some("Waiting for a second person")
        } else if self.made_map.as_ref().is_some_and(|map| map.places() < self.people.len())
            && self.leading_maps().contains(&Self::made_number())
        {
            Some("The made map has too few spawns")
        } else {
            (!has_bots && options.sides().iter().any(is_one_side))
                .then_some("Everyone is on one team")
        }
    }

    /// The one after the built-in maps'.
    pub fn made_number() -> u32 {
        ARENAS.len() as u32 + 1
    }

    pub fn map_count(&self) -> u32 {
        ARENAS.len() as u32 + u32::from(self.made_map.is_some())
    }

    pub fn arena(&self, map: u32) -> Option<Arc<Arena>> {
        let made = self.made_map.as_ref().filter(|_| map == Self::made_number());
        made.map(|made| made.arena.clone()).or_else(|| Arena::builtin(map))
    }

    pub fn votes_for(&self, map: u32) -> usize {
        self.people.iter().filter(|person| person.picks.vote == Some(map)).count()
    }

    /// Those with the most votes, of which one will be drawn. With no votes it is the made map, or
    /// else the maps take turns.
    pub fn leading_maps(&self) -> Vec<u32> {
        let maps = 1..=self.map_count();
        match maps.clone().map(|map| self.votes_for(map)).max() {
            Some(most @ 1..) => maps.filter(|&map| self.votes_for(map) == most).collect(),
            _ if self.made_map.is_some() => vec![Self::made_number()],
            _ => vec![self.map % maps.end() + 1],
        }
    }

    /// A match by the room's terms on that map.
    pub fn setup_on(&self, map: Option<&u32>) -> MatchSetup {
        let (arena, options) = (map.and_then(|&map| self.arena(map)), self.terms.options);
        arena.map(|arena| MatchSetup { arena, options }).unwrap_or_default()
    }

    pub fn name_of(&self, contender: &Contender) -> String {
        match contender {
            Contender::Team(team) => team.to_string(),
            Contender::Person(id) => self.person(id).map_or("Someone", |it| &it.name).to_owned(),
        }
    }
}
