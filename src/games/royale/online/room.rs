//! Up to eight people, their choices and their talk, and the series that they play.

use std::collections::{BTreeMap, VecDeque};

use super::chat::{ChatLine, Speech};
use super::made_map::MadeMap;
use super::messages::{ClientMessage, MatchUpdate, ServerMessage};
use super::room_info::{CODE_LETTERS, Picks, RoomId, RoomInfo, RoomMember, Terms};
use super::series::Series;
use super::shared_match::SharedMatch;
use crate::games::rooms::Message;
use crate::games::royale::content::{Class, Team};
use crate::games::royale::rules::Snapshot;
use crate::script::{Player, PlayerId};
use crate::sim::Random;
use crate::time::{TICKS_PER_SECOND, Ticks};

/// Between matches, a place is held this long for someone whose link has dropped.
const HELD_FOR: Ticks = Ticks::seconds(30.0);
/// Once most are ready, the rest have this long.
const LAST_CALL: Ticks = Ticks::seconds(15.0);
/// A match can't be followed without its room, so that is told again every so many ticks.
const REMINDER: u32 = 120;
const LINES_KEPT: usize = 24;
const REMOVALS_KEPT: usize = 64;
/// No vowels, so that a code spells nothing.
const CODE_ALPHABET: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

pub type Outbox = Vec<(PlayerId, Message)>;

pub fn refusal(to: &PlayerId, why: &str) -> (PlayerId, Message) {
    (to.clone(), Message::new(ServerMessage::Refusal(why.to_owned())))
}

pub struct Room {
    pub info: RoomInfo,
    /// Whether `info` has changed since it was last told.
    has_changed: bool,
    absences: BTreeMap<PlayerId, Ticks>,
    /// Those whom a host has put out, the latest first.
    removed: VecDeque<PlayerId>,
    last_call: Option<Ticks>,
    playing: Option<SharedMatch>,
}

impl Room {
    pub fn new(id: RoomId) -> Self {
        Self {
            info: RoomInfo { id, ..RoomInfo::default() },
            has_changed: true,
            absences: BTreeMap::new(),
            removed: VecDeque::new(),
            last_call: None,
            playing: None,
        }
    }

    pub fn has(&self, player: &PlayerId) -> bool {
        self.info.person(player).is_some()
    }

    pub fn is_still(&self) -> bool {
        let is_counting = self.last_call.is_some() || !self.absences.is_empty();
        !self.has_changed && self.playing.is_none() && !is_counting
    }

