//! Bots. They read the snapshot that views read, and answer with the command that people give.

mod gunnery;
mod legs;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use self::gunnery::Gunnery;
use self::legs::Legs;
use super::rules::{Aim, Class, Command, Fighter, Snapshot, Weapon};
use crate::games::royale::content::level::Arena;
use crate::games::royale::content::tuning::Skill;
use crate::sim::platform::{Side, Terrain};
use crate::sim::{Random, Stream};

/// A box this near is in the way, or someone is hiding behind it.
const BOX_NUISANCE: f32 = 1.9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brain {
    /// Its own stream, so that what one bot thinks never depends on who plays the others.
    random: Random,
    gunnery: Gunnery,
    legs: Legs,
}

/// What a bot has before it in one tick.
#[derive(Clone, Copy)]
struct Situation<'a> {
    me: &'a Fighter,
    snapshot: &'a Snapshot,
    arena: &'a Arena,
    terrain: Terrain<'a>,
    skill: &'a Skill,
}

impl<'a> Situation<'a> {
    fn enemies(self) -> impl Iterator<Item = &'a Fighter> {
        self.snapshot.fighters.iter().filter(move |other| other.id != self.me.id)
    }

    fn offset(self, other: &Fighter) -> Vec2 {
        other.pos() - self.me.pos()
    }

    fn has_gun(self) -> bool {
        self.me.weapon() != Weapon::Knife
    }
}

impl Brain {
    pub fn new(seed: u64) -> Self {
        let random = Random::new(seed, Stream::Rules);
        Self { random, gunnery: Gunnery::default(), legs: Legs::default() }
    }

    /// Drops its plans, because someone else has had the fighter.
    pub fn forget(&mut self) {
        (self.gunnery, self.legs) = Default::default();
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
        let shield = me.class == Class::Tank && self.gunnery.wants_shield(now, target);
        Command { motion, aim, fire, toggle_shield: shield != me.shielding, build: false }
    }
}

fn random_side(random: &mut Random) -> Side {
    Side::of(random.spread(1.0))
}
