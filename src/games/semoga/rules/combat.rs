//! What a blow does to the hero.

use glam::Vec2;

use super::components::{ContactDamage, Cooldown, Mercy, Reflexes, Swing, WeaponAction};
use super::world::in_order;
use super::{Event, World, casting, drinking};
use crate::games::semoga::content::{Agility, CONTENT, CharmEffect, Maneuver};
use crate::sim::platform::{Aabb, Side, Walker, overlap};
use crate::time::Ticks;

/// The hero is thinner to enemies than he looks, so that a graze is forgiven.
const FORGIVENESS: Vec2 = Vec2::new(0.15, 0.2);
const HERO_RECOIL: Vec2 = Vec2::new(7.0, 8.0);
const RIPOSTE_TIME: Ticks = Ticks::seconds(2.5);

/// The part of the hero that can be hit.
pub fn hurtbox(world: &World) -> Aabb {
    world.hero_body().bounds().add_half_extents(-FORGIVENESS)
}

/// Hurts the hero with the bodies that are harmful in this tick.
pub fn touch(world: &mut World) {
    let (hurtbox, mut first) = (hurtbox(world), None);
    for (body, contact) in in_order::<(&Walker, &mut ContactDamage)>(&mut world.ecs) {
        let damage = std::mem::take(&mut contact.0);
        if damage > 0.0 && overlap(&hurtbox, &body.bounds()) {
            first = first.or(Some((damage, body.feet)));
        }
    }
    if let Some((damage, from)) = first {
        hurt_hero(world, damage, from);
    }
}

/// False if he could not be hurt just then.
pub fn hurt_hero(world: &mut World, damage: f32, from: Vec2) -> bool {
    if world.hero::<Agility>().is_untouchable() {
        evade(world);
        return false;
    }
    type Parts<'a> =
        (&'a mut Walker, &'a mut Mercy, &'a mut Swing, &'a mut Agility, &'a mut Reflexes);
    let parts = world.ecs.query_one_mut::<Parts>(world.hero);
    let Ok((body, mercy, swing, agility, reflexes)) = parts else { return false };
    if !mercy.0.is_zero() || matches!(swing.action, WeaponAction::Lunge(_)) {
        return false;
    }
    let hero = &mut world.progress.hero;
    (mercy.0, world.hit_stop) = (CONTENT.tuning.mercy, Ticks(5));
    if !hero.has_charm(CharmEffect::Steadfast) {
        body.launch(HERO_RECOIL * Vec2::new(Side::of(body.feet.x - from.x).sign(), 1.0), Ticks(10));
        agility.maneuver = Maneuver::Free;
        if let WeaponAction::Drink(_) = swing.action {
            swing.action = WeaponAction::Ready;
            world.events.push(Event::DrinkStopped);
        }
    }
    let boldness = if hero.has_charm(CharmEffect::Reckless) { CharmEffect::BOLDNESS } else { 1.0 };
    let damage = damage * boldness * CONTENT.tuning.handicap(world.difficulty).taken;
    world.events.push(Event::Hurt(hero.suffer(damage)));
    if hero.hp == 0 && hero.has_charm(CharmEffect::SecondWind) && !reflexes.has_outlasted_death {
        (hero.hp, reflexes.has_outlasted_death) = (1, true);
        world.events.push(Event::Outlasted);
    }
    if hero.hp == 0 {
        world.progress.journal.count_death();
        drinking::refund(world);
        world.events.push(Event::Died);
    } else if hero.has_charm(CharmEffect::Thorns) {
        casting::cast_by_hero(world, CONTENT.tuning.thorns, 1.0);
    }
    true
}

/// A close dodge, which some charms reward.
fn evade(world: &mut World) {
    let parts = world.ecs.query_one_mut::<(&mut Reflexes, &mut Cooldown)>(world.hero);
    let (Ok((reflexes, cooldown)), hero) = (parts, &world.progress.hero) else { return };
    if std::mem::replace(&mut reflexes.has_evaded, true) {
        return;
    }
    world.events.push(Event::Evaded);
    if hero.has_charm(CharmEffect::Riposte) {
        reflexes.keen = RIPOSTE_TIME;
    }
    if hero.has_charm(CharmEffect::Momentum) {
        cooldown.left = cooldown.left.min(Ticks(1));
    }
}
