//! What a solo match is played for, and so where it is kept and what its end changes.

use super::solo::SoloMatch;
use crate::games::royale::content::Class;
use crate::games::royale::daily;
use crate::games::royale::rules::Outcome;
use crate::games::royale::save::{
    self, CircuitRun, ResumeLink, SavedCircuit, SavedGame, SavedMatch, Unranked, feats,
};
use crate::games::{Context, DailyTry, Documents};
use crate::script::Replay;

pub enum Stakes {
    Single(ResumeLink),
    /// The run as it stood when this match began.
    Circuit(CircuitRun),
    Daily(DailyTry),
}

/// What became of a finished match.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aftermath {
    pub set_high_score: bool,
    /// Why it is not on the boards, if it might have been.
    pub unranked: Option<Unranked>,
}

impl Stakes {
    /// Call before every step.
    pub fn play_on(&mut self, documents: &mut Documents) {
        match self {
            Self::Single(link) => link.play_on(documents),
            Self::Circuit(run) if !run.is_in_play => {
                run.is_in_play = true;
                run.update(documents, |run| {
                    let twice = run.is_in_play.then_some(Unranked::ResumedTwice);
                    (run.unranked, run.is_in_play) = (run.unranked.or(twice), true);
                });
            }
            _ => {}
        }
    }

    pub fn why_no_saving(&self, solo: &SoloMatch) -> Option<&'static str> {
        match self {
            _ if solo.player.class == Class::Boss => Some("Schaub Mode can't be saved"),
            Self::Daily(_) => Some("A daily can't be saved, but leaving keeps a ranked try"),
            Self::Single(_) | Self::Circuit(_) => None,
        }
    }

    /// What the key for saving does.
    pub fn save(&mut self, solo: &mut SoloMatch, ctx: &mut Context) {
        if let Some(why) = self.why_no_saving(solo) {
            return refuse(why, ctx);
        }
        match self {
            Self::Daily(_) => {}
            Self::Single(link) => {
                ctx.saves.replace(SavedGame(Some(SavedMatch::of(&mut solo.rules))));
                ctx.confirm_save::<SavedGame>("Match saved", Some("saved"));
                link.note_save(&mut ctx.saves);
            }
            Self::Circuit(_) => {
                self.keep(solo, None, ctx);
                ctx.confirm_save::<SavedCircuit>("Circuit saved", Some("saved"));
            }
        }
    }

    /// Keeps the match as it is now, for when the player comes back.
    pub fn keep(&mut self, solo: &mut SoloMatch, so_far: Option<Replay>, ctx: &mut Context) {
        match self {
            _ if solo.player.class == Class::Boss => {}
            Self::Single(link) => link.keep(&mut solo.rules, so_far, &mut ctx.saves),
            Self::Daily(attempt) => ctx.keep_daily(attempt, so_far),
            Self::Circuit(run) if run.is_in_play => {
                let saved = SavedMatch::of(&mut solo.rules);
                run.is_in_play = false;
                run.update(&mut ctx.saves, move |run| {
                    (run.unfinished, run.is_in_play) = (Some(saved.clone()), false);
                });
            }
            Self::Circuit(_) => {}
        }
    }

    /// Ends the match for good, at its outcome or when it is given up.
    pub fn finish(
        &mut self,
        solo: &SoloMatch,
        replay: Option<Replay>,
        ctx: &mut Context,
    ) -> Aftermath {
        let (now, player, mut aftermath) = (solo.snapshot(), &solo.player, Aftermath::default());
        match self {
            Self::Single(link) => {
                aftermath.unranked = link.finish(&mut ctx.saves);
                let is_ranked = aftermath.unranked.is_none();
                aftermath.set_high_score =
                    save::record(&solo.rules, player, is_ranked, replay, ctx);
            }
            Self::Daily(attempt) => ctx.finish_daily(attempt, daily::result(now, player), replay),
            Self::Circuit(run) => {
                let (has_won, score) = (solo.outcome() == Some(Outcome::Won), now.score(player));
                run.update(&mut ctx.saves, move |run| run.settle(has_won, score));
                if let Some(run) = &ctx.saves.get::<SavedCircuit>().0 {
                    aftermath.unranked = run.unranked;
                    if has_won {
                        save::record_round(run, replay, ctx);
                        feats::award_round(run, player, ctx);
                    }
                }
            }
        }
        aftermath
    }
}

fn refuse(why: &str, ctx: &mut Context) {
    ctx.notify(why);
    ctx.sounds.play("denied");
}
