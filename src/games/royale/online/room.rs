//! Up to eight people, their choices, and the match that they share.

use super::messages::{Ask, MOST_PEOPLE, News, Person, RoomId, RoomNews, Terms};
use super::shared_match::SharedMatch;
use crate::games::rooms::Message;
use crate::games::royale::rules::Class;
use crate::script::{Player, PlayerId};
use crate::sim::Random;
use crate::time::Ticks;
use std::collections::BTreeMap;

/// Between matches, a place is held this long for someone whose link has dropped.
const HELD_FOR: Ticks = Ticks::seconds(30.0);

pub struct Room {
    news: RoomNews,
    /// Whether `news` has changed since it was last told.
    has_changed: bool,
    absences: BTreeMap<PlayerId, Ticks>,
    contest: Option<SharedMatch>,
}

impl Room {
    pub fn new(id: RoomId, terms: Terms) -> Self {
        let news = RoomNews { id, terms, people: Vec::new(), is_playing: false };
        Self { news, has_changed: true, absences: BTreeMap::new(), contest: None }
    }

    pub fn news(&self) -> &RoomNews {
        &self.news
    }

    pub fn has(&self, player: &PlayerId) -> bool {
        self.news.people.iter().any(|person| person.id == *player)
    }

    pub fn is_still(&self) -> bool {
        !self.has_changed && self.contest.is_none() && self.absences.is_empty()
    }

    /// False if it is full. During a match a newcomer watches, and one who had left plays on.
    pub fn admit(&mut self, player: &Player) -> bool {
        let people = &mut self.news.people;
        if people.len() >= MOST_PEOPLE {
            return false;
        }
        let numbered = (2..).map(|number| format!("{} {number}", player.name));
        let mut names = [player.name.clone()].into_iter().chain(numbered);
        let name = names.find(|name| people.iter().all(|other| other.name != *name));
        let (id, name) = (player.id.clone(), name.unwrap_or_default());
        people.push(Person { id, name, class: Class::default(), is_away: false });
        self.has_changed = true;
        true
    }

    pub fn dismiss(&mut self, player: &PlayerId) {
        self.news.people.retain(|person| person.id != *player);
        self.absences.remove(player);
        self.has_changed = true;
    }

    pub fn mark_away(&mut self, player: &PlayerId, is_away: bool) {
        self.change(player, |person| person.is_away = is_away);
        match is_away {
            true => self.absences.insert(player.clone(), HELD_FOR),
            false => self.absences.remove(player),
        };
    }

    fn change(&mut self, player: &PlayerId, change: impl FnOnce(&mut Person)) {
        self.news.people.iter_mut().find(|person| person.id == *player).map(change);
        self.has_changed = true;
    }

    pub fn hear(&mut self, from: &PlayerId, ask: &Ask, seeds: &mut Random) {
        match (ask, &mut self.contest) {
            (&Ask::Steer(command), Some(contest)) => contest.steer(from, command),
            (Ask::Hurry, Some(contest)) => contest.hurry(),
            (&Ask::Pick(class), _) if Class::FAIR.contains(&class) => {
                self.change(from, |person| person.class = class);
            }
            (Ask::Propose(terms), None) if self.news.is_hosted_by(from) => {
                (self.news.terms, self.has_changed) = (terms.clone(), true);
            }
            (Ask::Start, None) if self.news.is_hosted_by(from) && self.news.can_start() => {
                self.contest = Some(SharedMatch::new(&self.news, seeds.seed()));
                (self.news.is_playing, self.has_changed) = (true, true);
            }
            _ => {}
        }
    }

    /// Plays a tick and writes to its people. True if the lobby's list of rooms is out of date.
    pub fn step(&mut self, post: &mut Vec<(PlayerId, Message)>) -> bool {
        if let Some(contest) = &mut self.contest {
            #[cfg(test)]
            assert!(self.news.people.iter().all(|p| p.name != super::tests::JINX), "a planted bug");
            let frame = contest.step(&self.news.present().collect::<Vec<_>>());
            if frame.snapshot.is_over() {
                (self.contest, self.news.is_playing, self.has_changed) = (None, false, true);
            }
            self.tell(News::Match(frame), post);
        } else {
            let mut absences = self.absences.iter_mut();
            let overdue = absences.find_map(|(id, left)| left.count_down().then(|| id.clone()));
            overdue.inspect(|player| self.dismiss(player));
        }
        if self.has_changed {
            self.tell(News::Room(self.news.clone()), post);
        }
        std::mem::take(&mut self.has_changed)
    }

    pub fn tell(&self, news: News, post: &mut Vec<(PlayerId, Message)>) {
        let message: Message = Message::new(news);
        post.extend(self.news.present().map(|person| (person.id.clone(), message.clone())));
    }
}
