//! Whom a bot fights, how well it aims, and when it holds its fire.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::situation::Situation;
use crate::games::royale::content::{TUNING, Weapon};
use crate::games::royale::rules::{Aim, Fighter, Snapshot};
use crate::sim::{Id, Random};
use crate::time::{DT, Ticks};

/// It turns to another enemy only if that one is this much nearer.
const LOYALTY: f32 = 0.6;
/// How much of the way to its wandering goal the aim's error moves in a tick.
const TREMOR: f32 = 0.15;
const SHIELD_CHANCE: f32 = 0.6;
/// It lowers a shield that has no more than this share of its strength left.
const SHIELD_RESERVE: f32 = 0.2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gunnery {
    target: Option<Id>,
    /// How long the target has been in sight.
    seen: Ticks,
    error: f32,
    error_goal: f32,
    /// Left of the present burst or rest.
    spell: Ticks,
    resting: bool,
    guarding: bool,
}

impl Gunnery {
    pub fn is_sane(&self) -> bool {
        self.error.abs() + self.error_goal.abs() < 10.0
    }

    pub fn target<'a>(&self, snapshot: &'a Snapshot) -> Option<&'a Fighter> {
        snapshot.alive(self.target?)
    }

    /// Looks around, and gives the enemy that it has had time to react to.
    pub fn watch<'a>(&mut self, now: Situation<'a>, random: &mut Random) -> Option<&'a Fighter> {
        let (attacker, reaction) = (now.me.recent.attacker, now.mind.skill.reaction);
        let in_sight = |other: &&Fighter| {
            (now.offset(other).abs().cmple(now.mind.sight).all() || attacker == Some(other.id))
                && now.is_in_sight(now.me.pos(), other.pos())
        };
        let distance = |other: &Fighter| {
            let is_own_business = [self.target, attacker].contains(&Some(other.id));
            now.offset(other).length() * if is_own_business { LOYALTY } else { 1.0 }
        };
        let nearest =
            now.enemies().filter(in_sight).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let Some(enemy) = nearest else {
            // Someone who ducks out of sight is still expected for a moment.
            self.seen = self.seen.min(reaction) - Ticks(1);
            return None;
        };
        if self.target.replace(enemy.id) != Some(enemy.id) {
            (self.seen, self.spell, self.resting) = (Ticks::ZERO, now.mind.skill.hesitation, true);
        }
        self.seen.count_up();
        let reaction = if now.is_easy_mark(enemy) {
            TUNING.easy_mark.reaction.min(reaction)
        } else {
            reaction
        };
        (self.seen > reaction).then(|| {
            self.waver(now, enemy, random);
            enemy
        })
    }

    fn waver(&mut self, now: Situation, enemy: &Fighter, random: &mut Random) {
        let skill = &now.mind.skill;
        self.spell.count_down();
        // It has been waiting for that shield to drop.
        if self.spell.is_zero() || (self.resting && enemy.is_open()) {
            self.resting = !self.resting;
            self.guarding = self.resting && random.chance(SHIELD_CHANCE);
            let usual = if self.resting { skill.rest } else { skill.burst };
            self.spell = Ticks(random.whole(usual.0 / 2..=usual.0 * 3 / 2));
        }
        if random.chance(0.08) {
            self.error_goal = random.spread(skill.aim_error * 1.5 / now.mind.character.steadiness);
        }
        self.error += (self.error_goal - self.error) * TREMOR;
    }

    /// Where to aim at `target`, and whether to fire.
    pub fn aim(&self, now: Situation, target: &Fighter) -> (Aim, bool) {
        let (offset, speed) = (now.offset(target), now.me.weapon().stats().speed);
        let flight = if now.has_gun() { offset.length() / speed } else { 0.0 };
        let lead = Vec2::X * target.body.velocity.x * flight * now.mind.skill.lead;
        // Both move before the shot leaves, and it must still start in view.
        let closing = (target.body.velocity.abs() + now.me.body.velocity.abs()) * DT;
        let in_view = (offset.abs() + closing).cmple(now.mind.reach).all();
        let is_easy = now.is_easy_mark(target);
        let error = self.error * if is_easy { TUNING.easy_mark.error } else { 1.0 };
        let fire = in_view && offset.length() <= now.me.range() && (is_easy || !self.resting);
        (Aim::along(Vec2::from_angle(error).rotate(offset + lead)), fire)
    }

    /// A Tank covers some of its rests, and a knife against a gun, once it is being hit.
    pub fn wants_shield(&self, now: Situation, target: Option<&Fighter>) -> bool {
        let reserve = SHIELD_RESERVE * if now.me.shielding { 1.0 } else { 3.0 };
        let is_under_fire = |target: &Fighter| {
            let is_worth_it = now.me.shielding || self.spell > Ticks(30);
            target.weapon() != Weapon::Knife
                && !target.recent.loud.is_zero()
                && now.offset(target).length() < target.range()
                && self.guarding
                && is_worth_it
        };
        now.me.shield_share() > reserve && target.is_some_and(is_under_fire)
    }
}
