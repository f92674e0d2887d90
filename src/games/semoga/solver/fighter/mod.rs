//! Fights where there is no way out: a duel, an ambush, a deck. The test player and the model
//! players share it, and differ only in their [`Aptitude`].
//!
//! It acts on a [`Foresight`] that is as old as its reaction is slow. `offence.rs` says where to
//! stand and when to strike, and `evasion.rs` overrules that if it would be hurt there.

mod aptitude;
mod evasion;
mod offence;

use std::collections::VecDeque;

pub use self::aptitude::Aptitude;
use self::aptitude::{Lapse, Learner};
use self::evasion::{Evasion, HORIZON};
use crate::games::semoga::rules::components::{Swing, WeaponAction};
use crate::games::semoga::rules::{Command, ForeseenTick, Foresight, World};
use crate::sim::platform::{Jump, Motion};
use crate::time::Ticks;

const LOOKS_EVERY: u32 = 8;
const THINKS_EVERY: u32 = 4;

/// What he believes is coming.
struct Belief {
    foresight: Foresight,
    lapse: Lapse,
}

impl Belief {
    fn at(&self, clock: Ticks, ahead: i32) -> Option<&ForeseenTick> {
        self.foresight.at(Ticks(clock.0.saturating_add_signed(ahead + self.lapse.early)))
    }
}

pub struct CombatPlanner {
    learner: Learner,
    /// Oldest first. He acts on the first; the rest have yet to sink in.
    beliefs: VecDeque<Belief>,
    evasion: Option<Evasion>,
    /// The world's clock stands still during a hit-stop, and one press is enough for that.
    last: Option<(Ticks, Motion)>,
}

impl CombatPlanner {
    pub fn new(aptitude: Aptitude, seed: u64) -> Self {
        Self {
            learner: Learner::new(aptitude, seed),
            beliefs: VecDeque::new(),
            evasion: None,
            last: None,
        }
    }

    /// Before another try. He keeps what he has learnt.
    pub fn get_up(&mut self) {
        self.learner.tries += 1;
        self.beliefs.clear();
        (self.evasion, self.last) = (None, None);
    }

    /// Call once a tick.
    pub fn command(&mut self, world: &World) -> Command {
        if let Some((_, motion)) = self.last.filter(|last| last.0 == world.clock) {
            let motion = Motion { jump: Jump::Keep, drop: false, ..motion };
            return Command { motion, ..Command::default() };
        }
        self.look(world);
        let command = self.decide(world).unwrap_or_default();
        self.last = Some((world.clock, command.motion));
        command
    }

    fn look(&mut self, world: &World) {
        // He looks only now and then, which is part of his delay.
        let delay = self.learner.aptitude.reaction - Ticks(LOOKS_EVERY / 2);
        // What he saw of an earlier fight is no use in this one.
        self.beliefs
            .retain(|it| (it.foresight.made..it.foresight.made + HORIZON).contains(&world.clock));
        if self.beliefs.is_empty() || world.clock.0.is_multiple_of(LOOKS_EVERY) {
            let foresight = world.foresee(delay + HORIZON + Ticks(LOOKS_EVERY * 2));
            self.beliefs.push_back(Belief { foresight, lapse: self.learner.lapse(world) });
        }
        while self.beliefs.get(1).is_some_and(|next| next.foresight.made + delay <= world.clock) {
            self.beliefs.pop_front();
        }
    }

    fn decide(&mut self, world: &World) -> Option<Command> {
        let (belief, hero) = (self.beliefs.front()?, &world.progress.hero);
        let tactic = offence::choose(world, belief)?;
        if world.clock.0.is_multiple_of(THINKS_EVERY) {
            self.evasion = evasion::choose(world, belief, &tactic.post, self.evasion);
        }
        let mover = world.hero_mover();
        let intent = match &mut self.evasion {
            Some(evasion) => evasion.next(&tactic.post, &mover),
            None => tactic.post.intent(&mover),
        };
        let is_free = world.hero::<Swing>().action == WeaponAction::Ready && !intent.dodge;
        let is_low = (hero.hp as f32) < hero.max_hp() as f32 * self.learner.aptitude.drinks_below;
        let has_time = self.evasion.is_none() && mover.body.on_ground && tactic.has_room;
        let drink = is_free && is_low && has_time && hero.potions() > 0;
        let strikes = is_free && !drink && tactic.strikes;
        Some(Command {
            attack: strikes,
            skill: strikes && tactic.uses_skill,
            drink,
            ..intent.into()
        })
    }
}
