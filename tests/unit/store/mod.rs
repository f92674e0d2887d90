//! The store against real folders: damage, full disks, rivals and sudden death.

mod salvage;

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use super::lock::Lock;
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

fn saved(all: &[u32]) -> StoreReport {
    StoreReport::Saved { name: "scores".into(), contents: Contents::of(Scores { all: all.into() }) }
}

fn written() -> StoreReport {
    StoreReport::Written("scores".into())
}

fn notice(text: &str) -> StoreReport {
    StoreReport::Notice(text.into())
}

#[test]
fn the_first_save_makes_the_folder_and_the_next_run_reads_it() {
    let root = tempdir().unwrap();
    let dir = root.path().join("new/folder");
    let (mut store, loaded) = Store::open(&dir, FORMATS);
    assert_eq!((loaded.saves.iter().count(), loaded.notices.len()), (0, 0));
    assert!(!dir.exists());
    assert_eq!(store.save([add(1), add(2)]), [saved(&[1, 2]), written()]);
    assert_eq!(reopen(&dir), (vec![1, 2], String::new()));
}

#[test]
fn each_damaged_file_is_set_aside_and_the_backup_loaded() {
    let dir = tempdir().unwrap();
    store_with(dir.path(), &[7]);
    let wrecks: [&[u8]; 4] =
        [b"", b"(version: 1, da", b"\xff\x00", b"(version: 1, data: (all: [4294967295]))"];
    for (n, wreck) in (1..).zip(wrecks) {
        fs::write(dir.path().join("scores.ron"), wreck).unwrap();
        let told = format!(
            "scores.ron was damaged, so its backup was loaded. The original is kept as scores.ron.damaged-{n}."
        );
        assert_eq!(reopen(dir.path()), (vec![7], told));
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
    assert_eq!(store.save([add(2)]), [told, saved(&[1, 2]), written()]);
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
        assert!(store.flush().unwrap_err().to_string().contains("newer version"));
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
    assert_eq!(store.save([add(3)]), [saved(&[1, 2, 3]), written()]);
}

#[test]
fn a_folder_that_cant_be_written_is_reported_and_tried_again_on_exit() {
    let root = tempdir().unwrap();
    let dir = root.path().join("saves");
    fs::write(&dir, "a file in the way").unwrap();
    let store = Writer::start().unwrap().attach(Store::open(&dir, FORMATS).0);
    store.submit(add(1));
    let told = store.flush(PATIENCE).unwrap_err().to_string();
    assert!(told.starts_with("couldn't save scores.ron (the data folder can't be made) in "));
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
    assert_eq!(
        reports,
        [
            notice("scores.ron was repaired: a cheat went."),
            saved(&[1, 2]),
            notice("Can't save a change to scores.ron.")
        ]
    );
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
        assert_eq!(store.poll(), [saved(&[*n, 100]), written()]);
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

fn write_both(dir: &Path, file: &str, backup: &str) {
    for (name, all) in [("scores.ron", file), ("scores.ron.bak", backup)] {
        fs::write(dir.join(name), format!("(version: 1, data: (all: [{all}]))")).unwrap();
    }
}

#[test]
fn a_whole_backup_beats_a_repaired_file_unless_it_is_older() {
    let dir = tempdir().unwrap();
    write_both(dir.path(), "5, x, 7", "5, 6, 7");
    assert_eq!(reopen(dir.path()).0, [5, 6, 7]);

    write_both(dir.path(), "5, x, 7, 8", "5, 6, 7");
    let (all, told) = reopen(dir.path());
    assert_eq!(all, [5, 7, 8]);
    assert!(told.starts_with("scores.ron was repaired: `x` on line 1 was set aside."), "{told}");
    let kept = |n| fs::read_to_string(dir.path().join(format!("scores.ron.damaged-{n}"))).unwrap();
    assert!(kept(2).contains("5, x, 7, 8") && kept(3).contains("5, 6, 7"));
}

#[test]
fn a_file_cut_short_inside_a_number_gives_way_to_its_backup() {
    let dir = tempdir().unwrap();
    store_with(dir.path(), &[5, 6, 789]);
    fs::write(dir.path().join("scores.ron"), "(version: 1, data: (all: [5, 6, 78").unwrap();
    assert_eq!(reopen(dir.path()).0, [5, 6, 789]);
}

#[test]
fn files_as_editors_save_them_read_the_same() {
    let text = "\u{feff}(\r\n version: 1,\r\n data: (all: [3]), // mine\r\n)\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        let dir = tempdir().unwrap();
        fs::write(dir.path().join("scores.ron"), bytes).unwrap();
        assert_eq!(reopen(dir.path()), (vec![3], String::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_repair_that_cant_be_written_loses_nothing() {
    let dir = tempdir().unwrap();
    write_both(dir.path(), "5, x", "5, x");
    std::os::unix::fs::symlink("/dev/full", dir.path().join("scores.ron.tmp")).unwrap();
    assert_eq!(reopen(dir.path()).0, [5]);
    assert!(fs::read_to_string(dir.path().join("scores.ron")).unwrap().contains("5, x"));
}

#[test]
fn a_watching_store_reports_what_another_copy_saves() {
    let dir = tempdir().unwrap();
    let idle = Writer::start().unwrap().attach(store_with(dir.path(), &[1])).watching();
    store_with(dir.path(), &[2]);
    let start = Instant::now();
    let polls =
        std::iter::repeat_with(|| (thread::sleep(Duration::from_millis(10)), idle.poll()).1);
    let news = polls.take_while(|_| start.elapsed() < PATIENCE).flatten().next();
    assert_eq!(news, Some(saved(&[1, 2])));
}

/// A store that can't save until the folder in its draft's place is removed.
fn failing_store(dir: &Path) -> Store {
    let store = store_with(dir, &[1]);
    fs::create_dir(dir.join("scores.ron.tmp")).unwrap();
    store
}

#[test]
fn only_the_last_of_many_replacements_waits_for_a_failing_disk() {
    let dir = tempdir().unwrap();
    let (mut store, alive) = (failing_store(dir.path()), Arc::new(()));
    let witness = Arc::clone(&alive);
    store.save([SaveRequest::new(move |_: &mut Scores| drop(witness.clone()))]);
    let replace = |n| SaveRequest::replacing(FORMATS[0], Contents::of(Scores { all: vec![n] }));
    store.save((0..500).map(replace));
    assert_eq!(Arc::strong_count(&alive), 1);
    fs::remove_dir(dir.path().join("scores.ron.tmp")).unwrap();
    store.flush().unwrap();
    assert_eq!(reopen(dir.path()).0, [499]);
}

#[test]
fn changes_that_pile_up_are_folded_and_destroy_no_other_copys_save() {
    let dir = tempdir().unwrap();
    let (mut store, alive) = (failing_store(dir.path()), Arc::new(()));
    store.save((0..1500).map(|_| {
        let witness = Arc::clone(&alive);
        SaveRequest::new(move |scores: &mut Scores| (scores.all[0] += 1, witness.clone()).0)
    }));
    assert_eq!(Arc::strong_count(&alive), 1);
    fs::remove_dir(dir.path().join("scores.ron.tmp")).unwrap();
    store_with(dir.path(), &[42]);
    store.flush().unwrap();
    assert_eq!(reopen(dir.path()).0, [1501]);
    assert!(fs::read_to_string(dir.path().join("scores.ron.damaged-1")).unwrap().contains("42"));
}

#[test]
fn a_change_in_memory_makes_and_parses_no_text() {
    #[derive(Clone, Default)]
    struct Untouchable(u32);

    impl Serialize for Untouchable {
        fn serialize<S: serde::Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
            panic!("encoded")
        }
    }

    impl<'de> Deserialize<'de> for Untouchable {
        fn deserialize<D: serde::Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
            panic!("decoded")
        }
    }

    impl Document for Untouchable {
        const NAME: &'static str = "untouchable";
        const VERSION: u32 = 1;
    }

    let mut saves = Saves::default();
    (0..3).for_each(|_| saves.apply(&SaveRequest::new(|it: &mut Untouchable| it.0 += 1)));
    assert_eq!(saves.get::<Untouchable>().0, 3);
}
