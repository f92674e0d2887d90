//! The course of a duel: the gates, the order of a boss's moves, its rage and its fall.

use glam::Vec2;

use super::moves::Drive;
use super::{Breed, Event, Foe, Loot, Strike, World, pickup};
use crate::games::semoga::content::{BossKind, Pose, Step};
use crate::sim::platform::{Side, Terrain, Walker, overlap};
use crate::time::{DT, Ticks};

/// How far in the hero is when the gate shuts.
const THRESHOLD: f32 = 2.0;
const JOSTLE_SPEED: f32 = 2.5;
/// A harmless display, when it wakes and when it grows angry.
static ROAR: [Step; 3] = [Step::Tell(Ticks(30)), Step::Hold(Ticks(40)), Step::Rest(Ticks(24))];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duel {
    Waiting,
    Fighting,
    /// The boss is down, and its material not yet in hand.
    Spoils,
    /// Also where there never was a boss.
    Won,
}

/// A boss is there until its material is held, so that no death or exit can lose one.
pub fn spawn(world: &mut World, feet: Vec2) {
    let boss = world.region.boss();
    if let Some((id, kind)) =
        boss.filter(|(_, kind)| world.progress.hero.count(&kind.material) == 0)
    {
        world.spawn(feet, kind.size, Foe::new(Breed::Boss(id, kind), feet, world.region.tier));
        world.duel = Duel::Waiting;
    }
}

pub fn set_gates(world: &mut World) {
    let middle = world.region.arena.map_or(0.0, |arena| arena.middle());
    for tile in world.region.layout.tiles.find('G') {
        match world.duel {
            Duel::Waiting if (tile.x as f32) < middle => world.land.clear(tile),
            Duel::Won => world.land.clear(tile),
            _ => world.land.set(tile, 'G'),
        }
    }
}

pub fn watch_gates(world: &mut World) {
    let feet = world.hero().0.feet;
    let is_inside =
        world.region.arena.is_some_and(|at| at.holds(feet) && feet.x > at.left + THRESHOLD);
    if world.duel == Duel::Waiting && is_inside {
        world.duel = Duel::Fighting;
        set_gates(world);
    }
}

pub fn think(world: &mut World, foe: &mut Foe, kind: &'static BossKind) -> Drive {
    if world.duel != Duel::Fighting {
        return Drive::Still;
    }
    if foe.dormant {
        foe.dormant = false;
        foe.begin(&ROAR);
        world.tell(Event::BossWoke);
    } else if !foe.enraged && foe.hp <= foe.max_hp / 2 {
        (foe.enraged, foe.moves_made) = (true, 0);
        foe.begin(&ROAR);
        world.tell(Event::BossEnraged);
    } else {
        let moves = &kind.phases[usize::from(foe.enraged)];
        foe.begin(moves.get(foe.moves_made % moves.len().max(1)).map_or(&[], Vec::as_slice));
        foe.moves_made += 1;
    }
    Drive::Still
}

/// Eases the hero out of a boss's bulk. He can still run through it, but not hide in it.
pub fn jostle(world: &mut World, body: &Walker, foe: &Foe) {
    let (mut hero, fighter) = world.hero();
    if foe.breed.is_boss() && foe.is_exposed() && overlap(&hero.bounds(), &body.bounds()) {
        let away = Vec2::X * Side::of(hero.feet.x - body.feet.x).sign();
        hero.shove(away * JOSTLE_SPEED * DT, Terrain::of(world.land.map()));
        world.write(world.hero, hero, fighter);
    }
}

/// Its servants and its shots go with it.
pub fn fall(world: &mut World, body: Walker, foe: Foe, kind: &BossKind) {
    let arena = world.region.arena;
    for (entity, ..) in world.select::<Foe>(|foe| arena.is_some_and(|at| at.holds(foe.feet))) {
        world.remove(entity);
    }
    for (entity, ..) in world.select::<Strike>(|_| true) {
        world.remove(entity);
    }
    (world.duel, world.hit_stop, world.land.gale.1) = (Duel::Spoils, Ticks(24), Ticks::ZERO);
    world.tell(Event::BossFell(Box::new((body, Foe { pose: Pose::Hurt, ..foe }))));
    pickup::scatter(world, Loot::Material(kind.material.clone()), body.centre());
}

pub fn claim(world: &mut World) {
    let Some((id, kind)) = world.region.boss() else { return };
    let tier = world.region.tier;
    world.progress.journal.flags.insert(id.to_owned());
    world.progress.hero.earn_gold(kind.xp * tier);
    world.progress.hero.heal_fully();
    let gained = world.progress.receive(&kind.material, 1);
    let level = world.progress.earn_xp(kind.xp * tier);
    world.events.extend([gained].into_iter().chain(level).map(Event::Noticed));
    world.duel = Duel::Won;
    set_gates(world);
    world.tell(Event::MaterialWon(id));
}
