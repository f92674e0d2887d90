//! What gets onto a board, where, and under which name.

use super::*;
use crate::games::{CARTRIDGES, Context};
use crate::script::{Seat, Start};

const BOARD: BoardId = Board::new("test.one", "").id;
const OTHER_BOARD: BoardId = Board::new("test.other", "").id;

fn member(id: &str) -> Player {
    Player { id: PlayerId(id.into()), name: id.into(), seat: Seat::Member }
}

fn result(slot: impl ToString, score: u64) -> Ranking {
    Ranking { slot: slot.to_string(), score, ..Ranking::default() }
}

fn named(name: &str) -> Ranking {
    Ranking { name: Some(name.into()), ..Ranking::default() }
}

fn shown(boards: &Boards, board: BoardId) -> Vec<String> {
    boards.rows(board).iter().map(|row| format!("{} {}", row.name, row.score)).collect()
}

#[test]
fn each_player_keeps_their_best_and_equalling_it_keeps_their_place() {
    let mut boards = Boards::default();
    for (id, score) in [("a", 5), ("b", 7), ("a", 9), ("a", 2), ("c", 9), ("a", 9), ("b", 9)] {
        boards.enter(BOARD, &member(id), &result("", score), None);
    }
    assert_eq!(shown(&boards, BOARD), ["a 9", "c 9", "b 9"]);
}

#[test]
fn one_key_holds_three_rows_at_most_and_a_local_player_any_number() {
    let (mut shared, mut local) = (Boards::default(), Boards::default());
    shared.enter(BOARD, &member("bob"), &result("", 1));
    for score in 2..40 {
        shared.enter(BOARD, &member("eve"), &result(score, score));
        local.enter(BOARD, &Player::default(), &result(score, score));
    }
    assert_eq!(shown(&shared, BOARD), ["eve 39", "eve 38", "eve 37", "bob 1"]);
    assert_eq!(local.rows(BOARD).len(), ROWS_KEPT);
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
    for imitation in imitations {
        let mut boards = Boards::default();
        boards.enter(BOARD, &member("ada"), &named("Ada Lil"));
        boards.enter(OTHER_BOARD, &member("eve"), &named(imitation));
        boards.enter(OTHER_BOARD, &member("ada"), &named("Ada Lil"));
        let [eve, ada] = boards.rows(OTHER_BOARD) else { panic!("{boards:?}") };
        assert!(eve.name.ends_with(" #2"), "{imitation:?} shows as {:?}", eve.name);
        assert_eq!(ada.name, "Ada Lil");
    }
}

#[test]
fn a_name_imitates_no_mark_and_keeps_its_own_script() {
    for (typed, expected) in [
        ("ada (you)", "ada you"),
        ("ada （you）", "ada you"),
        ("ada #2", "ada 2"),
        ("You", "You #2"),
        ("\u{3164}", "player"),
        ("José", "José"),
        ("क्षमा", "क्षमा"),
    ] {
        let mut boards = Boards::default();
        boards.enter(BOARD, &member("a"), &named(typed));
        assert_eq!(boards.rows(BOARD)[0].name, expected);
    }
}

#[test]
fn stored_names_are_set_apart_once() {
    let row = |(id, name): (&str, &str)| Row {
        player: PlayerId(id.into()),
        name: name.into(),
        score: 1,
        slot: String::new(),
        detail: String::new(),
        extra: String::new(),
    };
    let rows = [("a", "ada"), ("b", "ada"), ("c", "ada (you)"), ("a", "ada")].map(row);
    let mut boards = Boards([(BOARD.key.to_owned(), rows.into())].into());
    for _ in 0..2 {
        boards.set_names_apart();
        assert_eq!(shown(&boards, BOARD), ["ada 1", "ada #2 1", "ada you 1", "ada 1"]);
    }
}

#[test]
fn a_known_seed_ranks_only_the_games_that_it_does_not_spoil() {
    let ranked = |is_seed_known| {
        let mut ctx = Context::new(&Start { is_seed_known, ..Start::default() });
        let mut games = Vec::new();
        for game in CARTRIDGES {
            game.boards.iter().for_each(|board| ctx.rank(board.id, result("", 1)));
            let has_rows = |board: &Board| !ctx.for_draw().boards().rows(board.id).is_empty();
            games.extend(game.boards.iter().any(has_rows).then_some(game.id));
        }
        games
    };
    assert_eq!(ranked(false).len(), CARTRIDGES.len());
    assert_eq!(ranked(true), ["slimes", "david", "semoga"]);
}
