//! Bots. They read the snapshot that views read, and answer with the command that people give.

mod footwork;
mod gunnery;
mod legs;
mod places;
mod situation;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use self::situation::Temperament;

use self::footwork::has_box_beside;
use self::gunnery::Gunnery;
use self::legs::Legs;
use self::situation::Situation;
use super::content::{Arena, TUNING};
use super::rules::{Aim, Command, Event, Fighter, Match, Snapshot};
use crate::sim::platform::{Side, Terrain};
use crate::sim::{Id, Random, Stream};
use crate::time::Ticks;

/// A box this near, on the side that it is going to, is in the way.
const BOX_NUISANCE: f32 = 1.9;
/// It builds against someone who is no nearer than the first, and no higher or lower than the second.
const BUILDING_ROOM: Vec2 = Vec2::new(3.5, 2.0);
/// It takes out a medkit once it has gone unhit for this long.
const LULL: Ticks = Ticks::seconds(1.0);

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
    for (&id, brain) in rules.world.query_mut::<(&Id, &mut Brain)>() {
        if people.iter().any(|person| person.0 == id) {
            // Its plans would be stale by the time that it has the fighter back.
            (brain.gunnery, brain.legs) = Default::default();
        } else if let Some(me) = snapshot.alive(id) {
            let mind = Temperament::of_bot(me, brain.gunnery.target(&snapshot), &snapshot);
            commands.push((id, brain.think(me, &snapshot, &rules.arena, &mind).0));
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

    /// Its command, and whom it is fighting.
    pub fn think(
        &mut self,
        me: &Fighter,
        snapshot: &Snapshot,
        arena: &Arena,
        mind: &Temperament,
    ) -> (Command, Option<Id>) {
        let blocks = snapshot.blocks();
        let terrain = Terrain { map: &arena.tiles, blocks: &blocks };
        let now = Situation { me, snapshot, arena, terrain, mind, storm: snapshot.storm_phase() };
        if me.parachute.is_some() {
            return (
                Command { motion: places::landing_motion(now), ..Command::aiming(me.aim) },
                None,
            );
        }
        let target = self.gunnery.watch(now, &mut self.random);
        let motion = self.legs.carry(now, target, &mut self.random);
        let is_in_the_way =
            |to: &Vec2| to.length() < BOX_NUISANCE && motion.heading == Some(Side::of(to.x));
        let obstacle = snapshot.boxes.iter().map(|it| it.pos() - me.pos()).find(is_in_the_way);
        let is_out_of_range = |target: &Fighter| now.offset(target).length() > me.range();
        let (aim, fire) = match (target, obstacle.filter(|_| target.is_none_or(is_out_of_range))) {
            (_, Some(to_box)) => (Aim::along(to_box), true),
            (Some(target), None) => self.gunnery.aim(now, target),
            (None, None) => (motion.heading.map_or(me.aim, Aim::toward), false),
        };
        let stands = !self.legs.is_travelling();
        let shields =
            me.class.stats().has_shield && stands && self.gunnery.wants_shield(now, target);
        let command = Command {
            motion,
            aim,
            fire,
            toggle_shield: shields != me.shielding,
            build: stands && target.is_some_and(|target| wants_cover(now, target)),
            heal: target.is_none() && !fire && wants_medkit(now),
        };
        (command, target.map(|target| target.id))
    }
}

/// A builder always does, and anyone does who is badly hurt.
fn wants_cover(now: Situation, target: &Fighter) -> bool {
    let (offset, character) = (now.offset(target), now.mind.character);
    now.me.boxes > 0
        && now.me.body.on_ground
        && now.has_gun()
        && (character.builds || now.me.health_share() < character.retreats_at)
        && offset.x.abs() > BUILDING_ROOM.x
        && offset.y.abs() < BUILDING_ROOM.y
        && !has_box_beside(now, Side::of(offset.x))
}

fn wants_medkit(now: Situation) -> bool {
    let me = now.me;
    me.can_heal()
        && me.full_health() - me.health >= TUNING.medkit.heals * 2 / 3
        && me.healing().is_none()
        && me.body.on_ground
        && !(me.shielding || me.recent.was_hit_within(LULL) || now.is_threatened())
}
