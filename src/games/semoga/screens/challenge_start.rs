//! Which challenge was asked for, and whether this try at it is ranked.

use super::challenge_run::{ChallengeRun, challenge_of};
use super::{Play, is_over};
use crate::games::semoga::daily;
use crate::games::semoga::rules::Challenge;
use crate::games::semoga::save::SaveFile;
use crate::games::{Context, Daily, Launch, LaunchError};
use crate::script::{LevelChoice, Replay};

/// What a daily, a ghost or the option `mode` asks for.
pub fn challenge_to_launch(launch: &Launch) -> Result<Option<Challenge>, LaunchError> {
    let tier = if let Some(LevelChoice::Number(tier)) = launch.level { tier } else { 1 };
    let modes =
        [("story", None), ("duel", Some(Challenge::Duel(tier))), ("rush", Some(Challenge::Rush))];
    let chosen = launch.choice("mode", &modes)?.flatten();
    let trial = launch.daily.and_then(daily::plan).map(Challenge::Trial);
    Ok(trial.or_else(|| challenge_of(launch.ghost.as_ref()?)).or(chosen))
}

pub fn begin_challenge(
    challenge: Challenge,
    daily: Option<Daily>,
    ghost: Option<Replay>,
    ctx: &mut Context,
) -> Option<Play> {
    let daily = daily.map(|daily| ctx.begin_daily(daily));
    let is_earned = challenge == Challenge::Rush && ctx.saves.get::<SaveFile>().has_ending();
    let is_ranked = daily.as_ref().map_or(is_earned, |it| it.is_ranked);
    let play = Play::of_challenge(ChallengeRun::begin(challenge, daily, is_ranked, ghost)?);
    // A try that was left may end in the playing again, under rules that have changed since.
    play.run.iter().filter(|_| is_over(&play)).for_each(|run| run.finish(&play.world, ctx));
    Some(play)
}
