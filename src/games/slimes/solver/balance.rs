//! `glyphcade balance slimes`: the model players' table, and its bounds.

use std::ops::RangeInclusive;

use super::players::{EXPERT, ModelPlayer, NEWCOMER, Proficiency};
use super::trial::{Drag, PlannedTurn, Trial};
use crate::data::Date;
use crate::games::slimes::content::campaign::{BUILT_IN, Campaign};
use crate::games::slimes::content::{Ammo, Level};
use crate::games::slimes::controls::first_aim;
use crate::games::slimes::rules::{Phase, Round};
use crate::games::sling::model::curve_faults;
use crate::games::{Balance, median};
use crate::input::CellPos;
use crate::script::{self, HeaderStep, WhichDaily};
use crate::time::{TICKS_PER_SECOND, Ticks, minutes};

const RUNS: u32 = 41;
/// The newcomer gives up after this many tries, which count as one more.
const PATIENCE: u32 = 12;
/// The level whose lesson, that a shot can be several hits, follows from counting.
const SHIELDS: u32 = 6;
const EXPERT_RUNS: u64 = 5;
const EXPERT_PATIENCE: u32 = 20;
/// The aimless player tries each of these pauses between shots, splitting and not.
const PAUSES: [u32; 6] = [0, 20, 55, 90, 140, 200];
const FIRST_DAY: &str = "2027-01-04";
const DAYS: u32 = 28;
/// What a model is taken to spend on choosing each shot.
const AIMING: Ticks = Ticks::seconds(4.0);
const DAILY_SECONDS: RangeInclusive<f32> = 60.0..=300.0;

pub fn balance(balance: &mut Balance) {
    balance.line("level                    aimless  newcomer  mean  expert  without its mechanic");
    for campaign in Campaign::ALL {
        let mut medians = Vec::new();
        for number in campaign.levels() {
            let title = BUILT_IN.level(number).map_or("", |level| &level.title);
            let name = format!("{number:02} {title}");
            if !balance.includes(&name) {
                continue;
            }
            let header = [
                HeaderStep::Game("slimes".into()),
                HeaderStep::Level(script::LevelChoice::Number(number)),
            ];
            match super::open(&header) {
                Ok((_, start)) => medians.push((number, row(balance, number, &name, &start))),
                Err(reason) => balance.require(false, reason),
            }
        }
        if campaign != Campaign::Bonus && medians.len() == campaign.levels().count() {
            balance.misses.extend(curve_faults(&medians));
        }
    }
    for (name, skill) in [("daily, newcomer", NEWCOMER), ("daily, expert", EXPERT)] {
        if balance.includes(name) {
            daily_row(balance, name, skill);
        }
    }
}

/// How long one try at each of four weeks' dailies takes.
fn daily_row(balance: &mut Balance, name: &str, skill: Proficiency) {
    let Ok(first) = FIRST_DAY.parse::<Date>() else { return };
    let tries = balance.play(DAYS, |day| try_daily(first.plus(day as i64), skill, day));
    let tries = match tries.into_iter().collect::<Result<Vec<_>, _>>() {
        Ok(tries) => tries,
        Err(reason) => return balance.require(false, reason),
    };
    let seconds = || tries.iter().map(|(time, _)| time.0 / TICKS_PER_SECOND);
    let [least, middle, most] =
        [seconds().min(), median(seconds()), seconds().max()].map(Option::unwrap_or_default);
    let wins = tries.iter().filter(|(_, is_won)| *is_won).count();
    let [least_time, middle_time, most_time] = [least, middle, most].map(minutes);
    balance.line(format!(
        "{name:<24} {least_time} to {most_time}, median {middle_time}; wins {wins} of {}",
        tries.len()
    ));
    balance.bound(format!("the fewest seconds of {name}"), least as f32, DAILY_SECONDS);
    balance.bound(format!("the most seconds of {name}"), most as f32, DAILY_SECONDS);
}

