//! The pictures of the story: a region's backdrop and ground, with sprites set on it.

use glam::IVec2;

use super::art::Art;
use super::{draw_backdrop, weather};
use crate::games::semoga::content::{Page, TileKind};
use crate::gfx::tiles::{TILE_PIXELS, variant};
use crate::gfx::{Canvas, Layer, Stamp, Viewpoint};
use crate::time::Ticks;

const GROUND_PIXELS: i32 = 6;

pub fn draw(canvas: &mut Canvas, page: &Page, time: Ticks) {
    let region = page.place.entry();
    let (art, size) = (Art::of(region), canvas.size());
    let horizon = size.y - GROUND_PIXELS;
    let viewpoint = Viewpoint { scroll: -size.x as f32 / 2.0, horizon, scale: 1, time };
    draw_backdrop(canvas, region, page.backdrop.as_ref().unwrap_or(&region.backdrop), viewpoint);
    canvas.set_layer(Layer::Terrain);
    let rows = match TileKind::at(&region.layout.tiles, region.layout.start - IVec2::Y) {
        TileKind::Masonry => ["brick", "brick"],
        _ => ["top", "ground"],
    };
    for column in 0..=size.x / TILE_PIXELS {
        for (row, name) in (0..).zip(rows) {
            if let Some(sprite) = variant(art.frames(name), IVec2::new(column, row)) {
                let corner = IVec2::new(column, row) * TILE_PIXELS + IVec2::Y * horizon;
                canvas.sprite(sprite, corner, Stamp::TOP_LEFT);
            }
        }
    }
    canvas.set_layer(Layer::Actor);
    for (name, x, y) in &page.props {
        let mirrored = name.strip_prefix('-');
        if let Some(sprite) = art.frame(mirrored.unwrap_or(name), time.frame(24)) {
            let at = IVec2::new(size.x / 2 + x, horizon - y);
            canvas.sprite(sprite, at, Stamp::FEET.flipped(mirrored.is_some()));
        }
    }
    weather::draw(canvas, page.weather.unwrap_or(region.weather), viewpoint);
}
