//! Matches of bots alone.

use std::collections::BTreeMap;

use glam::Vec2;

use super::*;
use crate::games::royale::content::ARENAS;
use crate::time::Ticks;

/// A bot that stays within this many tiles of one spot is stuck.
const RUT: f32 = 1.5;

#[derive(Debug, Default)]
struct Tally {
    matches: u32,
    finished: u32,
    wins: [u32; 3],
    longest_rut: Ticks,
    played: Ticks,
}

fn play(seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let arena = ARENAS[seed as usize % ARENAS.len()].clone();
        let mut rules = start(arena, MatchOptions::default(), &[], seed);
        let mut ruts = BTreeMap::<Id, (Vec2, Ticks)>::new();
        while !rules.snapshot().is_over() {
            bot::step(&mut rules, &[]);
            tally.played.count_up();
            for bot in &rules.snapshot().fighters {
                let rut = ruts.entry(bot.id).or_default();
                let stays = rut.0.distance(bot.pos()) <= RUT;
                *rut = if stays { (rut.0, rut.1 + Ticks(1)) } else { (bot.pos(), Ticks::ZERO) };
                assert!(rut.1 < Ticks::seconds(10.0), "seed {seed}: {bot:?} is stuck");
                tally.longest_rut = tally.longest_rut.max(rut.1);
            }
        }
        tally.matches += 1;
        if let [winner] = rules.snapshot().fighters[..] {
            tally.finished += 1;
            tally.wins[winner.class as usize] += 1;
        }
    }
    tally
}

#[test]
fn bots_finish_their_matches_without_getting_stuck() {
    let tally = play(0..12);
    assert_eq!(tally.finished, tally.matches);
    assert!(tally.wins.iter().all(|&wins| wins > 0), "{tally:?}");
}

#[test]
#[ignore = "300 matches; see docs/games/royale.md"]
fn the_classes_are_balanced_over_300_matches() {
    let tally = play(0..300);
    println!("{} of {} ended before the timer", tally.finished, tally.matches);
    println!("mean length {:.0} s", tally.played.as_seconds() / tally.matches as f32);
    println!("longest stay on one spot {:.1} s", tally.longest_rut.as_seconds());
    let shares = tally.wins.map(|wins| wins as f32 * 100.0 / tally.matches as f32);
    Class::FAIR.iter().zip(shares).for_each(|(class, share)| println!("{class} won {share:.1}%"));
    assert!(tally.finished * 100 >= tally.matches * 95);
    assert!(shares.iter().all(|share| (25.0..=42.0).contains(share)));
}
