//! One region as it is now: its entities, and what all systems share.

use std::sync::Arc;

use glam::Vec2;
use hecs::{Component, Entity, Query};

use super::components::{Active, Boss, Health, Move, Species, Stance};
use super::land::Land;
use super::progress::Progress;
use super::{Attempt, Command, Event};
use crate::games::semoga::content::{BossFloor, CONTENT, Difficulty, Mover, Region, RegionId};
use crate::sim::platform::Walker;
use crate::sim::{Id, Ids, Random};
use crate::time::Ticks;

/// No monster notices the hero from off a small screen.
pub const NOTICE: Vec2 = Vec2::new(9.5, 6.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duel {
    Waiting,
    Fighting,
    /// The boss is down, and its material on its way to the hero.
    Spoils,
    /// Also where there never was a boss.
    Won,
}

pub struct World {
    pub region: Arc<Region>,
    pub progress: Progress,
    pub land: Land,
    pub duel: Duel,
    pub clock: Ticks,
    pub difficulty: Difficulty,
    /// `None` in the story.
    pub attempt: Option<Attempt>,
    /// How tough foes are: the region's own, but in a challenge.
    pub(super) tier: u32,
    pub(super) ecs: hecs::World,
    pub(super) hero: Entity,
    pub(super) ids: Ids,
    pub(super) random: Random,
    /// Gives each region entered its own stream.
    pub(super) seeds: Random,
    /// What is left of the pause that gives a blow its weight.
    pub(super) hit_stop: Ticks,
    /// This tick's, with the presses made during that pause.
    pub(super) command: Command,
    /// Where the hero goes at the end of this tick.
    pub(super) exit: Option<RegionId>,
    pub(super) events: Vec<Event>,
}

impl World {
    /// One of the hero's components.
    pub fn hero<C: Component + Copy + Default>(&self) -> C {
        self.ecs.get::<&C>(self.hero).map(|part| *part).unwrap_or_default()
    }

    pub fn hero_body(&self) -> Walker {
        self.hero()
    }

    pub fn hero_mover(&self) -> Mover {
        Mover { body: self.hero(), facing: self.hero(), agility: self.hero() }
    }

    pub fn boss(&self) -> Option<(Boss, Health)> {
        self.ecs.query::<(&Boss, &Health)>().iter().next().map(|(boss, health)| (*boss, *health))
    }

    /// The boss or the elite that the hero is fighting.
    pub fn champion(&self) -> Option<(Species, Health, Stance)> {
        let (hero, mut met) = (self.hero_body().feet, None);
        type Parts<'a> = (&'a Species, &'a Health, &'a Walker, &'a Move, &'a Active);
        self.each::<Parts>(|(&species, &health, body, under_way, _)| {
            let is_near = (body.feet - hero).abs().cmplt(NOTICE).all();
            let is_met = match species {
                Species::Boss(_) => self.duel == Duel::Fighting,
                Species::Monster(id) => {
                    id.elite && (is_near || self.is_cornered() || health.hp < health.max)
                }
            };
            met = met.or(is_met.then_some((species, health, under_way.stance())));
        });
        met
    }

    pub fn is_near_a_foe(&self) -> bool {
        let (hero, mut foes) = (self.hero_body().feet, self.ecs.query::<(&Species, &Walker)>());
        self.duel == Duel::Fighting
            || foes.iter().any(|(_, body)| (body.feet - hero).abs().cmplt(NOTICE).all())
    }

    /// The arena, deck or room that he is shut in.
    pub fn fighting_ground(&self) -> Option<BossFloor> {
        self.closed_arena().or(self.land.skirmish.as_ref().map(|fight| fight.room))
    }

    /// The arena that holds a point, if any does.
    pub(super) fn arena_round(&self, point: Vec2) -> Option<BossFloor> {
        [self.fighting_ground(), self.region.arena].into_iter().flatten().find(|it| it.holds(point))
    }

    /// Shows `visit` every entity that has the components `Q`, oldest first.
    pub fn each<Q: Query>(&self, visit: impl FnMut(Q::Item<'_>)) {
        by_id(self.ecs.query::<(&Id, Q)>().iter()).for_each(visit);
    }

    /// As [`each`](Self::each), for those whose body `is_wanted`. A region has many that aren't.
    pub fn each_where<Q: Query>(
        &self,
        is_wanted: impl Fn(&Walker) -> bool,
        visit: impl FnMut(Q::Item<'_>),
    ) {
        let mut query = self.ecs.query::<(&Id, &Walker, Q)>();
        let wanted = query.iter().filter(|(_, body, _)| is_wanted(body));
        by_id(wanted.map(|(id, _, parts)| (id, parts))).for_each(visit);
    }

    /// The arena, while the gates are shut on it or it is a ship's deck.
    pub fn closed_arena(&self) -> Option<BossFloor> {
        let is_shut = matches!(self.duel, Duel::Fighting | Duel::Spoils);
        self.region.arena.filter(|_| is_shut || self.region.voyage.is_some())
    }

    pub(super) fn hazard_damage(&self) -> f32 {
        CONTENT.tuning.hazard_damage as f32 * CONTENT.tuning.tier(self.tier).menace
    }

    pub(super) fn remove(&mut self, entities: impl IntoIterator<Item = Entity>) {
        // One that is already gone is as good.
        entities.into_iter().for_each(|entity| _ = self.ecs.despawn(entity));
    }
}

/// A query for a system whose order matters: oldest first.
pub fn in_order<Q: Query>(ecs: &mut hecs::World) -> impl Iterator<Item = Q::Item<'_>> {
    by_id(ecs.query_mut::<(&Id, Q)>().into_iter())
}

fn by_id<'a, T>(found: impl Iterator<Item = (&'a Id, T)>) -> impl Iterator<Item = T> {
    let mut found: Vec<_> = found.collect();
    found.sort_unstable_by_key(|&(&id, _)| id);
    found.into_iter().map(|(_, parts)| parts)
}
