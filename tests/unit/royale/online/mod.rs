//! Rooms and shared matches, as their people meet them.

mod made_maps;
mod monkey;
mod party;
mod series;
mod talk;

use party::Party;

use super::command_buffer::CommandBuffer;
use super::lobby::ROOM_CRASHED;
use super::messages::ClientMessage;
use super::room_info::{Picks, RoomId, Terms};
use crate::games::rooms::{Presence, RoomServer};
use crate::games::royale::content::{ARENAS, Class};
use crate::games::royale::rules::{Command, MatchOptions, Snapshot};
use crate::games::royale::tests::start;
use crate::games::royale::view::View;
use crate::input::{InputEvent, Key, KeyPhase};
use crate::sim::platform::{Jump, Motion, Side};
use crate::time::Ticks;

/// A room's match panics with someone of this name in it, in a test build.
pub const JINX: &str = "jinx";

#[test]
fn a_match_needs_two_people_and_only_the_host_shapes_and_starts_it() {
    let mut party = Party::of(&["ada", "ada"]);
    party.press(0, &[Key::Enter, Key::Enter]);
    party.ask(0, ClientMessage::Start);
    party.sees(0, &["Waiting for a second person"]);
    party.press(1, &[Key::Enter]);
    party.ask(1, ClientMessage::Start);
    party.ask(1, ClientMessage::Propose(Terms { wins_needed: 5, ..Terms::default() }));
    party.ask(0, ClientMessage::Propose(Terms { wins_needed: 0, ..Terms::default() }));
    party.press(1, &[Key::Down, Key::Left]);
    party.ask(1, ClientMessage::Pick(Picks { class: Class::Boss, ..Picks::default() }));
    party.sees(1, &["ada #2", "first to 3", "1 of 2 ready"]);
    party.click(0, &["Map vote", "Map vote", "Start the match"]);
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
    party.ask(8, ClientMessage::Join(RoomId(1)));
    party.tick();
    assert!(party.text(8).contains("That room is full"));
    party.press(0, &[Key::Esc]);
    party.press(8, &[Key::Enter]);
    party.click(1, &["Start the match"]);
    assert_eq!(party.screen(0), "lobby");
    assert!((0..8).all(|seat| party.snapshot.seated(seat).is_some()));
}

#[test]
fn each_steers_their_own_fighter_and_has_their_own_camera() {
    let mut party = Party::playing(&["ada", "bob"]);
    assert_ne!(party.state(0, "watching"), party.state(1, "watching"));
    party.key(1, Key::Char('d'), KeyPhase::Press);
    party.key(1, Key::Space, KeyPhase::Press);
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
    party.sees(0, &["Standings", "out ✗"]);
    party.press(0, &[Key::Right]);
    assert!(first != own && party.state(0, "watching") != first);
    party.until(0, "standings");
    assert!(party.people[0].cabinet.saves().iter().next().is_none(), "nothing is saved or ranked");
    party.click(0, &["Back to the room", "Start the match"]);
    assert_eq!([party.screen(0), party.screen(1)], ["playing"; 2]);
}

#[test]
fn every_screen_looks_as_it_did() {
    let mut party = Party::of(&["ada", "bob"]);
    party.press(1, &[Key::Enter]);
    insta::assert_snapshot!("lobby", party.frame(0));
    party.press(0, &[Key::Enter]);
    party.say(1, "Ready when you are");
    party.press(1, &[Key::Enter]);
    insta::assert_snapshot!("room", party.frame(0));
    party.press(0, &[Key::Enter]);
    party.wait(3.0);
    party.tick();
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
    for (who, key) in [0, 1, 0, 1, 2, 3, 2, 3].map(|who| (who, Key::Enter)) {
        party.press(who, &[key]);
    }
    assert_eq!([0, 1, 2, 3].map(|who| party.screen(who)), ["playing", "playing", "lobby", "lobby"]);
    assert!(party.apologies.contains(ROOM_CRASHED));
}

