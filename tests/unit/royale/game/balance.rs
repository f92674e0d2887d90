//! Matches of bots alone.

use std::collections::BTreeMap;

use glam::Vec2;

use super::*;
use crate::games::royale::content::ARENAS;

/// A bot that stays within this many tiles of one spot, and isn't fighting, is stuck.
const RUT: f32 = 1.5;

#[derive(Debug, Default)]
struct Totals {
    matches: u32,
    finished: u32,
    wins: [u32; 3],
}

fn play(seeds: std::ops::Range<u64>) -> Totals {
    let mut tally = Totals::default();
    for seed in seeds {
        let arena = ARENAS[seed as usize % ARENAS.len()].clone();
        let mut rules = start(arena, MatchOptions::default(), &[], seed);
        let mut ruts = BTreeMap::<Id, (Vec2, Ticks)>::new();
        while !rules.snapshot().is_over() {
            bot::step(&mut rules, &[]);
            for bot in &rules.snapshot().fighters {
                let rut = ruts.entry(bot.id).or_default();
                let stays = bot.recent.loud.is_zero() && rut.0.distance(bot.pos()) <= RUT;
                *rut = if stays { (rut.0, rut.1 + Ticks(1)) } else { (bot.pos(), Ticks::ZERO) };
                assert!(rut.1 < Ticks::seconds(15.0), "seed {seed}: {bot:?} is stuck");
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
