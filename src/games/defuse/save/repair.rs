//! Makes a save fit today's game at the least cost. No operator is ever dropped, or killed.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Operator, Save};
use crate::data::plain_within;
use crate::games::defuse::content::{Adjustment, BombTwists, Profile};
use crate::games::defuse::rules::{Bomb, Outcome};
use crate::store::{Document, Repairs};

impl Document for Save {
    const NAME: &'static str = "defuse";
    const ALWAYS_WRITTEN: &[&str] =
        &["preferences", "profiles", "operators", "quick_bomb", "best_quick_score"];
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        for mut profile in std::mem::take(&mut self.profiles) {
            repair_profile("a custom profile", &mut profile, repairs);
            let name = self.free_profile_name(&profile.name);
            if name != profile.name {
                repairs.note(format!("a second profile {} is now {name}", profile.name));
            }
            self.profiles.push(Profile { name, ..profile });
        }
        let mut ids = BTreeSet::new();
        for operator in &mut self.operators {
            repair_operator(operator, repairs);
            while !ids.insert(operator.id.0) {
                operator.id.0 = operator.id.0.wrapping_add(1);
                repairs.note(format!("{} had another operator's id", operator.name));
            }
        }
        self.change_quick_bombs(|bombs| {
            bombs.retain_mut(|bomb| repair_bomb("the quick game's bomb", bomb, repairs));
        });
    }
}

fn repair_operator(operator: &mut Operator, repairs: &mut Repairs) {
    repair_name(&mut operator.name, Operator::NAME_COLUMNS, "Operator", repairs);
    let name = operator.name.clone();
    repair_profile(&format!("{name}'s profile"), &mut operator.profile, repairs);
    repair_adjustment(&format!("{name}'s reward"), &mut operator.reward, repairs);

    // Only the last mission can have been fatal, and a fatal one leaves no score and no reward.
    let earns_rewards = operator.profile.timer && !operator.profile.reward.is_off();
    let went_on = operator.bomb.is_some() || !operator.reward.is_off() || !earns_rewards;
    let missions = operator.log.len();
    for (number, entry) in (1..).zip(&mut operator.log) {
        if entry.outcome != Outcome::Defused && (number < missions || entry.score > 0 && went_on) {
            entry.outcome = Outcome::Defused;
            repairs.note(format!("{name}'s mission {number} now counts as defused"));
        }
    }

    if !operator.is_alive() && operator.bomb.take().is_some() {
        repairs.note(format!("{name} has fallen, so their bomb was set aside"));
    }
    operator.bomb.take_if(|bomb| !repair_bomb(&format!("{name}'s bomb"), bomb, repairs));
}

/// Whether a bomb from a replay's file needs no repair.
pub fn is_sound(bomb: &Bomb) -> bool {
    let mut repairs = Repairs::default();
    repair_bomb("", &mut bomb.clone(), &mut repairs) && repairs.is_empty()
}

/// False if it can't be played, so that a fresh one must take its place.
fn repair_bomb(what: &str, bomb: &mut Bomb, repairs: &mut Repairs) -> bool {
    bomb.change_profiles(|profile| repair_profile(what, profile, repairs));
    repair_adjustment(&format!("the reward on {what}"), &mut bomb.head_start, repairs);
    let before = bomb.clone();
    let is_playable = bomb.mend();
    if !is_playable {
        repairs.note(format!("{what} had no playable code and was set aside"));
    } else if *bomb != before {
        repairs.note(format!("{what} was made to fit its code and its rules"));
    }
    is_playable
}

fn repair_profile(what: &str, profile: &mut Profile, repairs: &mut Repairs) {
    repair_name(&mut profile.name, Profile::NAME_COLUMNS, Profile::CUSTOM, repairs);
    let usual = Profile::preset(&profile.name).cloned().unwrap_or_default();
    let mut repair = |field: &str, value: &mut u32, usual: u32, range: RangeInclusive<u32>| {
        // Zero was unreadable, and the least attempts or seconds would be the death of a career.
        let range = if *value == 0 { usual..=usual } else { range };
        repairs.clamp(format_args!("the {field} of {what}"), value, range);
    };
    repair("digits", &mut profile.digits, usual.digits, Profile::DIGITS);
    repair("symbols", &mut profile.symbols, usual.symbols, Profile::SYMBOLS);
    repair("attempts", &mut profile.attempts, usual.attempts, Profile::ATTEMPTS);
    repair("seconds", &mut profile.seconds, usual.seconds, Profile::SECONDS);
    if profile.twists.len() > BombTwists::MOST {
        profile.twists = profile.twists.iter().take(BombTwists::MOST).collect();
        repairs.note(format!("{what} had more twists than a bomb has room for"));
    }
    repair_adjustment(&format!("the reward of {what}"), &mut profile.reward, repairs);
    repair_adjustment(&format!("the punishment of {what}"), &mut profile.punishment, repairs);
}

fn repair_adjustment(what: &str, adjustment: &mut Adjustment, repairs: &mut Repairs) {
    repairs.clamp(what, &mut adjustment.seconds, 0..=Adjustment::MOST.seconds);
    repairs.clamp(what, &mut adjustment.percent, 0..=Adjustment::MOST.percent);
}

fn repair_name(name: &mut String, columns: usize, otherwise: &str, repairs: &mut Repairs) {
    let plain = plain_within(name, columns);
    let repaired = if plain.trim().is_empty() { otherwise.to_owned() } else { plain };
    if repaired != *name {
        repairs.note(format!("a name that couldn't be shown is now {repaired}"));
        *name = repaired;
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/save/repair.rs"]
mod tests;
