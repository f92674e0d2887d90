//! `glyphcade solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};

use super::args::{Common, chosen_games, game_ids};
use crate::data::plain;
use crate::games::{Cartridge, LaunchError};
use crate::hosts::script::{Reader, RunOptions, Session, start};
use crate::script::{HeaderStep, LevelChoice};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glyphcade solve slimes --level 7")]
pub struct Args {
    /// Only this game
    #[arg(value_parser = game_ids(), ignore_case = true)]
    game: Option<String>,
    /// Only this level; may be repeated
    #[arg(long, value_name = "N", requires = "game")]
    level: Vec<u32>,
    /// The project's levels folder
    #[arg(long, value_name = "DIR", default_value = "levels")]
    dir: PathBuf,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    ensure!(
        args.dir.is_dir(),
        "{}: there is no such folder; run this in the project, or pass --dir",
        args.dir.display()
    );
    let mut unsolved = 0;
    for game in chosen_games(args.game.as_deref()) {
        if let Some(level) = args.level.iter().find(|level| !(1..=game.levels).contains(level)) {
            return Err(LaunchError::Usage(format!("{} has no level {level}", game.title)).into());
        }
        for level in
            (1..=game.levels).filter(|level| args.level.is_empty() || args.level.contains(level))
        {
            let path = args.dir.join(game.script_path(level));
            match winning_script(game, HeaderStep::Level(LevelChoice::Number(level)), common) {
                Ok((script, _)) => {
                    std::fs::write(&path, script)
                        .with_context(|| format!("can't write {}", path.display()))?;
                    writeln!(io::stdout(), "{}", path.display())?;
                }
                Err(error) => {
                    writeln!(io::stderr(), "{} level {level}: {error:#}", game.id)?;
                    unsolved += 1;
                }
            }
        }
    }
    ensure!(unsolved == 0, "{unsolved} of the levels found no winning script");
    Ok(())
}

/// The solver's script, once a real cabinet has played it through under the same flags.
/// `scene` names a level or a daily.
pub fn winning_script(
    game: &Cartridge,
    scene: HeaderStep,
    common: &Common,
) -> anyhow::Result<(String, Session)> {
    let flags = common.setups();
    let binding =
        flags.iter().filter(|flag| matches!(flag, HeaderStep::Keys(_) | HeaderStep::Seed(_)));
    let opening = [HeaderStep::Game(game.id.to_owned()), scene];
    let header: Vec<_> = opening.into_iter().chain(binding.cloned()).collect();
    let script = (game.solve)(&header).map_err(|reason| anyhow!(plain(&reason)))?;
    let name = "the solver's script";
    let mut steps = Reader::new(name, script.as_bytes()).peekable();
    let options = RunOptions { overrides: flags, ..RunOptions::default() };
    let mut session = start(name, &mut steps, options)?;
    session.run(name, steps, &mut io::sink())?;
    Ok((script, session))
}
