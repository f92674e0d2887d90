//! The store against real folders: damage, full disks, rivals and sudden death.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use super::folder::Lock;
use super::*;

const FORMATS: &[Format] = &[Format::of::<Scores>()];
const PATIENCE: Duration = Duration::from_secs(60);
const CHEAT: u32 = u32::MAX;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Scores {
    all: Vec<u32>,
}

impl Document for Scores {
    const NAME: &'static str = "scores";
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        self.all.extract_if(.., |score| *score == CHEAT).for_each(|_| repairs.note("a cheat went"));
    }
}

fn add(score: u32) -> SaveRequest {
    SaveRequest::new(move |scores: &mut Scores| scores.all.push(score))
}

fn store_with(dir: &Path, scores: &[u32]) -> Store {
    let (mut store, _) = Store::open(dir, FORMATS);
    store.save(scores.iter().copied().map(add));
    store
}

/// The scores that the next run starts with, and what it tells the player.
fn reopen(dir: &Path) -> (Vec<u32>, String) {
    let (_, loaded) = Store::open(dir, FORMATS);
    (loaded.saves.load::<Scores>().all, loaded.notices.concat())
}

fn saved(all: &[u32]) -> Report {
    Report::Saved { name: "scores".into(), contents: Contents::of(Scores { all: all.into() }) }
}

fn notice(text: &str) -> Report {
    Report::Notice(text.into())
}

#[test]
fn the_first_save_makes_the_folder_and_the_next_run_reads_it() {
    let root = tempdir().unwrap();
    let dir = root.path().join("new/folder");
    let (mut store, loaded) = Store::open(&dir, FORMATS);
    assert_eq!(loaded, Loaded::default());
    assert!(!dir.exists());
    assert_eq!(store.save([add(1), add(2)]), [saved(&[1, 2])]);
    assert_eq!(reopen(&dir), (vec![1, 2], String::new()));
}

#[test]
fn each_damaged_file_is_set_aside_and_the_backup_loaded() {
    let dir = tempdir().unwrap();
    store_with(dir.path(), &[7]);
    let wrecks: [&[u8]; 4] =
        [b"", b"(version: 1, da", b"\xff\x00", b"(version: 1, data: (all: [4294967295]))"];
    for wreck in wrecks {
        fs::write(dir.path().join("scores.ron"), wreck).unwrap();
        let told = "scores.ron was damaged, so its backup was loaded.";
        assert_eq!(reopen(dir.path()), (vec![7], told.into()));
        assert_eq!(reopen(dir.path()), (vec![7], String::new()));
    }
    for (n, wreck) in (1..).zip(wrecks) {
        assert_eq!(fs::read(dir.path().join(format!("scores.ron.damaged-{n}"))).unwrap(), wreck);
    }
}

#[test]
fn with_the_backup_damaged_too_both_are_kept_and_play_starts_afresh() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("scores.ron"), "one").unwrap();
    fs::write(dir.path().join("scores.ron.bak"), "two").unwrap();
    assert!(reopen(dir.path()).1.contains("no backup"));
    store_with(dir.path(), &[1]);
    assert_eq!(reopen(dir.path()), (vec![1], String::new()));
    assert_eq!(fs::read(dir.path().join("scores.ron.damaged-2")).unwrap(), b"two");
}

#[test]
fn a_file_lost_during_play_is_recovered_by_the_next_save() {
    let dir = tempdir().unwrap();
    let mut store = store_with(dir.path(), &[1]);
    fs::remove_file(dir.path().join("scores.ron")).unwrap();
    let told = notice("scores.ron was missing, so its backup was loaded.");
    assert_eq!(store.save([add(2)]), [told, saved(&[1, 2])]);
}

#[test]
fn a_newer_file_is_left_untouched() {
    for newer in ["(version: 2, data: Other(shape: {1: 'x'}))", "(version: 9, rest: [1])"] {
        let dir = tempdir().unwrap();
        let path = dir.path().join("scores.ron");
        fs::write(&path, newer).unwrap();
        let (mut store, loaded) = Store::open(dir.path(), FORMATS);
        assert!(loaded.notices[0].contains("newer version"));
        assert_eq!(store.save([add(1)]), [notice(&loaded.notices[0])]);
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }
}

