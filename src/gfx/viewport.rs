//! Where a picture lies on the screen, and how its pixels map to cells.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::Look;
use crate::input::CellPos;

/// Pixels count from the area's top left, with y down. At zoom 1 a cell is two pixels high, in every
/// graphics mode, until the viewport is [refined](Self::refined).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    area: Rect,
    zoom: i32,
    detail: i32,
}

impl Viewport {
    pub fn new(area: Rect) -> Self {
        Self::zoomed(area, 1)
    }

    /// Each pixel is `zoom` half cells wide and high.
    pub fn zoomed(area: Rect, zoom: i32) -> Self {
        Self { area, zoom: zoom.max(1), detail: 1 }
    }

    /// The same area in pixels of half the size, if the player's glyphs can show them.
    pub fn refined(self, look: Look) -> Self {
        Self { detail: if look.glyphs.is_fine() { 2 } else { 1 }, ..self }
    }

    /// [Refined](Self::refined) to show more of a world, unless the player wants the close view.
    pub fn widened(self, look: Look) -> Self {
        if look.close_view { self } else { self.refined(look) }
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

    /// 2 if it is refined, and else 1: what to multiply a length in pixels by to keep its size.
    pub fn detail(self) -> i32 {
        self.detail
    }

    /// Across or down; a cell is two dots by four.
    pub fn dots_per_pixel(self) -> i32 {
        2 * self.zoom / self.detail
    }

    /// In pixels, counting those that the edge cuts.
    pub fn size(self) -> IVec2 {
        let dots = IVec2::new(self.area.width.into(), self.area.height.into()) * IVec2::new(2, 4);
        (dots + (self.dots_per_pixel() - 1)) / self.dots_per_pixel()
    }

    /// The least pixels that are whole cells at any zoom. A picture that scrolls by such steps keeps
    /// its cells as they are: it is cheap to send, and its colours don't shimmer.
    pub fn scroll_step(self) -> IVec2 {
        IVec2::new(1, 2) * (1 + self.dots_per_pixel() % 2)
    }

    pub fn cell_of(self, pixel: Vec2) -> CellPos {
        let cell = pixel * self.cells_per_pixel() + self.corner();
        CellPos::new(cell.x, cell.y)
    }

    pub fn pixel_at(self, cell: CellPos) -> Vec2 {
        (Vec2::new(cell.col, cell.row) - self.corner()) / self.cells_per_pixel()
    }

    fn cells_per_pixel(self) -> Vec2 {
        Vec2::new(0.5, 0.25) * self.dots_per_pixel() as f32
    }

    /// Whole cell positions are middles, so the corner lies half a cell before the first.
    fn corner(self) -> Vec2 {
        Vec2::new(self.area.x.into(), self.area.y.into()) - 0.5
    }
}
