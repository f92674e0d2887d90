//! `glyphcade` and `glyphcade play`.

use std::path::PathBuf;

use super::args::{Common, LevelArgs};
use crate::data::{MAX_FILE_BYTES, Source};
use crate::games::{self, LaunchError};
use crate::hosts::local;
use crate::script::{HeaderStep, LevelChoice, Start};

const EXAMPLES: &str = "\
Examples:
  glyphcade play slimes --level 3
  glyphcade play royale -o class=tank
  glyphcade play david --daily
  glyphcade play my-level.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// slimes, david, defuse, royale or semoga; or a level or a pack, which says its own game
    #[arg(value_name = "GAME|FILE", required_unless_present_any = ["daily", "level"])]
    what: Option<PathBuf>,
    #[command(flatten)]
    level_args: LevelArgs,
}

pub fn launcher(common: &Common) -> anyhow::Result<()> {
    play(Vec::new(), common)
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let mut setups = args.level_args.setups()?;
    if let Some(what) = args.what {
        let name = what.to_string_lossy();
        setups.push(match games::find(&name) {
            Ok(game) => HeaderStep::Game(game.id.to_owned()),
            Err(error) if !what.is_file() && !name.contains(['.', '/']) => return Err(error.into()),
            Err(_) if args.level_args.level.is_some() => {
                return Err(LaunchError::Usage(
                    "--level goes with a game, not with a file".to_owned(),
                )
                .into());
            }
            Err(_) => HeaderStep::Level(LevelChoice::File(Source::read(&what, MAX_FILE_BYTES)?)),
        });
    }
    play(setups, common)
}

pub fn play(setups: Vec<HeaderStep>, common: &Common) -> anyhow::Result<()> {
    let start =
        Start { seed: rand::random(), ..Start::default() }.with(common.setups()).with(setups);
    local::play(start, &common.data_dir_or_default()?, common.record.as_deref())
}
