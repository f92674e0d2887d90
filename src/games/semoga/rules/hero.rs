//! The hero's systems: running, jumping, swinging and drinking.

use super::components::{Action, Caster, Cooldown, Mercy, Rescue, Swing, Team};
use super::{Command, Event, World, casting};
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;

/// A press of the attack key this early still counts.
const ATTACK_BUFFER: Ticks = Ticks(12);
/// A combo is dropped after this long without a blow.
const COMBO_PATIENCE: Ticks = Ticks(25);
const DASH_TIME: Ticks = Ticks(14);
const SKILL_RECOVERY: Ticks = Ticks(24);
/// A landing any softer raises no dust.
const HARD_LANDING: f32 = 8.0;

pub fn recover(world: &mut World) {
    for (rescue, mercy, cooldown) in
        world.ecs.query_mut::<(&mut Rescue, &mut Mercy, &mut Cooldown)>()
    {
        if !rescue.winded.is_zero() {
            world.command = Command { interact: world.command.interact, ..Command::default() };
        }
        rescue.winded.count_down();
        mercy.0.count_down();
        world.events.extend(cooldown.left.count_down().then_some(Event::SkillReady));
    }
}

pub fn use_bag(world: &mut World) {
    let hero = &mut world.progress.hero;
    if world.command.swap {
        hero.next_weapon();
        for swing in world.ecs.query_mut::<&mut Swing>() {
            swing.combo = 0;
            // A blow is wound up and struck with one weapon.
            if matches!(swing.action, Action::Windup(_) | Action::Dash(_)) {
                swing.action = Action::Ready;
            }
        }
        world.events.push(Event::Swapped);
    }
    if world.command.drink {
        world.events.push(hero.drink().map_or_else(Event::DidNotDrink, Event::Healed));
    }
}

pub fn run(world: &mut World) {
    let (mut mover, mut intent) = (world.hero_mover(), world.command.intent());
    // On a pad, one button both uses and dodges.
    intent.dodge &= !(world.command.interact && world.at_hand().is_some());
    let (hero, map) = (&world.progress.hero, world.land.map());
    let moved = match world.hero::<Swing>().action {
        Action::Dash(left) => {
            mover.rush(if left > Ticks(1) { hero.technique().skill.dash } else { 0.0 }, map)
        }
        _ => mover.step(intent, hero.abilities, map),
    };
    _ = world.ecs.insert(world.hero, (mover.body, mover.facing, mover.agility));
    world.events.extend(moved.jumped.then_some(Event::Jumped));
    world.events.extend(moved.bounced.then_some(Event::Bounced));
    world.events.extend(moved.landed.filter(|&it| it > HARD_LANDING).map(|_| Event::Landed));
    world.events.extend(moved.began.map(Event::Began));
    if moved.pounded {
        world.events.push(Event::Pounded);
        for tile in mover.tiles_underfoot() {
            world.events.extend(world.land.shatter(tile).into_iter().map(Event::Broke));
        }
    }
}

pub fn fight(world: &mut World) {
    let parts = world.ecs.query_one_mut::<(&Walker, &Side, &mut Swing, &mut Cooldown)>(world.hero);
    let Ok((&Walker { feet, .. }, &facing, swing, cooldown)) = parts else { return };
    let (hero, technique) = (&world.progress.hero, world.progress.hero.technique());
    swing.wanted = if world.command.attack { ATTACK_BUFFER } else { swing.wanted - Ticks(1) };
    let attacks = if world.command.skill && cooldown.left.is_zero() {
        let whole = hero.hastened(technique.skill.cooldown);
        *cooldown = Cooldown { left: whole, whole };
        let dashes = technique.skill.dash > 0.0;
        swing.action =
            if dashes { Action::Dash(DASH_TIME) } else { Action::Recovery(SKILL_RECOVERY) };
        world.events.push(Event::SkillUsed);
        technique.skill.attacks.as_slice()
    } else if advance(swing, hero.quickened(technique.windup), hero.quickened(technique.recovery)) {
        technique.combo.chunks(1).cycle().nth(swing.combo).unwrap_or_default()
    } else {
        return;
    };
    let (team, damage) = (Team::Hero(hero.class()), hero.damage());
    let caster = Caster { entity: world.hero, feet, facing, team, damage };
    attacks.iter().for_each(|&attack| casting::cast(world, attack, caster));
}

/// One tick of a plain blow; true on the one in which it is struck.
fn advance(swing: &mut Swing, windup: Ticks, recovery: Ticks) -> bool {
    let strikes = matches!(swing.action, Action::Windup(Ticks(..=1)));
    swing.combo_left.count_down();
    swing.action = match swing.action {
        Action::Ready if swing.wanted.is_zero() => Action::Ready,
        Action::Ready => {
            swing.wanted = Ticks::ZERO;
            swing.combo = if swing.combo_left.is_zero() { 0 } else { swing.combo + 1 };
            Action::Windup(windup)
        }
        Action::Windup(_) if strikes => Action::Recovery(recovery),
        Action::Recovery(Ticks(..=1)) | Action::Dash(Ticks(..=1)) => {
            swing.combo_left = COMBO_PATIENCE;
            Action::Ready
        }
        Action::Windup(left) => Action::Windup(left - Ticks(1)),
        Action::Recovery(left) => Action::Recovery(left - Ticks(1)),
        Action::Dash(left) => Action::Dash(left - Ticks(1)),
    };
    strikes
}
