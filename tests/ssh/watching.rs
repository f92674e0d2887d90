//! Watching other people's games. What a watcher may see is tested beside the code, where time is free.

use crate::rig::{
    Client, Keyboard, Login, PATIENCE, Server, Ssh, Tty, eventually, make_key, new_key,
};
use crate::together::sees_time_pass;

#[test]
fn a_solo_game_is_watched_only_by_leave_at_the_watchers_size_and_a_stalled_one_slows_nobody() {
    let server = Server::start("--seed 1");
    let bob = Login::guest(&server).run("watch", Tty { size: (120, 36), ..Tty::USUAL });
    let cat = Client::guest(&server, "");
    let ada = Client::member(&server, "ada", &new_key(), "royale");
    ada.start_solo_match();
    assert!(bob.shows("1 playing").contains("Nobody is live"));

    ada.play("press ctrl-o").shows("1 watching");
    sees_time_pass(&ada, 1);
    assert!(bob.shows("still standing").contains("LIVE ada"));
    assert!(!ada.text().contains("still standing"));
    cat.play("press x").click("Watch 1 live").shows("Live now");
    cat.click("ada").shows("♥");
    ada.shows("2 watching");
    cat.set_reading(false);
    let frames = || [&ada, &bob].map(|client| client.terminal().count("\x1b[6n"));
    let before = frames();
    sees_time_pass(&bob, 4);
    let [hers, his] = [0, 1].map(|nth| frames()[nth] - before[nth]);
    assert!(his * 4 > hers, "the watcher got {his} frames of {hers}");
    assert!(!ada.text().contains("Paused"));

    ada.play("press esc").click("Settings").shows("Terminal bell");
    assert!(!bob.shows("ada is in a menu").contains("Terminal bell"));
    ada.play("press ctrl-o");
    bob.shows("ada is off the air");
    bob.shows("Nobody is live");
}

/// From the list of dailies, throws every shot of Slime Siege's without aiming, and comes back.
fn play_the_daily(ssh: &Ssh) {
    ssh.on("Calendar", "\r");
    ssh.screen.loses("Calendar");
    let is_back = || {
        let is_back = ssh.screen.text().contains("Calendar");
        is_back.then_some(()).or_else(|| {
            ssh.play("press enter; wait 60");
            None
        })
    };
    eventually(5 * PATIENCE, is_back).expect("the daily never ended");
    ssh.screen.shows("Practise");
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn one_openssh_client_plays_a_daily_a_second_watches_a_game_and_a_third_its_replay() {
    let server = Server::start("--fps 15");
    let log_in =
        |words, size| Ssh::sized(&server, Some(&make_key(&server, "ed25519")), words, size);
    let [ada, cat] = ["-t ada@arcade daily", "-t cat@arcade daily"].map(|it| log_in(it, (80, 24)));
    let bob = log_in("-t bob@arcade watch", (120, 36));
    ada.on("Calendar", "\x0f");
    std::thread::scope(|scope| {
        let his_screen = bob.screen.clone();
        scope.spawn(move || his_screen.shows("Play that daily yourself first"));
        play_the_daily(&ada);
    });

    cat.on("Calendar", "b");
    cat.on(" ada ", "\r");
    cat.screen.shows("Play this daily yourself first");
    cat.play("press esc; press esc");
    play_the_daily(&cat);
    cat.send("b");
    cat.on(" ada ", "\r");
    assert!(cat.screen.shows("0:02 of").contains("ada ·"));

    ada.play("press esc").screen.shows("Achievements");
    ada.click("Last One Standing").screen.shows("Play together");
    ada.play("press enter").screen.shows("Pick your class");
    ada.play("press enter; wait 20; press enter");
    assert!(bob.screen.shows("still standing").contains("LIVE ada"));
    ada.screen.shows("1 watching");
}
