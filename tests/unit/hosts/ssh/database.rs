//! What gets into the database, in which order, under which name, and how much of it.

#[path = "levels.rs"]
mod levels;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::data::Date;
use crate::games::{BoardId, Boards, Ranking};
use crate::script::{Player, Replay, Seat};
use crate::store::decode;

const BOARD: &str = "test.one";

fn open() -> (Database, TempDir) {
    let dir = TempDir::new().unwrap();
    let database = Database::open(dir.path()).unwrap();
    database.sql.execute_batch("PRAGMA synchronous = OFF").unwrap();
    (database, dir)
}

fn member(id: &str) -> Player {
    Player { id: PlayerId(id.into()), name: id.into(), seat: Seat::Member }
}

fn result(slot: impl ToString, score: u64) -> Ranking {
    Ranking { slot: slot.to_string(), score, ..Ranking::default() }
}

fn named(name: &str) -> Ranking {
    Ranking { name: Some(name.into()), ..Ranking::default() }
}

impl Database {
    fn post(&self, board: &str, id: &str, ranking: Ranking) {
        self.enter(board, &member(id), &ranking, None).unwrap();
    }

    fn shown(&self, board: &str) -> Vec<String> {
        let rows = self.best(board, u32::MAX).unwrap().into_iter();
        rows.map(|stored| format!("{} {}", stored.row.name, stored.row.score)).collect()
    }

    fn count(&self, table: &str) -> u32 {
        self.one(&format!("SELECT count(*) FROM {table}"), []).unwrap()
    }
}

#[test]
fn each_player_keeps_their_best_a_win_leads_and_equalling_a_score_keeps_its_place() {
    let (database, _dir) = open();
    for (id, score) in [("a", 5), ("b", 7), ("a", 9), ("a", 2), ("c", 9), ("a", 9), ("b", 9)] {
        database.post(BOARD, id, result("", score));
    }
    database.post(BOARD, "d", Ranking { is_win: true, ..result("", 1) });
    database.post(BOARD, "d", result("", 99));
    assert_eq!(database.shown(BOARD), ["d 1", "a 9", "c 9", "b 9"]);
    let place = |id| database.best_of(BOARD, &member(id).id).unwrap()?.place;
    assert_eq!(["a", "b", "c", "d", "e"].map(place), [Some(2), Some(4), Some(3), Some(1), None]);
}

#[test]
fn every_table_keeps_to_its_bound() {
    let (mut database, _dir) = open();
    database.bounds =
        TableBounds { players: 2, bans: 1, rows_a_board: 4, ..TableBounds::default() };
    database.post(BOARD, "cat", result("", 0));
    database.post(BOARD, "bob", result("", 1));
    (2..40).for_each(|score| database.post(BOARD, "eve", result(score, score)));
    assert_eq!(database.shown(BOARD), ["eve 39", "eve 38", "eve 37", "bob 1"]);
    assert_eq!(database.count("names"), 2);

    let today = Date::default();
    for (id, day) in [("a", 0), ("b", 1), ("a", 2), ("c", 3)] {
        database.see(&member(id), today.plus(day)).unwrap();
    }
    assert_eq!(database.column::<String>("SELECT key FROM players", []).unwrap(), ["a", "c"]);
    assert_eq!(
        ["a", "b"].map(|id| database.bar(&member(id).id, Bar::Banned)),
        [Ok(true), Ok(false)]
    );

    let days = [-36, -35].map(|day| BoardId::day("test", today.plus(day)).key());
    days.iter().for_each(|board| database.post(board, "a", result("", 1)));
    database.drop_old_boards(today).unwrap();
    assert_eq!(days.map(|board| database.shown(&board).len()), [0, 1]);
}

