//! Real cabinets round one lobby, with no server between them, so that time costs nothing.

use std::sync::Arc;

use ratatui::layout::Size;
use serde_json::Value;

use super::letters::{Ask, News};
use super::lobby::Lobby;
use super::standings::standings;
use crate::arcade::Cabinet;
use crate::games::hall::{Hall, Letter, Presence};
use crate::games::royale::arena::ARENAS;
use crate::games::royale::rules::{Class, Match, Settings, Snapshot};
use crate::hosts::script::screen_text;
use crate::input::{InputEvent, Key, KeyEvent, Phase};
use crate::script::{Player, PlayerId, Seat, Start};
use crate::testing::Frame;
use crate::time::Ticks;

/// A room's match panics with someone of this name in it, in a test build.
pub const JINX: &str = "jinx";

struct Seated {
    player: Player,
    cabinet: Cabinet,
    is_here: bool,
}

struct Party {
    lobby: Lobby,
    people: Vec<Seated>,
    /// The latest that anyone was sent.
    snapshot: Arc<Snapshot>,
}

impl Party {
    /// All in the lobby, each with a window wider than the last's.
    fn of(names: &[&str]) -> Self {
        let seat = |(index, &name): (u16, &&str)| {
            let id = PlayerId(index.to_string());
            let player = Player { id, name: name.to_owned(), seat: Seat::Member };
            let (game, size) = (Some("royale".to_owned()), Size::new(80 + index * 20, 24));
            let start = Start { game, size, player: player.clone(), ..Start::scripted() };
            Seated { player, cabinet: Cabinet::new(&start).unwrap(), is_here: true }
        };
        let people = (0..).zip(names).map(seat).collect();
        let mut party = Self { lobby: Lobby::new(1), people, snapshot: Arc::default() };
        (0..names.len()).for_each(|who| party.press(who, &[Key::Down, Key::Enter]));
        party
    }

    /// The first makes a room, and the rest try to join it.
    fn in_a_room(names: &[&str]) -> Self {
        let mut party = Self::of(names);
        (0..names.len()).for_each(|who| party.press(who, &[Key::Enter]));
        party
    }

    fn playing(names: &[&str]) -> Self {
        let mut party = Self::in_a_room(names);
        party.press(0, &[Key::Enter]);
        party.wait(3.0);
        party
    }

    fn tick(&mut self) {
        for Seated { player, cabinet, is_here } in &mut self.people {
            let letters = cabinet.tick().letters.into_iter().filter(|_| *is_here);
            letters.for_each(|(_, letter)| self.lobby.receive(player, &letter));
        }
        for (to, letter) in self.lobby.step() {
            if let Some(News::Match(frame)) = letter.downcast_ref() {
                self.snapshot = frame.snapshot.clone();
            }
            let readers = self.people.iter_mut().filter(|one| one.is_here && one.player.id == to);
            readers.for_each(|reader| reader.cabinet.deliver("royale", &letter));
        }
    }

    fn wait(&mut self, seconds: f32) {
        (0..Ticks::seconds(seconds).0).for_each(|_| self.tick());
    }

    fn until(&mut self, who: usize, screen: &str) {
        for _ in 0..Ticks::seconds(300.0).0 {
            if self.screen(who) == screen {
                return;
            }
            self.tick();
        }
        panic!("never came to {screen}:\n{}", self.text(who));
    }

    fn key(&mut self, who: usize, key: Key, phase: Phase) {
        self.people[who].cabinet.send(InputEvent::Key(KeyEvent { key, text: None, phase }));
        self.tick();
    }

    fn press(&mut self, who: usize, keys: &[Key]) {
        for &key in keys {
            self.key(who, key, Phase::Press);
            self.key(who, key, Phase::Release);
        }
    }

    fn ask(&mut self, who: usize, ask: Ask) {
        self.lobby.receive(&self.people[who].player, &(Arc::new(ask) as Letter));
        self.tick();
    }

    fn report(&mut self, who: usize, presence: Presence) {
        self.people[who].is_here = presence == Presence::Here;
        self.lobby.notice(&self.people[who].player, presence);
        self.tick();
    }

    fn screen(&self, who: usize) -> &'static str {
        self.people[who].cabinet.screen()
    }

    fn state(&self, who: usize, field: &str) -> Value {
        self.people[who].cabinet.state()[field].clone()
    }

    fn text(&mut self, who: usize) -> String {
        screen_text(self.people[who].cabinet.draw())
    }

    fn frame(&mut self, who: usize) -> Frame {
        Frame::new(self.people[who].cabinet.draw().clone())
    }

    /// How far a seat's fighter strays sideways in two seconds.
    fn roaming(&mut self, seat: u8) -> f32 {
        let x = |party: &Self| party.snapshot.seated(seat).unwrap().pos().x;
        let start = x(self);
        let distance = |_| {
            self.tick();
            (x(self) - start).abs()
        };
        (0..120).map(distance).fold(0.0, f32::max)
    }
}

#[test]
fn a_match_needs_two_people_and_only_the_host_shapes_and_starts_it() {
    let mut party = Party::of(&["ada", "ada"]);
    party.press(0, &[Key::Enter, Key::Enter]);
    party.ask(0, Ask::Start);
    assert!(party.text(0).contains("A match needs two people"));
    party.press(1, &[Key::Enter]);
    party.ask(1, Ask::Start);
    party.press(1, &[Key::Down, Key::Left]);
    party.ask(1, Ask::Pick(Class::Boss));
    assert_eq!([party.screen(0), party.screen(1)], ["room"; 2]);
    assert!(party.text(1).contains("ada 2"));
    party.press(0, &[Key::Down, Key::Down, Key::Right, Key::Up, Key::Up, Key::Enter]);
    assert_eq!([party.screen(0), party.screen(1)], ["playing"; 2]);
    assert_eq!(party.state(1, "level"), 2);
    assert_eq!(party.snapshot.seated(1).unwrap().class, Class::Tank);
    assert!(party.snapshot.fighters.iter().any(|fighter| fighter.seat.is_none()));
}

