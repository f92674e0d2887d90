//! Made maps in rooms.

use std::collections::BTreeMap;

use super::party::Party;
use crate::games::made::{MadeLevel, OwnLevels};
use crate::games::royale::online::{ClientMessage, MadeMap};
use crate::input::Key;
use crate::script::Event;
use crate::store::{Contents, Document};

fn map(title: &str, places: &str) -> MadeLevel {
    let rows = [" ".repeat(24), " ".repeat(24), format!("{places:24}"), "#".repeat(24)];
    MadeLevel { text: format!("RoyaleMap(title: {title:?}, rows: {rows:?})") }
}

/// The host has these among their own levels, and opens the list of them.
fn choosing(names: &[&str], maps: [MadeLevel; 2]) -> Party {
    let mut party = Party::in_a_room(names);
    let own = OwnLevels(BTreeMap::from_iter(["1", "2"].map(String::from).into_iter().zip(maps)));
    let (name, contents) = (OwnLevels::NAME.to_owned(), Contents::of(own));
    party.people[0].cabinet.send(Event::Saved { name, contents });
    party.click(0, &["Rules", "Made map"]);
    party
}

#[test]
fn the_host_brings_a_map_and_everyone_plays_on_it_even_from_a_recording() {
    let maps = [map("The Yard", "  @     S      S"), map("Lonely", "  @")];
    let mut party = choosing(&["ada", "bob"], maps);
    party.is_recorded = true;
    party.press(1, &[Key::Enter]);
    party.click(0, &["Lonely"]);
    party.sees(0, &["there is no enemy"]);
    party.wait(10.0);
    party.click(0, &["The Yard"]);
    party.tick();
    party.sees(1, &["Next: The Yard", "0 of 2 ready"]);
    party.click(0, &["Start the match"]);
    party.tick();
    assert_eq!([party.screen(0), party.screen(1)], ["playing"; 2]);
    assert!(party.state(1, "level").is_null());
    assert_eq!(party.snapshot.fighters.len(), 3);
}

#[test]
fn a_made_map_is_the_hosts_to_bring_needs_a_spawn_for_each_and_can_be_voted_down() {
    let maps = [map("Duel", "  @     S"), map("The Yard", "  @     S      S")];
    let bobs = MadeMap::prepare(&maps[1], "bob".to_owned()).unwrap();
    let mut party = choosing(&["ada", "bob", "cat"], maps);
    party.ask(1, ClientMessage::Bring(Some(bobs)));
    assert!(party.room.made_map.is_none());
    party.click(0, &["Duel"]);
    party.ask(0, ClientMessage::Start);
    party.sees(1, &["The made map has too few spawns"]);

    party.press(2, &[Key::Down, Key::Down, Key::Left]);
    party.sees(2, &["Next: Duel, 1 vote"]);
    party.click(0, &["Rules", "Made map", "The Yard"]);
    party.tick();
    party.sees(2, &["Next: The Yard ", "no vote"]);
    party.click(1, &["Map vote"]);
    party.click(0, &["Start the match"]);
    assert_eq!(party.state(0, "level"), 1);
}
