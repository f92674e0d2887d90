//! `glyphcade doctor`.

use std::io::{self, Write};

use super::args::Common;
use crate::games::formats;
use crate::hosts::doctor::Doctor;
use crate::hosts::local::Terminal;
use crate::script::Start;
use crate::settings::Settings;
use crate::store::Store;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glyphcade doctor")]
pub struct Args {}

pub fn run(_args: Args, common: &Common) -> anyhow::Result<()> {
    let terminal = Terminal::find()?;
    let saves = common.data_dir_or_default().map(|dir| Store::peek(&dir, &formats()).saves);
    let settings: Settings = saves.unwrap_or_default().load();
    let flags = Start::default().with(common.setups()).flags;
    let mut doctor = Doctor::new(terminal.size(), settings.overridden(&flags));
    terminal.run(&mut doctor)?;
    Ok(write!(io::stdout(), "{}", doctor.report())?)
}
