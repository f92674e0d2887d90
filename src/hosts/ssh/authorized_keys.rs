//! The keys that `--authorized-keys` lets in. The file is read at each login, so edits count at once.

use std::fs;
use std::path::{Path, PathBuf};

use russh::keys::PublicKey;

use crate::data::{Place, Problem};

#[derive(Clone, Debug)]
pub struct AuthorizedKeys(PathBuf);

impl AuthorizedKeys {
    /// Refuses a file with any line that would let nobody in.
    pub fn open(path: PathBuf) -> Result<Self, Problem> {
        read(&path)?.into_iter().try_for_each(|key| key.map(drop))?;
        Ok(Self(path))
    }

    /// The keys listed now. What has gone wrong since the start is logged, and admits nobody.
    pub fn current(&self) -> Vec<PublicKey> {
        let lines = read(&self.0).unwrap_or_else(|problem| vec![Err(problem)]);
        let warn = |problem: &Problem| tracing::warn!(%problem, "authorized keys");
        lines.into_iter().filter_map(|key| key.inspect_err(warn).ok()).collect()
    }
}

fn read(path: &Path) -> Result<Vec<Result<PublicKey, Problem>>, Problem> {
    let file = path.display().to_string();
    let text = fs::read_to_string(path).map_err(|error| Problem::in_file(&file, error))?;
    let lines = (1..).zip(text.lines().map(str::trim));
    let entries = lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
    let problem = |line, message| Problem::at(&file, Place { line, column: 1 }, message);
    Ok(entries.map(|(line, text)| parse(text).map_err(|message| problem(line, message))).collect())
}

fn parse(line: &str) -> Result<PublicKey, String> {
    if let Ok(key) = PublicKey::from_openssh(line) {
        return Ok(key);
    }
    let (options, key) = line.split_once(' ').unwrap_or_default();
    let key = PublicKey::from_openssh(key.trim_start())
        .map_err(|_| "expected an OpenSSH public key, with no options before it".to_owned())?;
    // To ignore an option such as `from=` would admit more than the host meant to.
    let is_moot =
        |option: &&str| option.starts_with("no-") || matches!(*option, "restrict" | "pty");
    match options.split(',').find(|option| !is_moot(option)) {
        Some(option) => Err(format!("the option `{option}` is not supported; remove it")),
        None => Ok(key),
    }
}
