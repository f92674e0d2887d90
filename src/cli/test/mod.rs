//! `glyphcade test`.

mod case;
mod report;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use ratatui::layout::Size;

use self::case::{Case, CaseReport};
use super::args::Common;
use crate::data::plain;
use crate::gfx::Graphics;
use crate::script::parse_size;

const EXAMPLES: &str = "\
Exit status: 0 if all pass; 1 if any fails, or there is none; 2 for bad usage.

Examples:
  glyphcade test                             every .play file under this folder
  glyphcade test tests --accept              take the new golden frames
  glyphcade test tests --report report.html  see every failure on one page
  glyphcade test menu.play --sizes 80x24,120x40 --modes half,octant";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Scripts, and folders to search for .play files [default: this folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Make each new or changed snapshot the golden one
    #[arg(long)]
    accept: bool,
    /// Write one HTML page with every result and difference
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Run each script at all of these sizes, in place of its `across` step's
    #[arg(long, alias = "size", value_name = "COLSxROWS,...", value_delimiter = ',', value_parser = parse_size)]
    sizes: Vec<Size>,
    /// Run each script in all of these graphics modes, in place of its `across` step's
    #[arg(long, value_name = "MODE,...", value_delimiter = ',', ignore_case = true)]
    modes: Vec<Graphics>,
    /// Start each script from a copy of these saves
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// How many scripts to run at once [default: one a core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    if let Some(dir) = &args.saves {
        ensure!(dir.is_dir(), "{}: there is no such folder", dir.display());
    }
    let scripts = case::find_scripts(&args.paths)?;
    let cases: Vec<_> = scripts.iter().flat_map(|script| Case::all_of(script, &args)).collect();
    let mut outcomes = run_all(&cases, &args, common);
    outcomes.sort_by(|a, b| a.name.cmp(&b.name));

    let (failed, out) = (outcomes.iter().filter(|it| !it.has_passed()).count(), &mut io::stdout());
    // A closed pipe mustn't change the verdict.
    for outcome in outcomes.iter().filter(|outcome| !outcome.has_passed()) {
        let _ = writeln!(out, "\n---- {} ----", outcome.name);
        outcome.explanation().lines().for_each(|line| drop(writeln!(out, "{}", plain(line))));
    }
    if let Some(path) = &args.report {
        let page = report::page(&outcomes)?;
        std::fs::write(path, page).with_context(|| format!("can't write {}", path.display()))?;
    }
    let _ = writeln!(out, "\n{}", case::summary(&outcomes));
    ensure!(failed == 0, "{failed} of {} failed", outcomes.len());
    Ok(())
}

/// Prints a line for each as it ends, under a bar if there is a terminal.
fn run_all(cases: &[Case], args: &Args, common: &Common) -> Vec<CaseReport> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    let bar = ProgressBar::new(cases.len() as u64);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (waiting, (sender, ended)) = (Mutex::new(cases.iter()), mpsc::channel());
    let next = || waiting.lock().ok()?.next();
    let outcomes = thread::scope(|scope| {
        for _ in 0..super::args::threads(args.jobs).min(cases.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                std::iter::from_fn(next)
                    .try_for_each(|case| sender.send(case.run(args, common)).ok())
            });
        }
        drop(sender);
        let show = |outcome: &CaseReport| {
            bar.suspend(|| drop(writeln!(io::stdout(), "{}", outcome.headline())));
            bar.inc(1);
        };
        ended.iter().inspect(show).collect()
    });
    bar.finish_and_clear();
    outcomes
}
