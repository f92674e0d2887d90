//! `glyphcade` and `glyphcade play`.

use super::args::{Common, LevelArgs, game_ids};
use crate::hosts::local;
use crate::script::{Setup, Start};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  glyphcade play slimes --level 3\n  glyphcade play royale -o class=tank\n  glyphcade play david --daily"
)]
pub struct Args {
    /// With --daily it may be left out, for the list of all five
    #[arg(value_parser = game_ids(), ignore_case = true, required_unless_present = "daily")]
    game: Option<String>,
    #[command(flatten)]
    level_args: LevelArgs,
}

pub fn launcher(common: &Common) -> anyhow::Result<()> {
    play(Vec::new(), common)
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let mut setups = args.level_args.setups()?;
    setups.extend(args.game.map(Setup::Game));
    play(setups, common)
}

fn play(setups: Vec<Setup>, common: &Common) -> anyhow::Result<()> {
    let start =
        Start { seed: rand::random(), ..Start::default() }.with(common.setups()).with(setups);
    local::play(start, &common.data_dir_or_default()?, common.record.as_deref())
}
