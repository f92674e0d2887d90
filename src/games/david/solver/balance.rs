//! `glyphcade balance david`: the model players' table, and its bounds.

use std::sync::Arc;

use super::players::{Aimer, EXPERT, NEWCOMER, Proficiency, loaded, wins_blindly};
use super::throw::THROWS;
use crate::games::david::content::campaign::{self, LAST_LEVEL, LEVEL_COUNT};
use crate::games::david::rules::Round;
use crate::games::sling::model::curve_faults;
use crate::games::sling::{Rated, Rules};
use crate::games::{Balance, median};
use crate::sim::{Random, Stream};

const NEWCOMERS: u32 = 41;
const EXPERTS: u32 = 5;
const MASHERS: u32 = 20;
const RANGE_VISITS: u32 = 5;
const MOST_TRIES: u32 = 20;
const MOST_WINS_OF_ONE_THROW: usize = 3;
/// Of the tries of a player who lets go at random, over the main road after its first three camps.
const MOST_PER_CENT_FOR_MASHING: f32 = 10.0;

pub fn balance(balance: &mut Balance) {
    let camps = (1..=LEVEL_COUNT).filter_map(|number| Some((number, campaign::level(number)?)));
    let camps: Vec<_> = camps.map(|(number, level)| (number, loaded(level.clone()))).collect();
    one_throw(balance, &camps);
    masher(balance, &camps);
    newcomer(balance, &camps);
    expert(balance, &camps);
    range(balance);
}

/// The camps whose rows are asked for, each with the start of its line.
fn rows<'a>(
    balance: &Balance,
    player: &str,
    camps: &'a [(u32, Round)],
) -> Vec<(u32, &'a Round, String)> {
    let named =
        camps.iter().map(|(number, start)| (*number, start, format!("{player} {number:02}")));
    let wanted = named.filter(|(.., name)| balance.includes(name));
    wanted
        .map(|(number, start, name)| {
            (number, start, format!("{name:13}{:23}", start.level().title))
        })
        .collect()
}

/// Every throw that a hand can make, repeated until the camp is won or lost.
fn one_throw(balance: &mut Balance, camps: &[(u32, Round)]) {
    let mut wins = vec![Vec::new(); THROWS.len()];
    let runs = balance.runs.take();
    for (number, start, name) in rows(balance, "repeat", camps) {
        let level = start.level();
        // Where nothing moves and every rock is alike, a throw that did nothing will do it again.
        let is_static = level.fixtures.iter().all(|it| it.path.is_empty())
            && level.enemies.iter().all(|it| it.patrol == 0.0)
            && level.rocks.array_windows().all(|[a, b]| a == b)
            && start.camp().giant.is_none();
        let results = balance.play(THROWS.len() as u32, |index| {
            wins_blindly(start, is_static, || THROWS[index as usize].0)
        });
        let winners = wins.iter_mut().zip(results).filter(|&(_, has_won)| has_won);
        let count = winners.map(|(camps, _)| camps.push(number)).count();
        balance.line(format!("{name}won by {count} of {} throws", THROWS.len()));
        balance.require(number != LAST_LEVEL || count == 0, "one throw, repeated, beats Goliath");
    }
    balance.runs = runs;
    let most = wins.iter().map(Vec::len).max().unwrap_or(0);
    if most > 0 {
        balance.line(format!("repeat: the most camps that one throw wins is {most}"));
    }
    for (camps, (_, swing)) in wins.iter().zip(&*THROWS) {
        let (power, aim) = (swing.power() * 100.0, swing.aim.to_degrees());
        let miss = format!("{power:.0}% at {aim:.0} degrees wins camps {camps:?}");
        balance.require(camps.len() <= MOST_WINS_OF_ONE_THROW, miss);
    }
}

