//! The server's side: the rooms, and the people who are choosing among them.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::messages::{ClientMessage, RoomId, ServerMessage};
use super::room::{Outbox, Room};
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

    fn join(&mut self, player: &Player, id: RoomId) {
        let room = self.rooms.iter_mut().find(|room| room.info.id == id);
        let why = match room.map(|room| room.admit(player)) {
            Some(true) => return,
            Some(false) => "That room is full.",
            None => "That room has closed.",
        };
        self.outbox.push((player.id.clone(), Message::new(ServerMessage::Refusal(why.to_owned()))));
    }

    fn send_list(&mut self) {
        let rooms = self.rooms.iter().map(|room| room.info.clone());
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
            (ClientMessage::Create, false) => {
                self.rooms_made += 1;
                self.rooms.push(Room::new(RoomId(self.rooms_made)));
                self.join(from, RoomId(self.rooms_made));
            }
            (&ClientMessage::Join(room), false) => self.join(from, room),
            _ => self.in_rooms(
                |room| room.has(id),
                |room, seeds, _| {
                    room.hear(id, message, seeds);
                    false
                },
            ),
        }
    }

    fn step(&mut self) -> Outbox {
        self.in_rooms(|room| !room.is_still(), |room, _, outbox| room.step(outbox));
        self.rooms.retain(|room| !room.info.people.is_empty());
        if std::mem::take(&mut self.list_is_stale) {
            self.send_list();
        }
        std::mem::take(&mut self.outbox)
    }

    fn is_still(&self) -> bool {
        !self.list_is_stale && self.outbox.is_empty() && self.rooms.iter().all(Room::is_still)
    }
}
