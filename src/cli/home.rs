//! `~` in paths. A shell leaves it alone in `--flag=~/x` and in a quoted variable.

use std::any::TypeId;
use std::path::{Path, PathBuf};

use clap::Command;
use clap::builder::{PathBufValueParser, TypedValueParser};

/// Has every path that `command` and its subcommands take go through [`expand`].
pub fn expanding_paths(command: Command) -> Command {
    let command = command.mut_args(|arg| {
        if arg.get_value_parser().type_id() != TypeId::of::<PathBuf>() {
            return arg;
        }
        arg.value_parser(PathBufValueParser::new().try_map(expand))
    });
    command.mut_subcommands(expanding_paths)
}

fn expand(path: PathBuf) -> Result<PathBuf, &'static str> {
    if let Ok(rest) = path.strip_prefix("~") {
        let home = std::env::home_dir().ok_or("there is no home folder for `~` to stand for")?;
        return Ok(home.join(rest));
    }
    let top = path.ancestors().skip(1).filter(|folder| *folder != Path::new("")).last();
    match top.filter(|top| top.to_string_lossy().starts_with('~') && !top.exists()) {
        Some(_) => Err("only `~/` is expanded; write another user's home in full"),
        None => Ok(path),
    }
}
