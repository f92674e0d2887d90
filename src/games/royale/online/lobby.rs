//! The server's side: the rooms, and the people who are choosing among them.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::chat::RateLimit;
use super::messages::{ClientMessage, ServerMessage};
use super::room::{Outbox, Room, refusal};
use super::room_info::{RoomId, RoomInfo};
use crate::games::rooms::{Message, Presence, RoomServer};
use crate::script::{Player, PlayerId};
use crate::sim::{Random, Stream};

pub const ROOM_CRASHED: &str = "Sorry: a bug closed your room.";

pub struct Lobby {
    /// Everyone who has come in, whether or not they are in a room.
    people: BTreeSet<PlayerId>,
    /// Oldest first, and never empty of people for longer than a tick.
    rooms: Vec<Room>,
    rooms_made: u64,
    seeds: Random,
    /// For talk, and for tries at a code.
    rate: RateLimit,
    /// Whether those who are in no room need the list afresh.
    list_is_stale: bool,
    outbox: Outbox,
}

impl Lobby {
    pub fn new(seed: u64) -> Self {
        Self {
            people: BTreeSet::new(),
            rooms: Vec::new(),
            rooms_made: 0,
            seeds: Random::new(seed, Stream::Rules),
            rate: RateLimit::default(),
            list_is_stale: false,
            outbox: Vec::new(),
        }
    }

    /// Lets every room that `is_meant` do `work`. One that panics closes, and its people are back
    /// in the lobby.
    fn in_rooms(
        &mut self,
        is_meant: impl Fn(&Room) -> bool,
        mut work: impl FnMut(&mut Room, &mut Random, &mut Outbox) -> bool,
    ) {
        let Self { rooms, seeds, outbox, list_is_stale, .. } = self;
        rooms.retain_mut(|room| {
            let done =
                catch_unwind(AssertUnwindSafe(|| is_meant(room) && work(room, seeds, outbox)));
            *list_is_stale |= *done.as_ref().unwrap_or(&true);
            if done.is_err() {
                room.tell(ServerMessage::Refusal(ROOM_CRASHED.to_owned()), outbox);
            }
            done.is_ok()
        });
    }

    fn room_of(&mut self, player: &PlayerId) -> Option<&mut Room> {
        self.rooms.iter_mut().find(|room| room.has(player))
    }

    fn leave_room(&mut self, player: &PlayerId) {
        self.room_of(player).into_iter().for_each(|room| room.dismiss(player));
        self.list_is_stale = true;
    }

    fn exit(&mut self, player: &PlayerId) {
        if self.people.remove(player) {
            self.leave_room(player);
        }
    }

    /// Into the first room that `is_meant`, if it will have them.
    fn join(&mut self, player: &Player, is_meant: impl Fn(&RoomInfo) -> bool, otherwise: &str) {
        let room = self.rooms.iter_mut().find(|room| is_meant(&room.info));
        if let Err(why) = room.map_or(Err(otherwise), |room| room.admit(player)) {
            self.outbox.push(refusal(&player.id, why));
        }
    }

    fn create(&mut self) -> RoomId {
        self.rooms_made += 1;
        self.rooms.push(Room::new(RoomId(self.rooms_made)));
        RoomId(self.rooms_made)
    }

    /// A room between matches before one that is playing, and then the fullest.
    fn liveliest(&self, player: &PlayerId) -> Option<RoomId> {
        let open = self.rooms.iter().filter(|room| {
            let has_company = room.info.present().next().is_some();
            has_company && !room.info.terms.is_private && room.objection(player).is_none()
        });
        let infos = open.map(|room| &room.info).rev();
        infos.max_by_key(|info| (!info.is_playing(), info.people.len())).map(|info| info.id)
    }

    fn enter_room(&mut self, from: &Player, message: &ClientMessage) {
        let id = match message {
            ClientMessage::JoinByCode(code) => {
                let has_it = |room: &RoomInfo| {
                    room.terms.is_private && room.code.eq_ignore_ascii_case(code.trim())
                };
                return self.join(from, has_it, "No room has that code.");
            }
            &ClientMessage::Join(id) => id,
            ClientMessage::Create => self.create(),
            ClientMessage::Find => self.liveliest(&from.id).unwrap_or_else(|| self.create()),
            _ => return,
        };
        self.join(from, |room| room.id == id && !room.terms.is_private, "That room has closed.");
    }

    fn send_list(&mut self) {
        let public = self.rooms.iter().map(|room| &room.info).filter(|it| !it.terms.is_private);
        let rooms = public.map(|room| RoomInfo { chat: Default::default(), ..room.clone() });
        let message = Message::new(ServerMessage::Rooms(rooms.collect()));
        let is_browsing = |id: &&PlayerId| !self.rooms.iter().any(|room| room.has(id));
        let browsers = self.people.iter().filter(is_browsing);
        self.outbox.extend(browsers.map(|id| (id.clone(), message.clone())));
    }
}

impl RoomServer for Lobby {
    fn notice(&mut self, player: &Player, presence: Presence) {
        let id = &player.id;
        match (presence, self.room_of(id)) {
            (Presence::Gone, _) => self.exit(id),
            (_, Some(room)) => room.mark_away(id, presence == Presence::Away),
            (_, None) => self.list_is_stale |= self.people.contains(id),
        }
    }

    fn receive(&mut self, from: &Player, message: &Message) {
        let Some(message) = message.read() else { return };
        let id = &from.id;
        if !self.people.contains(id) {
            self.list_is_stale = self.people.insert(id.clone());
        }
        match (message, self.room_of(id).is_some()) {
            (ClientMessage::Browse, _) => self.leave_room(id),
            (ClientMessage::Exit, _) => self.exit(id),
            (ClientMessage::Say(_) | ClientMessage::JoinByCode(_), _) if !self.rate.allows(id) => {
                self.outbox.push(refusal(id, "Not so fast: wait a moment."));
            }
            (_, false) => self.enter_room(from, message),
            (_, true) => self.in_rooms(
                |room| room.has(id),
                |room, seeds, outbox| {
                    room.hear(id, message, seeds, outbox);
                    false
                },
            ),
        }
    }

    fn step(&mut self) -> Outbox {
        self.rate.tick();
        self.in_rooms(|room| !room.is_still(), Room::step);
        self.rooms.retain(|room| !room.info.people.is_empty());
        if std::mem::take(&mut self.list_is_stale) {
            self.send_list();
        }
        std::mem::take(&mut self.outbox)
    }

    fn is_still(&self) -> bool {
        !self.list_is_stale
            && self.rate.is_still()
            && self.outbox.is_empty()
            && self.rooms.iter().all(Room::is_still)
    }
}
