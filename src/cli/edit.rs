//! `glyphcade edit`.

use std::path::PathBuf;

use super::args::{Common, game_ids};
use crate::script::{EditTarget, HeaderStep};

const EXAMPLES: &str = "\
Examples:
  glyphcade edit
  glyphcade edit fort.ron --game slimes
  glyphcade edit fort.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A level file, which need not exist yet [default: your own levels]
    file: Option<PathBuf>,
    /// Start a new level from this game's template
    #[arg(long, value_parser = game_ids(), ignore_case = true)]
    game: Option<String>,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let target = args.file.as_deref().map_or(Ok(EditTarget::Library), EditTarget::read)?;
    let setups = args.game.map(HeaderStep::Game).into_iter().chain([HeaderStep::Edit(target)]);
    super::play::play(setups.collect(), common)
}
