//! The pieces that can be put in a level, each pictured by the game itself.

use std::cell::OnceCell;

use glam::IVec2;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;

use super::revision::Revision;
use super::text::RonText;
use super::toolkit::PaletteEntry;
use super::toolset::{Showroom, Toolset};
use crate::gfx::tiles::TILE_PIXELS;
use crate::gfx::{Cached, Camera, Canvas, Paint, Viewport};
use crate::input::CellPos;
use crate::sim::platform::Aabb;
use crate::ui::{Surface, between, bold, bottom_row, centred, span, top_row};

/// A piece's cell, with a column between it and the next.
const CELL_COLUMNS: u16 = 12;

pub struct PiecePalette {
    pub pieces: Vec<PaletteEntry>,
    pub chosen: usize,
    /// The text of the fields that the pictures depend on.
    look: Vec<Option<String>>,
    /// Made when first drawn.
    showroom: OnceCell<Showroom>,
    pictures: Vec<Cached<()>>,
}

/// One page of a palette's cells, on the screen.
#[derive(Clone, Copy)]
pub struct PaletteGrid {
    area: Rect,
    cell_rows: u16,
}

impl PiecePalette {
    pub fn new(level: &Revision, tools: &dyn Toolset) -> Self {
        let pieces = tools.palette(level);
        let pictures = vec![Cached::default(); pieces.len()];
        Self { pieces, chosen: 0, look: look_of(level), showroom: OnceCell::new(), pictures }
    }

    pub fn follow(&mut self, level: &Revision, tools: &dyn Toolset) {
        if self.look != look_of(level) {
            let fresh = Self::new(level, tools);
            *self = Self { chosen: self.chosen.min(fresh.pieces.len().saturating_sub(1)), ..fresh };
        }
    }

    pub fn piece(&self) -> Option<&PaletteEntry> {
        self.pieces.get(self.chosen)
    }

    /// The piece at a place on the screen, on the page that has the piece `marked`.
    pub fn at(&self, grid: PaletteGrid, marked: usize, place: CellPos) -> Option<usize> {
        self.cells(grid, marked).find(|&(_, cell)| place.is_in(cell)).map(|(index, _)| index)
    }

    pub fn draw(
        &self,
        surface: &mut Surface,
        (grid, marked): (PaletteGrid, usize),
        level: &Revision,
        tools: &dyn Toolset,
    ) {
        let showroom = self.showroom.get_or_init(|| {
            let mut text = RonText::new(&level.toolkit.template);
            for (field, value) in level.toolkit.format.look.iter().zip(&self.look) {
                value.iter().for_each(|value| text.set(field, value));
            }
            tools.showroom(level.with(text), &self.pieces)
        });
        let look = surface.look();
        for (index, cell) in self.cells(grid, marked) {
            let shown = self
                .pieces
                .get(index)
                .zip(self.pictures.get(index))
                .zip(showroom.places.get(index));
            let Some(((piece, picture), &place)) = shown else { continue };
            let area = between(cell, 0, 1);
            let camera = close_up(area, place, level).refined(look);
            surface.within(area).picture(camera.viewport(), |canvas| {
                picture.draw(canvas, (), |canvas| photograph(canvas, camera, showroom));
            });
            if piece.unseen {
                let sign = format!(" {} ", piece.symbol.unwrap_or('◆'));
                surface.centred_text(top_row(area), bold(sign, Paint::Pink).bg(Paint::Ink));
            }
            let (ground, name) = match index == marked {
                true => (Paint::Gold, bold(&piece.name, Paint::Ink)),
                false => (Paint::Night, span(&piece.name, Paint::Mist)),
            };
            surface.fill(bottom_row(cell), ground);
            surface.centred_text(bottom_row(cell), name);
        }
    }

    fn cells(&self, grid: PaletteGrid, marked: usize) -> impl Iterator<Item = (usize, Rect)> {
        (marked / grid.capacity() * grid.capacity()..self.pieces.len()).zip(grid.cells())
    }
}

impl PaletteGrid {
    pub fn new(area: Rect, cell_rows: u16) -> Self {
        Self { area, cell_rows }
    }

    /// The size in cells of one that has so many pieces across and down.
    pub fn size(columns: u16, rows: u16, cell_rows: u16) -> (u16, u16) {
        (columns * CELL_COLUMNS - 1, rows * cell_rows)
    }

    pub fn columns(self) -> usize {
        usize::from((self.area.width + 1) / CELL_COLUMNS).max(1)
    }

    pub fn capacity(self) -> usize {
        self.columns() * usize::from(self.area.height / self.cell_rows).max(1)
    }

    fn cells(self) -> impl Iterator<Item = Rect> {
        let columns = self.columns() as u16;
        let Rect { x, y, .. } = centred(self.area, columns * CELL_COLUMNS - 1, self.area.height);
        (0..self.capacity() as u16).map(move |index| Rect {
            x: x + index % columns * CELL_COLUMNS,
            y: y + index / columns * self.cell_rows,
            width: CELL_COLUMNS - 1,
            height: self.cell_rows,
        })
    }
}

fn look_of(level: &Revision) -> Vec<Option<String>> {
    let value = |field: &String| level.text.get(field).map(|value| value.text().to_owned());
    level.toolkit.format.look.iter().map(value).collect()
}

/// At the game's own scale if `place` about fits `area` at that, and else smaller. It takes in a
/// column more on each side, where a game may point at what is out of sight.
fn close_up(area: Rect, place: Aabb, level: &Revision) -> Camera {
    let fit = (Viewport::new(area).size().as_vec2() / place.extents()).min_element();
    let scale = match level.toolkit.format.map {
        Some(_) if fit >= TILE_PIXELS as f32 => TILE_PIXELS as f32,
        Some(_) => TILE_PIXELS as f32 / 2.0,
        None if fit >= 0.6 => 1.0,
        None => 0.5,
    };
    // Of what is too tall, the top says most.
    let centre =
        place.center().max(place.maxs - f32::from(area.height) / scale).with_x(place.center().x);
    Camera::new(Viewport::new(area.outer(Margin::new(1, 0))), centre, scale)
}

fn photograph(canvas: &mut Canvas, camera: Camera, showroom: &Showroom) {
    showroom.level.draw_afresh(canvas, camera);
    if let Some(empty) = &showroom.empty {
        let mut backdrop = Canvas::new(canvas.viewport(), canvas.look());
        empty.draw_afresh(&mut backdrop, camera);
        let piece = canvas.clone();
        canvas.recolor(IVec2::ZERO, canvas.size(), |at, paint| {
            let is_backdrop =
                backdrop.paint_at(at) == Some(paint) && backdrop.layer_at(at) == piece.layer_at(at);
            if is_backdrop { Paint::Navy } else { paint }
        });
    }
}
