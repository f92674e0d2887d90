//! The pieces that can be put in a level, each pictured by the game itself.

use std::cell::OnceCell;

use ratatui::layout::Rect;

use super::revision::Revision;
use super::text::RonText;
use super::toolkit::PaletteEntry;
use super::toolset::Toolset;
use crate::gfx::tiles::TILE_PIXELS;
use crate::gfx::{Cached, Camera, Paint, Viewport};
use crate::input::CellPos;
use crate::sim::platform::Aabb;
use crate::ui::{Surface, between, bold, bottom_row, centred, span};

/// A piece's cell, with a column between it and the next.
const CELL_COLUMNS: u16 = 12;

pub struct PiecePalette {
    pub pieces: Vec<PaletteEntry>,
    pub chosen: usize,
    /// The text of the fields that the pictures depend on.
    look: Vec<Option<String>>,
    /// Made when first drawn.
    showroom: OnceCell<(Revision, Vec<Aabb>)>,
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
        let (showroom, places) = self.showroom.get_or_init(|| {
            let mut text = RonText::new(&level.toolkit.template);
            for (field, value) in level.toolkit.format.look.iter().zip(&self.look) {
                value.iter().for_each(|value| text.set(field, value));
            }
            tools.showroom(level.with(text), &self.pieces)
        });
        let look = surface.look();
        for (index, cell) in self.cells(grid, marked) {
            let shown = self.pieces.get(index).zip(self.pictures.get(index)).zip(places.get(index));
            let Some(((piece, picture), &place)) = shown else { continue };
            let camera = close_up(Viewport::new(between(cell, 0, 1)), place, level).refined(look);
            surface.picture(camera.viewport(), |canvas| {
                picture.draw(canvas, (), |canvas| showroom.draw_afresh(canvas, camera));
            });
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

/// At the game's own scale if `place` fits that, and else smaller.
fn close_up(viewport: Viewport, place: Aabb, level: &Revision) -> Camera {
    let fit = (viewport.size().as_vec2() / place.extents()).min_element();
    let scale = match level.toolkit.format.map {
        Some(_) if fit >= TILE_PIXELS as f32 => TILE_PIXELS as f32,
        Some(_) => TILE_PIXELS as f32 / 2.0,
        None => fit.min(1.0),
    };
    Camera::new(viewport, place.center(), scale)
}
