//! Chat and calls, and keeping people out.

use super::party::Party;
use crate::games::royale::online::chat::Speech;
use crate::games::royale::online::messages::ClientMessage;
use crate::games::royale::online::room_info::RoomId;
use crate::input::Key;
use crate::script::PlayerId;

const NAMES: [&str; 3] = ["ada", "bob", "cat"];

#[test]
fn chat_is_plain_text_of_a_bounded_length_and_rate() {
    let mut party = Party::in_a_room(&NAMES);
    let typed = format!("\x1b[2J\u{202e}hi\nbob: {}", "x".repeat(500));
    party.ask(0, ClientMessage::Say(Speech::Typed(typed)));
    party.ask(1, ClientMessage::Say(Speech::Call(9)));
    assert_eq!(party.room.chat.len(), 1);
    assert_eq!(party.room.chat[0].text, format!("[2Jhi bob: {}", "x".repeat(49)));
    (1..=4).for_each(|number| party.say(0, &format!("line {number}?")));
    party.sees(0, &["Not so fast"]);
    assert!(party.text(1).contains("ada: line 3?") && !party.text(1).contains("line 4"));
    party.wait(2.0);
    party.say(0, "line 5");
    party.sees(1, &["ada: line 5"]);
}

#[test]
fn a_muted_person_is_unseen_by_that_one_listener_until_unmuted() {
    let mut party = Party::in_a_room(&NAMES);
    party.say(0, "hello");
    party.click(1, &["mute, remove", "Mute ada", "Back"]);
    party.say(0, "again");
    assert!(!party.text(1).contains("ada:") && party.text(2).contains("ada: again"));
    party.press(2, &[Key::Char('0')]);
    assert!(!party.text(2).contains("ada:"));
    party.click(1, &["mute, remove", "Unmute ada", "Back"]);
    party.sees(1, &["ada: again"]);
}

#[test]
fn a_call_in_a_team_match_reaches_the_team_alone_and_fades() {
    let mut party = Party::in_a_room(&NAMES);
    party.click(0, &["Rules", "Teams", "Back", "Start the match"]);
    party.press(0, &[Key::Char('1')]);
    party.sees(2, &["ada (team): Help!"]);
    assert!(!party.text(1).contains("Help!"));
    party.wait(4.1);
    assert!(!party.text(2).contains("Help!"));
}

#[test]
fn only_the_host_removes_and_the_removed_stay_out() {
    let mut party = Party::in_a_room(&NAMES);
    party.ask(1, ClientMessage::Remove(PlayerId("2".into())));
    party.click(0, &["mute, remove", "Remove bob"]);
    party.sees(0, &["People 3/8", "Sure?"]);
    party.click(0, &["Remove bob"]);
    party.sees(1, &["The host has removed you"]);
    party.press(1, &[Key::Enter]);
    party.sees(1, &["You were removed"]);
    assert_eq!([0, 1, 2].map(|who| party.screen(who)), ["room", "lobby", "room"]);
}

#[test]
fn a_private_room_is_unlisted_unwatched_and_entered_only_by_its_code() {
    let mut party = Party::of(&NAMES);
    party.click(0, &["New room", "Rules", "Private", "Back"]);
    let code = party.room.code.clone();
    party.sees(0, &[&code]);
    party.ask(1, ClientMessage::Join(RoomId(1)));
    party.wait(4.0);
    party.sees(1, &["No rooms yet"]);
    party.click(1, &["Join by code"]);
    party.enter(1, &code.to_lowercase());
    party.sees(1, &["People 2/8"]);

    for guess in ["", "AAAAA", "EEEEE", "UUUUU", &code] {
        party.ask(2, ClientMessage::JoinByCode(guess.into()));
    }
    assert_eq!(party.screen(2), "lobby", "a fifth try in a moment must wait");
    party.press(0, &[Key::Ctrl('o')]);
    party.wait(5.0);
    party.click(0, &["Start the match"]);
    let is_on_show =
        |party: &Party, who: usize| party.people[who].cabinet.on_air().map(|it| it.is_on_show);
    assert_eq!([0, 1].map(|who| is_on_show(&party, who)), [Some(false), None]);
    assert_eq!(is_on_show(&Party::playing(&NAMES), 0), Some(true));
}

#[test]
fn someone_who_is_out_can_talk_but_no_watcher_sees_them_type() {
    let mut party = Party::of(&NAMES);
    [0, 1, 0, 1].into_iter().for_each(|who| party.press(who, &[Key::Enter]));
    party.click(2, &["Join ada"]);
    party.press(2, &[Key::Char('t')]);
    assert!(!party.people[2].cabinet.on_air().unwrap().is_on_show);
    party.enter(2, "go on");
    party.sees(0, &["cat: go on"]);
}
