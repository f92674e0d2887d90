//! `glyphcade balance`.

use std::io::{self, Write};
use std::num::NonZero;

use anyhow::ensure;

use super::args::{chosen_games, game_ids, threads};
use crate::games::Balance;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glyphcade balance royale --runs 40 --only expert")]
pub struct Args {
    /// Only this game
    #[arg(value_parser = game_ids(), ignore_case = true)]
    game: Option<String>,
    /// Runs for each row [default: the number in the game's page]
    #[arg(long, value_name = "N")]
    runs: Option<NonZero<u32>>,
    /// Only the rows whose names hold this; may be repeated
    #[arg(long, value_name = "NAME", requires = "game")]
    only: Vec<String>,
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let threads = threads(args.jobs);
    let in_parallel = &|work: &(dyn Fn() + Sync)| {
        std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    };
    // A closed pipe needn't stop the verdict.
    let print = &mut |line: &str| drop(writeln!(io::stdout(), "{line}"));
    let runs = args.runs.map(NonZero::get);
    let mut balance = Balance { runs, only: args.only, in_parallel, print, misses: Vec::new() };
    for game in chosen_games(args.game.as_deref()) {
        balance.line(format_args!("{}, by model players", game.title));
        (game.balance)(&mut balance);
    }
    ensure!(balance.misses.is_empty(), "bounds were missed:\n{}", balance.misses.join("\n"));
    Ok(())
}
