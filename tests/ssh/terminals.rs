//! What suits a terminal locally suits it over SSH.

use std::time::Duration;

use crate::rig::{Keyboard, Login, Manner, Server, Tty};

const PATIENCE: Duration = Duration::from_secs(30);

#[test]
fn octants_and_the_fallback_to_ascii_follow_the_players_terminal() {
    let server = Server::start("");
    let visit = |manner| Login::guest(&server).run("", Tty { manner, ..Tty::USUAL });
    let is_octant = |c| ('\u{1cd00}'..='\u{1cde5}').contains(&c);
    visit(Manner::Named("foot(1.20.0)"))
        .awaits("octants", PATIENCE, |text| text.contains(is_octant));
    visit(Manner::Latin1)
        .awaits("ASCII", PATIENCE, |text| text.contains("Slime") && text.is_ascii());
}

#[test]
fn ctrl_l_redraws_and_other_forms_of_keys_work() {
    let server = Server::start("");
    let client = Login::guest(&server).run("", Tty::USUAL);
    client.shows("Settings");
    client.send("\x1bq\x1b_Gq;OK\x1b\\\x1b[27;2;79~");
    client.shows("Reduced motion");
    client.terminal().feed(b"\x1b[2J");
    client.send("\x0c");
    client.shows("Reduced motion");
}
