//! The bomb's rules, one at a time.

use super::*;
use crate::games::defuse::rules::Score;
use crate::games::defuse::rules::code::tests::code;
use crate::sim::{Random, Stream};

const OFF: Adjustment = Adjustment { seconds: 0, percent: 0 };

fn armed(profile: Profile, reward: Adjustment) -> Bomb {
    Bomb::new(profile, false, reward, &mut Random::new(1, Stream::Rules))
}

/// A Beginner bomb whose code is 1234.
fn bomb(change: impl FnOnce(&mut Profile)) -> Bomb {
    let mut profile = Profile::preset("beginner").unwrap().clone();
    change(&mut profile);
    Bomb { code: code("1234"), ..armed(profile, OFF) }
}

fn type_in(bomb: &mut Bomb, text: &str) -> Vec<Event> {
    code(text).iter().flat_map(|&digit| bomb.act(LaptopAction::Type(digit))).collect()
}

fn guess(bomb: &mut Bomb, text: &str) -> Vec<Event> {
    type_in(bomb, text);
    bomb.act(LaptopAction::Submit)
}

fn wait(bomb: &mut Bomb, seconds: u32) -> Vec<Event> {
    (0..seconds * 60).filter_map(|_| bomb.tick()).collect()
}

fn seconds(bomb: &Bomb) -> f64 {
    bomb.clock().unwrap().seconds()
}

fn score_after(mut bomb: Bomb, wrong: u32, seconds: u32) -> u32 {
    let secret = bomb.code().to_string();
    let misses =
        (0..).map(|n| format!("{n:0width$}", width = secret.len())).filter(|it| *it != secret);
    misses.take(wrong as usize).for_each(|miss| drop(guess(&mut bomb, &miss)));
    wait(&mut bomb, seconds);
    assert_eq!(guess(&mut bomb, &secret), [Event::Ended(Outcome::Defused)]);
    Score::of(&bomb).total()
}

#[test]
fn a_short_guess_is_refused_and_costs_nothing() {
    let mut bomb = bomb(|_| {});
    type_in(&mut bomb, "123");
    let before = bomb.clone();
    assert_eq!(bomb.act(LaptopAction::Submit), [Event::TooShort(3)]);
    assert_eq!(bomb, before);
}

#[test]
fn the_entry_takes_only_as_many_digits_as_may_occur() {
    let mut bomb = bomb(|_| {});
    assert_eq!(type_in(&mut bomb, "6"), [Event::OutOfRange]);
    assert_eq!(type_in(&mut bomb, "00005").last(), Some(&Event::Full));
    bomb.act(LaptopAction::Erase);
    assert_eq!(bomb.entry().text(), "000");
}

#[test]
fn each_half_of_the_punishment_works_alone() {
    for (seconds_off, percent, left) in
        [(0, 0, 290.0), (7, 0, 283.0), (0, 50, 285.0), (7, 50, 278.0)]
    {
        let punishment = Adjustment { seconds: seconds_off, percent };
        let mut bomb = bomb(|profile| profile.punishment = punishment);
        let events = guess(&mut bomb, "0000");
        assert_eq!(events.contains(&Event::Punished(punishment)), !punishment.is_off());
        wait(&mut bomb, 10);
        assert_eq!(seconds(&bomb), left);
    }
}

#[test]
fn each_half_of_the_reward_works_alone() {
    for (added, percent, left) in [(0, 0, 290.0), (30, 0, 320.0), (0, 20, 292.0), (30, 20, 322.0)] {
        let mut bomb = armed(Profile::default(), Adjustment { seconds: added, percent });
        wait(&mut bomb, 10);
        assert_eq!(seconds(&bomb), left);
    }
}

