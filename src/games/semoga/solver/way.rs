//! Follows the way to one tile, with the intents that keys can give.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use glam::IVec2;

use crate::games::semoga::content::{Ability, Intent, Maneuver, Mover};
use crate::games::semoga::rules::{Duel, World};
use crate::games::semoga::ways::{
    Atlas, Directions, Foothold, Guide, Hold, Hop, Hopping, Scout, Stage, Trick,
};
use crate::sim::platform::{Motion, Physique, Side, head_for, tile_floor};
use crate::time::Ticks;

/// After lining up for a hop for this long, he looks for another.
const PATIENCE: Ticks = Ticks(50);
/// A hop from just where he is may end this much farther from the goal than the planned one.
const SLACK: Ticks = Ticks(24);

thread_local! {
    /// Only a memo, of the region last walked in: it changes no outcome.
    static ATLAS: RefCell<Option<Atlas>> = const { RefCell::new(None) };
}

pub fn stage_of(world: &World) -> Stage {
    let (region, journal) = (&world.region, &world.progress.journal);
    let thrown = (0..region.layout.switches.len()).filter(|&it| world.land.switches.is_thrown(it));
    let is_fetched =
        |letter| journal.taken.iter().any(|id| (id.region, id.letter) == (region.id, letter));
    let tasks = [
        (world.duel == Duel::Won).then_some(Stage::BOSS),
        region.lesson.filter(|it| is_fetched(it.after)).map(|_| Stage::FETCHED),
        Some(Stage::knowing(world.progress.hero.abilities.iter())),
    ];
    thrown.map(Stage::switch).chain(tasks.into_iter().flatten()).collect()
}

fn with_atlas<T>(world: &World, ask: impl FnOnce(&mut Atlas, Stage, Foothold) -> T) -> T {
    let (region, stage) = (&world.region, stage_of(world));
    let (mover, map) = (world.hero_mover(), world.land.map());
    let fallen = || {
        Hop::fall(mover.body.tile().x).rehearse(mover, world.progress.hero.abilities, map, |_| ())
    };
    let here = Foothold::of(&mover, map).filter(|it| it.is_on(map)).or_else(|| Some(fallen()?.0));
    ATLAS.with_borrow_mut(|atlas| {
        atlas.take_if(|atlas| !Arc::ptr_eq(&atlas.region, region));
        let atlas =
            atlas.get_or_insert_with(|| Atlas::new(Arc::clone(region), !region.is_built_in));
        ask(atlas, stage, here.unwrap_or(Foothold::floor(region.layout.start)))
    })
}

pub fn next_step(world: &World, goal: IVec2) -> Directions {
    with_atlas(world, |atlas, stage, here| atlas.next_step(stage, here, goal))
}

/// How long it takes to get to `goal`; longest if a task must be done first.
pub fn distance(world: &World, goal: IVec2) -> Ticks {
    let time = with_atlas(world, |atlas, stage, here| {
        Some(atlas.guide(stage, &[here], goal).get(&here)?.0)
    });
    time.unwrap_or(Ticks(u32::MAX))
}

#[derive(Clone)]
pub struct Way {
    goal: IVec2,
    guide: Rc<Guide>,
    hopping: Option<Hopping>,
    /// The last foothold, and how long he has been at it.
    stay: Option<(Foothold, Ticks)>,
}

impl Way {
    /// As the land is now.
    pub fn to(world: &World, goal: IVec2) -> Self {
        let start = Foothold::floor(world.region.layout.start);
        let guide =
            with_atlas(world, |atlas, stage, here| atlas.guide(stage, &[here, start], goal));
        Self { goal, guide: Rc::new(guide), hopping: None, stay: None }
    }

    pub fn time_from(&self, tile: IVec2) -> Option<Ticks> {
        let holds = [Hold::Floor, Hold::LeftWall, Hold::RightWall, Hold::Updraft, Hold::Thermal];
        holds.into_iter().find_map(|hold| self.time_at(Foothold { tile, hold }))
    }

    fn time_at(&self, foothold: Foothold) -> Option<Ticks> {
        self.guide.get(&foothold).map(|step| step.0)
    }

    /// Whether he is between floors, where a change of plan would spoil the way.
    pub fn is_leaping(&self) -> bool {
        self.hopping.is_some()
            || self.stay.is_some_and(|(foothold, _)| foothold.hold != Hold::Floor)
    }

    /// He has been doing something else.
    pub fn forget(&mut self) {
        (self.hopping, self.stay) = (None, None);
    }

