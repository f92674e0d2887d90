//! What several of these tests need.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

pub use crate::common::{click, glyphcade};

pub const GAMES: [&str; 5] = ["slimes", "david", "defuse", "royale", "semoga"];

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Outcome {
    let mut command = glyphcade();
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A child that fails early may not read it all.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[track_caller]
pub fn succeed(args: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let outcome = run(args, stdin);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stdout
}

#[track_caller]
pub fn assert_fails(args: &[&str], stdin: impl AsRef<[u8]>, status: i32, message: &str) {
    let outcome = run(args, stdin);
    assert_eq!(outcome.status, Some(status), "{}", outcome.stderr);
    assert!(outcome.stderr.contains(message), "no `{message}` in: {}", outcome.stderr);
}

pub fn path(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// The project's files under `folder` that end in `extension`, in order.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in folder.as_ref().read_dir().unwrap() {
        let entry = entry.unwrap().path();
        if entry.is_dir() {
            found.extend(files(&entry, extension));
        } else if entry.extension().is_some_and(|own| own == extension) {
            found.push(entry);
        }
    }
    found.sort();
    found
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}
