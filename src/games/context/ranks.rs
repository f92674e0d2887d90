//! Entering results on boards, and getting their replays back.

use super::Context;
use crate::games::boards::{BoardId, Boards, Ranking, Row};
use crate::games::made::{GalleryRequest, MadeLevel};
use crate::games::replay_store::ReplayStore;
use crate::script::{Replay, ReplayId, Seat};

/// What a cabinet asks of a server's shared data.
#[derive(Clone, Debug)]
pub enum SharedRequest {
    Enter {
        board: BoardId,
        ranking: Ranking,
        replay: Option<Replay>,
    },
    Remove {
        board: BoardId,
        slot: String,
    },
    /// Answered by an [`Event::Replay`](crate::script::Event::Replay).
    FetchReplay(ReplayId),
    /// These two are answered by [`ServerNews::Gallery`](super::ServerNews::Gallery).
    Gallery(GalleryRequest),
    Publish {
        level: MadeLevel,
        /// Its maker's best, for its board.
        score: Option<u64>,
    },
    /// Something to tell the others, which follows the player's name: "won the daily".
    Feat {
        game: &'static str,
        text: String,
    },
}

impl Context {
    /// Enters a result, which must be by the standard rules. Guests are not ranked.
    pub fn rank(&mut self, board: BoardId, ranking: Ranking) {
        self.rank_run(board, ranking, None);
    }

    /// As [`Context::rank`], with a replay that is kept for as long as its row.
    pub fn rank_run(&mut self, board: BoardId, ranking: Ranking, replay: Option<Replay>) {
        if board.needs_secret_seed && self.is_seed_known {
            return;
        }
        let row = Row::new(&self.player, &ranking, replay.as_ref().map(Replay::id));
        let leader = self.boards.rows(board).first();
        if leader.is_some_and(|leader| leader.player != row.player && leader.merit() < row.merit())
        {
            self.announce("took first place on a board");
        }
        self.change_boards(move |boards| boards.enter(board, row.clone()));
        match (self.player.seat, replay) {
            (Seat::Local, Some(replay)) if self.boards.has_replay(replay.id()) => {
                let boards = self.boards.clone();
                self.saves.update(move |store: &mut ReplayStore| store.add(&replay, &boards));
            }
            (_, replay) => self.share(SharedRequest::Enter { board, ranking, replay }),
        }
    }

    /// Takes this player's row `slot` off a board.
    pub fn unrank(&mut self, board: BoardId, slot: String) {
        let (player, removed) = (self.player.id.clone(), slot.clone());
        self.change_boards(move |boards| boards.remove(board, &player, &removed));
        self.share(SharedRequest::Remove { board, slot });
    }

    /// Asks for a row's replay, which [`Context::take_replay`] gives once it has come.
    pub fn fetch_replay(&mut self, id: ReplayId) {
        self.fetched = None;
        match self.player.seat {
            Seat::Local => {
                self.receive_replay(id, self.saves.get::<ReplayStore>().get(id).cloned())
            }
            _ => self.shared.push(SharedRequest::FetchReplay(id)),
        }
    }

    pub fn receive_replay(&mut self, id: ReplayId, replay: Option<Replay>) {
        self.fetched = Some((id, replay));
    }

    /// `Some(None)` if it is no longer kept.
    pub fn take_replay(&mut self, id: ReplayId) -> Option<Option<Replay>> {
        self.fetched.take_if(|(fetched, _)| *fetched == id).map(|(_, replay)| replay)
    }

    /// Tells the others on a server of a feat, in words that follow the player's name.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.share(SharedRequest::Feat { game: self.game(), text: text.into() });
    }

    pub(super) fn share(&mut self, request: SharedRequest) {
        if self.player.seat == Seat::Member && !self.is_staged {
            self.shared.push(request);
        }
    }

    fn change_boards(&mut self, change: impl Fn(&mut Boards) + Send + Sync + 'static) {
        // A server's boards change only once its database has the change.
        let is_own = match self.player.seat {
            Seat::Local => true,
            Seat::Member => !self.saves.all().has_store,
            Seat::Guest => false,
        };
        if is_own && !self.is_staged {
            self.saves.update(change);
            self.boards = self.saves.get();
        }
    }
}
