//! Prints what a run measured.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::Value;

use crate::player::Seen;
use crate::server::Usage;

/// A time after more people have come.
pub struct Stage {
    /// What each of them is.
    pub who: &'static str,
    pub count: u32,
    /// At its start and its end.
    pub usage: [Usage; 2],
    pub players: Seen,
    pub theirs: Seen,
}

/// `empty` is from before the players came, and `sessions` are the server's own account of them.
pub fn print(
    active: u32,
    stalled: u32,
    empty: Usage,
    samples: &[Usage],
    seen: Seen,
    sessions: &[Value],
) {
    let (Some(first), Some(last)) = (samples.first(), samples.last()) else { return };
    let (players, seconds) = (f64::from(active), (last.at - first.at).as_secs_f64());
    let cores = cores(first, last);
    let peak = samples.iter().map(|sample| sample.resident_mib).fold(0.0, f64::max);
    let each = (peak - empty.resident_mib) / f64::from(active + stalled);
    let course: Vec<_> =
        samples.iter().map(|sample| format!("{:.1}", sample.resident_mib)).collect();
    println!("{} active and {} stalled players for {seconds:.0} s", active, stalled);
    println!(
        "CPU           {:.2} thousandths of a core a player, {cores:.2} cores in all",
        cores / players * 1e3
    );
    println!(
        "memory        {each:.2} MiB a player, above {:.1} MiB when empty",
        empty.resident_mib
    );
    println!("resident MiB  {}", course.join(" "));
    let rate = |count: usize| count as f64 / players / seconds;
    println!(
        "output        {:.1} frames and {:.1} kB a second a player",
        rate(seen.frames),
        rate(seen.bytes) / 1e3
    );

    println!("key to frame  {}", spread(&seen.latencies));

    let (active, stalled): (Vec<_>, Vec<_>) =
        sessions.iter().partition(|session| session["spans"][1]["user"] == "active");
    let sum =
        |field: &str| active.iter().filter_map(|session| session[field].as_f64()).sum::<f64>();
    println!(
        "game time     {:.1} ticks a second (still screens skip some), {} stalls",
        sum("ticks") / sum("seconds"),
        sum("interruptions"),
    );
    let dropped = stalled.iter().filter(|session| session["reason"] == "stalled").count();
    println!("dropped       {dropped} stalled connections");
    let mut screens = BTreeMap::<_, u32>::new();
    for session in active {
        let name = |field: &str| session[field].as_str().unwrap_or("arcade");
        *screens.entry(format!("{}/{}", name("game"), name("screen"))).or_default() += 1;
    }
    println!("ended on      {screens:?}");
}

/// What each stage's newcomers added to the stage before. `alone` are the first players' samples.
pub fn print_stages(alone: &[Usage], stages: &[Stage]) {
    let (Some(first), Some(last)) = (alone.first(), alone.last()) else { return };
    let mut before = (cores(first, last), last.resident_mib);
    for Stage { who, count, usage: [first, last], players, theirs } in stages {
        let (now, each) = ((cores(first, last), last.resident_mib), f64::from(*count));
        let rate = |amount: usize| amount as f64 / each / (last.at - first.at).as_secs_f64();
        println!("\nwith {count} {who}s too");
        println!(
            "CPU           {:.2} thousandths of a core a {who}, {:.2} cores in all",
            (now.0 - before.0) / each * 1e3,
            now.0
        );
        println!("memory        {:.2} MiB a {who}", (now.1 - before.1) / each);
        println!(
            "output        {:.1} frames, {:.1} kB of them and {:.1} kB of sound a second a {who}",
            rate(theirs.frames),
            rate(theirs.bytes) / 1e3,
            rate(theirs.sound_bytes) / 1e3
        );
        println!("key to frame  {}", spread(&[&players.latencies[..], &theirs.latencies].concat()));
        before = now;
    }
}

fn cores(first: &Usage, last: &Usage) -> f64 {
    (last.cpu - first.cpu).div_duration_f64(last.at - first.at)
}

pub fn percentile(times: &[Duration], share: usize) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times.get((times.len() * share).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

pub fn spread(times: &[Duration]) -> String {
    let [median, p99, most] = [50, 99, 100].map(|share| percentile(times, share));
    format!("p50 {median:.0?}, p99 {p99:.0?}, most {most:.0?}, of {} keys", times.len())
}
