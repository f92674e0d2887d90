//! The region's tiles as they are now, and the rhythm of its vents and wind.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::set_pieces::{Chase, Skirmish, Switchboard};
use crate::games::semoga::content::{Region, TileKind};
use crate::sim::platform::{Aabb, TileMap, tile_at};
use crate::time::Ticks;

pub const VENT_HEIGHT: i32 = 3;
const VENT_CYCLE: u32 = 180;
/// Vents fire in a wave that keeps pace with a runner, so one good start clears a whole row.
const VENT_LAG_PER_TILE: u32 = 8;

#[derive(Clone)]
pub struct Land {
    /// Shared with forecasts until a tile changes.
    map: Arc<TileMap>,
    /// Ledges and stalactites that have been set off, with the time since.
    pub(super) disturbed: Vec<(IVec2, TileKind, Ticks)>,
    /// A boss's wind: its speed, and for how much longer it blows.
    pub gale: f32,
    pub gale_left: Ticks,
    pub switches: Switchboard,
    pub skirmish: Option<Skirmish>,
    pub chase: Option<Chase>,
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

/// Equal until a tile changes, since a change copies the map that this shares.
pub struct LandVersion(Arc<TileMap>);

impl PartialEq for LandVersion {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Land {
    pub(super) fn new(region: &Region) -> Self {
        let map = Arc::new(region.layout.tiles.clone());
        Self {
            map,
            disturbed: Vec::new(),
            gale: 0.0,
            gale_left: Ticks::ZERO,
            switches: Switchboard::default(),
            skirmish: None,
            chase: None,
        }
    }

    pub fn map(&self) -> &TileMap {
        &self.map
    }

    pub fn version(&self) -> LandVersion {
        LandVersion(Arc::clone(&self.map))
    }

    pub fn kind(&self, tile: IVec2) -> TileKind {
        TileKind::at(&self.map, tile)
    }

    pub fn is_disturbed(&self, tile: IVec2) -> bool {
        self.disturbed.iter().any(|&(at, ..)| at == tile)
    }

    pub(super) fn set(&mut self, tile: IVec2, symbol: char) {
        TileKind::write(Arc::make_mut(&mut self.map), tile, symbol);
    }

    pub(super) fn clear(&mut self, tile: IVec2) {
        self.set(tile, '.');
    }

    /// The first tile of `kind` that `bounds` touches.
    pub(super) fn touching(&self, bounds: &Aabb, kind: TileKind) -> Option<IVec2> {
        let (low, high) = (tile_at(bounds.mins), tile_at(bounds.maxs));
        let tiles = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
        tiles.into_iter().find(|&tile| self.kind(tile) == kind)
    }

    /// Breaks a cracked or brittle block and all like it that are joined to it, and gives back their centres.
    pub(super) fn shatter(&mut self, tile: IVec2) -> Vec<Vec2> {
        let (mut pending, mut broken) = (vec![tile], Vec::new());
        let kind =
            Some(self.kind(tile)).filter(|it| matches!(it, TileKind::Cracked | TileKind::Brittle));
        while let Some(tile) = pending.pop() {
            if Some(self.kind(tile)) == kind {
                self.clear(tile);
                broken.push(tile.as_vec2() + 0.5);
                pending
                    .extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|to| tile + to));
            }
        }
        broken
    }
}