#[test]
fn a_replay_lasts_as_long_as_its_row_and_those_out_of_sight_make_room_first() {
    let (mut database, _dir) = open();
    let replay = |score: u64| Replay::pack(&score, 1000 + score).unwrap();
    let enter = |database: &Database, id: &str, score| {
        database.enter(BOARD, &member(id), &result("", score), Some(&replay(score))).unwrap();
    };
    let is_kept =
        |database: &Database, score| database.replay(replay(score).id()).unwrap().is_some();
    [98, 99, 97].into_iter().for_each(|score| enter(&database, "first", score));
    assert_eq!(database.replay(replay(99).id()), Ok(Some(replay(99))));
    assert_eq!(database.count("replays"), 1);

    database.bounds.replay_bytes = replay(99).to_string().len() as i64 * 25;
    (10..50).for_each(|score| enter(&database, &format!("p{score}"), score));
    assert!(database.count("replays") <= 25 && !is_kept(&database, 10));
    assert!((31..50).chain([99]).all(|score| is_kept(&database, score)));
    let last = database.best_of(BOARD, &member("p10").id).unwrap().unwrap();
    assert_eq!((last.place, last.replay), (Some(41), None));
}

#[test]
fn no_name_passes_for_another_keys_on_any_board() {
    let imitations = [
        "Ada Lil",
        "ada lil",
        " Ada  Lil ",
        "Ada\u{a0}Lil",
        "Ada LiI",
        "\u{410}da Lil",
        "Ada Lil\u{200d}",
        "Ada Lil\u{fe0f}",
        "Ada Lil\u{3164}",
        "Ada Lil\u{2800}",
        "\u{202e}Ada Lil\x1b",
        "Ada Lil ★",
    ];
    let (database, _dir) = open();
    database.post("test.other", "ada", named("Ada Lil"));
    database.post(BOARD, "ada", named("Ada Lil"));
    for imitation in imitations {
        database.post(BOARD, "eve", named(imitation));
        let [ada, eve] = &database.shown(BOARD)[..] else { panic!("expected two rows") };
        assert!(eve.ends_with(" #2 0"), "{imitation:?} shows as {eve:?}");
        assert_eq!(ada, "Ada Lil 0");
    }
}

#[test]
fn a_name_imitates_no_mark_and_keeps_its_own_script() {
    let (database, _dir) = open();
    for (typed, expected) in [
        ("ada (you)", "ada you"),
        ("ada （you）", "ada you"),
        ("ada #2", "ada 2"),
        ("You", "You #2"),
        ("\u{3164}", "player"),
        ("José", "José"),
        ("क्षमा", "क्षमा"),
    ] {
        database.post(BOARD, "a", named(typed));
        assert_eq!(database.shown(BOARD), [format!("{expected} 0")]);
    }
}

#[test]
fn old_boards_are_moved_in_whole_even_twice_and_their_names_set_apart() {
    let sample = fs::read_to_string("tests/saves/v1/boards.ron").unwrap();
    let row = |(id, name)| {
        format!(
            r#"(player: "{id}", slot: "{name}", name: "{name}", score: 1, detail: "", extra: "x"),"#
        )
    };
    let rows = [("a", "ada"), ("b", "ada"), ("c", "ada (you)"), ("d", "dan #7")].map(row).concat();
    let text = sample.replace("data: {", &format!(r#"data: {{ "{BOARD}": [{rows}],"#));
    let (dir, old) = (TempDir::new().unwrap(), decode::<Boards>(&text).unwrap());
    for file in ["boards.ron", "boards.ron.bak"] {
        fs::write(dir.path().join(file), &text).unwrap();
        let database = Database::open(dir.path()).unwrap();
        assert_eq!(database.shown(BOARD), ["ada 1", "ada #2 1", "ada you 1", "dan #7 1"]);
        assert_eq!(database.count("scores") as usize, old.every_row().count());
        for (board, row) in old.every_row() {
            let new = database.best_of(board, &row.player).unwrap().unwrap();
            assert_eq!(crate::games::Row { name: row.name.clone(), place: None, ..new }, *row);
        }
        assert!(!dir.path().join(file).exists() && dir.path().join(OLD_BOARDS).exists());
    }
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let (database, dir) = open();
    fs::write(dir.path().join("boards.ron"), "(version: 99, data: {})").unwrap();
    let refusal = || format!("{:#}", Database::open(dir.path()).err().unwrap());
    assert!(refusal().contains("boards.ron") && refusal().contains("newer"), "{}", refusal());
    database.sql.execute_batch("PRAGMA user_version = 99").unwrap();
    assert!(refusal().contains("arcade.db: it is from a newer version"));
}
