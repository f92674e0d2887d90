//! `glyphcade man` and `glyphcade completions`: the command's own description, for other programs.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use clap::Command;

/// Prints the main page, or writes one for each subcommand too into `folder`.
pub fn man(command: Command, folder: Option<&Path>) -> anyhow::Result<()> {
    let Some(folder) = folder else {
        return Ok(clap_mangen::Man::new(command).render(&mut io::stdout())?);
    };
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(command, folder))
        .with_context(|| format!("can't write in {}", folder.display()))
}

pub fn completions(mut command: Command, shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "glyphcade", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