/// Lets go at any moment of the forward arc, with any power.
fn masher(balance: &mut Balance, camps: &[(u32, Round)]) {
    let mut later = Vec::new();
    for (number, start, name) in rows(balance, "masher", camps) {
        let results = balance.play(MASHERS, |seed| {
            let mut random = Random::new(seed, Stream::Rules);
            wins_blindly(start, false, || random.pick(&THROWS).unwrap_or(&THROWS[0]).0)
        });
        balance.line(format!("{name}wins {:.0}% of tries", per_cent(&results)));
        later.extend(results.into_iter().filter(|_| (4..=LAST_LEVEL).contains(&number)));
    }
    if balance.includes("masher") {
        balance.line(format!("masher: wins {:.1}% of tries at camps 4 to 18", per_cent(&later)));
        balance.bound("the masher's share of wins", per_cent(&later), ..=MOST_PER_CENT_FOR_MASHING);
    }
}

fn per_cent(results: &[bool]) -> f32 {
    100.0 * results.iter().filter(|&&has_won| has_won).count() as f32 / results.len().max(1) as f32
}

/// The tries up to the first win, and its stars.
fn first_win(skill: Proficiency, start: &Round, seed: u64) -> (u32, usize) {
    let mut player = Aimer::new(skill, start, seed);
    let mut tries = (1..=MOST_TRIES).map(|tries| (tries, player.try_once()));
    tries
        .find(|(_, round)| round.is_cleared())
        .map_or((MOST_TRIES + 1, 0), |(tries, round)| (tries, round.stars()))
}

/// Prints a row, and gives its median tries and its share of wins with every star.
fn aim(
    balance: &mut Balance,
    name: &str,
    skill: Proficiency,
    start: &Round,
    runs: u32,
) -> (u32, f32) {
    let results = balance.play(runs, |seed| first_win(skill, start, seed));
    let tries = median(results.iter().map(|&(tries, _)| tries)).unwrap_or(0);
    let mean =
        results.iter().map(|&(tries, _)| tries).sum::<u32>() as f32 / results.len().max(1) as f32;
    let starred = per_cent(&results.iter().map(|&(_, stars)| stars == 3).collect::<Vec<_>>());
    balance
        .line(format!("{name}median {tries:2} tries, mean {mean:4.1}, three stars {starred:3.0}%"));
    (tries, starred)
}

fn newcomer(balance: &mut Balance, camps: &[(u32, Round)]) {
    let mut medians = Vec::new();
    for (number, start, name) in rows(balance, "newcomer", camps) {
        medians.push((number, aim(balance, &name, NEWCOMER, start, NEWCOMERS).0));
    }
    medians.retain(|&(number, _)| !campaign::is_side_camp(number));
    if medians.len() == LAST_LEVEL as usize {
        let tries = |level: u32| medians.iter().find(|it| it.0 == level).map(|it| it.1);
        for stop in campaign::stops() {
            for &next in &stop.to {
                let is_gentle =
                    tries(stop.level).zip(tries(next)).is_none_or(|(from, to)| to <= 2 * from);
                balance.require(
                    is_gentle,
                    format!("the road from {} to {next} is a cliff", stop.level),
                );
            }
        }
        curve_faults(&medians).into_iter().for_each(|fault| balance.require(false, fault));
    }
}

fn expert(balance: &mut Balance, camps: &[(u32, Round)]) {
    let mut starred = Vec::new();
    for (number, start, name) in rows(balance, "expert", camps) {
        let (tries, share) = aim(balance, &name, EXPERT, start, EXPERTS);
        balance.require(tries <= MOST_TRIES, format!("the expert can't win camp {number}"));
        starred.push(share >= 100.0);
    }
    if starred.len() == camps.len() {
        balance.require(starred.contains(&false), "the expert never misses a star");
    }
}

fn range(balance: &mut Balance) {
    let start = loaded(Arc::new(campaign::timed_range()));
    for (name, skill) in [("range newcomer", NEWCOMER), ("range expert", EXPERT)] {
        if balance.includes(name) {
            let scores = balance
                .play(RANGE_VISITS, |seed| Aimer::new(skill, &start, seed).try_once().score());
            balance.line(format!("{name:36}median score {}", median(scores).unwrap_or(0)));
        }
    }
}
