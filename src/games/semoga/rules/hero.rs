//! The hero's body: running, jumping, dodging, and what his abilities do to foes and floors.

use super::components::{Cooldown, Mercy, Reflexes, Rescue, Swing, WeaponAction};
use super::{Command, Event, World, casting};
use crate::games::semoga::content::{CONTENT, Maneuver};
use crate::sim::platform::{Gait, Jump, Motion};
use crate::time::Ticks;

/// A landing any softer raises no dust.
const HARD_LANDING: f32 = 8.0;
/// From the start of a dodge.
const AFTER_DODGE: Ticks = Ticks(60);
const KEEN_OFF_A_WALL: Ticks = Ticks(50);
const DRINKING_GAIT: Gait = Gait::Walk(20);

pub fn recover(world: &mut World) {
    for (rescue, mercy, cooldown, reflexes) in
        world.ecs.query_mut::<(&mut Rescue, &mut Mercy, &mut Cooldown, &mut Reflexes)>()
    {
        if !rescue.winded.is_zero() {
            world.command = Command { interact: world.command.interact, ..Command::default() };
        }
        for time in
            [&mut rescue.winded, &mut mercy.0, &mut reflexes.after_dodge, &mut reflexes.keen]
        {
            time.count_down();
        }
        world.events.extend(cooldown.left.count_down().then_some(Event::SkillReady));
    }
}

pub fn run(world: &mut World) {
    let (mut mover, mut intent) = (world.hero_mover(), world.command.intent());
    let (action, before) = (world.hero::<Swing>().action, mover.agility.maneuver);
    // On a pad, one button both uses and dodges.
    intent.dodge &= !(world.command.interact && world.at_hand().is_some());
    if matches!(action, WeaponAction::Drink(_)) && mover.body.on_ground {
        intent.motion = Motion { gait: DRINKING_GAIT, jump: Jump::Keep, ..intent.motion };
    }
    let (hero, map) = (&world.progress.hero, world.land.map());
    let moved = match action {
        WeaponAction::Lunge(left) => {
            mover.rush(if left > Ticks(1) { hero.technique().skill.dash } else { 0.0 }, map)
        }
        _ => mover.step(intent, hero.abilities, map),
    };
    _ = world.ecs.insert(world.hero, (mover.body, mover.facing, mover.agility));
    world.events.extend(moved.jumped.then_some(Event::Jumped));
    world.events.extend(moved.bounced.then_some(Event::Bounced));
    world.events.extend(moved.landed.filter(|&it| it > HARD_LANDING).map(|_| Event::Landed));
    world.events.extend(moved.began.map(Event::Began));
    if let Ok((swing, reflexes)) =
        world.ecs.query_one_mut::<(&mut Swing, &mut Reflexes)>(world.hero)
    {
        if let Some(Maneuver::Roll(_) | Maneuver::Dash(_)) = moved.began {
            // Whatever he was at, he drops it.
            swing.action = WeaponAction::Ready;
            let is_winded = mover.agility.is_winded();
            reflexes.after_dodge = if is_winded { Ticks::ZERO } else { AFTER_DODGE };
            reflexes.has_evaded = is_winded;
            world.events.extend((is_winded && mover.body.on_ground).then_some(Event::Winded));
        } else if moved.jumped && matches!(before, Maneuver::Cling(_)) {
            reflexes.keen = KEEN_OFF_A_WALL;
        }
    }
    if let Some(Maneuver::Dash(_)) = moved.began {
        casting::cast_by_hero(world, CONTENT.tuning.dash_cut, 1.0);
    }
    if moved.pounded {
        world.events.push(Event::Pounded);
        casting::cast_by_hero(world, CONTENT.tuning.shock, 1.0);
        for tile in mover.tiles_underfoot() {
            world.events.extend(world.land.shatter(tile).into_iter().map(Event::Broke));
        }
    }
}
