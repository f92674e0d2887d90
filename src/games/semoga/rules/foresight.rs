//! What the moves and shots now under way will do, for model players. No foe starts a new move in
//! it, so it holds only what someone who knows those moves could tell by looking.

use super::components::{Active, ContactDamage, Cover, Move, Species, Stance, Striker};
use super::{World, locomotion, moves, strikes};
use crate::sim::platform::{Aabb, Side, Walker};
use crate::time::Ticks;

#[derive(Clone, Copy)]
pub struct Foe {
    pub species: Species,
    pub body: Walker,
    pub facing: Side,
    pub stance: Stance,
    pub is_exposed: bool,
}

/// One tick of the future.
#[derive(Default)]
pub struct ForeseenTick {
    pub foes: Vec<Foe>,
    pub dangers: Vec<Aabb>,
    /// The dangers that a blow would send back.
    pub returnable: Vec<Aabb>,
}

pub struct Foresight {
    /// The world's clock when it was made.
    pub made: Ticks,
    moments: Vec<ForeseenTick>,
}

impl Foresight {
    /// Beyond its ends, the nearest that it has.
    pub fn at(&self, clock: Ticks) -> Option<&ForeseenTick> {
        self.moments.get((clock - self.made).0.saturating_sub(1) as usize).or(self.moments.last())
    }
}

impl World {
    /// As if the hero stayed where he is, and nothing touched him.
    pub fn foresee(&self, time: Ticks) -> Foresight {
        let mut world = self.forecast();
        Foresight { made: self.clock, moments: (0..time.0).map(|_| look_on(&mut world)).collect() }
    }
}

fn look_on(world: &mut World) -> ForeseenTick {
    moves::perform(world);
    locomotion::drive(world);
    strikes::fly(world);
    let mut moment = ForeseenTick::default();
    let foes = world
        .ecs
        .query_mut::<(&Walker, &Side, &Species, &Move, &Cover, &mut ContactDamage, &Active)>();
    for (&body, &facing, &species, under_way, cover, contact, _) in foes {
        moment.dangers.extend((std::mem::take(&mut contact.0) > 0.0).then(|| body.bounds()));
        let (stance, is_exposed) = (under_way.stance(), cover.is_exposed());
        moment.foes.extend((!cover.is_asleep).then_some(Foe {
            species,
            body,
            facing,
            stance,
            is_exposed,
        }));
    }
    for (_, body, strike, caster) in strikes::live(world) {
        match caster.team {
            Striker::Foes if strike.can_be_returned() => moment.returnable.push(body.bounds()),
            Striker::Foes => moment.dangers.push(body.bounds()),
            Striker::Hero(_) => {}
        }
    }
    strikes::expire(world);
    moment
}
