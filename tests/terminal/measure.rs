//! Measurements of the real binary. They print figures and judge nothing: see docs/performance.md.

#![cfg(target_os = "linux")]

use std::fs;
use std::time::{Duration, Instant};

use crate::rig::{Session, Setup};

const SIZE: (u16, u16) = (120, 40);
const GAMES: [&str; 5] = ["slimes", "david", "defuse", "royale", "semoga"];
/// Levels in which the hero can run to and fro for a long time and live.
const PLATFORMERS: [&str; 2] = ["royale --level 1 -o cheat=on", "semoga --level 1"];

/// The median, the 95th percentile and the worst.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    format!(
        "median {:.1} ms, p95 {:.1} ms, worst {:.1} ms of {}",
        at(50),
        at(95),
        at(100),
        times.len()
    )
}

fn start_running(setup: Setup, game: &str) -> Session {
    let mut session =
        Setup { size: SIZE, ..setup }.start(&format!("play {game} --seed 0 --keys release"));
    session.until("a frame", |session| session.terminal.count("▀") > 0);
    session
}

/// Runs right and then left, jumping once a second.
fn run_about(session: &mut Session, seconds: u32) {
    for second in 0..seconds {
        let key = if second % 10 < 5 { 100 } else { 97 };
        session.send(&format!("\x1b[{key}u\x1b[32u"));
        session.run_for(300);
        session.send("\x1b[32;1:3u");
        session.run_for(700);
        if second % 5 == 4 && second + 1 < seconds {
            session.send(&format!("\x1b[{key};1:3u"));
        }
    }
}

#[test]
#[ignore = "a measurement"]
fn key_to_frame() {
    for (name, key) in [("a key", "\x1b[27u"), ("a bare Esc byte", "\x1b")] {
        let mut session = start_running(Setup::default(), PLATFORMERS[0]);
        let sample = |index: u64| {
            // Uneven gaps put the key at every phase of a tick.
            session.run_for(60 + index * 7 % 17);
            session.send(key);
            let time = session.expect("Paused");
            session.send("\r");
            session.expect_gone("Paused");
            time
        };
        println!("{name} to its frame: {}", spread((0..100).map(sample).collect()));
    }
}

#[test]
#[ignore = "a measurement"]
fn slow_link() {
    let round_trip = Duration::from_millis(100);
    let setup = Setup { round_trip, kilobits_per_second: 256.0, ..Setup::default() };
    for game in PLATFORMERS {
        let sample = |_| {
            let mut session = start_running(setup, &format!("{game} --record run.play"));
            run_about(&mut session, 10);
            session.send("\x1b");
            let time = session.expect("Paused");
            let (wall, frames) = (session.started.elapsed(), session.terminal.count("\x1b[6n"));
            let played = session
                .recording()
                .lines()
                .take_while(|line| *line != "key press esc")
                .filter_map(|line| line.strip_prefix("wait ")?.parse::<f64>().ok())
                .sum::<f64>();
            println!(
                "  {:.2} s of game time when Esc was pressed at {:.2} s; {:.0} frames a second",
                played / 60.0,
                (wall - time).as_secs_f64(),
                frames as f64 / wall.as_secs_f64(),
            );
            time
        };
        println!("{game}, Esc to the pause menu: {}", spread((0..5).map(sample).collect()));
    }
}

#[test]
#[ignore = "a measurement"]
fn long_fast_link() {
    let setup = Setup { round_trip: Duration::from_millis(300), ..Setup::default() };
    let mut session = start_running(setup, PLATFORMERS[0]);
    run_about(&mut session, 2);
    let (start, frames) = (Instant::now(), session.terminal.count("\x1b[6n"));
    run_about(&mut session, 10);
    let frames = session.terminal.count("\x1b[6n") - frames;
    println!(
        "300 ms round trip: {:.1} frames a second",
        frames as f64 / start.elapsed().as_secs_f64()
    );
}

#[test]
#[ignore = "a measurement"]
fn closed_terminal() {
    let setup = Setup { shell: Some(r#"trap '' HUP; "$@"; exit $?"#), ..Setup::default() };
    let sample = |_| {
        let mut session = start_running(setup, PLATFORMERS[1]);
        session.run_for(300);
        let start = Instant::now();
        session.hang_up();
        assert!(session.exit_status().success());
        start.elapsed()
    };
    println!("a closed terminal, to saved and gone: {}", spread((0..20).map(sample).collect()));
}

fn cpu_time(session: &Session) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", session.pid())).unwrap();
    let time = |thread: fs::DirEntry| {
        let statistics = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        statistics.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    threads.filter_map(|thread| time(thread.ok()?)).sum()
}

#[test]
#[ignore = "a measurement"]
fn paused() {
    let mut session = start_running(Setup::default(), PLATFORMERS[0]);
    session.send("\x1b");
    session.expect("Paused");
    session.run_for(500);
    let (bytes, time) = (session.terminal.log.len(), cpu_time(&session));
    session.run_for(10_000);
    let share = (cpu_time(&session) - time).as_secs_f64() / 10.0;
    println!(
        "paused: {} bytes, {:.3}% of a core",
        session.terminal.log.len() - bytes,
        share * 100.0
    );
}

fn peak_mebibytes(session: &Session) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", session.pid())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

#[test]
#[ignore = "a measurement"]
fn start_and_memory() {
    let games = GAMES.map(|game| format!("play {game} --level 1"));
    for arguments in [String::new()].iter().chain(&games) {
        let start = || {
            let mut session = Setup { size: SIZE, ..Setup::default() }.start(arguments);
            // The frame is one write, so one painted cell stands for all.
            session.until("a frame", |session| {
                let corner = session.terminal.screen().cell(SIZE.1 - 1, SIZE.0 - 1);
                corner.is_some_and(|cell| cell.bgcolor() != vt100::Color::Default)
            });
            session
        };
        let times = (0..20).map(|_| start().started.elapsed()).collect();
        let mut session = start();
        // In the launcher, this visits every game's preview.
        for _ in 0..5 {
            session.run_for(1000);
            session.send("\x1b[B");
        }
        let memory = peak_mebibytes(&session);
        println!("glyphcade {arguments}: first frame {}; peak {memory:.1} MiB", spread(times));
    }
}
