//! Saves as a player meets them. The store's own tests cover the disk in detail.

mod one_change;

use std::fs;
use std::path::Path;

use glyphcade::testing::{Arcade, Setup};

use crate::support::{GAMES, files, glyphcade, path, read, run, succeed};

fn win(data: &Path, level: u32) -> Arcade {
    Setup::new().data_dir(data).play_file(format!("levels/slimes/{level:02}.play")).unwrap()
}

fn launcher(data: &Path) -> Arcade {
    Setup::new().data_dir(data).play("wait 1").unwrap()
}

#[test]
fn the_saves_of_every_format_version_open_whole() {
    let first = |name| Path::new("tests/saves/v1").join(name).with_extension("ron");
    assert!(GAMES.iter().chain(&["settings", "boards"]).all(|name| first(name).exists()));
    for version in fs::read_dir("tests/saves").unwrap().map(|entry| entry.unwrap().path()) {
        // A later version has samples only of the documents that it changed.
        let saves = tempfile::tempdir().unwrap();
        for file in [files("tests/saves/v1", "ron"), files(&version, "ron")].concat() {
            fs::copy(&file, saves.path().join(file.file_name().unwrap())).unwrap();
        }
        let mut arcade = Setup::new()
            .saves(saves.path())
            .play("wait 1 \n reject damaged \n reject repaired \n reject newer")
            .unwrap();
        for _ in GAMES {
            arcade.run("reject BEST 0 \n press down \n wait 1").unwrap();
        }
        arcade.run("press s \n wait 1 \n reject No scores yet \n press esc \n press o \n wait 1 \n expect ■■■■■·····   5").unwrap();
    }
}

#[test]
fn two_arcades_at_once_lose_none_of_each_others_wins() {
    let data = tempfile::tempdir().unwrap();
    let mut first = Setup::game("slimes").level(2).data_dir(data.path()).start().unwrap();
    win(data.path(), 1);
    let script = read("levels/slimes/02.play");
    first.run(&script[script.find("until").unwrap()..]).unwrap();
    launcher(data.path()).run("expect 2/33").unwrap();
}

#[test]
fn a_damaged_save_gives_way_to_its_backup_and_the_player_is_told() {
    let data = tempfile::tempdir().unwrap();
    win(data.path(), 1);
    fs::write(data.path().join("slimes.ron"), "(version: 1, da").unwrap();
    launcher(data.path()).run("expect damaged \n expect 1/33").unwrap();
}

#[test]
fn a_newer_save_is_left_untouched() {
    let data = tempfile::tempdir().unwrap();
    let (file, newer) = (data.path().join("slimes.ron"), "(version: 99, data: Future)");
    fs::write(&file, newer).unwrap();
    win(data.path(), 1).run("wait 1 \n expect newer").unwrap();
    assert_eq!(read(file), newer);
}

#[test]
fn where_nothing_can_be_saved_the_game_goes_on_and_says_so() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    win(&not_a_folder.path().join("data"), 1)
        .run("wait 1 \n expect save \n until aiming \n assert level 2")
        .unwrap();
}

#[test]
fn a_copy_of_saves_is_never_changed() {
    let data = tempfile::tempdir().unwrap();
    win(data.path(), 1);
    Setup::new().saves(data.path()).play_file("levels/slimes/02.play").unwrap().quit().unwrap();
    launcher(data.path()).run("expect 1/33").unwrap();
}

#[test]
fn a_misspelt_field_is_read_as_meant_and_the_player_is_told_once() {
    let data = tempfile::tempdir().unwrap();
    let text = read("tests/saves/v1/slimes.ron").replace("latest:", "lates:");
    fs::write(data.path().join("slimes.ron"), &text).unwrap();
    let told = "wait 1 \n expect `lates` on line 4 was read as `latest` \n expect 4/33";
    Setup::new().saves(data.path()).play(told).unwrap();
    let header: String = text.lines().map(|line| format!("save slimes {line}\n")).collect();
    Setup::new().play(&(header + told)).unwrap();
    let event = format!("saved slimes {text:?} \n wait 1 \n expect read as `latest`");
    Setup::new().play(&event).unwrap();
    Setup::new().data_dir(data.path()).play(told).unwrap();
    launcher(data.path()).run("reject repaired \n expect 4/33").unwrap();
}

#[test]
fn every_repaired_save_gets_its_turn_on_screen() {
    let data = tempfile::tempdir().unwrap();
    for game in GAMES {
        let text = read(format!("tests/saves/v1/{game}.ron")).replace("data:", "date:");
        fs::write(data.path().join(format!("{game}.ron")), text).unwrap();
    }
    let mut arcade = launcher(data.path());
    let screens = arcade.run("screen \n wait 9s \n screen").unwrap();
    assert!(GAMES.iter().all(|game| screens.contains(&format!("{game}.ron was repaired"))));
}

