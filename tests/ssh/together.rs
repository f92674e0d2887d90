//! Last One Standing, shared. The rules of rooms are tested beside them, where time is free.

use std::time::Duration;

use russh::keys::PrivateKey;

use crate::rig::{
    Client, Keyboard, Login, PATIENCE, Screen, Server, Ssh, Tty, click_on, make_key, new_key,
};

/// A match can't last longer.
const WHOLE_MATCH: Duration = Duration::from_secs(240);

/// Ada hosts at 80x24, and Bob joins at 120x36.
fn start_match(server: &Server, bobs_key: &PrivateKey) -> [Client; 2] {
    let ada = Client::member(server, "ada", &new_key(), "royale");
    let bob = Login::attempt(server, "bob", Some(bobs_key)).unwrap();
    let bob = bob.run("royale", Tty { size: (120, 36), ..Tty::USUAL });
    ada.click("Play together").click("New room").shows("Waiting for a second person");
    bob.click("Play together").click("Join ada").shows("0 of 2 ready");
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
fn awaits_the_bots_alone(screen: &Screen) {
    let is_late =
        |text: &str| text.contains("Skip to the end") || text.contains("Back to the room");
    screen.awaits("the bots alone", WHOLE_MATCH, is_late);
}

/// The title of the standings, which names the winner.
fn verdict(screen: &str) -> &str {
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
    assert!(hers.contains("ada (you)") && his.contains("bob (you)"), "{hers}\n{his}");
    let marks = ["(bot)", "(rusher)", "(sniper)", "(scavenger)", "(builder)"];
    assert!(marks.iter().any(|mark| his.contains(mark)), "{his}");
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

/// Hurries the match once only bots are left, and gives each one's standings.
fn finish_match(people: &[Ssh]) -> Vec<String> {
    awaits_the_bots_alone(&people[0].screen);
    // A click, since an Enter that came too late would leave the standings.
    if let Some(steps) = click_on("Skip to the end", &people[0].screen.text()) {
        people[0].play(&steps);
    }
    people.iter().map(|ssh| ssh.screen.shows("Back to the room")).collect()
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn three_openssh_clients_play_a_team_series_with_chat_and_one_drops_and_comes_back() {
    let server = Server::start("--seed 1 --fps 10 --effects off");
    let keys = [(); 3].map(|()| make_key(&server, "ed25519"));
    let log_in = |who: usize| {
        let words = format!("-t {}@arcade royale", ["ada", "bob", "cat"][who]);
        Ssh::start(&server, Some(&keys[who]), &words)
    };
    let mut people = [0, 1, 2].map(|who| {
        let ssh = log_in(who);
        ssh.on("F finds a room", "f");
        ssh.screen.shows(&format!("People {}/8", who + 1));
        ssh
    });
    people[0].click("Rules").click("Teams").screen.shows("2 teams");
    for rule in ["Difficulty", "Fully armed", "Fragile", "Tempest"] {
        people[0].click(rule);
    }
    people[0].click("Back").screen.pairs("bob", "Blue");
    people[1].on("3 twists", "tgood luck, Red\r");
    people[2].screen.shows("bob: good luck, Red");

    for round in 1.. {
        for ssh in &people {
            ssh.click("Ready");
        }
        people.iter().for_each(|ssh| drop(ssh.screen.shows("♥")));
        if round == 1 {
            people[2].send("2");
            people[0].screen.shows("cat (team): Follow me!");
            assert!(!people[1].screen.text().contains("Follow me!"));
            people[1].drop_link();
            people[0].screen.shows("A bot plays for bob");
            people[1] = log_in(1);
            people[0].screen.shows("bob is back");
        }
        let standings = finish_match(&people);
        assert_eq!(verdict(&standings[0]), verdict(&standings[1]));
        assert_eq!(verdict(&standings[0]), verdict(&standings[2]));
        people.iter().for_each(|ssh| _ = ssh.click("Back to the room"));
        if standings[0].contains("takes the series") {
            assert!(round >= 3 && ["Red 3", "Blue 3"].iter().any(|it| standings[0].contains(it)));
            break;
        }
    }
    people[2].on("People 3/8", "tanother?\r");
    for ssh in &people {
        assert!(ssh.screen.shows("cat: another?").contains("takes the series"));
    }
}
