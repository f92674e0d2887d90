//! A host's chores on a server's folder. Each is safe while the server runs, which notices it
//! within a second, and gives what to tell the host.

mod backup;
mod boards;
mod levels;
mod players;

use std::path::{Path, PathBuf};

use anyhow::ensure;
use unicode_width::UnicodeWidthStr;

use super::database::Database;
use crate::data::plain;
use crate::script::PlayerId;

pub struct Admin {
    dir: PathBuf,
    database: Database,
}

impl Admin {
    pub fn open(server_dir: &Path) -> anyhow::Result<Self> {
        ensure!(
            server_dir.try_exists()?,
            "there is no {}; give the --data-dir that the server has",
            server_dir.display()
        );
        Ok(Self { dir: server_dir.to_owned(), database: Database::open(server_dir)? })
    }
}

/// Enough of a key to name it.
fn short_key(key: &PlayerId) -> String {
    key.0.chars().take(12).collect()
}

/// Lines of plain text, in columns.
fn table<const N: usize>(heads: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows = rows.into_iter().map(|row| row.map(|cell| plain(&cell)));
    let rows: Vec<_> = [heads.map(str::to_owned)].into_iter().chain(rows).collect();
    let widths = rows.iter().fold([0; N], |mut widths, row| {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
        widths
    });
    let pad =
        |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width + 2 - cell.width());
    let lines = rows.iter().map(|row| row.iter().zip(widths).map(pad).collect::<String>());
    Vec::from_iter(lines.map(|line| line.trim_end().to_owned())).join("\n")
}
