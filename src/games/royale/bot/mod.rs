//! Bots. They read the snapshot that views read, and answer with the command that people give.

mod gunnery;
mod legs;
mod situation;

use serde::{Deserialize, Serialize};

use self::gunnery::Gunnery;
use self::legs::Legs;
use self::situation::Situation;
use super::content::{Arena, Skill};
use super::rules::{Aim, Command, Event, Fighter, Match, Snapshot};
use crate::sim::platform::Terrain;
use crate::sim::{Id, Random, Stream};

/// A box this near is in the way, or someone is hiding behind it.
const BOX_NUISANCE: f32 = 1.9;

/// A component of every fighter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brain {
    /// Its own stream, so that what one bot thinks never depends on who plays the others.
    random: Random,
    gunnery: Gunnery,
    legs: Legs,
}

/// Steps a match. Bots play all but `people`, so people may come and go at any time.
pub fn step(rules: &mut Match, people: &[(Id, Command)]) -> Vec<Event> {
    let (snapshot, mut commands) = (rules.snapshot().clone(), people.to_vec());
    let skill = &snapshot.options.difficulty.challenge().skill;
    for (&id, brain) in rules.world.query_mut::<(&Id, &mut Brain)>() {
        if people.iter().any(|person| person.0 == id) {
            // Its plans would be stale by the time that it has the fighter back.
            (brain.gunnery, brain.legs) = Default::default();
        } else if let Some(me) = snapshot.alive(id) {
            commands.push((id, brain.think(me, &snapshot, &rules.arena, skill)));
        }
    }
    rules.step(&commands)
}

impl Brain {
    pub fn new(seed: u64) -> Self {
        let random = Random::new(seed, Stream::Rules);
        Self { random, gunnery: Gunnery::default(), legs: Legs::default() }
    }

    /// Whether thinking could have left it so; for checking saves.
    pub fn is_sane(&self) -> bool {
        self.gunnery.is_sane()
    }

    pub fn think(
        &mut self,
        me: &Fighter,
        snapshot: &Snapshot,
        arena: &Arena,
        skill: &Skill,
    ) -> Command {
        let blocks = snapshot.blocks();
        let terrain = Terrain { map: &arena.tiles, blocks: &blocks };
        let now = Situation { me, snapshot, arena, terrain, skill };
        let target = self.gunnery.watch(now, &mut self.random);
        let motion = self.legs.carry(now, target, &mut self.random);
        let mut boxes = snapshot.boxes.iter().map(|built| built.pos() - me.pos());
        let (aim, fire) = match (target, boxes.find(|to| to.length() < BOX_NUISANCE)) {
            (Some(target), _) => self.gunnery.aim(now, target),
            (None, Some(to_box)) => (Aim::along(to_box), true),
            (None, None) => (motion.heading.map_or(me.aim, Aim::toward), false),
        };
        let shield = me.class.stats().has_shield && self.gunnery.wants_shield(now, target);
        Command { motion, aim, fire, toggle_shield: shield != me.shielding, build: false }
    }
}
