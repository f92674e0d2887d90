//! What stays put and is used: people, doors, signs, chests, crystals and checkpoints.

use glam::{IVec2, Vec2};

use super::progress::{FortuneChange, Progress};
use super::{Event, World, ambush, switches};
use crate::games::semoga::content::{MapThing, Thing};
use crate::sim::platform::{Walker, tile_floor};

/// How near the hero must be to use something.
const ARMS_REACH: Vec2 = Vec2::new(1.9, 2.0);
/// Tall, so that a checkpoint can't be jumped over.
const CHECKPOINT_REACH: Vec2 = Vec2::new(1.2, 5.0);

impl World {
    /// False for a person whose part in the story has not come, or is over.
    pub fn is_present(&self, fixture: &MapThing) -> bool {
        !matches!(fixture.thing, Thing::Person(person) if !self.progress.all_hold(&person.when))
    }

    /// Whether a chest is open, or a checkpoint the latest.
    pub fn is_spent(&self, fixture: &MapThing) -> bool {
        let journal = &self.progress.journal;
        match fixture.thing {
            Thing::Checkpoint => journal.checkpoint.tile == Some(fixture.tile),
            Thing::Lever(_) => {
                self.switch_at(fixture.tile).is_some_and(|it| self.land.switches.is_thrown(it))
            }
            Thing::Ambush(_) if self.land.skirmish.is_some() => true,
            _ => journal.taken.contains(&fixture.id),
        }
    }

    fn switch_at(&self, tile: IVec2) -> Option<usize> {
        self.region.layout.switches.iter().position(|switch| switch.tile == tile)
    }

    /// Those that are there now, in the map's order.
    pub fn fixtures(&self) -> impl Iterator<Item = &MapThing> {
        self.region.layout.placed.iter().filter(|it| it.thing.is_fixture() && self.is_present(it))
    }

    /// What Enter would use.
    pub fn at_hand(&self) -> Option<&MapThing> {
        let feet = self.hero_body().feet;
        let line = |fixture: &MapThing| tile_floor(fixture.tile) - feet;
        let near = self.fixtures().filter(|it| line(it).abs().cmple(ARMS_REACH).all());
        near.filter(|it| it.thing != Thing::Checkpoint && !self.is_spent(it))
            .min_by_key(|it| (line(it).length() * 100.0) as u32)
    }
}

pub fn light_checkpoints(world: &mut World) {
    let (hero, progress) = (world.hero_body().feet, &mut world.progress);
    for (body, placed) in world.ecs.query_mut::<(&Walker, &MapThing)>() {
        let is_passed =
            (body.feet - hero).abs().cmple(CHECKPOINT_REACH).all() && hero.y >= body.feet.y - 0.5;
        let is_new = progress.journal.checkpoint.tile != Some(placed.tile);
        if is_passed && is_new && placed.thing == Thing::Checkpoint && progress.hero.hp > 0 {
            rest_at(progress, placed.tile);
            world.events.push(Event::CheckpointLit(body.centre()));
        }
    }
}

pub fn interact(world: &mut World) {
    let wants = world.command.interact && world.progress.hero.hp > 0;
    let Some(MapThing { tile, thing, id }) = wants.then(|| world.at_hand().cloned()).flatten()
    else {
        return;
    };
    match (&thing, world.switch_at(tile)) {
        (Thing::Lever(_), Some(switch)) => return switches::throw(world, switch),
        (Thing::Ambush(_), Some(switch)) => return ambush::begin(world, switch),
        _ => {}
    }
    let progress = &mut world.progress;
    let event = match thing {
        Thing::Chest(item, count) => Event::Noticed(progress.receive(item, count)),
        Thing::Gold(gold) => {
            progress.hero.earn_gold(gold);
            Event::Noticed(FortuneChange::Gold(gold.into()))
        }
        Thing::Person(person) => Event::TalkBegan(person),
        Thing::Sign(text) => Event::Read { title: "Sign".to_owned(), text },
        Thing::Door(door) if progress.all_hold(&door.when) => return world.exit = Some(door.to),
        Thing::Door(door) => {
            let text = door.locked.unwrap_or_else(|| "The way is shut.".to_owned());
            Event::Read { title: door.label, text }
        }
        _ => {
            rest_at(progress, tile);
            Event::CrystalTouched
        }
    };
    if let Event::Noticed(_) = event {
        progress.journal.taken.insert(id);
        world.events.push(Event::ChestOpened(tile_floor(tile) + Vec2::Y));
    }
    world.events.push(event);
}

fn rest_at(progress: &mut Progress, tile: IVec2) {
    progress.journal.checkpoint.tile = Some(tile);
    progress.hero.heal_fully();
}
