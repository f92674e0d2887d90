//! Maps world units (y up) to pixels and cells, and back for the mouse.

use glam::{IVec2, Vec2};

use super::rounding::floor;
use super::{Look, Viewport};
use crate::input::CellPos;

const FLIP: Vec2 = Vec2::new(1.0, -1.0);

/// Always on whole pixels: a picture that scrolls by less costs bytes and shimmers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    viewport: Viewport,
    scale: f32,
    origin: Vec2,
    /// Sprites stand this many pixels apart sideways.
    stride: f32,
}

impl Camera {
    /// Looks at `centre`, with `scale` pixels to a world unit.
    pub fn new(viewport: Viewport, centre: Vec2, scale: f32) -> Self {
        let scale = scale.max(1e-3);
        Self {
            viewport,
            scale,
            origin: (viewport.size().as_vec2() / 2.0 - centre * FLIP * scale + 0.5).floor(),
            stride: 1.0,
        }
    }

    /// The same view on a [refined](Viewport::refined) viewport. Every cell shows just the same place
    /// in the world, so the mouse can be read through the plain camera in every graphics mode.
    pub fn refined(self, look: Look) -> Self {
        let viewport = self.viewport.refined(look);
        let finer = viewport.detail() as f32 / self.viewport.detail() as f32;
        Self { viewport, scale: self.scale * finer, origin: self.origin * finer, ..self }
    }

    /// Where pixels are finer than half cells, moves the world onto whole cells, and sprites by whole
    /// columns. Then neither shimmers as the view scrolls, and what is followed doesn't tremble.
    pub fn on_whole_cells(self) -> Self {
        let step = self.viewport.scroll_step().as_vec2();
        let origin = if step.x > 1.0 { (self.origin / step).floor() * step } else { self.origin };
        Self { origin, stride: step.x, ..self }
    }

    /// The same view with the picture moved, as by a shake.
    pub fn shifted(self, pixels: IVec2) -> Self {
        Self { origin: self.origin + pixels.as_vec2(), ..self }
    }

    pub fn viewport(self) -> Viewport {
        self.viewport
    }

    pub fn scale(self) -> f32 {
        self.scale
    }

    /// The pixel corner at the world's origin.
    pub fn origin(self) -> IVec2 {
        self.origin.as_ivec2()
    }

    pub fn project(self, world: Vec2) -> Vec2 {
        self.origin + world * FLIP * self.scale
    }

    /// The pixel corner nearest to `world`, which is where a sprite is anchored.
    #[inline]
    pub fn snap(self, world: Vec2) -> IVec2 {
        let at = self.project(world);
        IVec2::new(
            floor(at.x / self.stride + 0.5).saturating_mul(self.stride as i32),
            floor(at.y + 0.5),
        )
    }

    pub fn unproject(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) * FLIP / self.scale
    }

    pub fn cell_of(self, world: Vec2) -> CellPos {
        self.viewport.cell_of(self.project(world))
    }

    pub fn world_at(self, cell: CellPos) -> Vec2 {
        self.unproject(self.viewport.pixel_at(cell))
    }

    /// The bottom-left and top-right corners of what is in view.
    pub fn visible(self) -> (Vec2, Vec2) {
        let size = self.viewport.size().as_vec2();
        (self.unproject(Vec2::new(0.0, size.y)), self.unproject(Vec2::new(size.x, 0.0)))
    }
}
