//! `glyphcade` and `glyphcade play`.

use super::args::{Common, Entrance, game_ids};
use crate::script::{Setup, Start};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = game_ids(), ignore_case = true)]
    game: String,
    #[command(flatten)]
    entrance: Entrance,
}

pub fn launcher(common: &Common) -> anyhow::Result<()> {
    play(Vec::new(), common)
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let mut setups = args.entrance.setups()?;
    setups.push(Setup::Game(args.game));
    play(setups, common)
}

fn play(setups: Vec<Setup>, common: &Common) -> anyhow::Result<()> {
    let _start =
        Start { seed: rand::random(), ..Start::default() }.with(common.setups()).with(setups);
    anyhow::bail!("there is no terminal host yet; use `glyphcade script`")
}
