//! What a blow does to the hero or to a foe.

use glam::Vec2;
use hecs::{Entity, Satisfies};

use super::components::{Action, Boss, ContactDamage, Health, Mercy, Move, Stagger, Swing};
use super::progress::Notice;
use super::world::in_order;
use super::{Event, World};
use crate::games::semoga::content::{Agility, CONTENT, Step, WeaponClass};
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

pub struct Blow {
    pub damage: f32,
    pub knock: f32,
    pub towards: Side,
    pub class: WeaponClass,
}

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
    let parts =
        world.ecs.query_one_mut::<(&mut Walker, &mut Mercy, &Swing, &mut Agility)>(world.hero);
    let Ok((body, mercy, swing, agility)) = parts else { return false };
    if !mercy.0.is_zero() || matches!(swing.action, Action::Dash(_)) || agility.is_untouchable() {
        return false;
    }
    agility.maneuver = Default::default();
    mercy.0 = CONTENT.tuning.mercy;
    body.launch(HERO_RECOIL * Vec2::new(Side::of(body.feet.x - from.x).sign(), 1.0), Ticks(10));
    world.hit_stop = Ticks(5);
    world.events.push(Event::Hurt(world.progress.hero.suffer(damage)));
    if world.progress.hero.hp == 0 {
        world.progress.journal.count_death();
        world.events.push(Event::Died);
    }
    true
}

pub fn hurt_foe(world: &mut World, foe: Entity, Blow { damage, knock, towards, class }: Blow) {
    type Parts<'a> = (
        &'a mut Walker,
        &'a mut Health,
        &'a mut Move,
        Option<&'a mut Stagger>,
        Satisfies<&'a Boss>,
    );
    let hero = world.hero_body().centre();
    let parts = world.ecs.query_one_mut::<Parts>(foe);
    let Ok((body, health, under_way, stagger, on_boss)) = parts else { return };
    let critical = matches!(under_way.steps, [Step::Dazed(_), ..]);
    let damage = ((damage * if critical { DAZED_BONUS } else { 1.0 }).round() as u32).max(1);
    (health.hp, health.flash) = (health.hp.saturating_sub(damage), FLASH);
    let is_mighty = knock >= MIGHTY_KNOCK;
    world.hit_stop = world.hit_stop.max(Ticks(if is_mighty || health.hp == 0 { 4 } else { 2 }));
    let at = hero.max(body.bounds().mins).min(body.bounds().maxs);
    world.events.push(Event::Hit { at, damage, towards, critical, on_boss });
    if world.progress.hero.practise(class) {
        world.events.push(Event::Noticed(Notice::Rank(class, world.progress.hero.rank(class))));
    }
    if let Some(stagger) = stagger.filter(|stagger| is_mighty || !stagger.is_heavy) {
        if !stagger.is_rooted {
            body.launch(Vec2::new(towards.sign() * knock, 4.0), STAGGER);
        }
        under_way.begin(&[]);
        stagger.left = STAGGER;
    }
}
