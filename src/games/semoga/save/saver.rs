//! What a game under way writes to the saves and the board, and when.

use super::SaveFile;
use super::achievements::AchievementTracker;
use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::rules::{Event, World};
use crate::games::{Board, Context, Ranking};
use crate::time::Ticks;

pub const JOURNEYS: Board = Board::new("semoga.journeys", "Journeys");
pub const RUSHES: Board = Board::new("semoga.rush", "Boss Rush");

#[derive(Default)]
pub struct Saver {
    /// A level file, or a level that the player has not yet come to: nothing is written.
    pub is_practice: bool,
    /// What this game last read from the resume point, or offered it.
    last: Option<Progress>,
    watcher: AchievementTracker,
}

impl Saver {
    pub fn new(is_practice: bool) -> Self {
        Self { is_practice, ..Self::default() }
    }

    /// For the game that the resume point holds.
    pub fn continuing(progress: &Progress) -> Self {
        Self { last: Some(progress.clone()), ..Self::default() }
    }

    /// For a game that the player chose to have in the resume point's place, however good that was.
    pub fn replacing(progress: &Progress, ctx: &mut Context) -> Self {
        let chosen = progress.clone();
        ctx.saves.update(move |saves: &mut SaveFile| saves.resume = Some(chosen.clone().into()));
        Self::continuing(progress)
    }

    pub fn react(&mut self, event: &Event, world: &World, ctx: &mut Context) {
        if !self.is_practice {
            self.watcher.react(event, world, ctx);
        }
        let (progress, is_win) =
            (&world.progress, matches!(event, Event::BossFell(..) | Event::Cured));
        if is_win && !self.is_practice && !progress.journal.head_start {
            let detail = format!("{}, level {}", progress.standing(), progress.hero.level);
            ctx.rank(
                JOURNEYS.id,
                Ranking { score: progress.score(), detail, ..Ranking::default() },
            );
        }
        if is_win
            || matches!(
                event,
                Event::Died | Event::Prevailed(_) | Event::CheckpointLit(_) | Event::Travelled
            )
        {
            self.keep(world, ctx);
        }
    }

    /// Moves the resume point on. If another game has written it meanwhile, this one takes it back
    /// only by having done something, and by having come as far.
    pub fn keep(&mut self, world: &World, ctx: &mut Context) {
        let now = world.progress_on_leaving();
        if self.is_practice || self.last.as_ref() == Some(&now) {
            return;
        }
        self.watcher.keep(&now, ctx);
        let last = self.last.replace(now.clone());
        let has_acted = last.as_ref().is_none_or(|last| !differ_only_by_waiting(last, &now));
        ctx.saves.update(move |saves: &mut SaveFile| {
            let may_replace = saves.resume().is_none_or(|stored| {
                let is_own = last.as_ref().is_some_and(|last| {
                    differ_only_by_waiting(last, stored)
                        && last.journal.deaths == stored.journal.deaths
                });
                is_own || has_acted && !stored.is_ahead_of(&now)
            });
            if may_replace {
                saves.resume = Some(now.clone().into());
            }
        });
    }

    pub fn save_in(slot: usize, world: &World, ctx: &mut Context) {
        let game = world.progress.clone();
        ctx.saves.update(move |saves: &mut SaveFile| saves.slots[slot] = Some(game.clone().into()));
        ctx.confirm_save::<SaveFile>(format!("Saved in slot {}", slot + 1), Some("save"));
    }
}

/// A hero who is left alone grows older, looks about him, and may be hurt or killed.
fn differ_only_by_waiting(one: &Progress, other: &Progress) -> bool {
    let [one, other] = [one, other].map(|progress| {
        let mut progress = progress.clone();
        (progress.journal.played, progress.hero.hp, progress.journal.deaths) = (Ticks::ZERO, 0, 0);
        progress.journal.seen.clear();
        progress.journal.perishing.clear();
        progress
    });
    one == other
}
