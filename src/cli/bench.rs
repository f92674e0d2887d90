//! `glyphcade bench`.

use std::io::{self, Write};

use clap::ValueEnum;
use indicatif::ProgressBar;
use ratatui::layout::Size;

use super::args::{Common, game_ids};
use crate::games::CARTRIDGES;
use crate::hosts::bench::Benchmark;
use crate::script::{Start, parse_size};
use crate::term::{Blocks, Dialect};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glyphcade bench")]
pub struct Args {
    /// Print the figures as JSON, with each level's own
    #[arg(long)]
    json: bool,
    /// Play every level to its end, rather than the start of three a game
    #[arg(long)]
    all: bool,
    /// Only this game; may be repeated
    #[arg(long, value_parser = game_ids(), ignore_case = true)]
    game: Vec<String>,
    /// Only this size; may be repeated
    #[arg(long, value_name = "COLSxROWS", value_parser = parse_size)]
    #[arg(default_values = ["80x24", "120x40", "200x60"])]
    size: Vec<Size>,
    /// The kind of terminal to encode for
    #[arg(long, default_value = "plain", ignore_case = true)]
    terminal: TerminalKind,
}

#[derive(Clone, Copy, ValueEnum)]
enum TerminalKind {
    /// One that confirms no extension.
    Plain,
    /// With synchronised output, gapless full blocks and REP, as kitty has.
    Modern,
    /// One that gets lower half blocks only, as xterm and Terminal.app do.
    Gappy,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let plain = Dialect::default();
    let chosen =
        |id| args.game.is_empty() || args.game.iter().any(|it| it.eq_ignore_ascii_case(id));
    let benchmark = Benchmark {
        games: CARTRIDGES.iter().copied().filter(|game| chosen(game.id)).collect(),
        sizes: args.size,
        all_levels: args.all,
        start: Start::scripted().with(common.setups()),
        dialect: match args.terminal {
            TerminalKind::Plain => plain,
            TerminalKind::Modern => {
                Dialect { synchronized: true, blocks: Blocks::All, repeat: true, ..plain }
            }
            TerminalKind::Gappy => Dialect { blocks: Blocks::Lower, ..plain },
        },
    };
    let progress = ProgressBar::new(benchmark.scene_count() as u64);
    let report = benchmark.run(&|| progress.inc(1));
    progress.finish_and_clear();
    let text =
        if args.json { serde_json::to_string(&report?)? + "\n" } else { report?.to_string() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
