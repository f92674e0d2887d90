//! `glyphcade packs`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::args::Common;
use crate::data::{MAX_FILE_BYTES, Problem, Source, plain, resembling};
use crate::games::made::{InstalledPacks, MadeBests, MadeLevel, OwnLevels, Pack};
use crate::games::{self, check_file};
use crate::store::{SaveRequest, Saves, Store};

const EXAMPLES: &str = "\
Examples:
  glyphcade packs add forts.ron
  glyphcade packs list
  glyphcade packs remove \"Ten Forts\"
  glyphcade packs make --title \"Ten Forts\" --author Ana one.ron two.ron > forts.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// With none, list
    #[command(subcommand)]
    command: Option<PacksAction>,
}

#[derive(clap::Subcommand)]
enum PacksAction {
    /// Check a pack and install it, in place of its author's pack of the same title
    #[command(after_help = EXAMPLES)]
    Add { file: PathBuf },
    /// Show the installed packs
    #[command(after_help = EXAMPLES)]
    List,
    /// Remove a pack, by its title. Its best scores are kept
    #[command(after_help = EXAMPLES)]
    Remove { name: String },
    /// Print a pack of these level files; with none, of your own levels from the workshop
    #[command(after_help = EXAMPLES)]
    Make {
        files: Vec<PathBuf>,
        #[arg(long)]
        title: String,
        #[arg(long)]
        author: String,
    },
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let (mut store, loaded) = Store::open(common.data_dir_or_default()?, &games::formats());
    loaded.notices.iter().try_for_each(|notice| writeln!(io::stderr(), "{notice}"))?;
    let (change, report) = match args.command.unwrap_or(PacksAction::List) {
        PacksAction::Add { file } => add(&file, &loaded.saves.get())?,
        PacksAction::Remove { name } => remove(&name, &loaded.saves.get())?,
        PacksAction::List => return list(&loaded.saves),
        PacksAction::Make { files, title, author } => {
            return make(&files, title, author, &loaded.saves);
        }
    };
    store.save([change]);
    store.flush()?;
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn add(file: &Path, installed: &InstalledPacks) -> anyhow::Result<(SaveRequest, String)> {
    let source = Source::read(file, MAX_FILE_BYTES)?;
    ensure!(
        Pack::is_in(&source),
        "{}: a pack opens with `{}(`; `glyphcade packs make` makes one of level files",
        source.name,
        Pack::ROOT_NAME
    );
    refuse_faults(&source)?;
    let (pack, _) = Pack::read(&source)?;
    let old = installed.find(&pack.title).cloned();
    if let Some(old) = old.as_ref().filter(|old| old.author != pack.author) {
        bail!(
            "another pack called \"{}\", by {}, is installed; remove it first",
            old.title,
            old.author
        );
    }
    let others = installed.0.iter().filter(|&other| Some(other) != old.as_ref());
    ensure!(
        others.chain([&pack]).map(Pack::size).sum::<usize>() <= InstalledPacks::MOST_BYTES,
        "installed packs may hold {} MiB in all; remove one first",
        InstalledPacks::MOST_BYTES >> 20
    );
    let verb = if old.is_some() { "Replaced" } else { "Installed" };
    let report = format!("{verb} {}. It is under Made levels in its game's menu.", describe(&pack));
    let change = SaveRequest::new(move |packs: &mut InstalledPacks| {
        packs.remove(&old.as_ref().unwrap_or(&pack).title);
        packs.0.push(pack.clone());
    });
    Ok((change, report))
}

fn remove(name: &str, installed: &InstalledPacks) -> anyhow::Result<(SaveRequest, String)> {
    let title = installed.find(name).map(|pack| pack.title.clone()).with_context(|| {
        let guess = resembling(name, installed.0.iter().map(|pack| pack.title.as_str()));
        let advice = guess.map_or("`glyphcade packs list` shows them".to_owned(), |it| {
            format!("did you mean \"{it}\"?")
        });
        format!("no installed pack is called \"{name}\"; {advice}")
    })?;
    let report = format!("Removed \"{}\".", plain(&title));
    Ok((SaveRequest::new(move |packs: &mut InstalledPacks| packs.remove(&title)), report))
}

fn list(saves: &Saves) -> anyhow::Result<()> {
    let (packs, bests) = (saves.get::<InstalledPacks>(), saves.get::<MadeBests>());
    if packs.0.is_empty() {
        writeln!(io::stdout(), "No pack is installed. `glyphcade packs add FILE` installs one.")?;
    }
    for pack in &packs.0 {
        writeln!(io::stdout(), "{}, {} won", describe(pack), bests.won_in(pack))?;
    }
    Ok(())
}

fn make(files: &[PathBuf], title: String, author: String, saves: &Saves) -> anyhow::Result<()> {
    let read = |path: &PathBuf| Source::read(path, MAX_FILE_BYTES);
    let sources: Vec<_> = match files {
        [] => saves.get::<OwnLevels>().0.values().map(MadeLevel::source).collect(),
        _ => files.iter().map(read).collect::<Result<_, _>>()?,
    };
    ensure!(!sources.is_empty(), "name some level files, or save a level in the workshop first");
    for source in &sources {
        games::of_level(source)?;
        refuse_faults(source)?;
    }
    let levels = sources.into_iter().map(|source| MadeLevel { text: source.text }).collect();
    let text = Pack { title, author, levels }.text();
    ensure!(
        text.len() as u64 <= MAX_FILE_BYTES,
        "a pack may be {} MiB at most",
        MAX_FILE_BYTES >> 20
    );
    Pack::read(&Source::new("the new pack", &text))?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// Warnings are only printed.
fn refuse_faults(source: &Source) -> anyhow::Result<()> {
    let problems = check_file(source);
    let lines: String = problems.iter().map(|problem| format!("{problem}\n")).collect();
    ensure!(!problems.iter().any(Problem::is_fault), "{}", lines.trim_end());
    Ok(io::stderr().write_all(lines.as_bytes())?)
}

fn describe(pack: &Pack) -> String {
    let levels = pack.levels.len();
    let noun = if levels == 1 { "level" } else { "levels" };
    plain(&format!("\"{}\" by {}: {levels} {noun}", pack.title, pack.author))
}
