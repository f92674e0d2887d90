//! Whom a bot fights, how well it aims, and when it holds its fire.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::situation::Situation;
use crate::games::royale::content::{TUNING, Weapon};
use crate::games::royale::rules::{Aim, Fighter};
use crate::sim::{Id, Random};
use crate::time::{DT, Ticks};

/// How far a bot notices people. It fires only from nearer, inside `fair_reach`.
const SIGHT: Vec2 = Vec2::new(10.0, 5.5);
/// It turns to another enemy only if that one is this much nearer.
const LOYALTY: f32 = 0.6;
/// How much of the way to its wandering goal the aim's error moves in a tick.
const TREMOR: f32 = 0.15;
const SHIELD_CHANCE: f32 = 0.3;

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

    /// Looks around, and gives the enemy that it has had time to react to.
    pub fn watch<'a>(&mut self, now: Situation<'a>, random: &mut Random) -> Option<&'a Fighter> {
        let in_sight = |other: &&Fighter| {
            now.offset(other).abs().cmple(SIGHT).all()
                && now.terrain.is_in_sight(now.me.pos(), other.pos())
        };
        let distance = |other: &Fighter| {
            now.offset(other).length() * if Some(other.id) == self.target { LOYALTY } else { 1.0 }
        };
        let nearest =
            now.enemies().filter(in_sight).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let Some(enemy) = nearest else {
            // Someone who ducks out of sight is still expected for a moment.
            self.seen = self.seen.min(now.skill.reaction) - Ticks(1);
            return None;
        };
        if self.target.replace(enemy.id) != Some(enemy.id) {
            (self.seen, self.spell, self.resting) = (Ticks::ZERO, Ticks::ZERO, true);
        }
        self.seen.count_up();
        (self.seen > now.skill.reaction).then(|| {
            self.waver(now, random);
            enemy
        })
    }

    fn waver(&mut self, now: Situation, random: &mut Random) {
        self.spell.count_down();
        if self.spell.is_zero() {
            self.resting = !self.resting;
            self.guarding = self.resting && random.chance(SHIELD_CHANCE);
            let usual = if self.resting { now.skill.rest } else { now.skill.burst };
            self.spell = Ticks(random.whole(usual.0 / 2..=usual.0 * 3 / 2));
        }
        if random.chance(0.08) {
            self.error_goal = random.spread(now.skill.aim_error * 1.5);
        }
        self.error += (self.error_goal - self.error) * TREMOR;
    }

    /// Where to aim at `target`, and whether to fire.
    pub fn aim(&self, now: Situation, target: &Fighter) -> (Aim, bool) {
        let (offset, stats) = (now.offset(target), now.me.weapon().stats());
        let flight = if now.has_gun() { offset.length() / stats.speed } else { 0.0 };
        let lead = Vec2::X * target.body.velocity.x * flight * now.skill.lead;
        // Both move before the shot leaves, and it must still start in view.
        let closing = (target.body.velocity.abs() + now.me.body.velocity.abs()) * DT;
        let in_view = (offset.abs() + closing).cmple(TUNING.fair_reach).all();
        let fire = in_view && offset.length() <= stats.range && !self.resting;
        (Aim::along(Vec2::from_angle(self.error).rotate(offset + lead)), fire)
    }

    /// A Tank covers some of its rests, and its charges with a knife against a gun.
    pub fn wants_shield(&self, now: Situation, target: Option<&Fighter>) -> bool {
        target.is_some_and(|target| {
            let outgunned = !now.has_gun() && target.weapon() != Weapon::Knife;
            let far = now.offset(target).length() > 4.0;
            self.guarding || (outgunned && far && self.resting)
        })
    }
}
