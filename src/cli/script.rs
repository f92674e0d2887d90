//! `glyphcade script`.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use ratatui::layout::Size;

use super::args::{Common, Entrance, game_ids};
use crate::hosts::script::{Keeping, Lines, Runner};
use crate::script::{Setup, parse_size};

const STEPS: &str = "\
Steps, one a line; a line that starts with # is a comment:
  game ID, level N|FILE, seed N, size 80x24, keys press, option KEY=VALUE   at the top only
  wait 30, wait 1.5s, until SCREEN                let time pass
  press KEY, down KEY, up KEY, type TEXT, paste TEXT
  mouse move|down|up COL ROW [right], click COL ROW [right], wheel up|down
  pad BUTTON, focus on|off, resize 120x40
  expect TEXT, reject TEXT, assert FIELD VALUE    fail unless it holds
  screen, state, png FILE                         print or save

Example:
  printf 'until aiming\\npress enter\\nwait 2s\\nscreen\\n' | glyphcade script - --game slimes --level 1";

#[derive(clap::Args)]
#[command(after_help = STEPS)]
pub struct Args {
    /// The script; - is standard input
    file: PathBuf,
    /// Start in this game
    #[arg(long, value_parser = game_ids(), ignore_case = true)]
    game: Option<String>,
    #[command(flatten)]
    entrance: Entrance,
    /// The screen's size [default: 80x24]
    #[arg(long, value_name = "COLSxROWS", value_parser = parse_size)]
    size: Option<Size>,
    /// Start from a copy of these saves, and leave them unchanged
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let mut setups = [common.setups(), args.entrance.setups()?].concat();
    setups.extend(args.game.map(Setup::Game).into_iter().chain(args.size.map(Setup::Size)));
    let keeping = match (args.saves, &common.data_dir) {
        (Some(dir), _) => {
            ensure!(dir.is_dir(), "{}: there is no such folder of saves", dir.display());
            Keeping::CopyOf(dir)
        }
        (None, Some(dir)) => Keeping::DataDir(dir.clone()),
        (None, None) => Keeping::Nothing,
    };
    let (name, reader) = open(&args.file)?;
    let mut runner = Runner::new(setups, keeping, Vec::new());
    let outcome = runner.run(&name, Lines::new(&name, reader)?, &mut io::stdout().lock());
    // A run that failed is the one most worth exporting.
    let session = runner.into_session();
    let finished = session.map(|session| session.finish());
    outcome?;
    Ok(finished??)
}

fn open(path: &Path) -> anyhow::Result<(String, Box<dyn BufRead>)> {
    if path == "-" {
        return Ok(("<stdin>".to_owned(), Box::new(io::stdin().lock())));
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("{name}: can't be read"))?;
    Ok((name, Box::new(BufReader::new(file))))
}
