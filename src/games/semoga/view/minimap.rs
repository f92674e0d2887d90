//! The land round the hero, a tile to a dot, or larger where all of it fits.

use glam::Vec2;
use ratatui::layout::Rect;

use super::chart;
use crate::games::semoga::rules::World;
use crate::gfx::{Camera, Viewport};
use crate::ui::Surface;

pub fn draw(surface: &mut Surface, area: Rect, world: &World, cache: &chart::Cache) {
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
    chart::draw(surface, camera, world, cache);
}