    /// Call once a tick.
    pub fn intent(&mut self, world: &World) -> Intent {
        let (mover, map) = (world.hero_mover(), world.land.map());
        if let Some(intent) = self.hopping.as_mut().and_then(|it| it.next(&mover, map)) {
            return intent;
        }
        self.hopping = None;
        let Some(foothold) = Foothold::of(&mover, map) else {
            self.stay = None;
            return self.begin(self.recovery(world, &mover), world);
        };
        let stayed = self.stay.filter(|it| it.0 == foothold).map_or(Ticks::ZERO, |it| it.1);
        self.stay = Some((foothold, stayed + Ticks(1)));
        let towards = |tile: IVec2| Motion::run(Side::of(tile_floor(tile).x - mover.body.feet.x));
        let (time, exit) = match self.guide.get(&foothold) {
            Some(&(time, Some(exit))) => (time, exit),
            Some(_) => return Intent::default(),
            None => match stayed
                .0
                .is_multiple_of(16)
                .then(|| self.best_hop(world, foothold, Ticks(u32::MAX)))
                .flatten()
            {
                Some(hop) => return self.begin(hop, world),
                None => return foothold.hold.wall().map_or(towards(self.goal), Motion::run).into(),
            },
        };
        let Some(hop) = exit.hop else {
            return match foothold.hold {
                Hold::Floor => towards(exit.to.tile),
                _ => stay_at(foothold, world),
            }
            .into();
        };
        let is_busy = matches!(
            mover.agility.maneuver,
            Maneuver::Roll(_) | Maneuver::Dash(_) | Maneuver::Crouch(_)
        );
        let enough = (time - exit.time + SLACK).min(time - Ticks(1));
        if !is_busy && self.outcome(hop, world).is_some_and(|time| time <= enough) {
            return self.begin(hop, world);
        }
        let is_thrown = foothold.hold.is_lift() || map.tile(foothold.tile - IVec2::Y).bounce > 0.0;
        let is_due = is_thrown || stayed.0 % PATIENCE.0 == PATIENCE.0 - 1;
        match is_due.then(|| self.best_hop(world, foothold, time)).flatten() {
            Some(hop) => self.begin(hop, world),
            // A cracked block is in the way, or he is short of the middle of his tile.
            None if stayed > PATIENCE + PATIENCE && foothold.hold == Hold::Floor => {
                self.begin(hop, world)
            }
            None => stay_at(foothold, world).into(),
        }
    }

    fn begin(&mut self, hop: Hop, world: &World) -> Intent {
        let (mover, map) = (world.hero_mover(), world.land.map());
        self.stay = None;
        self.hopping
            .insert(Hopping::new(hop, Foothold::of(&mover, map)))
            .next(&mover, map)
            .unwrap_or_default()
    }

    /// How far from the goal a hop from just where he is would leave him.
    fn outcome(&self, hop: Hop, world: &World) -> Option<Ticks> {
        let abilities = world.progress.hero.abilities;
        self.time_at(hop.rehearse(world.hero_mover(), abilities, world.land.map(), |_| ())?.0)
    }

    fn best_hop(&self, world: &World, from: Foothold, worst: Ticks) -> Option<Hop> {
        let (map, abilities, mover) =
            (world.land.map(), world.progress.hero.abilities, world.hero_mover());
        let scout = || Scout {
            map,
            abilities,
            from,
            mover,
            is_thorough: false,
            watch: |_| (),
            exits: Vec::new(),
        };
        let exits = tricks(world).flat_map(|trick| scout().explore(trick));
        let hops = exits.filter_map(|exit| Some((exit.hop?, self.time_at(exit.to)?, exit.time)));
        hops.filter(|it| it.1 < worst).min_by_key(|it| it.1 + it.2).map(|it| it.0)
    }

    /// From the air, with no plan: straight down if that is safe.
    fn recovery(&self, world: &World, mover: &Mover) -> Hop {
        let column = mover.body.tile().x;
        let hops = |trick| {
            [0, -2, 2, -5, 5, -12, 12].map(|across| Hop { trick, ..Hop::fall(column + across) })
        };
        let is_over_floor = (0..4).any(|down| {
            self.time_at(Foothold::floor(mover.body.tile() - IVec2::Y * down)).is_some()
        });
        if is_over_floor {
            return Hop::fall(column);
        }
        let outcomes =
            tricks(world).flat_map(hops).filter_map(|hop| Some((self.outcome(hop, world)?, hop)));
        outcomes.min_by_key(|it| it.0).map_or(Hop::fall(column), |it| it.1)
    }
}

fn tricks(world: &World) -> impl Iterator<Item = Trick> {
    let learnt = [(Ability::Dash, Trick::Dash), (Ability::Glide, Trick::Glide)];
    let learnt = learnt.into_iter().filter(|it| world.progress.hero.abilities.has(it.0));
    [Trick::Fall].into_iter().chain(learnt.map(|it| it.1))
}

/// Up a wall, or else to rest in the middle of the foothold's column.
fn stay_at(foothold: Foothold, world: &World) -> Motion {
    let (body, physique, middle) =
        (world.hero_body(), Physique::default(), tile_floor(foothold.tile).x);
    let braking = match foothold.hold {
        Hold::Floor => physique.acceleration * world.land.map().tile(foothold.tile - IVec2::Y).grip,
        _ => physique.air_acceleration,
    };
    // Near enough is not always enough: he creeps on to where the hop was planned from.
    let creeps = foothold.hold == Hold::Floor
        && body.velocity.x.abs() < 0.1
        && (middle - body.feet.x).abs() > 0.02;
    let heading =
        head_for(middle, &body, braking).or(creeps.then(|| Side::of(middle - body.feet.x)));
    Motion { heading: foothold.hold.wall().or(heading), ..Motion::default() }
}
