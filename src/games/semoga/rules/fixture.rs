//! What stays put and is used: people, doors, signs, chests, crystals and checkpoints.

use glam::{IVec2, Vec2};

use super::{Command, Event, World};
use crate::games::semoga::content::{CONTENT, Placed, Thing};
use crate::games::semoga::rules::progress::Notice;
use crate::sim::platform::tile_floor;

/// How near the hero must be to use something.
pub const ARMS_REACH: Vec2 = Vec2::new(1.9, 2.0);
/// Tall, so that a checkpoint can't be jumped over.
const CHECKPOINT_REACH: Vec2 = Vec2::new(1.2, 5.0);

#[derive(Clone, Debug)]
pub struct Fixture {
    pub tile: IVec2,
    pub thing: Thing,
}

pub fn spawn(world: &mut World, Placed { tile, thing }: &Placed) {
    let fixture = Fixture { tile: *tile, thing: thing.clone() };
    world.spawn(tile_floor(*tile), Vec2::new(1.5, 2.0), fixture);
}

impl World {
    /// False for a person whose part in the story has not come, or is over.
    pub fn is_present(&self, fixture: &Fixture) -> bool {
        let Thing::Person(id) = &fixture.thing else { return true };
        CONTENT.story.people.get(id).is_some_and(|person| self.progress.all_hold(&person.when))
    }

    /// Whether a chest is open, or a checkpoint the latest.
    pub fn is_spent(&self, fixture: &Fixture) -> bool {
        let journal = &self.progress.journal;
        match fixture.thing {
            Thing::Checkpoint => journal.checkpoint.tile == Some(fixture.tile),
            _ => journal.has_found(&self.region.id, fixture.tile),
        }
    }

    /// What Enter would use.
    pub fn at_hand(&self) -> Option<Fixture> {
        let feet = self.hero().0.feet;
        let near = self.near::<Fixture>(ARMS_REACH).into_iter().map(|(.., fixture)| fixture);
        near.filter(|at| at.thing != Thing::Checkpoint && self.is_present(at) && !self.is_spent(at))
            .min_by_key(|fixture| (tile_floor(fixture.tile).distance(feet) * 100.0) as u32)
    }
}

pub fn step(world: &mut World, command: Command) {
    if world.progress.hero.hp == 0 {
        return;
    }
    for (_, _, body, fixture) in world.near::<Fixture>(CHECKPOINT_REACH) {
        let is_level = world.hero().0.feet.y >= body.feet.y - 0.5;
        if fixture.thing == Thing::Checkpoint && is_level && !world.is_spent(&fixture) {
            rest_at(world, fixture.tile);
            world.tell(Event::CheckpointLit(body.centre()));
        }
    }
    let Some(Fixture { tile, thing }) = command.interact.then(|| world.at_hand()).flatten() else {
        return;
    };
    let notice = match thing {
        Thing::Chest(item, count) => world.progress.receive(&item, count),
        Thing::Gold(gold) => {
            world.progress.hero.earn_gold(gold);
            Notice::Gold(gold.into())
        }
        other => {
            if other == Thing::Crystal {
                rest_at(world, tile);
            }
            return world.tell(Event::Used(other));
        }
    };
    world.progress.journal.mark_found(&world.region.id, tile);
    world.events.extend([Event::ChestOpened(tile_floor(tile) + Vec2::Y), Event::Noticed(notice)]);
}

fn rest_at(world: &mut World, tile: IVec2) {
    world.progress.journal.checkpoint.tile = Some(tile);
    world.progress.hero.heal_fully();
}
