//! Playing a daily challenge: which try is ranked, and what is kept of it.

use super::{Context, SharedRequest};
use crate::games::boards::{BoardId, Ranking};
use crate::games::daily::{Daily, DailyHistory, DailyResult, DailyTry};
use crate::script::Replay;

impl Context {
    /// Call it at the start of every try.
    pub fn begin_daily(&mut self, daily: Daily) -> DailyTry {
        let (game, date, history) = (self.game(), daily.date, self.saves.get::<DailyHistory>());
        let is_ranked = history.would_rank(game, date, self.today.date);
        if is_ranked && !history.is_begun(game, date) {
            self.saves.update(move |history: &mut DailyHistory| history.keep(game, date, None));
        }
        DailyTry {
            daily,
            is_ranked,
            so_far: history.so_far(game, date).filter(|_| is_ranked).cloned(),
        }
    }

    /// Call it from [`Game::keep`](crate::games::Game::keep), so that a ranked try outlives its link.
    pub fn keep_daily(&mut self, attempt: &DailyTry, so_far: Option<Replay>) {
        let (game, date) = (self.game(), attempt.daily.date);
        if attempt.is_ranked {
            self.saves
                .update(move |history: &mut DailyHistory| history.keep(game, date, so_far.clone()));
        }
    }

    /// Call it on the tick that a try is won or lost.
    pub fn finish_daily(
        &mut self,
        attempt: &DailyTry,
        result: DailyResult,
        mut replay: Option<Replay>,
    ) {
        let (game, date) = (self.game(), attempt.daily.date);
        self.last_daily = Some(result.clone());
        let is_first = self.saves.get::<DailyHistory>().result(game, date).is_none();
        if self.is_staged {
            return;
        }
        if !attempt.is_ranked || !is_first {
            if is_first {
                self.saves.update(move |history: &mut DailyHistory| history.practise(game, date));
            }
            return;
        }
        if result.is_won {
            self.share(SharedRequest::Feat { game, text: "won the daily".to_owned() });
        }
        let (score, detail) = (result.score, result.detail.clone());
        self.saves.update(move |history: &mut DailyHistory| history.finish(game, date, &result));
        replay.iter_mut().for_each(|replay| replay.daily = Some(date));
        self.rank_run(
            BoardId::day(game, date),
            Ranking { score, detail, ..Ranking::default() },
            replay,
        );

        let history = self.saves.get::<DailyHistory>();
        let scores: Vec<_> = history.week(game, date).map(|result| result.score).collect();
        let score = scores.iter().copied().fold(0, u64::saturating_add);
        let detail = format!("{} of 7 days", scores.len());
        self.rank(BoardId::week(game, date), Ranking { score, detail, ..Ranking::default() });
    }

    /// How the latest try ended, ranked or not.
    pub fn take_last_daily(&mut self) -> Option<DailyResult> {
        self.last_daily.take()
    }
}
