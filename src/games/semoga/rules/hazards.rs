//! What the land does to the hero: wind, crumbling ledges, stalactites, vents, thorns, deep water.

use glam::{IVec2, Vec2};

use super::components::Rescue;
use super::land::{VENT_HEIGHT, VentState, is_gusting, vent_state};
use super::{Event, World, casting, combat};
use crate::games::semoga::content::{CONTENT, TileKind};
use crate::sim::platform::{Aabb, Side, Terrain, Walker, tile_at, tile_floor};
use crate::time::{DT, Ticks};

const CRUMBLES_AFTER: Ticks = Ticks::seconds(0.7);
const LEDGE_RETURNS_AFTER: Ticks = Ticks::seconds(3.2);
const FANG_RETURNS_AFTER: Ticks = Ticks::seconds(4.0);
const FANG_SENSES: IVec2 = IVec2::new(2, 10);
const THORN_TOSS: f32 = 17.0;
const WINDED_FOR: Ticks = Ticks(24);

/// Moves the hero with the wind, and notes firm ground under him.
pub fn blow(world: &mut World) {
    let land = &mut world.land;
    land.gale_left.count_down();
    for (body, rescue) in world.ecs.query_mut::<(&mut Walker, &mut Rescue)>() {
        let gale = if land.gale_left.is_zero() { 0.0 } else { land.gale };
        let gust = if is_gusting(world.clock) && !body.on_ground { world.region.wind } else { 0.0 };
        body.shove(Vec2::X * (gale + gust) * DT, Terrain::of(land.map()));
        let tile = body.tile();
        let is_clear =
            !matches!(land.kind(tile), TileKind::Vent | TileKind::Thorns | TileKind::Deep);
        if body.on_ground && is_clear && land.kind(tile - IVec2::Y).is_firm() {
            rescue.firm_ground = tile_floor(tile);
        }
    }
}

pub fn crumble(world: &mut World) {
    let (body, land) = (world.hero_body(), &mut world.land);
    for edge in [-0.49, 0.49] {
        let tile = tile_at(body.feet + Vec2::new(edge * body.size.x, -0.5));
        if body.on_ground && land.kind(tile) == TileKind::Crumbling && !land.is_disturbed(tile) {
            land.disturbed.push((tile, TileKind::Crumbling, Ticks::ZERO));
        }
    }
}

pub fn drop_fangs(world: &mut World) {
    let hero = world.hero_body().tile();
    for across in -FANG_SENSES.x..=FANG_SENSES.x {
        let column = (1..FANG_SENSES.y).map(|up| hero + IVec2::new(across, up));
        let mut open = column.take_while(|&tile| !world.land.map().is_solid(tile));
        if let Some(tile) = open.find(|&tile| world.land.kind(tile) == TileKind::Fang) {
            world.land.clear(tile);
            world.land.disturbed.push((tile, TileKind::Fang, Ticks::ZERO));
            casting::cast_by_nature(world, CONTENT.tuning.fang, tile_floor(tile), Side::Right);
        }
    }
}

pub fn mend(world: &mut World) {
    let mut disturbed = std::mem::take(&mut world.land.disturbed);
    disturbed.retain_mut(|(tile, kind, since)| {
        since.count_up();
        match (*kind, *since) {
            (TileKind::Crumbling, CRUMBLES_AFTER) => {
                world.land.clear(*tile);
                world.events.push(Event::Broke(tile.as_vec2() + 0.5));
                return true;
            }
            (TileKind::Crumbling, LEDGE_RETURNS_AFTER) => world.land.set(*tile, '-'),
            (TileKind::Fang, FANG_RETURNS_AFTER) => world.land.set(*tile, 'v'),
            _ => return true,
        }
        false
    });
    world.land.disturbed = disturbed;
}

/// Hurts the hero, and puts him down at `feet`.
pub fn carry_back(world: &mut World, feet: Vec2) {
    combat::hurt_hero(world, world.hazard_damage(), world.hero_body().feet);
    for (body, rescue) in world.ecs.query_mut::<(&mut Walker, &mut Rescue)>() {
        (body.feet, body.velocity, rescue.winded) = (feet, Vec2::ZERO, WINDED_FOR);
    }
    world.events.push(Event::Rescued);
}

pub fn harm(world: &mut World) {
    let (before, damage) = (world.hero_body(), world.hazard_damage());
    let core = before.bounds().add_half_extents(-before.size * 0.2);
    let over_vent = Aabb::new(core.mins - Vec2::Y * (VENT_HEIGHT - 1) as f32, core.maxs);
    let vent = world.land.touching(&over_vent, TileKind::Vent);
    let has_fallen = before.feet.y < -2.0 || world.land.touching(&core, TileKind::Deep).is_some();
    if has_fallen {
        carry_back(world, world.hero::<Rescue>().firm_ground);
    } else if world.land.touching(&core, TileKind::Thorns).is_some() {
        combat::hurt_hero(world, damage, before.feet);
        for (body, _) in world.ecs.query_mut::<(&mut Walker, &Rescue)>() {
            body.launch(before.velocity.with_y(THORN_TOSS), Ticks::ZERO);
        }
    } else if let Some(vent) = vent.filter(|&at| vent_state(at, world.clock) == VentState::Firing) {
        combat::hurt_hero(world, damage, tile_floor(vent));
    }
}
