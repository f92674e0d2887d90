//! Coins, hearts and items that lie about, and are taken by touch.

use glam::Vec2;
use hecs::Entity;

use super::brains::ACTIVE_REACH;
use super::components::{Loose, Pickup};
use super::{Event, World, duel};
use crate::games::semoga::content::{CharmEffect, FindId};
use crate::sim::Id;
use crate::sim::platform::{Motion, Physique, Terrain, Walker, overlap};
use crate::time::{DT, Ticks};

const MAGNET_REACH: f32 = 3.5;
const MAGNET_SPEED: f32 = 13.0;
/// The share of the hero's HP that a heart gives back.
const HEART_SHARE: u32 = 8;

pub fn drift(world: &mut World) {
    let (hero, mut lost) = (world.hero_body(), Vec::new());
    let physique = Physique { air_acceleration: 0.0, ..Physique::default() };
    let is_magnetic = world.progress.hero.has_charm(CharmEffect::Magnet);
    let reach = MAGNET_REACH * if is_magnetic { 4.0 } else { 1.0 };
    let loose = world.ecs.query_mut::<(Entity, &mut Walker, &Pickup, &mut Loose)>();
    for (entity, body, pickup, loose) in loose {
        if (body.feet - hero.feet).abs().cmpgt(ACTIVE_REACH * 1.5).any() {
            continue;
        }
        if let Loose::Spoils(wait) = loose {
            wait.count_down();
        }
        let (line, is_material) =
            (hero.centre() - body.centre(), matches!(pickup, Pickup::Material(_)));
        if *loose == Loose::Spoils(Ticks::ZERO) && (is_material || line.length() < reach) {
            body.feet += line.clamp_length_max(MAGNET_SPEED * DT);
        } else if is_material {
            body.feet.y += DT / 2.0;
        } else {
            body.step(Motion::default(), &physique, Terrain::of(world.land.map()));
        }
        lost.extend((body.feet.y < -2.0).then_some(entity));
    }
    world.remove(lost);
}

pub fn collect(world: &mut World) {
    type Parts<'a> =
        (&'a Id, Entity, &'a Walker, &'a Pickup, Option<&'a mut Loose>, Option<&'a FindId>);
    let reach = world.hero_body().bounds().add_half_extents(Vec2::splat(0.2));
    let mut taken = Vec::new();
    for (&id, entity, body, &pickup, loose, find) in world.ecs.query_mut::<Parts>() {
        match (overlap(&reach, &body.bounds()), loose) {
            (false, Some(loose @ Loose::Underfoot)) => *loose = Loose::PutDown,
            (true, None | Some(Loose::PutDown | Loose::Spoils(Ticks::ZERO))) => {
                taken.push((id, entity, pickup, body.centre(), find.copied()));
            }
            _ => {}
        }
    }
    taken.sort_by_key(|&(id, ..)| id);
    for (_, entity, pickup, at, find) in taken {
        world.remove([entity]);
        world.progress.journal.taken.extend(find);
        take(world, pickup, at);
    }
}

fn take(world: &mut World, pickup: Pickup, at: Vec2) {
    let hero = &mut world.progress.hero;
    let event = match pickup {
        Pickup::Coin(worth) => {
            hero.earn_gold(worth);
            Event::CoinTaken(at)
        }
        Pickup::Heart => Event::Healed(hero.heal(hero.max_hp() / HEART_SHARE)),
        Pickup::Item(item) => Event::Noticed(world.progress.receive(item, 1)),
        Pickup::Material(boss) => return duel::claim(world, boss),
    };
    world.events.push(event);
}
