//! `glyphcade script`.

use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Context, ensure};
use ratatui::layout::Size;

use super::args::{Common, LevelArgs, game_ids};
use crate::data::{Place, Problem};
use crate::hosts::both;
use crate::hosts::script::export::{ExportFormat, ExportProgress};
use crate::hosts::script::golden::GoldenFiles;
use crate::hosts::script::{
    self, Outlets, Reader, RunOptions, Sandbox, SaveSource, Session, read_whole,
};
use crate::script::{
    EditTarget, FailureCause, HeaderStep, Playback, Start, Step, StepError, parse_size,
};
use crate::time::Ticks;

/// How long a pipe may be silent once the player has quit.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

const STEPS: &str = "\
Steps, one a line; # starts a comment, and TEXT may be in quotes:
  game ID, level N|FILE, seed N, size 80x24, keys press, option KEY=VALUE   at the top only
  daily [DATE], edit [FILE], across 80x24 120x40 octant                     at the top only
  wait 30, wait 1.5s                              let time pass
  until SCREEN, until text TEXT, until FIELD OP VALUE
  press KEY, down KEY, up KEY, type TEXT, paste TEXT
  mouse move|down|up COL ROW [right], click COL ROW [right], click \"Label\", wheel up|down
  pad [down|up] BUTTON, stick left|right X Y, focus on|off, resize 120x40
  expect TEXT, reject TEXT, assert FIELD [OP] VALUE   fail unless it holds
  snapshot NAME, mask COL ROW COLS ROWS           compare with a golden frame
  set FIELD VALUE                                 set up a scene; nothing is then saved
  screen, state, png FILE                         print or save
OP is ==, !=, <, <=, > or >=. FIELD may be score, hero.hp, player.health or count(slime).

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
    level_args: LevelArgs,
    /// Start in the workshop on this level file, which Ctrl-S writes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "daily"])]
    edit: Option<PathBuf>,
    /// The screen's size [default: 80x24]
    #[arg(long, value_name = "COLSxROWS", value_parser = parse_size)]
    size: Option<Size>,
    /// Start from a copy of these saves, and leave them unchanged
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// The only folder that `png` steps may write in [default: the current one]
    #[arg(long, value_name = "DIR")]
    png_dir: Option<PathBuf>,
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
    let (name, bytes) = open(&args.file)?;
    let mut overrides = [common.setups(), args.level_args.setups()?].concat();
    overrides.extend(args.game.clone().map(HeaderStep::Game));
    overrides.extend(args.size.map(HeaderStep::Size));
    overrides.extend(args.edit.as_deref().map(EditTarget::read).transpose()?.map(HeaderStep::Edit));
    for dir in [&args.saves, &args.png_dir].into_iter().flatten() {
        ensure!(dir.is_dir(), "{}: there is no such folder", dir.display());
    }
    let saves = match (args.saves.clone(), common.data_dir.clone()) {
        (Some(dir), _) => SaveSource::CopyOf(dir),
        (None, Some(dir)) => SaveSource::DataDir(dir),
        (None, None) => SaveSource::Nothing,
    };
    let outlets = outlets(&args, common, &overrides)?;
    let mut steps = Reader::new(&name, BufReader::new(bytes)).peekable();
    let mut session = script::start(&name, &mut steps, RunOptions { overrides, saves, outlets })?;
    let outcome = play(&mut session, &name, steps, args.file.is_file());
    // A run that failed is the one most worth exporting.
    let finished = session.finish();
    // Whoever closed the pipe has seen all that they want.
    let outcome = outcome
        .or_else(|error| if error.cause == FailureCause::ClosedPipe { Ok(()) } else { Err(error) });
    both(outcome.map_err(Into::into), finished.map_err(Into::into))
}

/// Reads on after the player has quit, since a check that is left over must fail.
fn play(
    session: &mut Session,
    name: &str,
    mut steps: impl Iterator<Item = Result<(Place, Step), Problem>> + Send + 'static,
    is_file: bool,
) -> Result<(), StepError> {
    let out = &mut io::stdout().lock();
    while (is_file || !session.cabinet().has_quit())
        && let Some(step) = steps.next()
    {
        session.run(name, [step], out)?;
    }
    if is_file || !session.cabinet().has_quit() {
        return Ok(());
    }
    // A program may hold its pipe open while it waits for this one to end.
    let (sender, left_over) = mpsc::sync_channel(1);
    thread::spawn(move || steps.try_for_each(|step| sender.send(step)));
    session.run(name, iter::from_fn(|| left_over.recv_timeout(PIPE_PATIENCE).ok()), out)
}

fn outlets(args: &Args, common: &Common, setups: &[HeaderStep]) -> anyhow::Result<Outlets> {
    let script = args.file.canonicalize().ok();
    for path in [&args.gif, &args.cast, &args.wav, &common.record].into_iter().flatten() {
        ensure!(
            script.is_none() || path.canonicalize().ok() != script,
            "{}: that is the script itself",
            path.display()
        );
    }
    let mut observers = Vec::new();
    for (path, format) in [
        (&args.gif, ExportFormat::Gif),
        (&args.cast, ExportFormat::Cast),
        (&args.wav, ExportFormat::Wav),
    ] {
        if let Some(path) = path {
            observers.push(
                format
                    .create(path)
                    .with_context(|| format!("{}: can't be written", path.display()))?,
            );
        }
    }
    if !observers.is_empty() {
        observers.push(Box::new(ExportProgress::new(length(&args.file, setups))));
    }
    Ok(Outlets {
        recording: common.record.clone(),
        observers,
        png_dir: args.png_dir.clone(),
        goldens: GoldenFiles::beside(&args.file),
        level_file: args.edit.clone(),
    })
}

/// How long the script runs, found by playing it unseen. A pipe can't be read twice.
fn length(path: &Path, setups: &[HeaderStep]) -> Option<Ticks> {
    let script = path.is_file().then(|| read_whole(path))?.ok()?;
    let launch = |start: &Start| Sandbox::new(&start.clone().with(setups.to_vec()));
    let mut playback = Playback::new(script, Start::scripted(), launch).ok()?;
    while playback.tick().unwrap_or(false) {}
    Some(playback.host.cabinet.now())
}

fn open(path: &Path) -> Result<(String, Box<dyn Read + Send>), Problem> {
    if path == "-" {
        return Ok(("<stdin>".to_owned(), Box::new(io::stdin())));
    }
    Ok((path.display().to_string(), Box::new(script::open(path)?)))
}
