//! A region from afar, as the minimap and the region map show it: only what has been seen.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::games::semoga::content::{
    Abilities, Ability, MapThing, RegionKind, Talk, Thing, TileKind,
};
use crate::games::semoga::rules::progress::Explored;
use crate::games::semoga::rules::{LandVersion, World};
use crate::gfx::tiles::{draw_overview, in_view};
use crate::gfx::{Cached, Camera, Canvas, Layer, Look, Paint};
use crate::sim::platform::tile_floor;
use crate::ui::{Surface, bold};

type MapMark = (Vec2, Span<'static>);
/// The land's picture, and its obstacles.
pub type Cache =
    Cached<(Camera, Look, RegionKind, Abilities, Explored, LandVersion), (Canvas, Vec<MapMark>)>;

/// Only the wild has to be explored.
pub fn seen(world: &World) -> impl Fn(IVec2) -> bool {
    let (explored, size) = (world.progress.seen(&world.region), world.land.map().size());
    let is_wild = world.region.kind == RegionKind::Wild;
    move |tile| !is_wild || explored.has(tile) && tile.cmplt(size).all()
}

pub fn draw(surface: &mut Surface, camera: Camera, world: &World, cache: &Cache) {
    let (is_seen, area) = (seen(world), camera.viewport().area());
    let explored = world.progress.seen(&world.region).clone();
    let (look, abilities) = (surface.look(), world.progress.hero.abilities);
    let key = (camera, look, world.region.kind, abilities, explored, world.land.version());
    let (land, obstacles) = &*cache.get(key, || {
        let mut land = Canvas::new(camera.viewport(), look);
        draw_land(&mut land, camera, world);
        (land, obstacles(world, camera).collect())
    });
    surface.show(land);
    let things = world.region.layout.placed.iter().filter(|placed| is_seen(placed.tile));
    let things = things.filter_map(|it| Some((tile_floor(it.tile), mark_of(world, it)?)));
    let hero = (world.hero_body().feet, bold("★", Paint::Gold));
    // In the row of cells above the ground that it stands on.
    let row = Vec2::Y * (camera.visible().1 - camera.visible().0) / f32::from(area.height.max(1));
    for (at, mark) in obstacles.iter().cloned().chain(things).chain([hero]) {
        if let Some(cell) = camera.cell_of(at + row * 0.6).cell().filter(|&it| area.contains(it)) {
            let cell = Rect::new(cell.x, cell.y, 1, 1);
            surface.fill(cell, Paint::Ink);
            surface.text(cell, mark);
        }
    }
}

fn draw_land(canvas: &mut Canvas, camera: Camera, world: &World) {
    let is_seen = seen(world);
    canvas.set_layer(Layer::Backdrop);
    canvas.shade(IVec2::ZERO, canvas.size(), |pixel| {
        let tile = camera.unproject(pixel.as_vec2() + 0.5).floor().as_ivec2();
        let is_known = world.region.kind == RegionKind::Wild && is_seen(tile);
        Some(if is_known { Paint::Navy } else { Paint::Ink })
    });
    draw_overview(canvas, camera, |tile| is_seen(tile).then(|| paint_of(world, tile))?);
}

fn mark_of(world: &World, placed: &MapThing) -> Option<Span<'static>> {
    let has_news = |person| world.progress.talk_of(person).is_some_and(Talk::is_news);
    Some(match placed.thing {
        Thing::Door(_) => bold("■", Paint::White),
        Thing::Checkpoint | Thing::Crystal => bold("+", Paint::Sky),
        Thing::Person(it) if world.is_present(placed) && has_news(it) => bold("!", Paint::Gold),
        Thing::Boss(boss) if world.progress.hero.count(boss.material) == 0 => bold("◆", Paint::Red),
        _ if world.is_spent(placed) || is_hidden(world, placed.tile) => return None,
        Thing::Lever(_) => bold("/", Paint::Lime),
        Thing::Ambush(ref it) if it.trial => bold("†", Paint::Coral),
        ref thing if thing.is_treasure() => bold("?", Paint::Gold),
        _ => return None,
    })
}

fn is_hidden(world: &World, tile: IVec2) -> bool {
    world.land.kind(tile) == TileKind::FalseGround
}

/// One mark for each barred way, and each that takes an ability which the hero lacks.
fn obstacles(world: &World, camera: Camera) -> impl Iterator<Item = MapMark> {
    let is_seen = seen(world);
    let lacks = |ability| !world.progress.hero.abilities.has(ability);
    in_view(camera, IVec2::ZERO).filter(move |&tile| is_seen(tile)).filter_map(move |tile| {
        let kind = world.land.kind(tile);
        let mark = match kind {
            TileKind::Bars => bold("×", Paint::White),
            TileKind::Brittle => bold("▼", Paint::Orange),
            TileKind::Climbable if lacks(Ability::Climb) => bold("▲", Paint::Lime),
            TileKind::Thermal if lacks(Ability::Glide) => bold("~", Paint::Peach),
            _ => return None,
        };
        let is_first =
            [IVec2::X, IVec2::Y].iter().all(|&step| world.land.kind(tile - step) != kind);
        is_first.then(|| (tile_floor(tile), mark))
    })
}

/// False ground looks like any other, so that the map gives no secret away.
fn paint_of(world: &World, tile: IVec2) -> Option<Paint> {
    use TileKind::{Crumbling, Deep, Fang, Gate, Ledge, Spring, Thermal, Thorns, Updraft, Vent};
    match world.land.kind(tile) {
        TileKind::Air | TileKind::BackWall | TileKind::BuiltWall => None,
        Updraft | Thermal => Some(Paint::Blue),
        Thorns | Deep | Vent | Fang => Some(Paint::Red),
        Ledge | Crumbling | Spring | Gate => Some(Paint::Tan),
        TileKind::Climbable => Some(Paint::Leaf),
        _ => Some(Paint::Steel),
    }
}
