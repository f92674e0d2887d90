//! What comes of a foe whose health is gone.

use hecs::{Entity, Or};

use super::components::{Boss, Health, Locomotion, Loot, Pickup, Species, Strike};
use super::progress::FortuneChange;
use super::world::in_order;
use super::{Duel, Event, World, casting, duel, spawn};
use crate::games::semoga::content::TileKind;
use crate::sim::platform::{Side, Walker, tile_at};
use crate::time::Ticks;

const LOOT_CHANCE: f32 = 0.4;
const HEART_CHANCE: f32 = 0.25;
/// How long spoils are seen before they can be taken.
const SETTLE: Ticks = Ticks(22);
const MATERIAL_HOVER: Ticks = Ticks::seconds(2.6);

/// One that is thrown into deep water or off the map is as good as slain.
pub fn slay_monsters(world: &mut World) {
    type Parts<'a> = (Entity, &'a Walker, &'a Health, &'a Locomotion, &'a Species, &'a Loot);
    let mut slain = Vec::new();
    for (entity, body, health, locomotion, species, loot) in in_order::<Parts>(&mut world.ecs) {
        let is_under = world.land.kind(tile_at(body.centre())) == TileKind::Deep;
        if let Species::Monster(id) = *species
            && (health.hp == 0 || is_under && !locomotion.is_airborne() || body.feet.y < -2.0)
        {
            slain.push((entity, body.centre(), id, *loot));
        }
    }
    for (entity, at, monster, Loot { xp, item }) in slain {
        world.remove([entity]);
        if let Some(attack) = monster.parting {
            casting::cast_by_nature(world, attack, at, Side::Right);
        }
        // A challenge's hero stays as he was set.
        let xp = if world.attempt.is_some() { 0 } else { xp };
        world.events.push(Event::Slain { at, monster, xp });
        let level = world.progress.earn_xp(xp);
        let quest = world.progress.journal.count_kill(monster).map(FortuneChange::QuestMoved);
        world.events.extend(level.into_iter().chain(quest).map(Event::Noticed));
        for _ in 0..world.random.whole(2..=4) {
            spawn::spoils(world, Pickup::Coin(world.region.tier), at, SETTLE);
        }
        if world.random.chance(HEART_CHANCE) {
            spawn::spoils(world, Pickup::Heart, at, SETTLE);
        }
        if let Some(item) = item
            && (world.random.chance(LOOT_CHANCE) || world.progress.is_asked_for(item))
        {
            spawn::spoils(world, Pickup::Item(item), at, SETTLE);
        }
    }
}

/// Its servants and all shots go with it.
pub fn fell_boss(world: &mut World) {
    let mut bosses = world.ecs.query_mut::<(Entity, &Boss, &Health, &Walker, &Side)>().into_iter();
    let fallen = bosses.find(|(_, _, health, ..)| health.hp == 0);
    let Some((entity, &Boss { id, .. }, _, &body, &facing)) = fallen else { return };
    let mut gone = vec![entity];
    for (entity, body, kind) in world.ecs.query_mut::<(Entity, &Walker, Or<&Strike, &Health>)>() {
        if kind.left().is_some() || world.region.arena.is_some_and(|it| it.holds(body.feet)) {
            gone.push(entity);
        }
    }
    world.remove(gone);
    (world.duel, world.hit_stop, world.land.gale_left) = (Duel::Spoils, Ticks(24), Ticks::ZERO);
    if world.attempt.is_none() {
        duel::reward(world, id);
        spawn::spoils(world, Pickup::Material(id), body.centre(), MATERIAL_HOVER);
    }
    world.events.push(Event::BossFell(id, body, facing));
}
