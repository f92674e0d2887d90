//! `glyphcade admin`.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use clap::Subcommand;

use super::args::{Common, Switch};
use crate::hosts::ssh::{self, Admin};

const EXAMPLES: &str = "\
Examples:
  glyphcade admin players ada          find a player's key
  glyphcade admin ban 3fa9c2d1         end their game, and keep them out
  glyphcade admin boards slimes.siege  list a board, with the number of each row
  glyphcade admin unpublish 12         remove a level that `admin levels` lists
  glyphcade admin backup ~/monday      copy everything, while the server runs";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: AdminAction,
}

#[derive(Subcommand)]
enum AdminAction {
    /// List the players with their keys, the latest to come first
    #[command(after_help = "Example:\n  glyphcade admin players ada")]
    Players {
        /// Only those whose name holds this
        name: Option<String>,
    },
    /// End a player's game, and refuse their key from now on
    #[command(after_help = "Example:\n  glyphcade admin ban 3fa9c2d1")]
    Ban(KeyArgument),
    /// Let a banned key in again
    #[command(after_help = "Example:\n  glyphcade admin unban 3fa9c2d1")]
    Unban(KeyArgument),
    /// End a player's game, and delete their saves, rows, replays, levels and likes
    #[command(after_help = "Example:\n  glyphcade admin forget 3fa9c2d1")]
    Forget(KeyArgument),
    /// List the boards, or the rows of one
    #[command(after_help = "Example:\n  glyphcade admin boards slimes.siege")]
    Boards { board: Option<String> },
    /// Take a row off its board, with its replay
    #[command(after_help = "Example:\n  glyphcade admin remove 17")]
    Remove {
        /// Its number, from `admin boards BOARD`
        row: i64,
    },
    /// List the published levels, the newest first
    #[command(after_help = "Example:\n  glyphcade admin levels ada")]
    Levels {
        /// Only those whose title or author's name holds this
        words: Option<String>,
    },
    /// Remove a published level, with its board and its likes
    #[command(after_help = "Example:\n  glyphcade admin unpublish 12")]
    Unpublish {
        /// Its number, from `admin levels`
        level: u32,
    },
    /// Let players publish levels, or stop them; with neither, say which it is
    #[command(after_help = "Example:\n  glyphcade admin publishing off")]
    Publishing { setting: Option<Switch> },
    /// Copy the database, the saves and the host keys to a new data folder
    #[command(after_help = "Example:\n  glyphcade admin backup ~/monday")]
    Backup { folder: PathBuf },
}

#[derive(clap::Args)]
struct KeyArgument {
    /// As `admin players` and the log show it; the first 8 or more digits will do
    key: String,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let admin = Admin::open(&ssh::folder(&common.data_dir_or_default()?))?;
    let said = match args.command {
        AdminAction::Players { name } => admin.players(&name.unwrap_or_default()),
        AdminAction::Ban(KeyArgument { key }) => admin.ban(&key),
        AdminAction::Unban(KeyArgument { key }) => admin.unban(&key),
        AdminAction::Forget(KeyArgument { key }) => admin.forget(&key),
        AdminAction::Boards { board: None } => admin.boards(),
        AdminAction::Boards { board: Some(board) } => admin.rows(&board),
        AdminAction::Remove { row } => admin.remove(row),
        AdminAction::Levels { words } => admin.levels(&words.unwrap_or_default()),
        AdminAction::Unpublish { level } => admin.unpublish(level),
        AdminAction::Publishing { setting } => admin.publishing(setting.map(|it| it == Switch::On)),
        AdminAction::Backup { folder } => admin.backup(&folder),
    };
    match writeln!(io::stdout(), "{}", said?) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
