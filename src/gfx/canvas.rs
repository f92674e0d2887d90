//! A picture under construction: pixels, with fine dots and words above them.

use std::hint::select_unpredictable;

use glam::{IVec2, Vec2};
use ratatui::layout::Position;

use super::pixel::Pixel;
use super::{Layer, Look, Paint, Viewport};
use crate::input::CellPos;

/// The dots of one cell that lie over its pixels. Bit `n` is dot `n`, counting row by row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FineDots {
    pub bits: u8,
    pub pen: Pixel,
}

#[derive(Clone, Debug)]
pub(super) struct Label {
    pub centre: Position,
    pub text: String,
    pub paint: Paint,
}

/// Everything is clipped, so any coordinates are safe.
#[derive(Clone, Debug)]
pub struct Canvas {
    viewport: Viewport,
    pub(super) pixels: Vec<Pixel>,
    pub(super) fine_dots: Vec<FineDots>,
    pub(super) labels: Vec<Label>,
    size: IVec2,
    look: Look,
    layer: Layer,
}

impl Canvas {
    /// Starts as ink, drawing on the backdrop.
    pub fn new(viewport: Viewport, look: Look) -> Self {
        let size = viewport.size();
        let pixels = vec![Pixel::default(); size.x as usize * size.y as usize];
        let fine_dots = vec![FineDots::default(); viewport.area().area() as usize];
        Self { viewport, pixels, fine_dots, labels: Vec::new(), size, look, layer: Layer::Backdrop }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn look(&self) -> Look {
        self.look
    }

    /// Says what the next strokes are part of. Later strokes cover earlier ones on any layer.
    pub fn set_layer(&mut self, layer: Layer) {
        self.layer = layer;
    }

    pub fn clear(&mut self, paint: Paint) {
        self.rect(IVec2::ZERO, self.size, paint);
    }

    pub fn paint_at(&self, at: IVec2) -> Option<Paint> {
        self.index(at).map(|index| self.pixels[index].paint())
    }

    pub fn layer_at(&self, at: IVec2) -> Option<Layer> {
        self.index(at).map(|index| self.pixels[index].layer())
    }

    pub fn plot(&mut self, at: IVec2, paint: Paint) {
        if let Some(index) = self.index(at) {
            self.pixels[index] = Pixel::new(paint, self.layer);
        }
    }

    pub fn rect(&mut self, top_left: IVec2, size: IVec2, paint: Paint) {
        let pixel = Pixel::new(paint, self.layer);
        self.rows(top_left, top_left.saturating_add(size)).for_each(|(_, row)| row.fill(pixel));
    }

    /// A [`Canvas::rect`] that also covers the labels so far, which are otherwise above all pixels.
    pub fn cover(&mut self, top_left: IVec2, size: IVec2, paint: Paint) {
        self.rect(top_left, size, paint);
        let (viewport, end) = (self.viewport, top_left.saturating_add(size));
        self.labels.retain(|&Label { centre, .. }| {
            let at = viewport.pixel_at(CellPos::new(centre.x.into(), centre.y.into())).as_ivec2();
            !(at.cmpge(top_left).all() && at.cmplt(end).all())
        });
    }

    /// Takes from `over`, which is of the same size, every pixel that isn't backdrop.
    pub fn overlay(&mut self, over: &Self) {
        for (pixel, &new) in self.pixels.iter_mut().zip(&over.pixels) {
            *pixel = select_unpredictable(new.is_backdrop(), *pixel, new);
        }
    }

    /// Fills each column from its row in `tops` down to the bottom.
    pub fn skyline(&mut self, tops: &[i32], paint: Paint) {
        let pixel = Pixel::new(paint, self.layer);
        let (Some(&highest), Some(&lowest)) = (tops.iter().min(), tops.iter().max()) else {
            return;
        };
        // Narrow numbers, so that more are compared at once.
        let tops: Vec<_> = tops.iter().map(|&top| top.clamp(0, i16::MAX.into()) as i16).collect();
        for (start, row) in self.rows(IVec2::new(0, highest), self.size.with_y(lowest)) {
            for (place, &top) in row.iter_mut().zip(&tops) {
                *place = select_unpredictable(top <= start.y as i16, pixel, *place);
            }
        }
        self.rect(IVec2::new(0, lowest.max(0)), self.size.with_x(tops.len() as i32), paint);
    }

    /// Asks `shader` for each pixel from `min` up to `max`; `None` leaves the pixel alone.
    #[inline]
    pub fn shade(
        &mut self,
        min: IVec2,
        max: IVec2,
        mut shader: impl FnMut(IVec2) -> Option<Paint>,
    ) {
        let layer = self.layer;
        self.visit(min, max, |at, pixel| {
            if let Some(paint) = shader(at) {
                *pixel = Pixel::new(paint, layer);
            }
        });
    }

    /// Changes the colours from `min` up to `max`, as light does; each pixel keeps its layer.
    pub fn recolor(
        &mut self,
        min: IVec2,
        max: IVec2,
        mut change: impl FnMut(IVec2, Paint) -> Paint,
    ) {
        self.visit(min, max, |at, pixel| *pixel = pixel.repainted(change(at, pixel.paint())));
    }

    /// One dot, an eighth of a cell, at any size of pixel. It hides behind pixels of a higher layer.
    pub fn dot(&mut self, at: Vec2, paint: Paint) {
        let area = self.viewport.area();
        let dot = at * self.dots_per_pixel();
        let grid = Vec2::new(f32::from(area.width) * 2.0, f32::from(area.height) * 4.0);
        if dot.cmpge(Vec2::ZERO).all() && dot.cmplt(grid).all() {
            let (x, y) = (dot.x as usize, dot.y as usize);
            let cell = &mut self.fine_dots[y / 4 * usize::from(area.width) + x / 2];
            *cell = FineDots {
                bits: cell.bits | 1 << (y % 4 * 2 + x % 2),
                pen: Pixel::new(paint, self.layer),
            };
        }
    }

    /// Takes away the dots of each cell whose middle `is_covered`, since pixels don't hide them.
    pub(super) fn erase_dots(&mut self, is_covered: impl Fn(IVec2) -> bool) {
        let (width, dots) = (self.viewport.area().width.max(1), self.viewport.dots_per_pixel());
        for (y, row) in (0..).zip(self.fine_dots.chunks_mut(width.into())) {
            if row.iter().fold(0, |any, cell| any | cell.bits) != 0 {
                for (x, cell) in (0..).zip(row).filter(|(_, cell)| cell.bits != 0) {
                    if is_covered(IVec2::new(2 * x + 1, 4 * y + 2) / dots) {
                        *cell = FineDots::default();
                    }
                }
            }
        }
    }

    /// Real text centred on `at`, over the picture's own colours, and moved in from the sides to fit.
    pub fn label(&mut self, at: Vec2, text: impl Into<String>, paint: Paint) {
        let cell =
            self.viewport.cell_of(at).cell().filter(|&cell| self.viewport.area().contains(cell));
        self.labels.extend(cell.map(|centre| Label { centre, text: text.into(), paint }));
    }

    pub(super) fn dots_per_pixel(&self) -> f32 {
        self.viewport.dots_per_pixel() as f32
    }

    #[inline]
    pub(super) fn visit(
        &mut self,
        min: IVec2,
        max: IVec2,
        mut visitor: impl FnMut(IVec2, &mut Pixel),
    ) {
        for (start, row) in self.rows(min, max) {
            for (x, pixel) in (start.x..).zip(row) {
                visitor(start.with_x(x), pixel);
            }
        }
    }

    pub(super) fn layer(&self) -> Layer {
        self.layer
    }

    /// The rows of pixels from `min` up to `max`, clipped, each with the place of its first.
    #[inline]
    pub(super) fn rows(
        &mut self,
        min: IVec2,
        max: IVec2,
    ) -> impl Iterator<Item = (IVec2, &mut [Pixel])> {
        let ((min, max), width) = (self.clip(min, max), self.size.x as usize);
        let heights = min.y..if min.x < max.x { max.y } else { min.y };
        // Not `chunks_mut`, whose division costs more than a small sprite's pixels.
        let mut rest = &mut self.pixels[min.y as usize * width..];
        heights.map_while(move |y| {
            let row = rest.split_off_mut(..width)?;
            Some((min.with_y(y), &mut row[min.x as usize..max.x as usize]))
        })
    }

    /// Puts down a small square of pixels; `None` leaves one alone.
    #[inline]
    pub(super) fn square<const N: usize>(
        &mut self,
        corner: IVec2,
        paints: [[Option<Paint>; N]; N],
    ) {
        let (layer, width) = (self.layer, self.size.x as usize);
        let far = corner.saturating_add(IVec2::splat(N as i32));
        match self.index(corner).filter(|_| far.cmple(self.size).all()) {
            Some(first) => {
                for (y, paints) in paints.into_iter().enumerate() {
                    let row = &mut self.pixels[first + y * width..][..N];
                    row.iter_mut().zip(paints).for_each(|(pixel, paint)| pixel.cover(paint, layer));
                }
            }
            None => self.shade(corner, far, |at| {
                paints[(at.y - corner.y) as usize][(at.x - corner.x) as usize]
            }),
        }
    }

    fn clip(&self, min: IVec2, max: IVec2) -> (IVec2, IVec2) {
        let min = min.clamp(IVec2::ZERO, self.size);
        (min, max.clamp(min, self.size))
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        inside.then(|| (at.y * self.size.x + at.x) as usize)
    }
}
