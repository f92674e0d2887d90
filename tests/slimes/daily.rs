//! The daily siege, replays and ghosts.

use glyphcade::testing::Setup;
use tempfile::TempDir;

use crate::common::glyphcade;
use crate::player::*;

const TODAY: &str = "game slimes\ntoday 2027-01-04\ndaily\n";

#[test]
fn a_week_of_dailies_can_be_won() {
    let week = ["dailies", "slimes", "--from", "2027-01-04", "--days", "7"];
    let output = glyphcade().args(week).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && printed.matches("won in").count() == 7, "{printed}");
}

#[test]
fn the_ranked_try_has_no_restart_or_boulder_and_goes_on_where_it_was_left() {
    let folder = TempDir::new().unwrap();
    let start = || Player(Setup::new().data_dir(folder.path()).play(TODAY).unwrap());
    let mut player = start();
    player.run("expect Ranked\npress enter\nuntil aiming").shoot(FLAT).run("wait 5s");
    player.run("press r\npress l\nwait 1\nassert ammo_used 1\nassert count(boulder) == 0");
    let left = player.all("block");
    player.0.quit().unwrap();

    let mut player = start();
    assert_eq!(player.run("expect goes on\nassert ammo_used 1").all("block"), left);
    player.run("press enter");
    for _ in 0..4 {
        player.run("until aiming").shoot(DUD);
    }
    for next in ["Siege 2 of 4", "Siege 3 of 4", "Siege 4 of 4"] {
        player.run("until text 0 of 4 sieges won\nuntil aiming\nassert count(ammo) 5");
        player.run(format!("expect {next}"));
        for _ in 0..5 {
            // In a wide siege the camera must come back to the sling.
            player.run("until aiming\nwait 3s").shoot(DUD);
        }
    }
    player.run("assert ammo_used 20");
    player.run("until lost\nwait 1s\nexpect To start with\nexpect Total\nreject Siege 4 of 4");
    player.run("wait 4s\nassert screen \"lost\"\npress r\nwait 1\nexpect Practice");
}

#[test]
fn every_structure_of_the_dailies_stands_when_left_alone() {
    let parts = include_str!("../../levels/slimes/daily.ron");
    let plots: Vec<_> = parts.split("\n            name: ").skip(1).collect();
    assert_eq!(plots.len(), 18);
    for plot in plots {
        let fields = plot.split("\n        ),").next().unwrap();
        let site = "sling: (9, 36), ground: [Land([(0, 0), (80, 0)])]";
        let level = format!("SlimesLevel({site}, title: {fields})");
        let (is_sound, printed) = crate::common::check(&level, &[]);
        assert!(is_sound, "{level}\n{printed}");
    }
}

#[test]
fn a_best_run_can_be_watched_and_raced() {
    let mut player = Player(Setup::new().play(&script(1)).unwrap());
    player.run("press m\nwait 1\nclick \"Scores\"\nwait 1");
    player.run("click \"Each level\"\nwait 1\nexpect replay\npress enter\nuntil text The end");
    player.run("press g\nuntil aiming\nassert level 1\nuntil text Ghost won with 83,700");
    player.run("assert kills 0");
}
