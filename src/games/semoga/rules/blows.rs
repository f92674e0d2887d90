//! What a blow does to a foe: little if it is braced, and much if it is dazed or weak to the weapon.

use glam::Vec2;
use hecs::Entity;

use super::components::{Boss, Cover, Health, Move, Species, Stagger, Stance};
use super::moves::KNOCKED_DOWN;
use super::progress::FortuneChange;
use super::{BlowStrength, Event, World};
use crate::games::semoga::content::{Attack, CONTENT, CharmEffect, Maneuver, WeaponClass};
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;

/// A blow with this much knock moves even a heavy monster, and interrupts any.
const MIGHTY_KNOCK: f32 = 10.0;
/// And with this much, it goes through a shield.
const CRUSHING_KNOCK: f32 = 14.0;
const STAGGER: Ticks = Ticks(16);
const FLASH: Ticks = Ticks(3);
/// A blow that lands keeps a glider up.
const GLIDER_LIFT: f32 = 8.0;
/// The share of his HP that a leech's blow gives back.
const LEECH_SHARE: f32 = 0.02;

pub struct Blow {
    pub attack: &'static Attack,
    pub damage: f32,
    pub towards: Side,
    /// `None` if it is not the hero's.
    pub class: Option<WeaponClass>,
    pub is_returned: bool,
}

type Target<'a> = (
    (&'a mut Walker, &'a Side, &'a Species, &'a mut Health, &'a mut Move, &'a mut Cover),
    (Option<&'a mut Stagger>, Option<&'a mut Boss>),
);

/// False if a shield stopped it.
pub fn hurt_foe(world: &mut World, foe: Entity, blow: Blow) -> bool {
    let (Blow { attack, towards, class, .. }, tuning) = (&blow, &CONTENT.tuning);
    let hero = world.hero_body().centre();
    let Ok((parts, (stagger, mut boss))) = world.ecs.query_one_mut::<Target>(foe) else {
        return true;
    };
    let (body, facing, &species, health, under_way, cover) = parts;
    let at = hero.max(body.bounds().mins).min(body.bounds().maxs);
    let is_reeling = stagger.as_ref().is_some_and(|it| !it.left.is_zero());
    let is_shielded = species.has_shield() && towards != facing && !is_reeling;
    let breaks_in = attack.knock >= CRUSHING_KNOCK || *class == Some(WeaponClass::Spear);
    if is_shielded && !breaks_in && under_way.stance() != Stance::Dazed {
        world.events.push(Event::Blocked(at));
        return false;
    }
    if blow.is_returned || attack.unearths && !cover.is_exposed() {
        cover.hidden = 0.0;
        under_way.begin(&KNOCKED_DOWN);
        boss.iter_mut().for_each(|boss| boss.temper = 0.0);
        world.events.push(Event::KnockedDown(body.centre()));
    }
    let is_weak = class.is_some() && *class == species.weak_to();
    let (impact, share) = match under_way.stance() {
        Stance::Dazed => (BlowStrength::Critical, tuning.dazed),
        Stance::Busy | Stance::Parrying if species.braces() => {
            (BlowStrength::Glancing, tuning.braced)
        }
        _ => (if is_weak { BlowStrength::Telling } else { BlowStrength::Plain }, 1.0),
    };
    let share = share * if is_weak { tuning.weakness } else { 1.0 };
    let damage = blow.damage * share * tuning.handicap(world.difficulty).dealt;
    let damage = (damage.round() as u32).max(1);
    (health.hp, health.flash) = (health.hp.saturating_sub(damage), FLASH);
    under_way.blows += u32::from(attack.provokes);
    let on_boss = boss.is_some();
    if let (Some(boss), Some(class), BlowStrength::Glancing, true) =
        (boss, class, impact, attack.provokes)
    {
        // By time spent swinging, so that quick and slow weapons provoke alike.
        let technique = &tuning.techniques[class];
        let swing = (technique.windup + technique.recovery).share_of(boss.id.patience);
        boss.temper = (boss.temper + swing * attack.power.min(1.0)).min(1.0);
    }
    let is_mighty = attack.knock >= MIGHTY_KNOCK;
    let is_weighty = is_mighty && impact != BlowStrength::Glancing || health.hp == 0;
    world.hit_stop = world.hit_stop.max(Ticks(if is_weighty { 4 } else { 2 }));
    world.events.push(Event::Hit { at, damage, towards: *towards, impact, on_boss });
    if let Some(stagger) = stagger.filter(|stagger| is_mighty || !stagger.is_heavy) {
        if !stagger.is_rooted {
            body.launch(Vec2::new(towards.sign() * attack.knock, 4.0), STAGGER);
        }
        under_way.begin(&[]);
        stagger.left = STAGGER;
    }
    class.iter().for_each(|&class| reward(world, class, impact));
    true
}

/// What a blow that lands gives the hero.
fn reward(world: &mut World, class: WeaponClass, impact: BlowStrength) {
    let (mut mover, hero) = (world.hero_mover(), &mut world.progress.hero);
    let has_more_to_learn = hero.rank(class) < CONTENT.tuning.tier(world.tier).top_rank;
    if has_more_to_learn && hero.practise(class) {
        world.events.push(Event::Noticed(FortuneChange::Rank(class, hero.rank(class))));
    }
    if impact == BlowStrength::Critical && hero.has_charm(CharmEffect::Leech) && hero.hp > 0 {
        let healed = hero.heal((hero.max_hp() as f32 * LEECH_SHARE).ceil() as u32);
        world.events.extend((healed > 0).then_some(Event::Mended(mover.body.centre(), healed)));
    }
    if mover.agility.maneuver == Maneuver::Glide {
        mover.body.velocity.y = mover.body.velocity.y.max(GLIDER_LIFT);
        _ = world.ecs.insert_one(world.hero, mover.body);
    }
}
