//! The shared data: moving in, one's own rank, a disk that fails, and being killed.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use russh::keys::HashAlg;
use rustix::process::Signal;

use crate::rig::{Client, Keyboard, Server, new_key};

fn names(server: &Server) -> Vec<String> {
    let database = server.database();
    let mut query = database.prepare("SELECT name FROM scores").unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn old_boards_move_in_and_a_player_sees_their_rank_below_the_top_twenty() {
    let (mut server, key) = (Server::start(""), new_key());
    server.stop(Signal::TERM);
    let digest = key.fingerprint(HashAlg::Sha256);
    let own: String = digest.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect();
    let row = |id: &str, name: &str, score| {
        format!(
            r#"(player: "{id}", slot: "", name: "{name}", score: {score}, detail: "", extra: ""),"#
        )
    };
    let others = (0..26).map(|index| row(&index.to_string(), &format!("p{index}"), 900 - index));
    let rows: String = others.chain([row(&own, "ada", 7)]).collect();
    let text = format!(r#"(version: 1, data: {{ "slimes.siege": [{rows}] }})"#);
    fs::write(server.dir().join("boards.ron"), text).unwrap();
    server.restart();
    assert_eq!(server.logs("message", "migrated")["rows"], 27);

    let ada = Client::member(&server, "ada", &key, "");
    ada.shows("Scores");
    ada.play("press s").pairs(" p0 ", "900");
    ada.play("press up").pairs(" 27 ", "ada (you)");
    server.admin("remove 1").unwrap();
    ada.pairs(" 26 ", "ada (you)");
}

#[test]
fn a_result_that_cannot_be_written_is_not_shown_and_is_tried_again_until_the_exit() {
    for recovers in [true, false] {
        let mut server = Server::start("");
        let blocker = server.database();
        blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
        let bob = Client::guest(&server, "defuse");
        bob.click("Wall of Fame");
        let ada = Client::member(&server, "ada", &new_key(), "defuse");
        ada.start_career("Lovelace").shows("isn't ranked yet");
        server.logs("message", "database");
        assert!(!bob.text().contains("Lovelace"));
        if recovers {
            blocker.execute_batch("ROLLBACK").unwrap();
            bob.shows("Lovelace");
        }
        assert_eq!(server.stop(Signal::TERM).code(), Some(i32::from(!recovers)));
        assert_eq!(names(&server).len(), usize::from(recovers));
        assert_eq!(server.log().contains("couldn't save the database"), !recovers);
    }
}

/// A career is a row on the Wall from the moment that its player's screen moves on.
fn is_killed_while_ranking(rounds: u32) {
    let (mut server, mut shown) = (Server::start("--max-new-keys-per-address 1000"), Vec::new());
    for round in 0..rounds {
        let careers = [0, 1, 2, 3].map(|index| {
            let name = format!("Op{round}x{index}");
            let client = Client::member(&server, "ada", &new_key(), "defuse");
            client.name_operator(&name);
            (client, name)
        });
        // The last round waits, so that the test can't pass by showing nothing.
        let moment = Duration::from_micros(rand::random_range(0..40_000));
        for (client, _) in &careers {
            client.click("Start career");
            sleep(moment / 2);
        }
        careers.iter().filter(|_| round + 1 == rounds).for_each(|it| it.0.loses("Start career"));
        server.stop(Signal::KILL);
        sleep(Duration::from_millis(100));
        let moved_on = careers.into_iter().filter(|it| !it.0.text().contains("Start career"));
        shown.extend(moved_on.map(|(_, name)| name));
        server.restart();
        let check = server.database().query_row("PRAGMA integrity_check", [], |row| row.get(0));
        assert_eq!(check, Ok("ok".to_owned()));
        let kept = names(&server);
        assert!(shown.iter().all(|name| kept.contains(name)), "{shown:?} and {kept:?}");
    }
    println!("{rounds} kills: {} of {} results were shown, and kept", shown.len(), 4 * rounds);
}

#[test]
fn sigkill_loses_no_result_that_was_shown() {
    is_killed_while_ranking(4);
}

#[test]
#[ignore = "a measurement"]
fn measure_many_kills() {
    is_killed_while_ranking(50);
}
