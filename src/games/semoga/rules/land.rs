//! What the land itself does: crumbling ledges, stalactites, vents, thorns, deep water and wind.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::casting::{self, Caster};
use super::{Event, World, combat};
use crate::games::semoga::content::{CONTENT, Region, TileKind};
use crate::sim::platform::{Aabb, Side, Terrain, TileMap, Walker, tile_at, tile_floor};
use crate::time::{DT, Ticks};

pub const VENT_HEIGHT: i32 = 3;
const VENT_CYCLE: u32 = 180;
/// Vents fire in a wave that keeps pace with a runner, so one good start clears a whole row.
const VENT_LAG_PER_TILE: u32 = 8;
const CRUMBLES_AFTER: Ticks = Ticks::seconds(0.7);
const LEDGE_RETURNS_AFTER: Ticks = Ticks::seconds(3.2);
const FANG_RETURNS_AFTER: Ticks = Ticks::seconds(4.0);
const FANG_SENSES: IVec2 = IVec2::new(2, 10);
const THORN_TOSS: f32 = 17.0;
const WINDED_FOR: Ticks = Ticks(24);

/// The region's tiles as they are now.
#[derive(Clone)]
pub struct Land {
    /// Shared with the region's other players until a tile changes.
    map: Arc<TileMap>,
    /// Ledges and stalactites that have been set off, with the time since.
    disturbed: Vec<(IVec2, TileKind, Ticks)>,
    /// A boss's wind: its speed, and for how much longer it blows.
    pub gale: (f32, Ticks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VentState {
    Quiet,
    Warning,
    Firing,
}

pub fn vent_state(tile: IVec2, clock: Ticks) -> VentState {
    let lag = tile.x.unsigned_abs() * VENT_LAG_PER_TILE % VENT_CYCLE;
    match (clock.0 % VENT_CYCLE + VENT_CYCLE - lag) % VENT_CYCLE {
        ..96 => VentState::Quiet,
        96..132 => VentState::Warning,
        _ => VentState::Firing,
    }
}

/// Whether a region's wind, if it has one, blows at this moment.
pub fn is_gusting(clock: Ticks) -> bool {
    clock.frame(120) % 3 == 2
}

impl Land {
    pub(super) fn new(region: &Region) -> Self {
        let map = Arc::new(region.layout.tiles.clone());
        Self { map, disturbed: Vec::new(), gale: (0.0, Ticks::ZERO) }
    }

    pub fn map(&self) -> &TileMap {
        &self.map
    }

    pub fn kind(&self, tile: IVec2) -> TileKind {
        TileKind::at(&self.map, tile)
    }

    pub fn is_disturbed(&self, tile: IVec2) -> bool {
        self.disturbed.iter().any(|&(at, ..)| at == tile)
    }

    pub(super) fn set(&mut self, tile: IVec2, symbol: char) {
        let kind = TileKind::written_as(symbol).unwrap_or(TileKind::Air);
        Arc::make_mut(&mut self.map).set(tile, symbol, kind.physics());
    }

    /// Empties a tile, leaving any back wall that runs past it.
    pub(super) fn clear(&mut self, tile: IVec2) {
        let walled = [IVec2::X, IVec2::NEG_X].map(|side| self.kind(tile + side));
        self.set(tile, if walled.contains(&TileKind::BackWall) { ':' } else { '.' });
    }

    /// The first tile of `kind` that `bounds` touches.
    pub(super) fn touching(&self, bounds: &Aabb, kind: TileKind) -> Option<IVec2> {
        let (low, high) = (tile_at(bounds.mins), tile_at(bounds.maxs));
        let tiles = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
        tiles.into_iter().find(|&tile| self.kind(tile) == kind)
    }
}

/// Breaks a cracked block and all that are joined to it.
pub(super) fn shatter(world: &mut World, tile: IVec2) {
    let mut pending = vec![tile];
    while let Some(tile) = pending.pop() {
        if world.land.kind(tile) == TileKind::Cracked {
            world.land.clear(tile);
            world.tell(Event::Broke(tile.as_vec2() + 0.5));
            pending.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|to| tile + to));
        }
    }
}