#[test]
fn a_quick_defusal_earns_more_and_a_slow_one_something() {
    let reward_after = |seconds, reward| {
        let mut bomb = bomb(|profile| profile.reward = reward);
        wait(&mut bomb, seconds);
        bomb.reward()
    };
    let full = Adjustment { seconds: 40, percent: 12 };
    assert_eq!(reward_after(0, full), full);
    assert_eq!(reward_after(299, full), Adjustment { seconds: 11, percent: 4 });
    assert_eq!(reward_after(0, OFF), OFF);
}

#[test]
fn it_explodes_when_time_runs_out_and_then_takes_no_input() {
    let mut bomb = bomb(|profile| profile.seconds = 3);
    let ended = Event::Ended(Outcome::OutOfTime);
    assert_eq!(wait(&mut bomb, 5), [Event::Second, Event::Second, ended]);
    assert_eq!(guess(&mut bomb, "1234"), []);
}

#[test]
fn a_punishment_can_take_the_last_second() {
    let mut bomb = bomb(|profile| profile.seconds = 1);
    assert_eq!(guess(&mut bomb, "0000").last(), Some(&Event::Ended(Outcome::OutOfTime)));
}

#[test]
fn the_last_attempt_decides() {
    for (last, outcome) in [("1234", Outcome::Defused), ("4321", Outcome::OutOfAttempts)] {
        let mut bomb = bomb(|profile| profile.attempts = 2);
        guess(&mut bomb, "0000");
        assert_eq!(guess(&mut bomb, last).last(), Some(&Event::Ended(outcome)));
    }
}

#[test]
fn with_the_timer_off_only_attempts_count() {
    let mut bomb = bomb(|profile| profile.timer = false);
    assert_eq!(wait(&mut bomb, 400), []);
    assert_eq!(guess(&mut bomb, "1243"), [Event::Wrong]);
    assert_eq!(bomb.reward(), OFF);
}

#[test]
fn a_contradiction_names_its_guess_unless_warnings_are_off() {
    for (warnings, told) in [(true, Some(1)), (false, None)] {
        let mut bomb = bomb(|profile| profile.warnings = warnings);
        guess(&mut bomb, "1111");
        guess(&mut bomb, "5555");
        type_in(&mut bomb, "12");
        assert_eq!(bomb.objection(), None);
        type_in(&mut bomb, "5");
        assert_eq!(bomb.objection().and_then(|(_, it)| it.guess()), told);
    }
}

#[test]
fn ruling_out_is_a_note_that_can_be_undone() {
    let mut bomb = bomb(|_| {});
    let one = code("1")[0];
    bomb.act(LaptopAction::RuleOut(one));
    assert!(bomb.is_ruled_out(one));
    assert_eq!(bomb.act(LaptopAction::Type(one)), [Event::Typed(one)]);
    bomb.act(LaptopAction::RuleOut(one));
    assert!(!bomb.is_ruled_out(one));
}

#[test]
fn the_score_grows_with_codes_attempts_and_time_left() {
    let plain = score_after(bomb(|_| {}), 3, 60);
    assert!(score_after(bomb(|profile| profile.symbols = 7), 3, 60) > plain);
    assert!(score_after(bomb(|_| {}), 2, 60) > plain);
    assert!(score_after(bomb(|_| {}), 3, 50) > plain);
    assert!(score_after(Bomb { assisted: true, ..bomb(|_| {}) }, 3, 60) < plain);
}

#[test]
fn the_same_play_scores_less_on_a_lenient_profile() {
    let normal = |wrong, seconds| score_after(armed(Profile::default(), OFF), wrong, seconds);
    let lenient = Profile { attempts: 30, seconds: 3600, punishment: OFF, ..Profile::default() };
    for (wrong, seconds) in [(0, 0), (7, 100), (13, 200)] {
        assert!(score_after(armed(lenient.clone(), OFF), wrong, seconds) < normal(wrong, seconds));
    }
    let easy = Profile { digits: 2, symbols: 6, ..lenient };
    assert!(score_after(armed(easy, OFF), 0, 0) * 25 < normal(19, 150));
}
