//! Getting a match started, and keeping the tally.

use super::party::Party;
use crate::games::rooms::Presence;
use crate::games::royale::content::{ARENAS, Class, Team};
use crate::games::royale::online::messages::ClientMessage;
use crate::games::royale::online::room_info::Terms;
use crate::games::royale::online::series::{Contender, Series};
use crate::games::royale::rules::{MatchOptions, Snapshot};
use crate::games::royale::tests::start;
use crate::input::Key;
use crate::script::PlayerId;

const NAMES: [&str; 3] = ["ada", "bob", "cat"];

#[test]
fn one_key_on_the_title_opens_a_room_or_finds_the_open_one() {
    let mut party = Party::of(&NAMES);
    for (who, count) in [(0, "People 1/8"), (1, "People 2/8")] {
        party.press(who, &[Key::Esc, Key::Char('f')]);
        party.sees(who, &[count]);
    }
    party.click(0, &["Rules", "Private"]);
    party.press(2, &[Key::Char('f')]);
    party.sees(2, &["People 1/8"]);
}

#[test]
fn a_match_starts_when_all_are_ready_or_soon_after_most_are_and_new_rules_unready_them() {
    let mut party = Party::in_a_room(&NAMES);
    [1, 2].into_iter().for_each(|who| party.click(who, &["Ready"]));
    party.sees(0, &["Starting in 15 s"]);
    party.click(0, &["Rules", "Darkness", "Back"]);
    party.wait(16.0);
    party.sees(1, &["0 of 3 ready", "Darkness"]);
    [1, 2].into_iter().for_each(|who| party.click(who, &["Ready"]));
    party.wait(15.1);
    assert_eq!(party.screen(0), "playing");
    assert_eq!(party.snapshot.options.twists.iter().count(), 1);

    let mut party = Party::in_a_room(&NAMES);
    (0..3).for_each(|who| party.click(who, &["Ready"]));
    assert_eq!(party.screen(0), "playing");
}

#[test]
fn the_map_with_most_votes_is_played() {
    let mut party = Party::in_a_room(&NAMES);
    party.click(0, &["Map vote"]);
    party.click(1, &["Map vote"; 3]);
    party.sees(2, &["one of 2 tied maps"]);
    party.click(2, &["Map vote"; 3]);
    party.sees(0, &["2 votes"]);
    party.click(0, &["Start the match"]);
    assert_eq!(party.state(0, "level"), 3);
}

#[test]
fn with_no_bots_a_match_needs_two_sides() {
    let mut party = Party::in_a_room(&NAMES);
    party.click(0, &["Rules", "Teams", "Bots", "Back"]);
    party.click(1, &["Your team"]);
    party.ask(0, ClientMessage::Start);
    party.sees(0, &["Everyone is on one team", "no bots"]);
    party.click(2, &["Your team"]);
    party.click(0, &["Start the match"]);
    let teams: Vec<_> = party.snapshot.everyone().flat_map(|fighter| fighter.team).collect();
    assert_eq!(teams, [Team::Red, Team::Red, Team::Blue]);
}

#[test]
fn a_series_runs_to_its_number_of_wins_and_the_room_stays_for_another() {
    let mut party = Party::in_a_room(&NAMES[..2]);
    party.click(0, &["Rules", "Teams", "Bots", "Bots", "Bots", "Fully armed", "Tempest", "Back"]);
    let mut maps = Vec::new();
    while !party.room.series.is_over() {
        party.click(0, &["Start the match"]);
        maps.push(party.room.map);
        party.report(1, Presence::Away);
        party.until(0, "standings");
        party.report(1, Presence::Here);
        party
            .sees(0, &[if party.room.series.is_over() { "takes the series" } else { "the point" }]);
        party.click(0, &["Back to the room"]);
        if party.room.series.is_under_way() {
            party.ask(0, ClientMessage::Propose(Terms { wins_needed: 1, ..party.room.terms }));
        }
    }
    assert_eq!(party.room.series.wins(&party.room.series.champions[0]), 3);
    assert_eq!(maps[..3], [1, 2, 3]);
    party.sees(1, &["People 2/8", "takes the series"]);
    party.click(0, &["Start the match"]);
    assert_eq!(party.room.series.matches, 0);
}

#[test]
fn in_a_free_for_all_the_best_placed_person_scores_even_behind_a_bot() {
    let start = start(ARENAS[0].clone(), MatchOptions::default(), &[Class::Tank; 2], 0);
    let mut end = Snapshot::clone(start.snapshot());
    end.fallen = end.fighters.drain(..end.fighters.len() - 1).collect();
    let (people, mut series) =
        (["first", "second"].map(|id| PlayerId(id.into())), Series::default());
    for is_over in [false, false, true] {
        series.record(&end, &people, 3);
        assert_eq!(series.is_over(), is_over);
    }
    assert_eq!(series.champions, [Contender::Person(people[1].clone())]);
}
