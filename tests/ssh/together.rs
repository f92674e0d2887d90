//! Last One Standing, shared. The rules of rooms are tested beside them, where time is free.

use std::time::Duration;

use russh::keys::PrivateKey;

use crate::rig::{Client, Keyboard, Login, PATIENCE, Screen, Server, Tty, new_key};

/// A match can't last longer.
const WHOLE_MATCH: Duration = Duration::from_secs(240);

/// Ada hosts at 80x24, and Bob joins at 120x36.
fn start_match(server: &Server, bobs_key: &PrivateKey) -> [Client; 2] {
    let ada = Client::member(server, "ada", &new_key(), "royale");
    let bob = Login::attempt(server, "bob", Some(bobs_key)).unwrap();
    let bob = bob.run("royale", Tty { size: (120, 36), ..Tty::USUAL });
    ada.click("Play together").click("New room").shows("Waiting for a second person");
    bob.click("Play together").click("Join ada").shows("ada will start");
    ada.shows("People 2/8");
    ada.click("Start the match");
    for client in [&ada, &bob] {
        client.shows("♥");
    }
    [ada, bob]
}

/// The seconds on the match's clock.
fn clock(screen: &str) -> Option<u32> {
    let mut words = screen.lines().next()?.split_whitespace();
    let (minutes, seconds) = words.find_map(|word| word.split_once(':'))?;
    Some(minutes.parse::<u32>().ok()? * 60 + seconds.parse::<u32>().ok()?)
}

pub fn sees_time_pass(screen: &Screen, seconds: u32) {
    let start = clock(&screen.awaits("the clock", PATIENCE, |text| clock(text).is_some())).unwrap();
    screen.awaits("time pass", PATIENCE, |text| {
        clock(text).is_some_and(|now| now + seconds <= start)
    });
}

/// Or for the end, if it comes first. Enter then hurries the match, or leaves its standings.
pub fn awaits_the_bots_alone(screen: &Screen) {
    let is_late =
        |text: &str| text.contains("Skip to the end") || text.contains("Back to the room");
    screen.awaits("the bots alone", WHOLE_MATCH, is_late);
}

/// The title of the standings, which names the winner.
pub fn verdict(screen: &str) -> &str {
    let title = screen.lines().find_map(|row| row.split_once("╭─ ")).unwrap().1;
    title.split_once(" ─").unwrap().0
}

#[test]
fn two_people_finish_one_match_and_see_the_same_winner() {
    let server = Server::start("--seed 1 --fps 15");
    let [ada, bob] = start_match(&server, &new_key());
    ada.play("press k").shows("A shared match can't be saved");
    let cat = Client::guest(&server, "royale");
    cat.click("Play together").click("Join ada").shows("Watching");
    awaits_the_bots_alone(&cat);
    cat.play("press enter");
    let [hers, his] = [&ada, &bob].map(|client| client.shows("Back to the room"));
    assert_eq!(verdict(&hers), verdict(&his));
    assert!(hers.contains("ada (you)") && his.contains("bob (you)") && his.contains("(bot)"));
    bob.play("press enter").shows("People 3/8");
}

#[test]
fn nobodys_pause_or_stall_holds_up_the_match_and_a_bot_stands_in_until_they_return() {
    let (server, key) = (Server::start("--seed 1"), new_key());
    let [ada, bob] = start_match(&server, &key);
    bob.set_reading(false);
    ada.shows("A bot plays for bob");
    bob.set_reading(true);
    ada.shows("bob is back");
    let paused = bob.play("press esc").shows("The match goes on!");
    assert!(!paused.contains("Restart"));
    sees_time_pass(&ada, 1);
    ada.loses("A bot plays for bob");
    ada.loses("bob is back");
    bob.cut();
    ada.shows("A bot plays for bob");
    let bob = Client::member(&server, "bob", &key, "");
    ada.shows("bob is back");
    sees_time_pass(&bob, 1);
}
