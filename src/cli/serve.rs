//! `glyphcade serve`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use clap::ValueEnum;
use tracing::Level;

use super::args::Common;
use crate::hosts::ssh::{self, Admin, Limits, PublicName, Server, ServerOptions};

const EXAMPLES: &str = "\
Examples:
  glyphcade serve --listen 2222          this machine only: ssh -p 2222 localhost
  glyphcade serve --listen 0.0.0.0:2222  anyone who can reach it";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to listen: a port alone is for this machine, and 0.0.0.0:2222 lets others in
    #[arg(long, value_name = "[ADDR:]PORT", default_value = "127.0.0.1:2222", value_parser = address)]
    listen: SocketAddr,
    /// What players connect to, for the commands that they are shown [default: as --listen]
    #[arg(long, value_name = "HOST[:PORT]")]
    public_name: Option<PublicName>,
    /// Let in only the public keys in this file, and no guests
    #[arg(long, value_name = "FILE")]
    authorized_keys: Option<PathBuf>,
    /// The same as `glyphcade admin forget KEY`
    #[arg(long, value_name = "KEY")]
    forget: Option<String>,
    /// How log lines are written to stderr
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log_level: Level,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub fn run(args: Args, common: &Common) -> anyhow::Result<()> {
    let Args { listen, public_name, authorized_keys, forget, log_format, log_level, limits } = args;
    let dir = ssh::folder(&common.data_dir_or_default()?);
    if let Some(key) = forget {
        return Ok(writeln!(io::stdout(), "{}", Admin::open(&dir)?.forget(&key)?)?);
    }
    let options = ServerOptions {
        listen,
        public_name,
        dir: dir.clone(),
        authorized_keys,
        record: common.record.clone(),
        limits,
        setups: common.setups(),
    };
    start_logging(log_format, log_level);
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let server = Server::bind(options).await?;
        // A server has no need of its stdout.
        let _ = writeln!(io::stdout(), "{}  Saves:     {}", welcome(&server), dir.display());
        server.run(stop).await
    });
    runtime.shutdown_background();
    outcome
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let lower = text.to_ascii_lowercase();
    let port = lower.strip_prefix("localhost:").unwrap_or(&lower).parse();
    port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or(text.parse()).map_err(
        |_| "expected a port up to 65535, such as 2222, localhost:2222, 0.0.0.0:2222 or [::]:2222",
    )
}

fn welcome(server: &Server) -> String {
    let (address, ip, port) = (server.address, server.address.ip(), server.address.port());
    let (name, sound) = (&server.public_name, server.public_name.sound_command());
    let fingerprints =
        Vec::from_iter(server.fingerprints.iter().map(ToString::to_string)).join("\n  Or ECDSA:  ");
    let reach = match ip.is_loopback() {
        true => {
            format!("  Only this machine can connect; for others, add --listen 0.0.0.0:{port}\n")
        }
        false => String::new(),
    };
    format!(
        "Glyphcade is listening on {address}\n{reach}  \
         Play:      ssh {name}\n  \
         One game:  ssh -t {name} royale\n  \
         Sound:     {sound}\n  \
         Host key:  {fingerprints}\n"
    )
}

fn start_logging(format: LogFormat, level: Level) {
    let log = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_max_level(level)
        .with_target(false)
        .log_internal_errors(false);
    match format {
        LogFormat::Text => log.init(),
        LogFormat::Json => log.json().flatten_event(true).with_current_span(false).init(),
    }
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(cause = panic.payload_as_str(), place, "panic");
    }));
}

/// Listens from the call on, so that no signal can come too early.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut hang_up =
        signal(if ignores_hang_up() { SignalKind::terminate() } else { SignalKind::hangup() })?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = hang_up.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// As under `nohup`, whose user wants the server to outlive the terminal.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call reads a signal's disposition")]
fn ignores_hang_up() -> bool {
    // SAFETY: all zeroes is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut old) == 0
            && old.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
