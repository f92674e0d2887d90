//! `glyphcade check`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;

use super::args::Common;
use super::solve::winning_script;
use crate::data::{MAX_FILE_BYTES, Problem, Source};
use crate::games::made::Pack;
use crate::games::{CARTRIDGES, check_file, of_level};
use crate::script::{HeaderStep, LevelChoice};

const EXAMPLES: &str = "\
Examples:
  glyphcade check my-level.ron
  glyphcade check my-level.ron --solve > win.play";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files of any game, or packs
    files: Vec<PathBuf>,
    /// Also search for a script that wins each level under --keys and --seed, and print it
    #[arg(long, requires = "files")]
    solve: bool,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let sources: Vec<_> = if args.files.is_empty() {
        let formats = CARTRIDGES.iter().filter_map(|game| game.level_files.as_ref());
        formats.flat_map(|files| (files.builtin)()).map(Ok).collect()
    } else {
        args.files.iter().map(|path| Source::read(path, MAX_FILE_BYTES)).collect()
    };
    let (count, mut faulty) = (sources.len(), 0);
    for source in sources {
        let problems = source.as_ref().map(check_file).unwrap_or_default();
        problems.iter().try_for_each(|problem| writeln!(io::stderr(), "{problem}"))?;
        if problems.iter().any(Problem::is_fault) {
            faulty += 1;
            continue;
        }
        match source.and_then(|source| verdict(source, args.solve, common)) {
            Ok(report) => write!(io::stdout(), "{report}")?,
            Err(problem) => {
                writeln!(io::stderr(), "{problem}")?;
                faulty += 1;
            }
        }
    }
    ensure!(
        faulty == 0,
        "{faulty} of {count} checked {} faults",
        if faulty == 1 { "has" } else { "have" }
    );
    Ok(())
}

/// What to print for a sound level: a line that says so, or with `solve` a script that opens with that line.
fn verdict(source: Source, solve: bool, common: &Common) -> Result<String, Problem> {
    if Pack::is_in(&source) {
        let advice = "--solve takes one level, not a pack";
        let say = |words| Problem::in_file(&source.name, words);
        return if solve { Err(say(advice)) } else { Ok(format!("{}\n", say("ok (a pack)"))) };
    }
    let game = of_level(&source)?;
    let verdict = Problem::in_file(&source.name, format_args!("ok ({})", game.title));
    if !solve {
        return Ok(format!("{verdict}\n"));
    }
    let name = source.name.clone();
    match winning_script(game, HeaderStep::Level(LevelChoice::File(source)), common) {
        Ok((script, _)) => Ok(format!("# {verdict}\n{script}")),
        Err(error) => {
            Err(Problem::in_file(&name, format_args!("no winning script was found: {error:#}")))
        }
    }
}
