//! Where a picture lies on the screen, and how its pixels map to cells.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use crate::input::CellPos;

/// Pixels count from the area's top left, with y down. At zoom 1 a cell is two pixels high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    area: Rect,
    zoom: i32,
}

impl Viewport {
    pub fn new(area: Rect) -> Self {
        Self::zoomed(area, 1)
    }

    /// Each pixel is `zoom` half cells wide and high.
    pub fn zoomed(area: Rect, zoom: i32) -> Self {
        Self { area, zoom: zoom.max(1) }
    }

    /// The largest zoom that still shows `least` pixels.
    pub fn showing(area: Rect, least: IVec2) -> Self {
        Self::zoomed(area, (Self::new(area).size() / least.max(IVec2::ONE)).min_element())
    }

    pub fn area(self) -> Rect {
        self.area
    }

    pub fn zoom(self) -> i32 {
        self.zoom
    }

    /// In pixels, counting those that the edge cuts.
    pub fn size(self) -> IVec2 {
        (IVec2::new(self.area.width.into(), i32::from(self.area.height) * 2) + (self.zoom - 1))
            / self.zoom
    }

    pub fn cell_of(self, pixel: Vec2) -> CellPos {
        let cell = pixel * self.cells_per_pixel() + self.corner();
        CellPos::new(cell.x, cell.y)
    }

    pub fn pixel_at(self, cell: CellPos) -> Vec2 {
        (Vec2::new(cell.col, cell.row) - self.corner()) / self.cells_per_pixel()
    }

    fn cells_per_pixel(self) -> Vec2 {
        Vec2::new(1.0, 0.5) * self.zoom as f32
    }

    /// Whole cell positions are middles, so the corner lies half a cell before the first.
    fn corner(self) -> Vec2 {
        Vec2::new(self.area.x.into(), self.area.y.into()) - 0.5
    }
}