#[test]
fn at_the_timer_the_most_eliminations_among_those_standing_wins() {
    let start = start(ARENAS[0].clone(), MatchOptions::default(), &[], 0);
    let mut end = Snapshot { time_left: Ticks::ZERO, ..Snapshot::clone(start.snapshot()) };
    end.fallen = end.fighters.split_off(4);
    end.fallen[0].eliminations = 9;
    for (fighter, merit) in end.fighters.iter_mut().zip([(1, 99), (2, 5), (1, 99), (1, 50)]) {
        (fighter.eliminations, fighter.health) = merit;
    }
    let ranked = end.standings();
    let top: Vec<_> =
        ranked[..4].iter().map(|(place, f)| (*place, f.eliminations, f.health)).collect();
    assert_eq!(top, [(1, 2, 5), (2, 1, 99), (2, 1, 99), (4, 1, 50)]);
    assert_eq!(ranked.last().unwrap().1.id, end.fallen[0].id);
}

#[test]
fn a_burst_loses_no_press_and_a_gap_repeats_none() {
    let run = Command { motion: Motion::run(Side::Left), ..Command::default() };
    let jump = Motion { jump: Jump::Start, ..run.motion };
    let press = Command { motion: jump, toggle_shield: true, build: true, ..run };
    let mut buffer = CommandBuffer::default();
    [run, run, press, run, run].into_iter().for_each(|command| buffer.push(command));
    let taken: Vec<_> = (0..60).map(|_| buffer.take()).collect();
    assert_eq!(taken[..4], [run, press, run, run]);
    assert_eq!(taken[59], Command::default());
}

#[test]
fn messages_that_were_written_down_and_read_back_show_the_same_match() {
    let [live, recorded] = [false, true].map(|is_recorded| {
        let mut party = Party::of(&["ada", "bob"]);
        party.is_recorded = is_recorded;
        [0, 1, 0, 1].into_iter().for_each(|who| party.press(who, &[Key::Enter]));
        party.wait(7.0);
        assert_eq!(party.screen(1), "playing");
        let update = party.lobby.step().pop().unwrap().1.to_string();
        assert!(
            update.len() < 9000 && !update.contains("###") && !update.contains("bob"),
            "{update}"
        );
        party.frame(1).to_string()
    });
    assert_eq!(live, recorded);
}

#[test]
fn no_two_in_a_room_show_one_name_however_they_come_and_go() {
    let mut party = Party::of(&["ada", "Ada", "ada", "Viper"]);
    [0, 1, 3, 0, 1, 3].into_iter().for_each(|who| party.press(who, &[Key::Enter]));
    party.press(0, &[Key::Char('m')]);
    party.press(2, &[Key::Down, Key::Enter]);
    party.press(0, &[Key::Down, Key::Enter]);
    assert_eq!([party.screen(0), party.screen(2)], ["playing", "watching"]);
    party.until(0, "standings");
    party.press(0, &[Key::Enter]);
    let text = party.text(0);
    for name in ["Ada #2 ", "ada #3 ", "ada  ", "Viper "] {
        assert_eq!(text.matches(name).count(), 1, "{name} in\n{text}");
    }
}

#[test]
fn a_bot_gives_up_its_call_sign_to_a_person() {
    let rules = start(ARENAS[0].clone(), MatchOptions::default(), &[Class::Tank], 0);
    let fighters = &rules.snapshot().fighters;
    let sign = |index: usize| &fighters[index].persona.unwrap().0.name;
    let view = View::new(ARENAS[0].clone(), &fighters[0], vec![sign(1).to_lowercase()]);
    assert_eq!([1, 2].map(|index| view.name(&fighters[index])), ["(a bot)", sign(2)]);
}

#[test]
fn a_large_window_shows_more_of_every_screen() {
    for size in [(120, 36), (200, 60)] {
        let mut party = Party::of(&["ada", "bob"]);
        party.people[0].cabinet.send(InputEvent::Resize(size.into()));
        party.press(1, &[Key::Enter]);
        party.sees(0, &["Join bob", "People", "8 fighters"]);
        party.press(0, &[Key::Enter]);
        party.sees(0, &["People 2/8", "Leave", "8 fighters", "0 of 2 ready", "Chat"]);
        party.click(1, &["Start the match"]);
        party.sees(0, &["8 still standing", "bob"]);
        party.until(0, "standings");
        party.sees(0, &["Class and weapon", "ada (you)", "Back to the room"]);
    }
}
