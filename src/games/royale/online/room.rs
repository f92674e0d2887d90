//! Up to eight people, their choices, and the match that they share.

use std::collections::BTreeMap;

use super::messages::{
    ClientMessage, MOST_PEOPLE, MatchUpdate, Person, RoomId, RoomInfo, ServerMessage,
};
use super::shared_match::SharedMatch;
use crate::games::rooms::Message;
use crate::games::royale::content::Class;
use crate::games::royale::rules::MatchSetup;
use crate::script::{Player, PlayerId};
use crate::sim::Random;
use crate::time::Ticks;

/// Between matches, a place is held this long for someone whose link has dropped.
const HELD_FOR: Ticks = Ticks::seconds(30.0);
/// A match can't be followed without its room, so that is told again every so many ticks.
const REMINDER: u32 = 120;

pub type Outbox = Vec<(PlayerId, Message)>;

pub struct Room {
    pub info: RoomInfo,
    /// Whether `info` has changed since it was last told.
    has_changed: bool,
    absences: BTreeMap<PlayerId, Ticks>,
    playing: Option<SharedMatch>,
}

impl Room {
    pub fn new(id: RoomId) -> Self {
        let setup = MatchSetup::default();
        let info = RoomInfo { id, setup, people: Vec::new(), round: 0, seats: Vec::new() };
        Self { info, has_changed: true, absences: BTreeMap::new(), playing: None }
    }

    pub fn has(&self, player: &PlayerId) -> bool {
        self.info.people.iter().any(|person| person.id == *player)
    }

    pub fn is_still(&self) -> bool {
        !self.has_changed && self.playing.is_none() && self.absences.is_empty()
    }

    /// False if it is full. During a match a newcomer watches, and one who had left plays on.
    pub fn admit(&mut self, player: &Player) -> bool {
        let RoomInfo { people, seats, .. } = &mut self.info;
        if people.len() >= MOST_PEOPLE {
            return false;
        }
        // Someone who has left a match keeps their name in it, for themselves and from others.
        let seated = seats.iter().filter(|seat| seat.id == player.id).map(|seat| seat.name.clone());
        let numbered = (2..).map(|number| format!("{} #{number}", player.name));
        let others = || people.iter().chain(&*seats).filter(|other| other.id != player.id);
        let mut names = seated.chain([player.name.clone()]).chain(numbered);
        let name = names
            .find(|name| others().all(|other| other.name.to_lowercase() != name.to_lowercase()));
        let (id, name) = (player.id.clone(), name.unwrap_or_default());
        people.push(Person { id, name, class: Class::default(), is_away: false });
        self.has_changed = true;
        true
    }

    pub fn dismiss(&mut self, player: &PlayerId) {
        self.info.people.retain(|person| person.id != *player);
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
        self.info.person_mut(player).map(change);
        self.has_changed = true;
    }

    pub fn hear(&mut self, from: &PlayerId, message: &ClientMessage, seeds: &mut Random) {
        let (is_host, info) = (self.info.is_hosted_by(from), &mut self.info);
        match (message, &mut self.playing) {
            (&ClientMessage::Steer(command), Some(on)) => on.steer(info.seat_of(from), command),
            (ClientMessage::Hurry, Some(on)) => on.is_hurried = true,
            (&ClientMessage::Pick(class), _) if Class::FAIR.contains(&class) => {
                self.change(from, |person| person.class = class);
            }
            (ClientMessage::Propose(setup), None) if is_host => {
                (info.setup, self.has_changed) = (setup.clone(), true);
            }
            (ClientMessage::Start, None) if is_host && info.can_start() => {
                (info.seats, info.round) = (info.present().cloned().collect(), info.round + 1);
                (self.playing, self.has_changed) =
                    (Some(SharedMatch::new(info, seeds.seed())), true);
            }
            _ => {}
        }
    }

    /// Plays a tick and writes to its people. True if the lobby's list of rooms is out of date.
    pub fn step(&mut self, outbox: &mut Outbox) -> bool {
        #[cfg(test)]
        assert!(self.info.seats.iter().all(|p| p.name != super::tests::JINX), "a planted bug");
        let has_changed = std::mem::take(&mut self.has_changed);
        let update = self.playing.as_mut().map(|on| on.step(&self.info));
        let is_due = |update: &MatchUpdate| update.snapshot.time_left.0 % REMINDER == 1;
        if has_changed || update.as_ref().is_some_and(is_due) {
            self.tell(ServerMessage::Room(self.info.clone()), outbox);
        }
        if let Some(update) = update {
            if update.snapshot.is_over() {
                (self.playing, self.info.seats, self.has_changed) = (None, Vec::new(), true);
            }
            self.tell(ServerMessage::Match(update), outbox);
        } else {
            let mut absences = self.absences.iter_mut();
            let overdue = absences.find_map(|(id, left)| left.count_down().then(|| id.clone()));
            overdue.inspect(|player| self.dismiss(player));
        }
        has_changed
    }

    pub fn tell(&self, message: ServerMessage, outbox: &mut Outbox) {
        let message = Message::new(message);
        outbox.extend(self.info.present().map(|person| (person.id.clone(), message.clone())));
    }
}