    /// Why someone can't come in.
    pub fn objection(&self, player: &PlayerId) -> Option<&'static str> {
        let removed = self.removed.contains(player).then_some("You were removed from that room.");
        removed.or(self.info.is_full().then_some("That room is full."))
    }

    /// During a match a newcomer watches, and one who had left plays on.
    pub fn admit(&mut self, player: &Player) -> Result<(), &'static str> {
        self.objection(&player.id).map_or(Ok(()), Err)?;
        let RoomInfo { people, seats, .. } = &mut self.info;
        // Someone who has left a match keeps their name in it, for themselves and from others.
        let seated = seats.iter().find(|seat| seat.id == player.id);
        let numbered = (2..).map(|number| format!("{} #{number}", player.name));
        let others = || people.iter().chain(&*seats).filter(|other| other.id != player.id);
        let names = seated.map(|seat| seat.name.clone()).into_iter().chain([player.name.clone()]);
        let name = (names.chain(numbered))
            .find(|name| others().all(|other| other.name.to_lowercase() != name.to_lowercase()));
        let picks = seated.map_or(Picks::default(), |seat| seat.picks);
        let (id, name) = (player.id.clone(), name.unwrap_or_default());
        people.push(RoomMember { id, name, picks, is_away: false });
        self.fill_teams();
        self.has_changed = true;
        Ok(())
    }

    pub fn dismiss(&mut self, player: &PlayerId) {
        self.info.people.retain(|person| person.id != *player);
        self.absences.remove(player);
        self.has_changed = true;
    }

    pub fn mark_away(&mut self, player: &PlayerId, is_away: bool) {
        self.info.person_mut(player).into_iter().for_each(|person| person.is_away = is_away);
        self.has_changed = true;
        match is_away {
            true => self.absences.insert(player.clone(), HELD_FOR),
            false => self.absences.remove(player),
        };
    }

    pub fn hear(
        &mut self,
        from: &PlayerId,
        message: &ClientMessage,
        seeds: &mut Random,
        outbox: &mut Outbox,
    ) {
        let is_host = self.info.is_hosted_by(from);
        match (message, &mut self.playing) {
            (&ClientMessage::Steer(command), on) => {
                return on.iter_mut().for_each(|on| on.steer(self.info.seat_of(from), command));
            }
            (ClientMessage::Hurry, Some(on)) => on.is_hurried = true,
            (ClientMessage::Say(speech), _) => _ = self.say(from, speech),
            (&ClientMessage::Pick(picks), None) => self.pick(from, picks),
            (&ClientMessage::Propose(terms), None) if is_host => self.propose(terms, seeds),
            (ClientMessage::Bring(map), None) if is_host => self.bring(map.clone()),
            (ClientMessage::Start, None) if is_host && self.info.obstacle().is_none() => {
                self.start(seeds);
            }
            (ClientMessage::Remove(who), _)
                if is_host && who != from && self.info.person(who).is_some() =>
            {
                self.remove(who, seeds);
                outbox.push(refusal(who, "The host has removed you from the room."));
            }
            _ => {}
        }
        // Even if it was refused: the asker's screen has made the change already.
        self.has_changed = true;
    }

    fn say(&mut self, from: &PlayerId, speech: &Speech) -> Option<()> {
        let (person, text) = (self.info.person(from)?, speech.text()?);
        let is_call = matches!(speech, Speech::Call(_));
        let team = person.picks.team.filter(|_| is_call && self.info.is_playing());
        let (name, chat) = (person.name.clone(), &mut self.info.chat);
        let number = chat.back().map_or(1, |last| last.number + 1);
        chat.push_back(ChatLine { number, from: from.clone(), name, text, is_call, team });
        chat.drain(..chat.len().saturating_sub(LINES_KEPT));
        Some(())
    }

    fn pick(&mut self, from: &PlayerId, picks: Picks) {
        let sides = self.info.terms.options.sides();
        let is_allowed = Class::FAIR.contains(&picks.class)
            && picks.vote.is_none_or(|map| self.info.arena(map).is_some())
            && picks.team.map_or(sides.is_empty(), |team| sides.contains(&team));
        if is_allowed && let Some(person) = self.info.person_mut(from) {
            person.picks = picks;
        }
    }

    /// Nobody stays ready for rules that they haven't seen.
    fn propose(&mut self, terms: Terms, seeds: &mut Random) {
        let old = self.info.terms;
        if !terms.are_allowed() || (self.info.series.is_under_way() && !terms.count_alike(old)) {
            return;
        }
        self.info.terms = terms;
        if !terms.count_alike(old) {
            self.info.series = Series::default();
        }
        if terms.is_private != old.is_private {
            self.renew_code(seeds);
        }
        for RoomMember { picks, .. } in &mut self.info.people {
            picks.is_ready &= Terms { is_private: old.is_private, ..terms } == old;
            picks.team.take_if(|_| terms.options.teams != old.options.teams);
        }
        self.fill_teams();
    }

    /// Nobody stays ready, and no vote passes from one made map to another.
    fn bring(&mut self, map: Option<MadeMap>) {
        self.info.made_map = map;
        for RoomMember { picks, .. } in &mut self.info.people {
            picks.is_ready = false;
            picks.vote.take_if(|vote| *vote == RoomInfo::made_number());
        }
    }

    /// Whoever has no team joins the smallest.
    fn fill_teams(&mut self) {
        let RoomInfo { people, terms, .. } = &mut self.info;
        for id in Vec::from_iter(people.iter().map(|person| person.id.clone())) {
            let size =
                |team: &Team| people.iter().filter(|it| it.picks.team == Some(*team)).count();
            let smallest = terms.options.sides().iter().copied().min_by_key(size);
            let person = people.iter_mut().find(|person| person.id == id);
            person.into_iter().for_each(|it| it.picks.team = it.picks.team.or(smallest));
        }
    }

    /// A guest could come back as another, so the code that they know stops working.
    fn remove(&mut self, player: &PlayerId, seeds: &mut Random) {
        self.dismiss(player);
        self.removed.push_front(player.clone());
        self.removed.truncate(REMOVALS_KEPT);
        self.renew_code(seeds);
    }

    fn renew_code(&mut self, seeds: &mut Random) {
        let letters = (0..CODE_LETTERS).filter_map(|_| seeds.pick(CODE_ALPHABET).copied());
        self.info.code = letters.filter(|_| self.info.terms.is_private).map(char::from).collect();
    }

    /// Those who are away get a fighter too, to come back to.
    fn start(&mut self, seeds: &mut Random) {
        let info = &mut self.info;
        info.map = seeds.pick(&info.leading_maps()).copied().unwrap_or(1);
        if info.series.is_over() {
            info.series = Series::default();
        }
        for RoomMember { picks, .. } in &mut info.people {
            (picks.is_ready, picks.vote) = (false, None);
        }
        (info.seats, info.round, info.starts_in) = (info.people.clone(), info.round + 1, None);
        self.playing = Some(SharedMatch::new(info, seeds.seed()));
        (self.last_call, self.has_changed) = (None, true);
    }

    fn finish(&mut self, end: &Snapshot) {
        let people: Vec<_> = self.info.seats.drain(..).map(|person| person.id).collect();
        self.info.series.record(end, &people, self.info.terms.wins_needed);
        (self.playing, self.has_changed) = (None, true);
    }

    fn wait(&mut self, seeds: &mut Random) {
        let mut absences = self.absences.iter_mut();
        let overdue = absences.find_map(|(id, left)| left.count_down().then(|| id.clone()));
        overdue.inspect(|player| self.dismiss(player));
        if self.info.people.len() < 2 && self.info.series.is_under_way() {
            (self.info.series, self.has_changed) = (Series::default(), true);
        }
        let (ready, present) = (self.info.ready_count(), self.info.present().count());
        let most_are_ready = self.info.obstacle().is_none() && 2 * ready > present;
        self.last_call = most_are_ready.then(|| self.last_call.unwrap_or(LAST_CALL) - Ticks(1));
        let starts_in = self.last_call.map(|left| left.0.div_ceil(TICKS_PER_SECOND));
        self.has_changed |= std::mem::replace(&mut self.info.starts_in, starts_in) != starts_in;
        if most_are_ready && (ready == present || starts_in == Some(0)) {
            self.start(seeds);
        }
    }

    /// Plays a tick and writes to its people. True if the lobby's list of rooms is out of date.
    pub fn step(&mut self, seeds: &mut Random, outbox: &mut Outbox) -> bool {
        if self.playing.is_none() {
            self.wait(seeds);
        }
        #[cfg(test)]
        assert!(self.info.seats.iter().all(|p| p.name != super::tests::JINX), "a planted bug");
        let has_changed = std::mem::take(&mut self.has_changed);
        let update = self.playing.as_mut().map(|on| on.step(&self.info));
        let is_due = |update: &MatchUpdate| update.snapshot.time_left.0 % REMINDER == 1;
        if has_changed || update.as_ref().is_some_and(is_due) {
            self.tell(ServerMessage::Room(self.info.clone().into()), outbox);
        }
        if let Some(update) = update {
            if update.snapshot.is_over() {
                self.finish(&update.snapshot);
            }
            self.tell(ServerMessage::Match(update), outbox);
        }
        has_changed
    }

    pub fn tell(&self, message: ServerMessage, outbox: &mut Outbox) {
        let message = Message::new(message);
        outbox.extend(self.info.present().map(|person| (person.id.clone(), message.clone())));
    }
}
