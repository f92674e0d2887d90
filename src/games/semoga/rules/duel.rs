//! An arena's gates, and the prize that opens them.

use super::progress::FortuneChange;
use super::{Duel, Event, World};
use crate::games::semoga::content::BossId;

/// How far in the hero is when the gate shuts.
const THRESHOLD: f32 = 2.0;

pub fn turn_to(world: &mut World, duel: Duel) {
    world.duel = duel;
    let middle = world.region.arena.map_or(0.0, |arena| arena.middle());
    for tile in world.region.layout.tiles.find('G') {
        match duel {
            Duel::Waiting if (tile.x as f32) < middle => world.land.clear(tile),
            Duel::Won => world.land.clear(tile),
            _ => world.land.set(tile, 'G'),
        }
    }
}

pub fn shut_gates(world: &mut World) {
    let feet = world.hero_body().feet;
    let is_inside =
        world.region.arena.is_some_and(|at| at.holds(feet) && feet.x > at.left + THRESHOLD);
    if world.duel == Duel::Waiting && is_inside {
        turn_to(world, Duel::Fighting);
    }
}

/// All is won with the last blow, so that no way of leaving can lose any of it.
pub fn reward(world: &mut World, boss: BossId) {
    let (progress, reward) = (&mut world.progress, boss.xp * world.region.tier);
    progress.journal.flags.insert(boss.flag);
    progress.journal.scene_due = Some(boss.scene);
    progress.hero.gain(boss.material, 1);
    boss.teaches.and_then(|ability| progress.learn(ability));
    progress.hero.earn_gold(reward);
    progress.hero.heal_fully();
    world.events.extend(progress.earn_xp(reward).map(Event::Noticed));
}

/// The material is seen to reach his hand.
pub fn claim(world: &mut World, boss: BossId) {
    world
        .events
        .extend([Event::Noticed(FortuneChange::Gained(boss.material, 1)), Event::MaterialWon]);
    world.events.extend(boss.teaches.map(FortuneChange::Learnt).map(Event::Noticed));
    world.events.extend(world.progress.journal.scene_due.take().map(Event::SceneBegan));
    turn_to(world, Duel::Won);
}
