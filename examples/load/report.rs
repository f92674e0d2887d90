//! Prints what a run measured.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::Args;
use crate::player::Seen;
use crate::server::Usage;

/// `empty` is from before the players came, and `visits` are the server's own account of them.
pub fn print(args: &Args, empty: Usage, samples: &[Usage], mut seen: Seen, visits: &[Value]) {
    let (Some(first), Some(last)) = (samples.first(), samples.last()) else { return };
    let (players, seconds) = (f64::from(args.players), (last.at - first.at).as_secs_f64());
    let cores = (last.cpu - first.cpu).as_secs_f64() / seconds;
    let peak = samples.iter().map(|sample| sample.resident_mib).fold(0.0, f64::max);
    let each = (peak - empty.resident_mib) / f64::from(args.players + args.stalled);
    let course: Vec<_> =
        samples.iter().map(|sample| format!("{:.1}", sample.resident_mib)).collect();
    println!("{} active and {} stalled players for {seconds:.0} s", args.players, args.stalled);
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

    seen.latencies.sort();
    let count = seen.latencies.len();
    let percentile =
        |share: usize| seen.latencies.get((count * share).div_ceil(100).checked_sub(1)?);
    if let [Some(median), Some(p99), Some(most)] = [50, 99, 100].map(percentile) {
        println!("key to frame  p50 {median:.0?}, p99 {p99:.0?}, most {most:.0?}, of {count} keys");
    }

    let (active, stalled): (Vec<_>, Vec<_>) =
        visits.iter().partition(|visit| visit["spans"][1]["user"] == "active");
    let sum = |field: &str| active.iter().filter_map(|visit| visit[field].as_f64()).sum::<f64>();
    println!(
        "game time     {:.1} ticks a second (still screens skip some), {} stalls",
        sum("ticks") / sum("seconds"),
        sum("interruptions"),
    );
    let dropped = stalled.iter().filter(|visit| visit["reason"] == "stalled").count();
    println!("dropped       {dropped} stalled connections");
    let mut screens = BTreeMap::<_, u32>::new();
    for visit in active {
        let name = |field: &str| visit[field].as_str().unwrap_or("arcade");
        *screens.entry(format!("{}/{}", name("game"), name("screen"))).or_default() += 1;
    }
    println!("ended on      {screens:?}");
}
