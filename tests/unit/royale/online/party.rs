//! Real cabinets round one lobby, with no server between them, so that time costs nothing.

use std::collections::BTreeSet;
use std::sync::Arc;

use ratatui::layout::Size;
use serde_json::Value;

use crate::arcade::Cabinet;
use crate::games::rooms::{Message, Presence, RoomServer};
use crate::games::royale::online::lobby::Lobby;
use crate::games::royale::online::messages::{ClientMessage, ServerMessage};
use crate::games::royale::online::room_info::RoomInfo;
use crate::games::royale::rules::Snapshot;
use crate::input::{Button, CellPos, InputEvent, Key, KeyEvent, KeyPhase, MouseAction, MouseEvent};
use crate::script::{Player, PlayerId, Seat, Start};
use crate::testing::Frame;
use crate::time::Ticks;

pub struct Seated {
    player: Player,
    pub cabinet: Cabinet,
    is_here: bool,
}

pub struct Party {
    pub lobby: Lobby,
    pub people: Vec<Seated>,
    /// The latest that anyone was sent.
    pub snapshot: Arc<Snapshot>,
    pub room: RoomInfo,
    /// Whether cabinets get each message as text, as they do from a recording.
    pub is_recorded: bool,
    pub apologies: BTreeSet<String>,
}

impl Party {
    /// All in the lobby, each with a window wider than the last's.
    pub fn of(names: &[&str]) -> Self {
        let seat = |(index, &name): (u16, &&str)| {
            let id = PlayerId(index.to_string());
            let player = Player { id, name: name.to_owned(), seat: Seat::Member };
            let (game, size) = (Some("royale".to_owned()), Size::new(80 + index * 20, 24));
            let start = Start { game, size, player: player.clone(), ..Start::scripted() };
            Seated { player, cabinet: Cabinet::new(&start).unwrap(), is_here: true }
        };
        let people = (0..).zip(names).map(seat).collect();
        let (snapshot, room, apologies) = Default::default();
        let mut party =
            Self { lobby: Lobby::new(1), people, snapshot, room, is_recorded: false, apologies };
        (0..names.len()).for_each(|who| party.click(who, &["Play together"]));
        party
    }

    /// The first makes a room, and the rest try to join it.
    pub fn in_a_room(names: &[&str]) -> Self {
        let mut party = Self::of(names);
        (0..names.len()).for_each(|who| party.press(who, &[Key::Enter]));
        party
    }

    pub fn playing(names: &[&str]) -> Self {
        let mut party = Self::in_a_room(names);
        party.click(0, &["Start the match"]);
        party.wait(3.0);
        party
    }

    pub fn tick(&mut self) {
        for Seated { player, cabinet, is_here } in &mut self.people {
            let messages = cabinet.tick().messages.into_iter().filter(|_| *is_here);
            messages.for_each(|(_, message)| self.lobby.receive(player, &message));
        }
        for (to, message) in self.lobby.step() {
            let message =
                if self.is_recorded { Message::from_json(&message.to_string()) } else { message };
            match message.read() {
                Some(ServerMessage::Match(update)) => self.snapshot = update.snapshot.clone(),
                Some(ServerMessage::Room(room)) => self.room = RoomInfo::clone(room),
                Some(ServerMessage::Refusal(why)) => drop(self.apologies.insert(why.clone())),
                _ => {}
            }
            let readers = self.people.iter_mut().filter(|one| one.is_here && one.player.id == to);
            readers.for_each(|reader| {
                reader.cabinet.send(crate::script::Event::Message {
                    game: "royale".into(),
                    message: message.clone(),
                })
            });
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..Ticks::seconds(seconds).0).for_each(|_| self.tick());
    }

    pub fn until(&mut self, who: usize, screen: &str) {
        for _ in 0..Ticks::seconds(300.0).0 {
            if self.screen(who) == screen {
                return;
            }
            self.tick();
        }
        panic!("never came to {screen}:\n{}", self.text(who));
    }

    pub fn key(&mut self, who: usize, key: Key, phase: KeyPhase) {
        self.people[who]
            .cabinet
            .send(InputEvent::Key(KeyEvent { text: None, ..KeyEvent::new(key, phase) }));
        self.tick();
    }

    pub fn press(&mut self, who: usize, keys: &[Key]) {
        for &key in keys {
            self.key(who, key, KeyPhase::Press);
            self.key(who, key, KeyPhase::Release);
        }
    }

    /// Clicks each label in turn. On a choice, that turns it forward.
    #[track_caller]
    pub fn click(&mut self, who: usize, labels: &[&str]) {
        for label in labels {
            let found = self.frame(who).find(label);
            let (col, row) = found.unwrap_or_else(|| panic!("no {label} in\n{}", self.text(who)));
            for action in [MouseAction::Down(Button::Left), MouseAction::Up(Button::Left)] {
                let at = CellPos::new(col.into(), row.into());
                self.people[who].cabinet.send(InputEvent::Mouse(MouseEvent { action, at }));
                self.tick();
            }
        }
    }

    /// Types a line into the field that is open, and sends it.
    pub fn enter(&mut self, who: usize, line: &str) {
        self.people[who].cabinet.send(InputEvent::Paste(line.into()));
        self.press(who, &[Key::Enter]);
    }

    pub fn say(&mut self, who: usize, line: &str) {
        self.press(who, &[Key::Char('t')]);
        self.enter(who, line);
    }

    #[track_caller]
    pub fn sees(&mut self, who: usize, words: &[&str]) {
        let text = self.text(who);
        assert!(words.iter().all(|word| text.contains(word)), "{words:?} in\n{text}");
    }

    pub fn ask(&mut self, who: usize, ask: ClientMessage) {
        self.lobby.receive(&self.people[who].player, &Message::new(ask));
        self.tick();
    }

    pub fn report(&mut self, who: usize, presence: Presence) {
        self.people[who].is_here = presence == Presence::Here;
        self.lobby.notice(&self.people[who].player, presence);
        // One for the lobby to speak, and one for the cabinets to hear.
        self.tick();
        self.tick();
    }

    pub fn screen(&self, who: usize) -> &'static str {
        self.people[who].cabinet.screen()
    }

    pub fn state(&self, who: usize, field: &str) -> Value {
        self.people[who].cabinet.state()[field].clone()
    }

    pub fn text(&mut self, who: usize) -> String {
        self.people[who].cabinet.draw().text()
    }

    pub fn frame(&mut self, who: usize) -> Frame {
        Frame::new(self.people[who].cabinet.draw().to_buffer())
    }

    /// How far a seat's fighter strays sideways in two seconds.
    pub fn roaming(&mut self, seat: u8) -> f32 {
        let x = |party: &Self| party.snapshot.seated(seat).unwrap().pos().x;
        let start = x(self);
        let distance = |_| {
            self.tick();
            (x(self) - start).abs()
        };
        (0..120).map(distance).fold(0.0, f32::max)
    }
}
