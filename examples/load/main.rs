//! The load generator: starts a server on loopback, and plays on it over real SSH connections.
//!
//! It reads the server's CPU time and memory from `/proc`, so it needs Linux. See
//! `docs/performance.md`.

mod flood;
mod player;
mod report;
mod server;
#[path = "../../tests/ssh/rig/wire.rs"]
mod wire;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::{Parser, value_parser};
use tokio::task::JoinSet;
use tokio::time::sleep;

use player::{Figures, Habits, Role};
use report::Stage;
use server::Server;

/// Players arrive over this time, so that they are out of step with each other.
const ARRIVALS: Duration = Duration::from_secs(5);
/// From the last arrival until all are past the menus.
const SETTLING: Duration = Duration::from_secs(10);
const MEMORY_SAMPLES: u32 = 10;

/// Starts `glyphcade serve` on loopback, plays on it, and reports what that cost.
#[derive(Parser)]
struct Args {
    /// Active players, shared among the games
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=5000))]
    players: u32,
    /// More players, who stop reading
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(0..=1000))]
    stalled: u32,
    /// People who come to watch, each another player, after the players alone have been measured
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(0..=1000))]
    watchers: u32,
    /// More players, with sound, who come after the watchers have been measured
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(0..=1000))]
    listeners: u32,
    /// Flood each of --games with every key in turn, about 20 s a game, in place of --seconds
    #[arg(long)]
    flood: bool,
    /// How long to measure each stage for
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// What they play; `together` is a shared room, `still` a still menu, and `launcher` its preview
    #[arg(long, value_delimiter = ',', default_value = "slimes,david,defuse,royale,semoga")]
    games: Vec<Role>,
    /// The server's address, which must be on loopback
    #[arg(long, default_value = "127.0.0.1:0", value_parser = loopback)]
    listen: SocketAddr,
    /// The server's binary
    #[arg(long, default_value = "target/release/glyphcade")]
    server: PathBuf,
}

fn loopback(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.parse().ok().filter(|address: &SocketAddr| address.ip().is_loopback());
    address.ok_or("expected a loopback address, such as 127.0.0.1:0")
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let server = Server::start(&args.server, args.listen)?;
    let (empty, figures) = (server.usage()?, Arc::new(Figures::default()));
    let mut crowd = JoinSet::new();
    for index in 0..args.stalled {
        crowd.spawn(player::stall(server.address, index.is_multiple_of(2)));
    }
    let habits = Habits { listens: false, lets_others_watch: args.watchers > 0 };
    for (_, &role) in (0..args.players).zip(args.games.iter().cycle()) {
        crowd.spawn(player::play(server.address, role, habits, figures.clone()));
        sleep(ARRIVALS / args.players).await;
    }
    sleep(SETTLING).await;

    figures.take();
    let mut samples = vec![server.usage()?];
    if args.flood {
        flood::run(server.address, &args.games).await?;
        samples.push(server.usage()?);
    } else {
        for _ in 0..MEMORY_SAMPLES {
            sleep(Duration::from_secs(args.seconds) / MEMORY_SAMPLES).await;
            samples.push(server.usage()?);
        }
    }
    let seen = figures.take();
    let (mut stages, theirs) = (Vec::new(), Arc::new(Figures::default()));
    if args.watchers > 0 {
        for game in 0..args.watchers {
            crowd.spawn(player::spectate(server.address, game, theirs.clone()));
            sleep(ARRIVALS / args.watchers).await;
        }
        stages.push(measure("watcher", args.watchers, &server, [&figures, &theirs], &args).await?);
    }
    if args.listeners > 0 {
        let (habits, theirs) = (Habits { listens: true, ..Habits::default() }, Arc::default());
        for (_, &role) in (0..args.listeners).zip(args.games.iter().cycle()) {
            crowd.spawn(player::play(server.address, role, habits, Arc::clone(&theirs)));
            sleep(ARRIVALS / args.listeners).await;
        }
        stages
            .push(measure("listener", args.listeners, &server, [&figures, &theirs], &args).await?);
    }
    let ended = crowd.try_join_next();
    // A panic in the server's log says more than a player's lost connection.
    let sessions = tokio::task::spawn_blocking(|| server.stop()).await??;
    if let Some(ended) = ended {
        ended??;
        anyhow::bail!("a player's connection ended early");
    }
    report::print(args.players, args.stalled, empty, &samples, seen, &sessions);
    report::print_stages(&samples, &stages);
    Ok(())
}

/// `figures` are those of the first players, and of the newcomers.
async fn measure(
    who: &'static str,
    count: u32,
    server: &Server,
    figures: [&Figures; 2],
    args: &Args,
) -> anyhow::Result<Stage> {
    sleep(SETTLING).await;
    figures.iter().for_each(|figures| drop(figures.take()));
    let first = server.usage()?;
    sleep(Duration::from_secs(args.seconds)).await;
    let [players, theirs] = figures.map(Figures::take);
    Ok(Stage { who, count, usage: [first, server.usage()?], players, theirs })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_loopback_is_taken() {
        let taken = ["127.0.0.1:0", "[::1]:2222", "0.0.0.0:0", "192.0.2.1:22", "localhost:22"]
            .map(|address| super::loopback(address).is_ok());
        assert_eq!(taken, [true, true, false, false, false]);
    }
}
