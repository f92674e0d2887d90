//! The slow work, which a host does for the workshop outside any tick.

use super::text::RonText;
use super::toolkit::Toolkit;
use super::trail::Trail;
use crate::data::{Problem, Source, plain};
use crate::games::{BareGame, check_file};
use crate::script::{
    HeaderStep, LevelChoice, Playback, ReportedFault, Script, Solution, Start, Step,
};
use crate::time::{TICKS_PER_SECOND, Ticks};

/// After a winning script, for the game to say so.
const OVERTIME: Ticks = Ticks::seconds(5.0);

pub fn check_level(text: &str) -> Vec<ReportedFault> {
    let report = |Problem { place, severity, message, .. }| ReportedFault {
        place: place.map(|place| (place.line, place.column)),
        severity,
        message,
    };
    check_file(&Source::new("", text)).into_iter().map(report).collect()
}

/// Any win: the level's pars and feats are set aside, since they may be out of reach.
pub fn solve_level(text: &str) -> Result<Solution, String> {
    let Toolkit { game, format, .. } =
        Toolkit::of_level(&Source::new("", text)).map_err(|problem| problem.message)?;
    let mut text = RonText::new(text);
    if format.least_par.is_some() {
        text.set("par", "(1, 2, 3)");
        text.remove("feats");
    }
    let level = LevelChoice::File(Source::new("level", text.as_str()));
    let script = (game.solve)(&[HeaderStep::Game(game.id.to_owned()), HeaderStep::Level(level)]);
    let script = Source::new("", script.map_err(|reason| plain(&reason))?);
    let mut script = Script::parse(&script).map_err(|problem| problem.message)?;
    script.steps.extend(script.steps.last().map(|&(place, _)| (place, Step::Wait(OVERTIME))));

    let launch = |start: &Start| BareGame::new(start, game.launch);
    let mut playback = Playback::new(script, Start::scripted(), launch).map_err(|it| it.message)?;
    let (mut trail, mut ticks) = (Trail::default(), 0);
    while playback.tick().map_err(|error| error.problem.message)? {
        let (game, ctx) = (playback.host.game(), playback.host.context().for_draw());
        trail.follow(game, ctx, &format.traced);
        ticks += 1;
        if let Some(verdict) = game.verdict().filter(|verdict| verdict.is_won) {
            let seconds = ticks / TICKS_PER_SECOND;
            return Ok(Solution { score: verdict.score, seconds, trail: trail.points });
        }
    }
    Err("its best try was not a win".to_owned())
}

/// The solver's `score` for three stars, about the least of any win for one, and two halfway.
pub fn suggested_pars(least: u64, score: u64) -> [u64; 3] {
    let rounded = |score: u64| score / 100 * 100;
    let top = rounded(score).max(300);
    let low = rounded(least.max(top / 4)).min(top - 200).max(100);
    [low, rounded(low.midpoint(top)), top]
}
