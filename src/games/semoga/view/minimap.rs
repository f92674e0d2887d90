//! The land round the hero, a tile to a dot, or larger where all of it fits.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use crate::games::semoga::content::{Talk, Thing, TileKind};
use crate::games::semoga::rules::World;
use crate::gfx::tiles::draw_overview;
use crate::gfx::{Camera, Paint, Viewport};
use crate::sim::platform::tile_floor;
use crate::ui::{Surface, bold};

pub fn draw(surface: &mut Surface, area: Rect, world: &World) {
    let (hero, size) = (world.hero_body().centre(), world.land.map().size().as_vec2());
    let fits = size.x <= f32::from(area.width);
    let viewport =
        if fits { Viewport::new(area) } else { Viewport::new(area).refined(surface.look()) };
    let step = if fits { 1 } else { viewport.dots_per_pixel() };
    let half = (viewport.size() * step).as_vec2() / 2.0;
    let x =
        if size.x < half.x * 2.0 { size.x / 2.0 } else { hero.x.clamp(half.x, size.x - half.x) };
    let camera =
        Camera::new(viewport, Vec2::new(x, hero.y.max(half.y)), 1.0 / step as f32).on_whole_cells();

    surface.picture(viewport, |canvas| {
        canvas.clear(Paint::Ink);
        draw_overview(canvas, camera, |tile| paint_of(world, tile));
    });
    let marks = world.region.layout.placed.iter().filter_map(|placed| {
        let has_news = |person| world.progress.talk_of(person).is_some_and(Talk::is_news);
        let mark = match placed.thing {
            Thing::Door(_) => bold("■", Paint::White),
            Thing::Checkpoint | Thing::Crystal => bold("+", Paint::Sky),
            Thing::Person(it) if world.is_present(placed) && has_news(it) => bold("!", Paint::Gold),
            Thing::Boss(boss) if world.progress.hero.count(boss.material) == 0 => {
                bold("◆", Paint::Red)
            }
            _ => return None,
        };
        Some((tile_floor(placed.tile), mark))
    });
    for (at, mark) in marks.chain([(world.hero_body().feet, bold("★", Paint::Gold))]) {
        // In the row of cells above the ground that it stands on.
        let at = at + Vec2::Y * (half.y * 2.0 / f32::from(area.height) - 0.5);
        if let Some(cell) = camera.cell_of(at).cell().filter(|&cell| area.contains(cell)) {
            let cell = Rect::new(cell.x, cell.y, 1, 1);
            surface.fill(cell, Paint::Ink);
            surface.text(cell, mark);
        }
    }
}

/// False ground looks like any other, so that the map gives no secret away.
fn paint_of(world: &World, tile: IVec2) -> Option<Paint> {
    use TileKind::{
        Air, BackWall, Crumbling, Deep, Fang, Gate, Ledge, Spring, Thorns, Updraft, Vent,
    };
    match world.land.kind(tile) {
        Air | BackWall | Updraft => None,
        Thorns | Deep | Vent | Fang => Some(Paint::Red),
        Ledge | Crumbling | Spring | Gate => Some(Paint::Tan),
        _ => Some(Paint::Steel),
    }
}
