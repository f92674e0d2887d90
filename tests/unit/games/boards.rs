//! What gets onto a board, where, and under which name.

use super::*;
use crate::games::{CARTRIDGES, Context};
use crate::script::{Seat, Start};

const BOARD: BoardId = Board::new("test.one", "").id;

fn member(id: &str) -> Player {
    Player { id: PlayerId(id.into()), name: id.into(), seat: Seat::Member }
}

fn result(slot: impl ToString, score: u64) -> Ranking {
    Ranking { slot: slot.to_string(), score, ..Ranking::default() }
}

fn shown(boards: &Boards, board: BoardId) -> Vec<String> {
    boards.rows(board).iter().map(|row| format!("{} {}", row.name, row.score)).collect()
}

#[test]
fn each_player_keeps_their_best_and_equalling_it_keeps_their_place() {
    let mut boards = Boards::default();
    for (id, score) in [("a", 5), ("b", 7), ("a", 9), ("a", 2), ("c", 9), ("a", 9), ("b", 9)] {
        boards.enter(BOARD, Row::new(&member(id), &result("", score), None));
    }
    assert_eq!(shown(&boards, BOARD), ["a 9", "c 9", "b 9"]);
}

#[test]
fn a_win_stands_above_any_loss_and_a_local_board_keeps_twenty() {
    let mut boards = Boards::default();
    for score in 1..40 {
        let ranking = Ranking { is_win: score == 2, ..result(score, score) };
        boards.enter(BOARD, Row::new(&Player::default(), &ranking, None));
    }
    assert_eq!(shown(&boards, BOARD)[..2], [" 2", " 39"]);
    assert_eq!(boards.rows(BOARD).len(), ROWS_SHOWN);
}

#[test]
fn a_member_sees_no_row_until_the_server_sends_it() {
    let mut start = Start { player: member("a"), ..Start::default() };
    start.saves.has_store = true;
    let mut ctx = Context::new(&start);
    ctx.rank(BOARD, result("", 1));
    let output = ctx.take_output();
    assert_eq!((output.saves.len(), output.shared.len()), (0, 1));
    assert_eq!(ctx.for_draw().boards().rows(BOARD), []);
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
