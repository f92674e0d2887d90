//! `glyphcade serve`.

use super::args::Common;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _common: &Common) -> anyhow::Result<()> {
    anyhow::bail!("`serve` is not built yet")
}
