//! Draws the tiles, and the dark.

use glam::{IVec2, Vec2};

use super::{SCALE, Stage};
use crate::games::semoga::content::{Thing, TileKind};
use crate::games::semoga::world::{Duel, VENT_HEIGHT, VentState, World, vent_state};
use crate::gfx::{Layer, Paint, Stamp, noise};
use crate::sim::platform::{tile_at, tile_floor};

/// In tiles.
const LANTERN: f32 = 5.5;
const LAMP: f32 = 4.0;
/// False ground this near gives way to sight while the hero is inside some.
const SECRET_SIGHT: i32 = 9;

fn in_view(stage: &Stage) -> impl Iterator<Item = IVec2> + use<> {
    let (min, max) = stage.camera.visible();
    let (min, max) = (tile_at(min) - IVec2::new(1, VENT_HEIGHT), tile_at(max) + 1);
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}

/// The tiles at the map's edges go on for ever, but for those that do something.
fn kind_at(world: &World, tile: IVec2) -> TileKind {
    let nearest = tile.clamp(IVec2::ZERO, world.land.map().size() - 1);
    match world.land.kind(nearest) {
        kind if nearest == tile => kind,
        kind @ (TileKind::Ground | TileKind::Masonry | TileKind::Deep | TileKind::BackWall) => kind,
        _ => TileKind::Air,
    }
}

fn put_variant(stage: &mut Stage, name: &str, tile: IVec2, stamp: Stamp) {
    let variant = (noise(tile.x, tile.y as u32) * 840.0) as usize;
    stage.put(stage.art.frame(name, variant), tile_floor(tile), stamp);
}

fn is_seen_through(world: &World, hero: IVec2, tile: IVec2) -> bool {
    kind_at(world, hero) == TileKind::FalseGround
        && (tile - hero).abs().max_element() < SECRET_SIGHT
}

/// What lies behind the actors.
pub fn draw_walls(stage: &mut Stage, world: &World) {
    stage.canvas.set_layer(Layer::Backdrop);
    for tile in in_view(stage) {
        let is_wall = |step| kind_at(world, tile + step) == TileKind::BackWall;
        match kind_at(world, tile) {
            TileKind::Air | TileKind::Ground | TileKind::Masonry => {}
            TileKind::FalseGround => put_variant(stage, "ground", tile, Stamp::FEET.shaded(-2)),
            _ if [IVec2::ZERO, IVec2::Y].into_iter().any(is_wall)
                || (is_wall(IVec2::X) && is_wall(IVec2::NEG_X)) =>
            {
                put_variant(stage, "wall", tile, Stamp::FEET);
            }
            _ => {}
        }
        if kind_at(world, tile) == TileKind::Updraft {
            stage.canvas.set_layer(Layer::Terrain);
            stage.play("updraft", 3, tile_floor(tile), Stamp::FEET);
            stage.canvas.set_layer(Layer::Backdrop);
        }
    }
}

pub fn draw(stage: &mut Stage, world: &World) {
    let hero = world.hero().0.tile();
    for tile in in_view(stage) {
        let (kind, floor) = (kind_at(world, tile), tile_floor(tile));
        let is_harmful = matches!(kind, TileKind::Thorns | TileKind::Fang | TileKind::Spring);
        stage.canvas.set_layer(if is_harmful { Layer::Actor } else { Layer::Terrain });
        match kind {
            TileKind::Air | TileKind::BackWall | TileKind::Mire | TileKind::Updraft => {}
            TileKind::FalseGround if is_seen_through(world, hero, tile) => {}
            TileKind::Ground | TileKind::FalseGround => draw_earth(stage, world, tile),
            TileKind::Masonry => put_variant(stage, "brick", tile, Stamp::FEET),
            TileKind::Cracked => put_variant(stage, "cracked", tile, Stamp::FEET),
            TileKind::Thorns => put_variant(stage, "thorns", tile, Stamp::FEET),
            TileKind::Spring => put_variant(stage, "spring", tile, Stamp::FEET),
            TileKind::Ice => put_variant(stage, "ice", tile, Stamp::FEET),
            TileKind::Ledge => hang(stage, "ledge", tile, 0.0),
            TileKind::Fang => hang(stage, "fang", tile, 0.0),
            TileKind::Crumbling => {
                let trembles = world.land.is_disturbed(tile) && stage.blinks(3);
                hang(stage, "crumble", tile, if trembles { 1.0 / SCALE } else { 0.0 });
            }
            TileKind::Deep => {
                let is_surface = !is_filled(kind_at(world, tile + IVec2::Y));
                stage.canvas.set_layer(if is_surface { Layer::Actor } else { Layer::Backdrop });
                stage.play(if is_surface { "deep.top" } else { "deep" }, 14, floor, Stamp::FEET);
            }
            TileKind::BeltLeft | TileKind::BeltRight => {
                stage.play("belt", 4, floor, Stamp::FEET.flipped(kind == TileKind::BeltLeft));
            }
            // Until the duel, the far gate only needs to be seen as shut.
            TileKind::Gate if world.duel == Duel::Waiting => {
                stage.put(stage.art.frame("gate", 0), floor, Stamp::FEET);
            }
            TileKind::Gate => stage.play("gate", 10, floor, Stamp::FEET),
            TileKind::Vent => draw_vent(stage, world, tile),
        }
    }
}

