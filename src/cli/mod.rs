//! The command line: one file a subcommand.

#[cfg(feature = "server")]
mod admin;
mod args;
mod balance;
mod bench;
mod check;
mod dailies;
mod doctor;
mod edit;
mod home;
mod manual;
mod packs;
mod play;
mod replay;
mod script;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod test;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::data::plain;
use crate::games::LaunchError;
use crate::hosts::script::ScriptError;
use args::Common;

const EXAMPLES: &str = "\
Examples:
  glyphcade                              open the launcher
  glyphcade slimes                       go to a game; short for `play slimes`
  glyphcade slimes --level 3             go straight into a level
  glyphcade daily                        today's five challenges
  glyphcade royale -o class=tank         pass a game's own option
  glyphcade --record run.play            play, and write the run as a script
  glyphcade replay run.play              watch it
  glyphcade script run.play --gif a.gif  export it
  glyphcade test tests                   run a folder of scripts as tests
  glyphcade edit my-level.ron            make a level in the workshop
  glyphcade check my-level.ron           check a level file
  glyphcade serve                        host the arcade: ssh -p 2222 localhost";

/// Five complete games in one terminal arcade.
#[derive(Parser)]
#[command(name = "glyphcade", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Subcommands>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Subcommands {
    /// Go straight into a game, a level file or a pack
    Play(play::Args),
    /// Make or change a level in the workshop
    Edit(edit::Args),
    /// Run a script with no terminal
    Script(script::Args),
    /// Run scripts as tests, with golden frames
    Test(test::Args),
    /// Watch a script or recording
    Replay(replay::Args),
    /// Check level files; with none, all that is built in
    Check(check::Args),
    /// Install, list, remove or make packs of levels
    Packs(packs::Args),
    /// Find the scripts that win the built-in levels, and write them beside the levels
    Solve(solve::Args),
    /// Play the model players, and hold their results to each game's bounds
    Balance(balance::Args),
    /// Prove that the coming daily challenges can be won, and are unlike one another
    Dailies(dailies::Args),
    /// Host the arcade over SSH
    #[cfg(feature = "server")]
    Serve(serve::Args),
    /// Look after a server's players, boards and backups, even while it runs
    #[cfg(feature = "server")]
    Admin(admin::Args),
    /// Show what this terminal and sound system can do, with a test card
    Doctor(doctor::Args),
    /// Measure bytes and time a frame, beside the stock back end
    Bench(bench::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  glyphcade completions fish > ~/.config/fish/completions/glyphcade.fish"
    )]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = "Example:\n  glyphcade man | man -l -")]
    Man {
        /// Write it into this folder, with a page for each subcommand
        #[arg(long, value_name = "DIR")]
        dir: Option<PathBuf>,
    },
}

/// Runs the `glyphcade` command with this process's arguments.
pub fn run() -> ExitCode {
    let matches = home::expanding_paths(Cli::command()).get_matches_from(arguments());
    let Cli { command, mut common } =
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // Someone else's script must not reach the saves through a variable set for playing.
    if matches!(command, Some(Subcommands::Script(_)))
        && matches.value_source("data_dir") == Some(ValueSource::EnvVariable)
    {
        common.data_dir = None;
    }
    let result = match command {
        None => play::launcher(&common),
        Some(Subcommands::Play(args)) => play::run(args, &common),
        Some(Subcommands::Edit(args)) => edit::run(args, &common),
        Some(Subcommands::Script(args)) => script::run(args, &common),
        Some(Subcommands::Test(args)) => test::run(args, &common),
        Some(Subcommands::Replay(args)) => replay::run(args, &common),
        Some(Subcommands::Check(args)) => check::run(args, &common),
        Some(Subcommands::Packs(args)) => packs::run(args, &common),
        Some(Subcommands::Solve(args)) => solve::run(args, &common),
        Some(Subcommands::Balance(args)) => balance::run(args),
        Some(Subcommands::Dailies(args)) => dailies::run(args, &common),
        #[cfg(feature = "server")]
        Some(Subcommands::Serve(args)) => serve::run(args, &common),
        #[cfg(feature = "server")]
        Some(Subcommands::Admin(args)) => admin::run(args, &common),
        Some(Subcommands::Doctor(args)) => doctor::run(args, &common),
        Some(Subcommands::Bench(args)) => bench::run(args, &common),
        Some(Subcommands::Completions { shell }) => manual::completions(Cli::command(), shell),
        Some(Subcommands::Man { dir }) => manual::man(Cli::command(), dir.as_deref()),
    };
    result.map_or_else(|error| report(&error), |()| ExitCode::SUCCESS)
}

/// `glyphcade GAME` is short for `glyphcade play GAME`, wherever the shared flags stand.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let lenient = Cli::command().allow_external_subcommands(true).ignore_errors(true);
    if let Ok(matches) = lenient.try_get_matches_from(&arguments)
        && let Some((name, rest)) = matches.subcommand()
        && (name == "daily" || is_meant_as_game(name))
    {
        let after = rest.get_raw("").map_or(0, |values| values.len());
        let at = arguments.len() - after - 1;
        let name = if name == "daily" { "--daily" } else { name };
        arguments.splice(at..=at, ["play".into(), name.into()]);
    }
    arguments
}

/// A misspelt one too, so that `play` lists the games.
fn is_meant_as_game(word: &str) -> bool {
    let (command, games) = (Cli::command(), crate::games::CARTRIDGES.iter().map(|game| game.id));
    let names =
        command.get_subcommands().map(clap::Command::get_name).chain(games.map(|id| id as &str));
    crate::data::resembling(word, names).is_some_and(|name| crate::games::find(name).is_ok())
}

fn report(error: &anyhow::Error) -> ExitCode {
    // As after `| head`: quietly, with the status that a shell gives for it.
    if error.downcast_ref::<std::io::Error>().is_some_and(|it| it.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::from(141);
    }
    let message: Vec<_> = format!("{error:#}").lines().map(plain).collect();
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "error: {}", message.join("\n"));
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(LaunchError::Usage(_)), _)
        | (_, Some(ScriptError::Launch(LaunchError::Usage(_)))) => ExitCode::from(2),
        _ => ExitCode::FAILURE,
    }
}