#[test]
fn a_room_holds_eight_and_passes_to_the_next_when_its_host_leaves() {
    let mut party = Party::of(&["a", "b", "c", "d", "e", "f", "g", "h", "i"]);
    (0..8).for_each(|who| party.press(who, &[Key::Enter]));
    assert!(party.text(8).contains("▶ New room"));
    party.ask(8, Ask::Join(super::letters::RoomId(1)));
    party.tick();
    assert!(party.text(8).contains("That room is full"));
    party.press(0, &[Key::Esc]);
    party.press(8, &[Key::Enter]);
    party.press(1, &[Key::Enter]);
    assert_eq!(party.screen(0), "lobby");
    assert!((0..8).all(|seat| party.snapshot.seated(seat).is_some()));
}

#[test]
fn each_steers_their_own_fighter_and_has_their_own_camera() {
    let mut party = Party::playing(&["ada", "bob"]);
    assert_ne!(party.state(0, "watching"), party.state(1, "watching"));
    party.key(1, Key::Char('d'), Phase::Press);
    party.key(1, Key::Space, Phase::Press);
    assert!(party.roaming(1) > 0.4);
    assert_eq!(party.roaming(0), 0.0);
}

#[test]
fn a_bot_plays_for_someone_who_is_away_until_they_return() {
    let mut party = Party::playing(&["ada", "bob"]);
    party.report(1, Presence::Away);
    assert!(party.roaming(1) > 1.0);
    party.report(1, Presence::Here);
    party.wait(1.0);
    assert_eq!(party.roaming(1), 0.0);
    assert_eq!(party.screen(1), "playing");
}

#[test]
fn someone_who_left_a_match_can_take_their_fighter_back() {
    let mut party = Party::playing(&["ada", "bob"]);
    let own = party.state(1, "watching");
    party.press(1, &[Key::Char('m')]);
    assert_eq!(party.screen(1), "lobby");
    party.press(1, &[Key::Down, Key::Enter]);
    assert_eq!((party.screen(1), party.state(1, "watching")), ("playing", own));
}

#[test]
fn the_eliminated_watch_and_the_room_plays_again() {
    let mut party = Party::playing(&["ada", "bob"]);
    let own = party.state(0, "watching");
    party.until(0, "watching");
    party.wait(2.5);
    let first = party.state(0, "watching");
    party.press(0, &[Key::Right]);
    assert!(first != own && party.state(0, "watching") != first);
    party.until(0, "standings");
    assert!(party.people[0].cabinet.saves().iter().next().is_none(), "nothing is saved or ranked");
    party.press(0, &[Key::Enter, Key::Enter]);
    assert_eq!([party.screen(0), party.screen(1)], ["playing"; 2]);
}

#[test]
fn every_screen_looks_as_it_did() {
    let mut party = Party::of(&["ada", "bob"]);
    party.press(1, &[Key::Enter]);
    insta::assert_snapshot!("lobby", party.frame(0));
    party.press(0, &[Key::Enter]);
    insta::assert_snapshot!("room", party.frame(0));
    party.press(1, &[Key::Enter]);
    party.wait(3.0);
    insta::assert_snapshot!("playing", party.frame(0));
    for screen in ["watching", "standings"] {
        party.until(0, screen);
        party.wait(3.0);
        insta::assert_snapshot!(screen, party.frame(0));
    }
}

#[test]
fn a_room_holds_a_dropped_place_for_a_while_and_closes_when_empty() {
    let mut party = Party::in_a_room(&["ada", "bob"]);
    party.report(0, Presence::Away);
    assert!(party.text(1).contains("away"));
    party.wait(31.0);
    assert!(party.text(1).contains("People 1/8"));
    party.report(1, Presence::Gone);
    party.report(0, Presence::Here);
    assert!(party.text(0).contains("No rooms yet"));
    assert!(party.lobby.is_still());
}

#[test]
fn a_panic_closes_one_room_and_no_other() {
    let mut party = Party::of(&["ada", "bob", "cat", JINX]);
    for (who, key) in [0, 1, 0, 2, 3, 2].map(|who| (who, Key::Enter)) {
        party.press(who, &[key]);
    }
    assert_eq!([0, 1, 2, 3].map(|who| party.screen(who)), ["playing", "playing", "lobby", "lobby"]);
}

#[test]
fn at_the_timer_the_most_eliminations_among_those_standing_wins() {
    let start = Match::new(ARENAS[0].clone(), Settings::default(), &[], 0);
    let mut end = Snapshot { time_left: Ticks::ZERO, ..Snapshot::clone(start.snapshot()) };
    end.fallen = end.fighters.split_off(4);
    end.fallen[0].eliminations = 9;
    for (fighter, merit) in end.fighters.iter_mut().zip([(1, 99), (2, 5), (1, 99), (1, 50)]) {
        (fighter.eliminations, fighter.health) = merit;
    }
    let ranked = standings(&end);
    let top: Vec<_> =
        ranked[..4].iter().map(|(place, f)| (*place, f.eliminations, f.health)).collect();
    assert_eq!(top, [(1, 2, 5), (2, 1, 99), (2, 1, 99), (4, 1, 50)]);
    assert_eq!(ranked.last().unwrap().1.id, end.fallen[0].id);
}
