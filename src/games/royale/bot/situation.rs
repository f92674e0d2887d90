//! What a bot has before it in one tick.

use glam::Vec2;

use crate::games::royale::content::{Arena, Skill, Weapon};
use crate::games::royale::rules::{Fighter, Snapshot};
use crate::sim::platform::Terrain;

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub me: &'a Fighter,
    pub snapshot: &'a Snapshot,
    pub arena: &'a Arena,
    pub terrain: Terrain<'a>,
    pub skill: &'a Skill,
}

impl<'a> Situation<'a> {
    pub fn enemies(self) -> impl Iterator<Item = &'a Fighter> {
        self.snapshot.fighters.iter().filter(move |other| other.is_foe_of(self.me))
    }

    pub fn offset(self, other: &Fighter) -> Vec2 {
        other.pos() - self.me.pos()
    }

    pub fn has_gun(self) -> bool {
        self.me.weapon() != Weapon::Knife
    }
}