fn is_filled(kind: TileKind) -> bool {
    use TileKind::{BeltLeft, BeltRight, Cracked, Deep, FalseGround, Ground, Ice, Masonry, Mire};
    matches!(
        kind,
        Ground | Masonry | FalseGround | Cracked | Ice | BeltLeft | BeltRight | Deep | Mire
    )
}

fn draw_earth(stage: &mut Stage, world: &World, tile: IVec2) {
    let is_bare = |step| !is_filled(kind_at(world, tile + step));
    let name = match (is_bare(IVec2::Y), is_bare(IVec2::NEG_Y)) {
        (true, _) => "top",
        (false, true) if stage.art.has("under") => "under",
        _ => "ground",
    };
    put_variant(stage, name, tile, Stamp::FEET);
}

/// Draws a tile's sprite from its top down.
fn hang(stage: &mut Stage, name: &str, tile: IVec2, shift: f32) {
    let sprite = stage.art.frame(name, (noise(tile.x, tile.y as u32) * 840.0) as usize);
    let height = sprite.map_or(0, |sprite| sprite.size().y) as f32 / SCALE;
    stage.put(sprite, tile_floor(tile) + Vec2::new(shift, 1.0 - height), Stamp::FEET);
}

fn draw_vent(stage: &mut Stage, world: &World, tile: IVec2) {
    let floor = tile_floor(tile);
    put_variant(stage, "vent", tile, Stamp::FEET);
    stage.canvas.set_layer(Layer::Actor);
    match vent_state(tile, world.clock) {
        VentState::Quiet => {}
        VentState::Warning => {
            let paint = if stage.blinks(4) { Paint::White } else { Paint::Red };
            let foot = stage.camera.project(floor + Vec2::Y * 0.5);
            put_variant(stage, "vent", tile, Stamp::FEET.solid(paint));
            stage.canvas.fine_line(foot, foot - Vec2::Y * 9.0, 3, paint);
        }
        VentState::Firing => stage.play("jet", 4, floor, Stamp::FEET),
    }
}

/// Over the feet of whoever wades in it.
pub fn draw_mire(stage: &mut Stage, world: &World) {
    stage.canvas.set_layer(Layer::Terrain);
    for tile in in_view(stage).filter(|&tile| kind_at(world, tile) == TileKind::Mire) {
        stage.play("mire", 18, tile_floor(tile), Stamp::FEET);
    }
}

pub fn darken(stage: &mut Stage, world: &World) {
    if !world.region.dark || matches!(world.duel, Duel::Fighting | Duel::Spoils) {
        return;
    }
    let lamps = world.region.layout.placed.iter().filter(|placed| match &placed.thing {
        Thing::Prop(name) | Thing::Front(name) => name.starts_with("lamp"),
        thing => matches!(thing, Thing::Checkpoint | Thing::Door(_)),
    });
    let lights: Vec<_> = lamps
        .map(|placed| (tile_floor(placed.tile) + Vec2::Y, LAMP))
        .chain([(world.hero().0.centre(), LANTERN)])
        .filter(|&(at, reach)| stage.sees(at, reach * 1.5))
        .map(|(at, reach)| (stage.camera.snap(at), reach * SCALE))
        .collect();
    stage.canvas.recolor(IVec2::ZERO, stage.canvas.size(), |pixel, paint| {
        let shares = lights.iter().map(|&(at, reach)| (pixel - at).as_vec2().length() / reach);
        match shares.fold(f32::MAX, f32::min) {
            ..1.0 => paint,
            ..1.45 => paint.darker(),
            _ => paint.shaded(-2),
        }
    });
}
