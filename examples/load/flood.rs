//! A flooding player for each key in each game, one after another, and what the others feel.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep, timeout};

use crate::player::{Figures, Role, Terminal};
use crate::report::{percentile, spread};

/// Players who only time keys, many a second, so that every flood is felt.
const PROBES: usize = 5;
/// From one flood to the next.
const GAP: Duration = Duration::from_millis(300);
/// How many gaps before its flood a player logs in, to get past the menus.
const LEAD: usize = 20;
/// How long a player stays after their flood. So about three flood at once.
const STAY: Duration = Duration::from_secs(1);
const TARGET: Duration = Duration::from_millis(100);
const REPEATS: usize = 4000;
/// More would only wait for the limit on input's rate.
const MOST_BYTES: usize = 48_000;

const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-=[];',./`\\? ";
const OTHER_INPUT: [(&str, &str); 21] = [
    ("enter", "\r"),
    ("tab", "\t"),
    ("backspace", "\x7f"),
    ("esc", "\x1b[27u"),
    ("up", "\x1b[A"),
    ("down", "\x1b[B"),
    ("right", "\x1b[C"),
    ("left", "\x1b[D"),
    ("f1", "\x1bOP"),
    ("f2", "\x1bOQ"),
    ("ctrl-l", "\x0c"),
    ("click", "\x1b[<0;15;12M\x1b[<0;15;12m"),
    ("move", "\x1b[<35;9;8M\x1b[<35;9;17M"),
    ("wheel", "\x1b[<65;15;12M"),
    ("paste", "\x1b[200~text\x1b[201~"),
    ("focus", "\x1b[O\x1b[I"),
    // These go round through menus: into a game or a level, and out again.
    ("enter esc", "\r\x1b[27u"),
    ("down enter", "\x1b[B\r"),
    ("esc down enter", "\x1b[27u\x1b[B\r"),
    ("enter esc up enter", "\r\x1b[27u\x1b[A\r"),
    ("enter esc up up enter", "\r\x1b[27u\x1b[A\x1b[A\r"),
];

#[derive(Clone)]
enum Flood {
    Input(String),
    Resize,
}

fn floods() -> Vec<(String, Flood)> {
    let repeated = |once: &str| Flood::Input(once.repeat(REPEATS.min(MOST_BYTES / once.len())));
    let characters = CHARACTERS.chars().map(|c| (format!("{c:?}"), repeated(&c.to_string())));
    let others = OTHER_INPUT.map(|(name, bytes)| (name.to_owned(), repeated(bytes)));
    characters.chain(others).chain([("resize".to_owned(), Flood::Resize)]).collect()
}

/// Prints the probes' times from key to frame, while players flood where each of `roles` plays.
pub async fn run(server: SocketAddr, roles: &[Role]) -> anyhow::Result<()> {
    let (figures, mut players) = (Arc::new(Figures::default()), JoinSet::new());
    let mut probes = JoinSet::new();
    for _ in 0..PROBES {
        probes.spawn(crate::player::play(server, Role::Probe, Default::default(), figures.clone()));
    }
    let (floods, mut clock, mut felt) = (floods(), interval(GAP), Vec::new());
    let mut plan = roles.iter().flat_map(|&role| floods.iter().map(move |flood| (role, flood)));
    clock.tick().await;
    for _ in 0..roles.len() * floods.len() + LEAD {
        if let Some((role, (_, flood))) = plan.next() {
            players.spawn(play(server, role, flood.clone()));
        }
        clock.tick().await;
        felt.push(figures.take().latencies);
    }
    players.join_all().await.into_iter().try_for_each(|ended| ended)?;
    probes.try_join_next().transpose()?.transpose()?;

    println!("key to frame for the others, during {} floods in each game", floods.len());
    for (role, felt) in roles.iter().zip(felt[LEAD..].chunks(floods.len())) {
        // A freeze delays only one key of each probe, which a percentile of them all would hide.
        let is_felt = |times: &[_]| times.is_empty() || percentile(times, 99) > TARGET;
        let slow = floods.iter().zip(felt).filter(|(_, times)| is_felt(times));
        let slow: Vec<_> = slow.map(|((name, _), _)| name.as_str()).collect();
        let name = role.to_possible_value().unwrap_or_default();
        println!(
            "  {:10}  {}; over {TARGET:?} during {slow:?}",
            name.get_name(),
            spread(&felt.concat())
        );
    }
    println!("  {:10}  {}", "all", spread(&felt[LEAD..].concat()));
    Ok(())
}

async fn play(server: SocketAddr, role: Role, flood: Flood) -> anyhow::Result<()> {
    let turn = sleep(GAP * LEAD as u32);
    let mut terminal = Terminal::open(server, "flooding", role.command()).await?;
    let opening = async {
        terminal.perform(role.opening()).await?;
        terminal.watch(Duration::from_secs(3600), None).await
    };
    tokio::select! {
        ended = opening => ended?,
        () = turn => {}
    }
    let flooding = async {
        match flood {
            Flood::Input(bytes) => terminal.channel.data_bytes(bytes).await?,
            Flood::Resize => {
                for (columns, rows) in [(80, 24), (320, 100)].repeat(REPEATS / 2) {
                    terminal.channel.window_change(columns, rows, 0, 0).await?;
                }
            }
        }
        terminal.watch(STAY, None).await
    };
    // Some keys quit, and the server may hang up on others.
    let _ = timeout(STAY, flooding).await;
    Ok(())
}
