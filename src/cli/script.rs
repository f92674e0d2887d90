//! `glyphcade script`.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use ratatui::layout::Size;

use super::args::{Common, Entrance, game_ids};
use crate::arcade::Playback;
use crate::data::Source;
use crate::hosts::script::export::{Format, Progress};
use crate::hosts::script::{Keeping, Lines, MAX_SCRIPT_BYTES, Outlets, Runner};
use crate::script::{Setup, Start, parse_size};
use crate::time::Ticks;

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
    /// Export the run as an animated GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Export the run as an asciicast (version 2)
    #[arg(long, value_name = "FILE")]
    cast: Option<PathBuf>,
    /// Export the run's sound
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let (name, reader) = open(&args.file)?;
    let mut setups = [common.setups(), args.entrance.setups()?].concat();
    setups.extend(args.game.clone().map(Setup::Game).into_iter().chain(args.size.map(Setup::Size)));
    let keeping = match (args.saves.clone(), &common.data_dir) {
        (Some(dir), _) => {
            ensure!(dir.is_dir(), "{}: there is no such folder of saves", dir.display());
            Keeping::CopyOf(dir)
        }
        (None, Some(dir)) => Keeping::DataDir(dir.clone()),
        (None, None) => Keeping::Nothing,
    };
    let outlets = outlets(&args, common, &setups)?;
    let mut runner = Runner::new(setups, keeping, outlets);
    let outcome = runner.run(&name, Lines::new(&name, reader)?, &mut io::stdout().lock());
    // A run that failed is the one most worth exporting.
    let session = runner.into_session();
    let finished = session.map(|session| session.finish());
    outcome?;
    Ok(finished??)
}

fn outlets(args: &Args, common: &Common, setups: &[Setup]) -> anyhow::Result<Outlets> {
    let script = args.file.canonicalize().ok();
    for path in [&args.gif, &args.cast, &args.wav, &common.record].into_iter().flatten() {
        ensure!(
            script.is_none() || path.canonicalize().ok() != script,
            "{}: that is the script itself",
            path.display()
        );
    }
    let mut observers = Vec::new();
    for (path, format) in
        [(&args.gif, Format::Gif), (&args.cast, Format::Cast), (&args.wav, Format::Wav)]
    {
        if let Some(path) = path {
            observers.push(
                format
                    .create(path)
                    .with_context(|| format!("{}: can't be written", path.display()))?,
            );
        }
    }
    if !observers.is_empty() {
        observers.push(Box::new(Progress::new(length(&args.file, setups))));
    }
    Ok(Outlets { recording: common.record.clone(), observers })
}

/// How long the script runs, found by playing it unseen. A pipe can't be read twice.
fn length(path: &Path, setups: &[Setup]) -> Option<Ticks> {
    let source = path.is_file().then(|| Source::read(path, MAX_SCRIPT_BYTES))?.ok()?;
    let mut playback = Playback::new(&source, Start::scripted().with(setups.to_vec())).ok()?;
    while playback.tick().is_some() {}
    Some(playback.cabinet().now())
}

fn open(path: &Path) -> anyhow::Result<(String, Box<dyn BufRead>)> {
    if path == "-" {
        return Ok(("<stdin>".to_owned(), Box::new(io::stdin().lock())));
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("{name}: can't be read"))?;
    Ok((name, Box::new(BufReader::new(file))))
}
