//! Watching other people's games. What a watcher may see is tested beside the code, where time is free.

use crate::rig::{Client, Keyboard, Login, Server, Tty, new_key};
use crate::together::sees_time_pass;

#[test]
fn a_solo_game_is_watched_only_by_leave_at_the_watchers_size_and_a_stalled_one_slows_nobody() {
    let server = Server::start("--seed 1");
    let ada = Client::member(&server, "ada", &new_key(), "royale");
    ada.start_solo_match();
    let bob = Login::guest(&server).run("watch", Tty { size: (120, 36), ..Tty::USUAL });
    assert!(bob.shows("1 playing").contains("Nobody is live"));

    ada.play("press ctrl-o").shows("1 watching");
    sees_time_pass(&ada, 1);
    assert!(bob.shows("still standing").contains("LIVE ada"));
    assert!(!ada.text().contains("still standing"));
    let cat = Client::guest(&server, "");
    cat.click("Watch 1 live").click("ada").shows("♥");
    ada.shows("2 watching");
    cat.set_reading(false);
    sees_time_pass(&bob, 3);
    assert!(!ada.text().contains("Paused"));

    ada.play("press esc").click("Settings").shows("Terminal bell");
    assert!(!bob.shows("ada is in a menu").contains("Terminal bell"));
    ada.play("press ctrl-o");
    bob.shows("ada is off the air");
    bob.shows("Nobody is live");
}
