//! The keys that `--authorized-keys` lets in. The file is read at each login, so edits count at once.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::bail;
use russh::keys::PublicKey;
use russh::keys::ssh_key::authorized_keys::Entry;
use tracing::{error, warn};

use crate::data::{Place, Problem};

/// Options that say nothing of who may play, with or without `no-` before them.
const MOOT_OPTIONS: [&str; 11] = [
    "agent-forwarding",
    "environment",
    "permitlisten",
    "permitopen",
    "port-forwarding",
    "pty",
    "restrict",
    "touch-required",
    "tunnel",
    "user-rc",
    "x11-forwarding",
];

#[derive(Clone, Debug)]
pub struct AuthorizedKeys(PathBuf);

impl AuthorizedKeys {
    /// Refuses a file that has only faulty lines. An empty one may be waiting for its first key.
    pub fn open(path: PathBuf) -> anyhow::Result<Self> {
        let lines = read(&path)?;
        if let Some(Err(problem)) = lines.first().filter(|_| lines.iter().all(Result::is_err)) {
            bail!("{problem}\nno line has a key that can be used, so the file admits nobody");
        }
        let file = Self(path);
        if file.current().is_empty() {
            error!(file = %file.0.display(), "no keys are listed, so the server admits nobody");
        }
        Ok(file)
    }

    /// The keys listed now. As in sshd, a faulty line is logged and the rest count.
    pub fn current(&self) -> Vec<PublicKey> {
        let lines = read(&self.0).unwrap_or_else(|problem| vec![Err(problem)]);
        let warn = |problem: &Problem| warn!(%problem, "authorized keys");
        lines.into_iter().filter_map(|key| key.inspect_err(warn).ok()).collect()
    }
}

fn read(path: &Path) -> Result<Vec<Result<PublicKey, Problem>>, Problem> {
    let file = path.display().to_string();
    let bytes = fs::read(path).map_err(|error| Problem::in_file(&file, error))?;
    // A comment may be in any encoding.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let lines = (1..).zip(text.lines().map(str::trim));
    let entries = lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
    let problem = |line, message| Problem::at(&file, Place { line, column: 1 }, message);
    Ok(entries.map(|(line, text)| parse(text).map_err(|message| problem(line, message))).collect())
}

fn parse(line: &str) -> Result<PublicKey, String> {
    // `Entry` takes only single spaces, none in quotes, and options only if there is a comment.
    let unquoted: String = line.replace("\\\"", "").split('"').step_by(2).collect();
    let words: Vec<_> = unquoted.split_whitespace().chain(["comment"]).collect();
    let entry: Entry = words.join(" ").parse().map_err(|_| "expected an OpenSSH public key")?;
    let mut options = entry.config_opts().iter().filter_map(|option| option.split('=').next());
    let is_moot =
        |name: &str| MOOT_OPTIONS.contains(&name.to_lowercase().trim_start_matches("no-"));
    // To ignore an option such as `from` would admit more than the host meant to.
    match options.find(|name| !is_moot(name)) {
        Some(name) => Err(format!("the option `{name}` is not supported; remove it")),
        None => Ok(entry.public_key().clone()),
    }
}