#[test]
fn peeking_at_damage_changes_nothing() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("scores.ron"), "junk").unwrap();
    fs::write(dir.path().join("scores.ron.bak"), "(version: 1, data: (all: [3]))").unwrap();
    let loaded = Store::peek(dir.path(), FORMATS);
    assert_eq!((loaded.saves.load::<Scores>().all, loaded.notices.len()), (vec![3], 1));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 2);
    assert_eq!(fs::read(dir.path().join("scores.ron")).unwrap(), b"junk");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_the_change_goes_with_the_next() {
    let dir = tempdir().unwrap();
    let mut store = store_with(dir.path(), &[1]);
    std::os::unix::fs::symlink("/dev/full", dir.path().join("scores.ron.tmp")).unwrap();
    assert_eq!(store.save([add(2)]), [notice("Can't save: the disk is full.")]);
    assert_eq!(reopen(dir.path()), (vec![1], String::new()));
    assert_eq!(store.save([add(3)]), [saved(&[1, 2, 3])]);
}

#[test]
fn a_folder_that_cant_be_written_is_reported_and_tried_again_on_exit() {
    let root = tempdir().unwrap();
    let dir = root.path().join("saves");
    fs::write(&dir, "a file in the way").unwrap();
    let store = Writer::start().unwrap().attach(Store::open(&dir, FORMATS).0);
    store.submit(add(1));
    assert!(store.flush(PATIENCE).is_err());
    assert_eq!(store.poll(), [notice("Can't save: the data folder can't be made.")]);
    fs::remove_file(&dir).unwrap();
    store.flush(PATIENCE).unwrap();
    assert_eq!(reopen(&dir).0, [1]);
}

#[test]
fn a_faulty_change_spoils_nothing() {
    let dir = tempdir().unwrap();
    let crash = SaveRequest::new(|_: &mut Scores| panic!("a game's bug"));
    let reports = store_with(dir.path(), &[1]).save([add(CHEAT), crash, add(2)]);
    assert_eq!(reports, [notice("Can't save a change to scores.ron."), saved(&[1, 2])]);
}

#[test]
fn two_copies_lose_none_of_each_others_scores() {
    let dir = tempdir().unwrap();
    thread::scope(|scope| {
        for scores in [0..15, 15..30] {
            let mut store = store_with(dir.path(), &[]);
            scope.spawn(move || {
                scores.for_each(|score| drop(store.save([add(score)])));
                while !store.is_saved() {
                    store.save([]);
                }
            });
        }
    });
    let (mut all, _) = reopen(dir.path());
    all.sort_unstable();
    assert_eq!(all, Vec::from_iter(0..30));
}

#[test]
fn one_writer_serves_many_stores_and_reports_only_their_latest_text() {
    let root = tempdir().unwrap();
    let writer = Writer::start().unwrap();
    let attach = |n: u32| (n, writer.attach(store_with(&root.path().join(n.to_string()), &[])));
    let stores: Vec<_> = (0..10).map(attach).collect();
    for (n, store) in &stores {
        store.submit(add(*n));
        store.flush(PATIENCE).unwrap();
        store.submit(add(100));
    }
    for (n, store) in &stores {
        store.flush(PATIENCE).unwrap();
        assert_eq!(store.poll(), [saved(&[*n, 100])]);
    }
}

#[test]
fn a_held_lock_blocks_neither_the_game_nor_its_exit() {
    let dir = tempdir().unwrap();
    let store = Writer::start().unwrap().attach(store_with(dir.path(), &[]));
    let rival = Lock::take(dir.path()).unwrap();
    store.submit(add(1));
    assert!(store.flush(Duration::from_millis(20)).is_err());
    assert!(reopen(dir.path()).0.is_empty());
    drop(rival);
    store.flush(PATIENCE).unwrap();
    assert_eq!(reopen(dir.path()).0, [1]);
}

/// Runs a second copy of itself, which saves without pause until it is killed.
#[test]
fn every_save_opens_after_a_kill() {
    const VICTIM_DIR: &str = "GLYPHCADE_TEST_VICTIM_DIR";
    let start = Instant::now();
    if let Some(dir) = env::var_os(VICTIM_DIR) {
        while start.elapsed() < PATIENCE {
            store_with(Path::new(&dir), &[1]);
        }
        return;
    }
    let dir = tempdir().unwrap();
    let count = || Store::peek(dir.path(), FORMATS).saves.load::<Scores>().all.len();
    for round in 0..12 {
        let before = count();
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--exact", "store::tests::every_save_opens_after_a_kill"])
            .env(VICTIM_DIR, dir.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while count() == before && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_micros(round * 370));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let (all, told) = reopen(dir.path());
        assert!(all.len() > before && told.is_empty(), "{all:?} {told}");
    }
}
