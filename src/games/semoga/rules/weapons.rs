//! The hero's weapon: plain blows, the techniques that take their place, and the skill.

use super::components::{Cooldown, Reflexes, Striker, Swing, WeaponAction};
use super::{Event, World, casting};
use crate::games::semoga::content::{CONTENT, CharmEffect, Maneuver, Occasion};
use crate::sim::platform::Side;
use crate::time::Ticks;

/// A press of the attack key this early still counts.
const ATTACK_BUFFER: Ticks = Ticks(12);
/// A combo is dropped after this long without a blow.
const COMBO_PATIENCE: Ticks = Ticks(25);
const LUNGE_TIME: Ticks = Ticks(14);
const SKILL_RECOVERY: Ticks = Ticks(24);
const KEEN_POWER: f32 = 2.0;

pub fn swap(world: &mut World) {
    if !world.command.swap {
        return;
    }
    world.progress.hero.next_weapon();
    for swing in world.ecs.query_mut::<&mut Swing>() {
        swing.combo = 0;
        // A blow is wound up and struck with one weapon.
        if matches!(swing.action, WeaponAction::Windup(_) | WeaponAction::Lunge(_)) {
            swing.action = WeaponAction::Ready;
        }
    }
    world.events.push(Event::Swapped);
}

pub fn fight(world: &mut World) {
    let maneuver = world.hero_mover().agility.maneuver;
    let parts = world.ecs.query_one_mut::<(&mut Swing, &mut Cooldown)>(world.hero);
    let Ok((swing, cooldown)) = parts else { return };
    let (hero, technique) = (&world.progress.hero, world.progress.hero.technique());
    swing.wanted = if world.command.attack { ATTACK_BUFFER } else { swing.wanted };
    // A press during a dodge is kept for its end.
    if matches!(maneuver, Maneuver::Roll(_) | Maneuver::Dash(_) | Maneuver::Pound(_)) {
        return;
    }
    let is_drinking = matches!(swing.action, WeaponAction::Drink(_));
    if world.command.skill && cooldown.left.is_zero() && !is_drinking {
        let whole = hero.hastened(technique.skill.cooldown);
        *cooldown = Cooldown { left: whole, whole };
        let lunges = technique.skill.dash > 0.0;
        swing.action = if lunges {
            WeaponAction::Lunge(LUNGE_TIME)
        } else {
            WeaponAction::Recovery(SKILL_RECOVERY)
        };
        world.events.push(Event::SkillUsed);
        technique.skill.attacks.iter().for_each(|&it| casting::cast_by_hero(world, it, 1.0));
    } else if advance(swing, hero.quickened(technique.windup), hero.quickened(technique.recovery)) {
        let combo = swing.combo;
        strike(world, combo);
    }
}

/// One tick of a plain blow; true on the one in which it is struck.
fn advance(swing: &mut Swing, windup: Ticks, recovery: Ticks) -> bool {
    let strikes = matches!(swing.action, WeaponAction::Windup(Ticks(..=1)));
    swing.combo_left.count_down();
    swing.action = match swing.action {
        WeaponAction::Ready if swing.wanted.is_zero() => WeaponAction::Ready,
        WeaponAction::Ready => {
            swing.wanted = Ticks::ZERO;
            swing.combo = if swing.combo_left.is_zero() { 0 } else { swing.combo + 1 };
            WeaponAction::Windup(windup)
        }
        WeaponAction::Windup(_) if strikes => WeaponAction::Recovery(recovery),
        WeaponAction::Recovery(Ticks(..=1)) | WeaponAction::Lunge(Ticks(..=1)) => {
            swing.combo_left = COMBO_PATIENCE;
            WeaponAction::Ready
        }
        WeaponAction::Windup(left) => WeaponAction::Windup(left - Ticks(1)),
        WeaponAction::Recovery(left) => WeaponAction::Recovery(left - Ticks(1)),
        WeaponAction::Lunge(left) => WeaponAction::Lunge(left - Ticks(1)),
        drink @ WeaponAction::Drink(_) => drink,
    };
    swing.wanted.count_down();
    strikes
}

/// The blow that comes after `combo` others in a row.
fn strike(world: &mut World, combo: usize) {
    let (hero, reflexes, body) =
        (&world.progress.hero, world.hero::<Reflexes>(), world.hero_body());
    let (technique, follows_dodge) = (hero.technique(), !reflexes.after_dodge.is_zero());
    let mastered = technique.unlocks.iter().filter(|it| it.rank <= hero.rank(hero.class()));
    let fitting = mastered.into_iter().find(|it| match it.when {
        Occasion::AfterDodge => follows_dodge,
        Occasion::InTheAir => !body.on_ground,
        Occasion::EveryThird => combo % 3 == 2,
    });
    let plain = technique.combo.chunks(1).cycle().nth(combo).unwrap_or_default();
    let echoes = hero.has_charm(CharmEffect::Echo) && hero.hp == hero.max_hp();
    // He has rolled through his foe, and should not need another key to face it.
    if follows_dodge
        && world.command.motion.heading.is_none()
        && let Some(foe) =
            casting::targets(&world.ecs, Striker::Hero(hero.class()), body.feet).first()
    {
        _ = world.ecs.insert_one(world.hero, Side::of(foe.feet.x - body.feet.x));
    }
    let spent = Reflexes { after_dodge: Ticks::ZERO, keen: Ticks::ZERO, ..reflexes };
    _ = world.ecs.insert_one(world.hero, spent);
    world.events.extend(fitting.map(|it| Event::Performed(&it.name)));
    let power = if reflexes.keen.is_zero() { 1.0 } else { KEEN_POWER };
    let attacks = fitting.map_or(plain, |it| &it.attacks).iter().copied();
    for attack in attacks.chain(echoes.then_some(CONTENT.tuning.echo)) {
        casting::cast_by_hero(world, attack, power);
    }
}
