//! A room that shuts, and stays shut until every wave of monsters in it is beaten.

use std::sync::Arc;

use glam::Vec2;
use hecs::Entity;

use super::set_pieces::Skirmish;
use super::{Event, World, spawn, switches};
use crate::games::semoga::content::{Approach, BossFloor, SwitchKind};
use crate::sim::platform::tile_floor;
use crate::time::Ticks;

const SPRUNG_WITHIN: Vec2 = Vec2::new(1.5, 5.0);
const BETWEEN_WAVES: Ticks = Ticks(70);
/// No monster appears nearer to the hero than this.
const ELBOW_ROOM: f32 = 4.0;
const FLYERS_HEIGHT: f32 = 3.0;

/// The switch of an ambush or a surge that the hero is passing, if he has yet to get the better of it.
pub fn passing(world: &World, is_wanted: fn(&SwitchKind) -> bool) -> Option<usize> {
    let feet = world.hero_body().feet;
    world.region.layout.switches.iter().enumerate().position(|(index, switch)| {
        let line = feet - tile_floor(switch.tile);
        let is_near = line.abs().cmple(SPRUNG_WITHIN).all() && line.y > -0.5;
        is_near && is_wanted(&switch.kind) && !world.land.switches.is_thrown(index)
    })
}

pub fn begin(world: &mut World, index: usize) {
    let region = Arc::clone(&world.region);
    let Some(switch) = region.layout.switches.get(index) else { return };
    let (SwitchKind::Ambush(ambush), None) = (&switch.kind, &world.land.skirmish) else { return };
    for &(tile, shift) in &switch.shifts {
        world.land.set(tile, shift.during.unwrap_or(shift.from));
    }
    world.land.skirmish = Some(Skirmish {
        room: BossFloor::around(world.land.map(), switch.tile),
        waves: (0, ambush.waves.len()),
        switch: index,
        foes: Vec::new(),
        lull: BETWEEN_WAVES,
    });
    world.events.push(Event::Beset(ambush.says.clone()));
}

pub fn wage(world: &mut World) {
    if let Some(index) = passing(world, |kind| matches!(kind, SwitchKind::Ambush(it) if !it.trial))
    {
        begin(world, index);
    }
    let Some(mut fight) = world.land.skirmish.take() else { return };
    fight.foes.retain(|&foe| world.ecs.contains(foe));
    if fight.foes.is_empty() && fight.waves.0 == fight.waves.1 {
        switches::throw(world, fight.switch);
        return world.events.push(Event::Prevailed("The way is clear"));
    }
    if fight.foes.is_empty() && fight.lull.count_down() {
        fight.foes = call_wave(world, &fight);
        (fight.waves.0, fight.lull) = (fight.waves.0 + 1, BETWEEN_WAVES);
    }
    world.land.skirmish = Some(fight);
}

/// They come from each side in turn, where there is room.
fn call_wave(world: &mut World, fight: &Skirmish) -> Vec<Entity> {
    let (region, hero, room) = (Arc::clone(&world.region), world.hero_body().feet.x, fight.room);
    let wave = match region.layout.switches.get(fight.switch).map(|switch| &switch.kind) {
        Some(SwitchKind::Ambush(ambush)) => ambush.waves.get(fight.waves.0),
        _ => None,
    };
    let monsters = (0u8..).zip(wave.into_iter().flatten()).map(|(nth, &monster)| {
        let away = (ELBOW_ROOM + 2.0 + f32::from(nth)) * if nth % 2 == 0 { 1.0 } else { -1.0 };
        let [near, far] = [away, -away].map(|it| room.confine(hero + it, monster.size.x));
        let x = if (near - hero).abs() < ELBOW_ROOM { far } else { near };
        let rise = if monster.approach == Approach::Walk { 0.0 } else { FLYERS_HEIGHT };
        let home = Vec2::new(x, room.floor + rise);
        world.events.push(Event::Appeared(home + Vec2::Y));
        spawn::monster(world, monster, home)
    });
    monsters.collect()
}
