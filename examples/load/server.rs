//! The server under load: a child process with a throwaway data folder.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use serde_json::Value;
use tempfile::TempDir;

/// `/proc` counts CPU time in hundredths of a second.
const CPU_TICK: Duration = Duration::from_millis(10);
const ROOMY: &str = "--log-format json --max-players 10000 --max-connections 10000 --idle-time 7200 \
 --max-new-keys-per-address 10000 --max-parked-per-address 100 --max-listeners 1000";

pub struct Server {
    pub address: SocketAddr,
    child: Child,
    home: TempDir,
}

#[derive(Clone, Copy)]
pub struct Usage {
    pub at: Instant,
    /// User and system time so far.
    pub cpu: Duration,
    pub resident_mib: f64,
}

impl Server {
    pub fn start(binary: &Path, listen: SocketAddr) -> anyhow::Result<Self> {
        let home = TempDir::new()?;
        let child = Command::new(binary)
            .args(["serve", "--listen", &listen.to_string(), "--data-dir"])
            .arg(home.path())
            .args(ROOMY.split(' '))
            .stdout(Stdio::piped())
            .stderr(File::create(home.path().join("log"))?)
            .spawn()
            .with_context(|| format!("can't run {}; build it first", binary.display()))?;
        let mut server = Self { address: listen, child, home };
        let mut welcome = String::new();
        BufReader::new(server.child.stdout.take().context("no stdout")?).read_line(&mut welcome)?;
        let address = welcome.split_whitespace().last().and_then(|word| super::loopback(word).ok());
        server.address = address.with_context(|| format!("the server said: {}", server.log()))?;
        Ok(server)
    }

    fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap_or_default()
    }

    pub fn usage(&self) -> anyhow::Result<Usage> {
        let read = |file| fs::read_to_string(format!("/proc/{}/{file}", self.child.id()));
        let (stat, status) = (read("stat")?, read("status")?);
        let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
        let ticks = fields.skip(11).take(2).map(str::parse::<u32>).sum::<Result<u32, _>>()?;
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmRSS:");
        let kib: f64 = words.nth(1).context("the server has died")?.parse()?;
        Ok(Usage { at: Instant::now(), cpu: CPU_TICK * ticks, resident_mib: kib / 1024.0 })
    }

    /// Gives the log's line for each session's end.
    pub fn stop(mut self) -> anyhow::Result<Vec<Value>> {
        Command::new("kill").arg(self.child.id().to_string()).status()?;
        ensure!(self.child.wait()?.success(), "the server didn't stop cleanly");
        let lines =
            self.log().lines().map(serde_json::from_str).collect::<Result<Vec<Value>, _>>()?;
        if let Some(error) = lines.iter().find(|line| line["level"] == "ERROR") {
            anyhow::bail!("the server logged {error}");
        }
        Ok(lines.into_iter().filter(|line| line["message"] == "left").collect())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // It has usually stopped already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