pub(super) fn step(world: &mut World) {
    let body = blow(world);
    let damage =
        CONTENT.tuning.hazard_damage as f32 * CONTENT.tuning.tier(world.region.tier).menace;
    crumble(world, &body);
    drop_fangs(world, &body, damage);
    mend(world);
    harm(world, &body, damage);
}

/// Moves the hero with the wind, and notes firm ground under him.
fn blow(world: &mut World) -> Walker {
    let (mut body, mut fighter) = world.hero();
    let land = &mut world.land;
    land.gale.1.count_down();
    let gale = if land.gale.1.is_zero() { 0.0 } else { land.gale.0 };
    let gust = if is_gusting(world.clock) && !body.on_ground { world.region.wind } else { 0.0 };
    body.shove(Vec2::X * (gale + gust) * DT, Terrain::of(land.map()));
    let tile = body.tile();
    let is_clear = !matches!(land.kind(tile), TileKind::Vent | TileKind::Thorns | TileKind::Deep);
    if body.on_ground && is_clear && land.kind(tile - IVec2::Y).is_firm() {
        fighter.firm_ground = tile_floor(tile);
    }
    world.write(world.hero, body, fighter);
    body
}

fn crumble(world: &mut World, body: &Walker) {
    for edge in [-0.49, 0.49] {
        let tile = tile_at(body.feet + Vec2::new(edge * body.size.x, -0.5));
        let land = &mut world.land;
        if body.on_ground && land.kind(tile) == TileKind::Crumbling && !land.is_disturbed(tile) {
            land.disturbed.push((tile, TileKind::Crumbling, Ticks::ZERO));
        }
    }
}

fn drop_fangs(world: &mut World, body: &Walker, damage: f32) {
    for across in -FANG_SENSES.x..=FANG_SENSES.x {
        let column = (1..FANG_SENSES.y).map(|up| body.tile() + IVec2::new(across, up));
        let mut open = column.take_while(|&tile| !world.land.map.is_solid(tile));
        if let Some(tile) = open.find(|&tile| world.land.kind(tile) == TileKind::Fang) {
            world.land.clear(tile);
            world.land.disturbed.push((tile, TileKind::Fang, Ticks::ZERO));
            casting::cast(world, "fang", Caster::nature(tile_floor(tile), Side::Right, damage));
        }
    }
}

fn mend(world: &mut World) {
    let mut disturbed = std::mem::take(&mut world.land.disturbed);
    disturbed.retain_mut(|(tile, kind, since)| {
        since.count_up();
        match (*kind, *since) {
            (TileKind::Crumbling, CRUMBLES_AFTER) => {
                world.land.clear(*tile);
                world.tell(Event::Broke(tile.as_vec2() + 0.5));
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

fn harm(world: &mut World, body: &Walker, damage: f32) {
    let core = body.bounds().add_half_extents(-body.size * 0.2);
    let over_vent = Aabb::new(core.mins - Vec2::Y * (VENT_HEIGHT - 1) as f32, core.maxs);
    let vent = world.land.touching(&over_vent, TileKind::Vent);
    if body.feet.y < -2.0 || world.land.touching(&core, TileKind::Deep).is_some() {
        combat::hurt_hero(world, damage, body.feet);
        let (mut body, mut fighter) = world.hero();
        (body.feet, body.velocity, fighter.winded) = (fighter.firm_ground, Vec2::ZERO, WINDED_FOR);
        world.write(world.hero, body, fighter);
        world.tell(Event::Rescued);
    } else if world.land.touching(&core, TileKind::Thorns).is_some() {
        combat::hurt_hero(world, damage, body.feet);
        let (mut tossed, fighter) = world.hero();
        tossed.launch(body.velocity.with_y(THORN_TOSS), Ticks::ZERO);
        world.write(world.hero, tossed, fighter);
    } else if let Some(vent) = vent.filter(|&at| vent_state(at, world.clock) == VentState::Firing) {
        combat::hurt_hero(world, damage, tile_floor(vent));
    }
}
