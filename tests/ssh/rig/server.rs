//! The real binary as a server, with a data folder and a log of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

use super::{PATIENCE, eventually};

pub struct Server {
    pub address: SocketAddr,
    /// What it printed on starting.
    pub welcome: String,
    pub home: TempDir,
    flags: String,
    child: Child,
}

impl Server {
    pub fn start(flags: &str) -> Self {
        let home = TempDir::new().unwrap();
        let (child, address, welcome) = launch(&home, flags);
        Self { address, welcome, home, flags: flags.to_owned(), child }
    }

    /// Its environment claims a terminal that no player has.
    pub fn command(home: &TempDir, flags: &str) -> Command {
        let mut command = glyphcade();
        command
            .args(["serve", "--listen", "127.0.0.1:0", "--log-format", "json", "--data-dir"])
            .arg(home.path())
            .args(flags.split_whitespace())
            .envs([("NO_COLOR", "1"), ("TERM", "dumb")])
            .stdin(Stdio::null());
        command
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        eventually(PATIENCE, || self.child.try_wait().unwrap()).expect("the server never stopped")
    }

    /// After [`Server::stop`], on the same data.
    pub fn restart(&mut self) {
        (self.child, self.address, self.welcome) = launch(&self.home, &self.flags);
    }

    /// What `glyphcade admin` prints, or its error.
    pub fn admin(&self, words: &str) -> Result<String, String> {
        let mut command = glyphcade();
        command.arg("admin").args(words.split_whitespace()).arg("--data-dir").arg(self.home.path());
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.dir().join("arcade.db")).unwrap()
    }

    pub fn dir(&self) -> PathBuf {
        self.home.path().join("server")
    }

    pub fn player_dirs(&self) -> Vec<PathBuf> {
        fs::read_dir(self.dir().join("players")).unwrap().map(|dir| dir.unwrap().path()).collect()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    /// Waits for a log line whose `field` is `value`.
    pub fn logs(&self, field: &str, value: &str) -> Value {
        let find = || {
            let text = self.log();
            let mut lines = text.lines().filter_map(|line| serde_json::from_str(line).ok());
            lines.find(|line: &Value| line[field] == value)
        };
        eventually(PATIENCE, find)
            .unwrap_or_else(|| panic!("no {field}={value} in:\n{}", self.log()))
    }
}

/// `GLYPHCADE_BINARY` names another build, such as a release one to measure.
pub fn glyphcade() -> Command {
    let own = env!("CARGO_BIN_EXE_glyphcade").into();
    Command::new(std::env::var_os("GLYPHCADE_BINARY").unwrap_or(own))
}

fn launch(home: &TempDir, flags: &str) -> (Child, SocketAddr, String) {
    let log = File::create(home.path().join("log")).unwrap();
    let mut child =
        Server::command(home, flags).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let welcome: Vec<_> = lines.take_while(|line| !line.contains("Saves:")).collect();
    let address = welcome.first().and_then(|line| line.rsplit(' ').next()?.parse().ok());
    (child, address.expect("the server didn't start"), welcome.join("\n"))
}

impl Drop for Server {
    fn drop(&mut self) {
        // It may have been stopped already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