#[test]
fn an_unknown_setting_or_key_costs_only_itself() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("settings.ron");
    let text = read("tests/saves/v1/settings.ron")
        .replace("graphics: half,", "graphics: hologram, turbo: true,")
        .replace("bindings: {", r#"bindings: { "slimes.lower": ["no such key"],"#);
    fs::write(&file, text).unwrap();
    launcher(data.path()).run("expect settings.ron was repaired").unwrap();
    let repaired = read(file);
    assert!(repaired.contains(r#""slimes.raise": ["w"]"#) && repaired.contains("music_volume: 5"));
    assert!(!repaired.contains("slimes.lower"), "a control with no key takes its default");
}

#[test]
fn two_arcades_keep_each_others_settings() {
    let data = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (launcher(data.path()), launcher(data.path()));
    one.run("press o \n wait 1 \n press left \n wait 1").unwrap();
    other.run("press o \n wait 1 \n press down \n press left \n wait 1").unwrap();
    [one, other].into_iter().for_each(|arcade| arcade.quit().unwrap());
    let saved = read(data.path().join("settings.ron"));
    assert!(saved.contains("music_volume: 5") && saved.contains("effects_volume: 7"), "{saved}");
}

#[test]
fn a_boards_total_counts_the_wins_of_both_arcades() {
    let (shared, alone) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut first = Setup::game("slimes").level(2).data_dir(shared.path()).start().unwrap();
    win(shared.path(), 1).quit().unwrap();
    let script = read("levels/slimes/02.play");
    first.run(&script[script.find("until").unwrap()..]).unwrap();
    first.quit().unwrap();
    (1..=2).for_each(|level| win(alone.path(), level).quit().unwrap());
    assert_eq!(read(shared.path().join("boards.ron")), read(alone.path().join("boards.ron")));
}

const SAVE_A_MATCH: &str = "game royale \n level 1 \n until playing \n press k \n wait 3 \n";

#[test]
fn saved_is_said_only_of_what_is_on_disk_and_a_recording_agrees() {
    let data = tempfile::tempdir().unwrap();
    let (recording, blocked) = (data.path().join("run.play"), data.path().join("run.play/saves"));
    let said = format!("{SAVE_A_MATCH} expect Match saved");
    let record = |dir| ["script", "-", "--data-dir", dir, "--record", path(&recording)];
    let replay = |check: &str| {
        let recorded = read(&recording);
        Setup::new().play(&format!("{} \n {check}", recorded.split_once("\nquit").unwrap().0))
    };

    succeed(&["script", "-"], &said);
    succeed(&record(path(data.path())), &said);
    replay("expect Match saved").unwrap();

    let unsaid = format!("{SAVE_A_MATCH} reject Match saved \n expect Can't save");
    let failed = run(&record(path(&blocked)), unsaid);
    assert_eq!((failed.status, failed.stderr.lines().count()), (Some(1), 1), "{}", failed.stderr);
    assert!(failed.stderr.contains("royale-match.ron (the data folder can't be made)"));
    replay("reject Match saved").unwrap();

    let guest =
        format!("player guest \"g\" \"g\" \n {SAVE_A_MATCH} reject Match saved \n expect guest");
    Setup::new().play(&guest).unwrap();
}

#[test]
fn what_could_not_be_saved_is_told_beside_a_failed_check_and_by_the_library() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let blocked = file.path().join("data");
    let script = format!("{SAVE_A_MATCH} expect no such words");
    let told = run(&["script", "-", "--data-dir", path(&blocked)], script).stderr;
    assert!(told.contains("no such words") && told.contains("couldn't save"), "{told}");
    assert!(win(&blocked, 1).quit().unwrap_err().to_string().contains("slimes.ron"));
}

#[test]
fn a_tilde_is_the_home_folder() {
    let (home, here) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(home.path().join("a.play"), "press o \n wait 1 \n press left \n wait 1").unwrap();
    let script = |flags: [&str; 2]| {
        let mut command = glyphcade();
        command
            .current_dir(here.path())
            .envs([("HOME", home.path()), ("USERPROFILE", home.path())]);
        command.args(["script", "~/a.play"]).args(flags).output().unwrap().status.code()
    };
    assert_eq!(script(["--data-dir=~/x", "--record=~/b.play"]), Some(0));
    assert_eq!(script(["--saves=~/x", "--cast=~/c.cast"]), Some(0));
    assert_eq!(script(["--data-dir=~ada/x", "--mute"]), Some(2));
    assert!(["x/settings.ron", "b.play", "c.cast"].iter().all(|it| home.path().join(it).exists()));
    assert_eq!(here.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_deleted_field_or_a_repeated_key_is_damage() {
    let cases = [
        (
            "slimes",
            "best: {\n            1: 93900,\n            2: 85000,\n            12: 94500,\n        },",
            "",
            true,
        ),
        ("defuse", "best_quick_score: 3194,", "", true),
        ("settings", "bell: true,", "", false),
        ("david", "2: 13250", "1: 3", true),
        ("david", "1: 21400", "2: 21400", true),
        ("boards", "slimes.revenge", "slimes.siege", true),
        ("royale", "hardcore:", "normal:", true),
    ];
    for (name, sound, faulty, shows_alone) in cases {
        let sample = read(format!("tests/saves/v1/{name}.ron")).replace("\r\n", "\n");
        let text = sample.replace(sound, faulty);
        let open = |file: &str, backup: &str, told: &str| {
            let data = tempfile::tempdir().unwrap();
            let at = |end: &str| data.path().join(format!("{name}.ron{end}"));
            fs::write(at(""), file).and(fs::write(at(".bak"), backup)).unwrap();
            launcher(data.path()).run(format!("expect {name}.ron was {told}")).unwrap();
            assert_eq!(read(at(".damaged-1")), file);
            read(at(""))
        };
        assert_eq!(open(&text, &sample, "damaged"), open("", &sample, "damaged"), "{faulty}");
        if shows_alone {
            open(&text, &text, "repaired");
        }
    }
}
