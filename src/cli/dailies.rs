//! `glyphcade dailies`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};

use super::args::{Common, chosen_games, game_ids};
use super::solve::winning_script;
use crate::data::Date;
use crate::games::{Cartridge, Daily, DailyHistory};
use crate::script::{HeaderStep, Today, WhichDaily};
use crate::time::{TICKS_PER_SECOND, minutes};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glyphcade dailies defuse --days 28")]
pub struct Args {
    /// Only this game
    #[arg(value_parser = game_ids(), ignore_case = true)]
    game: Option<String>,
    /// The first day [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<Date>,
    /// How many days
    #[arg(long, value_name = "N", default_value = "365")]
    days: u16,
    /// Write each winning script into this folder, as GAME-DATE.play
    #[arg(long, value_name = "DIR")]
    scripts: Option<PathBuf>,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let (first, mut failed) = (args.from.unwrap_or_else(Date::now), 0);
    for game in chosen_games(args.game.as_deref()) {
        let announce = game.daily.with_context(|| format!("{} has no daily", game.title))?;
        let mut designs = BTreeMap::new();
        for date in (0..args.days).map(|day| first.plus(day.into())) {
            let card = announce(Daily::new(date, Today::default()));
            let verdict = match designs.insert(card.design, date) {
                Some(twin) => Err(anyhow!("it is the same as {twin}")),
                None => prove(game, date, &args, common),
            };
            failed += u32::from(verdict.is_err());
            let verdict = verdict.unwrap_or_else(|error| format!("FAILED: {error:#}"));
            writeln!(io::stdout(), "{} {date}  {:28}  {verdict}", game.id, card.title)?;
        }
    }
    ensure!(failed == 0, "{failed} of the dailies failed");
    Ok(())
}

/// How the solver won, by the result that a real cabinet kept.
fn prove(game: &Cartridge, date: Date, args: &Args, common: &Common) -> anyhow::Result<String> {
    let (script, mut session) =
        winning_script(game, HeaderStep::Daily(WhichDaily::On(date)), common)?;
    if let Some(folder) = &args.scripts {
        let path = folder.join(format!("{}-{date}.play", game.id));
        std::fs::write(&path, script).with_context(|| format!("can't write {}", path.display()))?;
    }
    let cabinet = session.cabinet();
    let history = cabinet.saves().get::<DailyHistory>();
    let result = history.result(game.id, date).filter(|result| result.is_won);
    let result = result.context("the solver's script doesn't win it")?;
    let time = minutes(cabinet.now().0 / TICKS_PER_SECOND);
    Ok(format!("won in {time} with {} ({})", result.score, result.detail))
}
