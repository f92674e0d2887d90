//! A level as one edit has left it: its text, and its game's picture of it.

use std::cell::OnceCell;

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::text::RonText;
use super::toolkit::Toolkit;
use crate::data::{Problem, Source};
use crate::games::made::Sketch;
use crate::gfx::tiles::TILE_PIXELS;
use crate::gfx::{Cached, Camera, Canvas, Paint, Viewport, floor_both};

pub struct Revision {
    pub text: RonText,
    pub toolkit: &'static Toolkit,
    /// Made when first wanted.
    sketch: OnceCell<Result<Box<dyn Sketch>, Problem>>,
    picture: Cached<Camera>,
}

impl Revision {
    pub fn new(toolkit: &'static Toolkit, text: RonText) -> Self {
        Self { text, toolkit, sketch: OnceCell::new(), picture: Cached::default() }
    }

    /// Another of the same game.
    pub fn with(&self, text: RonText) -> Self {
        Self::new(self.toolkit, text)
    }

    pub fn sketch(&self) -> Result<&dyn Sketch, &Problem> {
        let make = || (self.toolkit.files.sketch)(&Source::new("", self.text.as_str()));
        self.sketch.get_or_init(make).as_deref()
    }

    pub fn size(&self) -> Vec2 {
        self.sketch().map_or(Vec2::ONE, Sketch::size)
    }

    /// It must be the first to draw on `canvas`, which is `camera`'s.
    pub fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        self.picture.draw(canvas, camera, |canvas| self.draw_afresh(canvas, camera));
    }

    pub fn draw_afresh(&self, canvas: &mut Canvas, camera: Camera) {
        match self.sketch() {
            Err(_) => canvas.clear(Paint::Night),
            Ok(sketch) if self.toolkit.format.map.is_some() => draw_tiles(sketch, canvas, camera),
            Ok(sketch) => sketch.draw(canvas, camera),
        }
    }
}

/// Tile art has one size, so any other zoom is sampled from a picture at that size.
fn draw_tiles(sketch: &dyn Sketch, canvas: &mut Canvas, camera: Camera) {
    let (zoom, look) = (camera.scale() / TILE_PIXELS as f32, canvas.look());
    if zoom == 1.0 {
        return sketch.draw(canvas, camera);
    }
    let area = canvas.viewport().area();
    let detail = if zoom < 1.0 { canvas.viewport().detail() } else { 1 };
    let stretch = canvas.viewport().detail() as f32 / detail as f32 / zoom;
    let cells = |side: u16| (f32::from(side) * stretch).ceil() as u16 + 2;
    let viewport = Viewport::new(Rect::new(0, 0, cells(area.width), cells(area.height)));
    let viewport = if detail > 1 { viewport.refined(look) } else { viewport };
    let (min, max) = camera.visible();
    let own = Camera::new(viewport, min.midpoint(max), TILE_PIXELS as f32);
    let mut source = Canvas::new(viewport, look);
    sketch.draw(&mut source, own);

    let block = (1.0 / zoom).max(1.0) as i32;
    let size = canvas.size();
    for pixel in (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
        let corner = floor_both(own.project(camera.unproject(pixel.as_vec2())) + 0.01);
        let samples = (0..block * block).filter_map(|index| {
            let at = corner + IVec2::new(index % block, index / block);
            Some((source.layer_at(at)?, source.paint_at(at)?))
        });
        // What matters most in the block stands for it, and its body before its outline.
        let is_lit = |paint: Paint| paint.luma() > Paint::Dusk.luma();
        if let Some((layer, paint)) = samples.rev().max_by_key(|it| (it.0, is_lit(it.1))) {
            canvas.set_layer(layer);
            canvas.plot(pixel, paint);
        }
    }
}
