//! `glyphcade balance defuse`: the model players on every mission and twist, and their bounds.

use strum::VariantArray;

use super::players::DefuseModel;
use crate::games::defuse::content::{BombTwist, Mission, Profile};
use crate::games::defuse::rules::Bomb;
use crate::games::{Balance, median};
use crate::sim::{Random, Stream};

const RUNS: u32 = 30;
/// The endless missions have stopped growing by this one.
const LAST_MISSION: u32 = 36;
/// Lazy players must lose this mission and every later one of the story more often than not.
const LAZY_FAIL_FROM: u32 = 7;
const MOST_TRIES: u32 = 10;
/// A mission may be won so many percent more often than the one before it, since rates are noisy.
const SLACK: f32 = 10.0;

pub fn balance(balance: &mut Balance) {
    for preset in Profile::presets() {
        story(balance, preset);
    }
    balance.line("\nThe expert alone: bombs won, and the most guesses and seconds that one took");
    for preset in Profile::presets() {
        let mut bombs = vec![("quick".to_owned(), vec![preset.clone()])];
        for number in Mission::story_length() + 1..=LAST_MISSION {
            bombs.push((format!("endless {number}"), Mission::numbered(number).stages(preset)));
        }
        for (name, stages) in bombs {
            expert_alone(balance, &format!("{} {name}", preset.name.to_lowercase()), &stages, 5);
        }
    }
    for &twist in BombTwist::VARIANTS {
        let profile = Profile { twists: [twist].into_iter().collect(), ..Profile::default() };
        expert_alone(balance, &format!("twist {}", <&str>::from(twist)), &[profile.fitted()], RUNS);
    }
}

fn story(balance: &mut Balance, preset: &Profile) {
    let mut curve = Vec::new();
    for number in 1..=Mission::story_length() {
        let row = format!("{} mission {number:02}", preset.name.to_lowercase());
        if !balance.includes(&row) {
            continue;
        }
        if curve.is_empty() {
            let players: String =
                DefuseModel::VARIANTS.iter().map(|it| format!("{it:>9}")).collect();
            balance.line(format!("\n{:20}{players}  tries  bomb", "% won"));
        }
        let mission = Mission::numbered(number);
        let stages = mission.stages(preset);
        let (mut line, mut newcomer) = (format!("{row:20}"), (0.0, 0));
        for &model in DefuseModel::VARIANTS {
            let wins = balance.play(RUNS, |seed| play(model, &stages, &mission, seed).is_defused());
            let rate = percent(&wins);
            line += &format!("{rate:9.0}");
            let what = format!("{row}: the {model}'s rate");
            match model {
                DefuseModel::Expert => balance.bound(what, rate, 100.0..),
                DefuseModel::Newcomer => newcomer = (rate, median_tries(&wins)),
                _ if number >= LAZY_FAIL_FROM && preset.digits > 4 => {
                    balance.bound(what, rate, ..50.0)
                }
                _ => {}
            }
        }
        let bombs: Vec<_> = stages.iter().map(describe).collect();
        balance.line(format!("{line}{:7}  {}", newcomer.1, bombs.join(" / ")));
        curve.push((row, newcomer));
    }
    // Beginner is meant for a newcomer to finish, and Expert is not meant for one at all.
    if *preset == Profile::default() && curve.len() == Mission::story_length() as usize {
        check_curve(balance, &curve);
    }
}

fn check_curve(balance: &mut Balance, curve: &[(String, (f32, u32))]) {
    let [(first, (_, at_first)), .., (last, (_, at_last))] = curve else { return };
    balance.require(*at_first <= 2, format!("{first} takes the newcomer {at_first} tries"));
    let rises = (at_first + 1..=MOST_TRIES).contains(at_last);
    balance.require(rises, format!("{last} takes the newcomer {at_last} tries"));
    for ((_, (rate_before, before)), (row, (rate, tries))) in curve.iter().zip(&curve[1..]) {
        let is_smooth = (*before..=2 * before).contains(tries);
        balance.require(is_smooth, format!("{row} takes {tries} tries, after {before}"));
        balance.bound(format!("{row}: the newcomer's rate"), *rate, ..=rate_before + SLACK);
    }
}

fn expert_alone(balance: &mut Balance, row: &str, stages: &[Profile], runs: u32) {
    if !balance.includes(row) {
        return;
    }
    let bombs =
        balance.play(runs, |seed| play(DefuseModel::Expert, stages, &Mission::default(), seed));
    let won = bombs.iter().filter(|bomb| bomb.is_defused()).count();
    let most = |of: fn(&Bomb) -> u32| bombs.iter().map(of).max().unwrap_or(0);
    let (guesses, seconds, all) =
        (most(Bomb::total_guesses), most(Bomb::seconds_taken), bombs.len());
    let rules: Vec<_> = stages.iter().map(describe).collect();
    balance.line(format!("{row:20}{won:5}/{all}{guesses:4}{seconds:5}  {}", rules.join(" / ")));
    balance.require(won == all, format!("{row}: the expert won {won} of {all}"));
}

/// With no reward. Only the newcomer uses the tool, which is each of the mission's in turn.
fn play(model: DefuseModel, stages: &[Profile], mission: &Mission, seed: u64) -> Bomb {
    let mut random = Random::new(seed, Stream::Rules);
    let mut bomb = Bomb::in_stages(stages.to_vec(), false, Default::default(), &mut random);
    bomb.tool = mission.tools.iter().copied().cycle().nth(seed as usize);
    model.play(bomb, &mut random)
}

fn percent(wins: &[bool]) -> f32 {
    100.0 * wins.iter().filter(|&&won| won).count() as f32 / wins.len().max(1) as f32
}

/// Every bomb is a fresh one, so the runs are read as one long series of tries.
fn median_tries(wins: &[bool]) -> u32 {
    median(wins.split_inclusive(|&won| won).map(|tries| tries.len() as u32)).unwrap_or(0)
}

fn describe(profile: &Profile) -> String {
    let twists: String = profile.twists.iter().map(|it| format!(" {}", <&str>::from(it))).collect();
    format!("{}{twists}", profile.summary())
}