/// The time that it takes, and whether it is won.
fn try_daily(date: Date, skill: Proficiency, seed: u64) -> Result<(Ticks, bool), String> {
    let header = [HeaderStep::Game("slimes".into()), HeaderStep::Daily(WhichDaily::On(date))];
    let (mut run, mut trial) = super::open(&header)?;
    let mut time = Round::INTRO;
    loop {
        for turn in ModelPlayer::new(skill, seed).try_once(trial.clone()).taken {
            time += AIMING + super::perform(&mut run, &mut trial, &turn);
        }
        if trial.round.level().then.is_none() {
            return Ok((time, trial.round.phase() == Phase::Won));
        }
        time += Round::INTERVAL + Round::INTRO;
        trial = super::first_shot(&mut run)?;
    }
}

/// Prints one level's results, and gives the newcomer's median tries.
fn row(balance: &mut Balance, number: u32, name: &str, start: &Trial) -> u32 {
    let tries = balance.play(RUNS, |seed| {
        let win = ModelPlayer::new(NEWCOMER, seed).play_until_won(start, PATIENCE);
        win.map_or(PATIENCE + 1, |(tries, _)| tries)
    });
    let mean = tries.iter().sum::<u32>() as f32 / tries.len().max(1) as f32;
    let newcomer = median(tries).unwrap_or(0);
    let expert = |seed| ModelPlayer::new(EXPERT, seed).play_until_won(start, EXPERT_PATIENCE);
    let wins = (0..EXPERT_RUNS).map(|seed| expert(seed).map_or(u32::MAX, |(tries, _)| tries));
    let expert = median(wins).filter(|&tries| tries <= EXPERT_PATIENCE);
    let aimless = aimless_wins(start);
    let control = without_its_mechanic(number, start.round.level()).map(|(what, level)| {
        let is_won = ModelPlayer::new(EXPERT, 0)
            .play_until_won(&start.in_level(level), EXPERT_PATIENCE)
            .is_some();
        balance.require(!is_won, format!("{name} can be won {what}"));
        format!("{} {what}", if is_won { "won" } else { "lost" })
    });
    balance.require(aimless == 0 || number == 1, format!("{name} is won without aiming"));
    balance.require(expert.is_some(), format!("the expert doesn't win {name}"));
    let expert = expert.map_or("-".into(), |tries| tries.to_string());
    let hits = start.round.hits_needed();
    let shields = (number == SHIELDS).then(|| {
        let shots = start.round.ammo().count() as u32;
        balance.require(hits > shots, format!("{name} can be won at one hit a shot"));
        format!("lost at one hit a shot: it takes {hits}")
    });
    let control = control.or(shields).unwrap_or_default();
    balance.line(
        format!("{name:24} {aimless:7} {newcomer:9} {mean:5.1} {expert:>7}  {control}").trim_end(),
    );
    newcomer
}

/// In how many of its ways a player wins who only presses Enter, and perhaps Space.
fn aimless_wins(start: &Trial) -> usize {
    let aim = Drag { pointer: CellPos::default(), pull: first_aim() };
    let can_split = start.round.ammo().any(|ammo| ammo == Ammo::Multi);
    let splits = if can_split { &[None, Some(12), Some(30)][..] } else { &[None] };
    let ways = PAUSES.into_iter().flat_map(|delay| {
        splits.iter().map(move |&split_after| PlannedTurn { delay, aim, split_after })
    });
    let wins = |turn: &PlannedTurn| {
        let mut trial = start.clone();
        while trial.round.is_playing() {
            trial.take(turn);
        }
        trial.round.phase() == Phase::Won
    };
    ways.filter(wins).count()
}

/// A level of the first campaign, with what it is there to teach taken away.
fn without_its_mechanic(number: u32, level: &Level) -> Option<(&'static str, Level)> {
    let mut level = level.clone();
    // Or the try would be given up untried.
    level.slimes.iter_mut().for_each(|slime| slime.needs = None);
    let what = match number {
        2..=4 => {
            level.special = None;
            "with plain shots"
        }
        5 => {
            level.barriers.iter_mut().for_each(|barrier| barrier.speed = 0.0);
            "with no gap to wait for"
        }
        7 => {
            level.ropes.iter_mut().for_each(|rope| rope.chain = true);
            "with no rope to cut"
        }
        8 => {
            level.power = Level::USUAL_POWER;
            "with the usual sling"
        }
        9 => {
            level.slimes.iter_mut().for_each(|slime| slime.explosive = false);
            "with no red slime"
        }
        _ => return None,
    };
    Some((what, level))
}
