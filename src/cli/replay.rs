//! `glyphcade replay`.

use std::path::PathBuf;

use super::args::Common;
use crate::hosts::link::App;
use crate::hosts::local::Terminal;
use crate::hosts::script::{ScriptViewer, read_whole};
use crate::input::InputEvent;
use crate::script::Start;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glyphcade replay run.play")]
pub struct Args {
    /// A script, or a recording made with --record
    file: PathBuf,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let flags = Start::default().with(common.setups()).flags;
    let mut replay = ScriptViewer::new(read_whole(&args.file)?, flags)?;
    let terminal = Terminal::find()?;
    replay.input(InputEvent::Resize(terminal.size()));
    terminal.run(&mut replay)?;
    Ok(replay.verdict()?)
}
