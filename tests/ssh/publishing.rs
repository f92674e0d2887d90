//! Publishing levels, and playing and remixing those of others.

use std::fs;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::admin::{is_on_disk, key_of};
use crate::recording::{plays_again, recordings};
use crate::rig::{Client, Keyboard, Server, Ssh, make_key, new_key};

const SAVE: &str = "\x13";

/// What a person does with levels, each step once the screen is ready for it.
trait Maker: Keyboard {
    #[track_caller]
    fn after(&self, text: &str, steps: &str) -> &Self {
        self.screen().shows(text);
        self.play(steps)
    }

    /// In the editor: adds `words` to the title, saves, and leaves the workshop.
    fn retitle_and_leave(&self, words: &str) -> &Self {
        self.after("Ctrl-S Save", "press d").after("Title", "press enter").screen().shows("Cancel");
        assert!(self.send(words));
        self.play("press enter; press esc").screen().shows("Ctrl-S Save");
        assert!(self.send(SAVE));
        self.after("Saved among", "press esc").click("Leave").after("WORKSHOP", "press esc")
    }

    /// From the launcher to Slime Siege's made levels, with the template saved as `New Siege NAME`.
    fn make(&self, name: &str) -> &Self {
        self.after("Workshop", "press e").after("template", "press enter");
        self.retitle_and_leave(&format!(" {name}")).after("Achievements", "press enter").browse()
    }

    fn browse(&self) -> &Self {
        self.after("Made levels", "press m")
    }

    /// Plays the chosen level, which one shot wins, and goes back to the list.
    fn win(&self) -> &Self {
        self.after("Enter Play", "press enter");
        self.after("Enter Fire", "mouse down 15 14; mouse move 3 15; wait 6; mouse up 3 15");
        self.after("M Levels", "press m").screen().shows("MADE LEVELS");
        self
    }

    #[track_caller]
    fn publish(&self, answer: &str) -> &Self {
        self.after("so you can publish it", "press p").after("Everyone on this", "press enter");
        self.screen().shows(answer);
        self
    }
}

impl<T: Keyboard> Maker for T {}

/// Ada starts in the launcher, and Bob in Slime Siege.
fn publish_find_win_and_remix(ada: &impl Maker, bob: &impl Maker) {
    ada.make("One").screen().shows("first win it");
    ada.win().publish("✓ Published");

    bob.browse().screen().shows("by ada");
    bob.screen().pairs("ada", "91,000");
    bob.win().screen().pairs("bob (you)", "91,000");
    bob.play("press l").after("Unlike", "press r").retitle_and_leave(" Again");
    bob.screen().shows("Remix of New Siege One, by ada");
    bob.win().publish("✓ Published");

    ada.click("Most liked").screen().shows("1 of 2");
    ada.screen().pairs("bob", "91,000");
    ada.after("by ada", "press down").screen().shows("Remix of New Siege One, by ada");
    ada.screen().shows("by bob");
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn through_openssh_one_player_publishes_and_another_finds_wins_and_remixes_the_level() {
    let server = Server::start("");
    let [ada, bob] = ["ada@arcade", "-t bob@arcade slimes"]
        .map(|words| Ssh::start(&server, Some(&make_key(&server, "ed25519")), words));
    publish_find_win_and_remix(&ada, &bob);
    assert_eq!(server.admin("levels").unwrap().lines().count(), 3);
}

#[test]
fn a_published_level_is_recorded_backed_up_and_at_the_hosts_mercy() {
    let home = TempDir::new().unwrap();
    let (runs, backup) = (home.path().join("runs"), home.path().join("backup"));
    let mut server = Server::start(&format!("--record {}", runs.display()));
    let ada = Client::member(&server, "ada", &new_key(), "");
    ada.make("One").win();
    server.admin("publishing off").unwrap();
    ada.publish("Not published: the host has turned publishing off");
    server.admin("publishing on").unwrap();
    ada.click("Most liked").shows("Nobody has published");
    ada.play("press left; press left").publish("✓ Published");
    let guest = Client::guest(&server, "slimes");
    guest.browse().after("by ada", "press l").shows("Only a player with a key");

    server.admin(&format!("backup {}", backup.display())).unwrap();
    assert!(server.admin("levels siege").unwrap().contains("New Siege One"));
    assert!(server.admin("unpublish 1").is_ok());
    assert!(server.admin("unpublish 1").unwrap_err().contains("there is no level 1"));
    guest.play("press right").shows("Nobody has published");
    ada.play("press right; press left").publish("✓ Published");
    ada.click("Published by you").after("Withdraw", "press x").after("for good", "press enter");
    ada.shows("You have published no level");
    assert!(server.stop(Signal::TERM).success());
    assert_eq!(
        recordings(&runs).iter().map(|run| plays_again(run)).collect::<Vec<_>>(),
        [Ok(()), Ok(())]
    );

    fs::remove_dir_all(server.dir()).unwrap();
    fs::rename(backup.join("server"), server.dir()).unwrap();
    server.restart();
    Client::guest(&server, "slimes").browse().pairs("ada", "91,000");
    server.admin(&format!("forget {}", key_of(&server, "ada"))).unwrap();
    assert!(!is_on_disk(&server, "New Siege One"));
}

#[test]
fn a_level_whose_check_takes_too_long_is_refused() {
    let server = Server::start("--level-check-time 0.000001");
    Client::member(&server, "ada", &new_key(), "").make("One").win().publish("takes too long");
    assert_eq!(server.admin("levels").unwrap().lines().count(), 1);
}

#[test]
fn a_room_plays_a_published_map() {
    let server = Server::start("");
    let map = fs::read_to_string("levels/royale/workshop/template.ron").unwrap();
    let insert = "INSERT INTO levels (game, key, title, author, name, date, text) \
                  VALUES ('royale', 1, 'New Arena', 'c', 'cat', '2026-01-05', ?)";
    server.database().execute(insert, [map]).unwrap();
    let [ada, bob] = [(); 2].map(|()| Client::guest(&server, "royale"));
    ada.click("Play together")
        .click("New room")
        .click("Rules")
        .click("Made map")
        .click("New Arena");
    bob.click("Play together").click("Join guest").shows("Next: New Arena");
    ada.shows("People 2/8");
    ada.click("Start the match");
    bob.loses("People 2/8");
    bob.shows("♥");
}
