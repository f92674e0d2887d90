//! One run of one script as a test, and how it ended.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::{DirEntry, WalkDir};

use super::Args;
use crate::cli::args::Common;
use crate::data::plain;
use crate::hosts::script::golden::{GoldenFiles, GoldenMismatch};
use crate::hosts::script::{Outlets, Reader, RunOptions, SaveSource, open, read_whole, start};
use crate::script::{HeaderStep, Script, Step};

pub struct Case<'a> {
    script: &'a Path,
    setups: Vec<HeaderStep>,
    /// Such as `@120x40-octant`; empty for a script that runs once, as it says.
    variant: String,
}

pub struct CaseReport {
    pub name: String,
    /// What stopped the script.
    pub error: Option<String>,
    pub mismatches: Vec<GoldenMismatch>,
}

/// In order, each once. Hidden folders and cargo's `target` aren't searched.
pub fn find_scripts(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target")
    };
    let is_script = |entry: &DirEntry| {
        let is_play = entry.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("play"));
        entry.path().is_file() && (is_play || entry.depth() == 0)
    };
    let (here, mut scripts) = ([PathBuf::from(".")], Vec::new());
    for path in if paths.is_empty() { &here } else { paths } {
        ensure!(path.exists(), "{}: there is no such file or folder", path.display());
        let entries = WalkDir::new(path).into_iter().filter_entry(is_searched);
        let entries: Vec<_> =
            entries.collect::<Result<_, _>>().context("can't search for scripts")?;
        let found: Vec<_> = entries.into_iter().filter(is_script).collect();
        ensure!(!found.is_empty(), "{}: there is no .play script in it", path.display());
        scripts.extend(
            found.iter().map(|it| it.path().strip_prefix(".").unwrap_or(it.path()).to_owned()),
        );
    }
    scripts.sort();
    scripts.dedup();
    Ok(scripts)
}

impl<'a> Case<'a> {
    /// One for each size in each mode.
    pub fn all_of(script: &'a Path, args: &Args) -> Vec<Self> {
        // A script that can't be read fails when it is run.
        let steps =
            open(script).into_iter().flat_map(|file| Reader::new("", io::BufReader::new(file)));
        let header = steps.map_while(|step| step.ok()?.1.into_setup());
        let (mut sizes, mut modes) = (Vec::new(), Vec::new());
        for setup in header {
            if let HeaderStep::Across(more_sizes, more_modes) = setup {
                sizes.extend(more_sizes);
                modes.extend(more_modes);
            }
        }
        let (sizes, modes) = (choices(&args.sizes, sizes), choices(&args.modes, modes));
        let pairs = sizes.iter().flat_map(|&size| modes.iter().map(move |&mode| (size, mode)));
        let case = |(size, mode): (Option<_>, Option<_>)| {
            let setups = [size.map(HeaderStep::Size), mode.map(HeaderStep::Graphics)];
            let names = [size.map(|it| format!("{it}")), mode.map(|it| format!("{it}"))];
            let variant = names.into_iter().flatten().collect::<Vec<_>>().join("-");
            let variant = if variant.is_empty() { variant } else { format!("@{variant}") };
            Self { script, setups: setups.into_iter().flatten().collect(), variant }
        };
        pairs.map(case).collect()
    }

    pub fn run(&self, args: &Args, common: &Common) -> CaseReport {
        let mut mismatches = Vec::new();
        let error =
            self.play(args, common, &mut mismatches).err().map(|error| format!("{error:#}"));
        CaseReport {
            name: plain(&format!("{}{}", self.script.display(), self.variant)),
            error,
            mismatches,
        }
    }

    fn play(
        &self,
        args: &Args,
        common: &Common,
        mismatches: &mut Vec<GoldenMismatch>,
    ) -> anyhow::Result<()> {
        let Script { name, steps } = read_whole(self.script)?;
        ensure!(
            steps.iter().any(|(_, step)| !matches!(step, Step::Setup(_))),
            "{name}: it has no steps to run"
        );
        let mut goldens = GoldenFiles::beside(self.script);
        (goldens.variant, goldens.accepts, goldens.goes_on) =
            (self.variant.clone(), args.accept, true);
        let options = RunOptions {
            overrides: [common.setups(), self.setups.clone()].concat(),
            saves: args.saves.clone().map_or(SaveSource::Nothing, SaveSource::CopyOf),
            outlets: Outlets { goldens, ..Outlets::default() },
        };
        let mut steps = steps.into_iter().map(Ok).peekable();
        let mut session = start(&name, &mut steps, options)?;
        let ran = session.run(&name, steps, &mut io::sink());
        *mismatches = session.take_mismatches();
        Ok(ran?)
    }
}

/// Those of the flag, or else of the script, each once; with neither, one `None`.
fn choices<T: Copy + PartialEq>(of_flag: &[T], of_script: Vec<T>) -> Vec<Option<T>> {
    let all = if of_flag.is_empty() { &of_script } else { of_flag };
    let firsts = all.iter().enumerate().filter(|&(index, it)| !all[..index].contains(it));
    firsts.map(|(_, &it)| Some(it)).chain(all.is_empty().then_some(None)).collect()
}

impl CaseReport {
    pub fn has_passed(&self) -> bool {
        self.error.is_none() && self.mismatches.iter().all(|mismatch| mismatch.is_accepted)
    }

    pub fn headline(&self) -> String {
        match (self.has_passed(), self.mismatches.len()) {
            (true, 0) => format!("ok    {}", self.name),
            (true, accepted) => format!("ok    {} ({accepted} accepted)", self.name),
            (false, _) => format!("FAIL  {}", self.name),
        }
    }

    pub fn explanation(&self) -> String {
        let mut lines = Vec::new();
        for mismatch in &self.mismatches {
            lines.push(mismatch.to_string());
            for (row, old, new) in mismatch.difference.iter().flat_map(|it| it.reworded_rows()) {
                lines.extend([format!("{row:>3} was |{old}|"), format!("    now |{new}|")]);
            }
        }
        lines.extend(self.error.clone());
        lines.join("\n")
    }
}

pub fn summary(outcomes: &[CaseReport]) -> String {
    let passed = outcomes.iter().filter(|outcome| outcome.has_passed()).count();
    let accepted =
        outcomes.iter().flat_map(|it| &it.mismatches).filter(|it| it.is_accepted).count();
    let accepted =
        if accepted > 0 { format!("; snapshots accepted: {accepted}") } else { String::new() };
    format!("{passed} passed, {} failed{accepted}", outcomes.len() - passed)
}
