//! What a blow does to the hero or to a foe.

use glam::Vec2;
use hecs::Entity;

use super::{Breed, Event, Foe, Loot, World, boss, pickup};
use crate::games::semoga::content::{CONTENT, MonsterKind, WeaponClass};
use crate::games::semoga::rules::progress::Notice;
use crate::sim::platform::{Aabb, Side, Walker, overlap};
use crate::time::Ticks;

/// The hero is thinner to enemies than he looks, so that a graze is forgiven.
const FORGIVENESS: Vec2 = Vec2::new(0.15, 0.2);
const HERO_RECOIL: Vec2 = Vec2::new(7.0, 8.0);
const DAZED_BONUS: f32 = 1.5;
/// A blow with this much knock moves even a heavy monster, and interrupts any.
const MIGHTY_KNOCK: f32 = 10.0;
const STAGGER: Ticks = Ticks(16);
const FLASH: Ticks = Ticks(3);
const LOOT_CHANCE: f32 = 0.4;
const HEART_CHANCE: f32 = 0.25;

pub struct Blow {
    pub damage: f32,
    pub knock: f32,
    pub towards: Side,
    pub class: WeaponClass,
}

pub fn touches_hero(world: &World, bounds: &Aabb) -> bool {
    overlap(&world.hero().0.bounds().add_half_extents(-FORGIVENESS), bounds)
}

/// False if he could not be hurt just then.
pub fn hurt_hero(world: &mut World, damage: f32, from: Vec2) -> bool {
    let (mut body, mut fighter) = world.hero();
    if !fighter.is_vulnerable() {
        return false;
    }
    fighter.mercy = CONTENT.tuning.mercy;
    body.launch(HERO_RECOIL * Vec2::new(Side::of(body.feet.x - from.x).sign(), 1.0), Ticks(10));
    world.write(world.hero, body, fighter);
    world.hit_stop = Ticks(5);
    let taken = world.progress.hero.suffer(damage);
    world.tell(Event::Hurt(taken));
    if world.progress.hero.hp == 0 {
        world.progress.journal.deaths = world.progress.journal.deaths.saturating_add(1);
        world.tell(Event::Died);
    }
    true
}

pub fn hurt_foe(world: &mut World, entity: Entity, blow: Blow) {
    let Some((mut body, mut foe)) = world.read::<Foe>(entity) else { return };
    let (critical, is_mighty) = (foe.is_dazed(), blow.knock >= MIGHTY_KNOCK);
    let damage = ((blow.damage * if critical { DAZED_BONUS } else { 1.0 }).round() as u32).max(1);
    foe.hp = foe.hp.saturating_sub(damage);
    foe.flash = FLASH;
    world.hit_stop = world.hit_stop.max(Ticks(if is_mighty || foe.hp == 0 { 4 } else { 2 }));
    let (towards, on_boss) = (blow.towards, foe.breed.is_boss());
    let at = world.hero().0.centre().max(body.bounds().mins).min(body.bounds().maxs);
    world.tell(Event::Hit { at, damage, towards, critical, on_boss });
    if world.progress.hero.practise(blow.class) {
        let rank = world.progress.hero.rank(blow.class);
        world.tell(Event::Noticed(Notice::Rank(blow.class, rank)));
    }
    match foe.breed {
        Breed::Monster(id, kind) if foe.hp == 0 => slay(world, entity, &body, id, kind),
        Breed::Boss(_, kind) if foe.hp == 0 => boss::fall(world, body, foe, kind),
        Breed::Monster(_, kind) if is_mighty || !kind.heavy => {
            if kind.speed > 0.0 {
                body.launch(Vec2::new(blow.towards.sign() * blow.knock, 4.0), STAGGER);
            }
            foe.interrupt(STAGGER);
            world.write(entity, body, foe);
        }
        _ => world.write(entity, body, foe),
    }
}

pub fn slay(world: &mut World, entity: Entity, body: &Walker, id: &str, kind: &MonsterKind) {
    let (at, tier) = (body.centre(), world.region.tier);
    world.remove(entity);
    world.tell(Event::Slain { at, paint: kind.paint, xp: kind.xp * tier });
    let level = world.progress.earn_xp(kind.xp * tier);
    let quest = world.progress.journal.count_kill(id).map(Notice::QuestMoved);
    world.events.extend(level.into_iter().chain(quest).map(Event::Noticed));
    for _ in 0..world.random.whole(2..=4) {
        pickup::scatter(world, Loot::Coin(tier), at);
    }
    if world.random.chance(HEART_CHANCE) {
        pickup::scatter(world, Loot::Heart, at);
    }
    if let Some(loot) = &kind.loot
        && (world.random.chance(LOOT_CHANCE) || world.progress.is_asked_for(loot))
    {
        pickup::scatter(world, Loot::Item(loot.clone()), at);
    }
}
