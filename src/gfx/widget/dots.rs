//! A canvas as dots, two across and four down a cell, whatever the size of its pixels.

use crate::gfx::canvas::FineDots;
use crate::gfx::pixel::Pixel;
use crate::gfx::{Canvas, Paint};
use crate::term::FrameCell;

/// A cell's dots, row by row. Dot `n` is bit `n` of a pattern.
pub type CellDots = [Pixel; 8];

/// It has a border of one dot that repeats the edge, so that every dot has neighbours.
pub struct DotGrid<'a> {
    dots: Vec<Pixel>,
    stride: usize,
    columns: usize,
    fine: &'a [FineDots],
}

impl<'a> DotGrid<'a> {
    pub fn of(canvas: &'a Canvas) -> Self {
        let area = canvas.viewport().area();
        let (columns, rows) = (usize::from(area.width), usize::from(area.height));
        let (size, width) = (canvas.viewport().dots_per_pixel() as usize, canvas.size().x as usize);
        let stride = columns * 2 + 2;
        let mut dots = Vec::with_capacity(stride * (rows * 4 + 2));
        let mut last = None;
        for y in 0..rows * 4 + 2 {
            let y = (y.clamp(1, rows * 4) - 1) / size;
            let pixels = &canvas.pixels[y * width..][..width];
            if last.replace(y) == Some(y) {
                dots.extend_from_within(dots.len() - stride..);
                continue;
            }
            dots.push(pixels[0]);
            match size {
                1 => dots.extend_from_slice(pixels),
                2 => dots.extend(pixels.iter().flat_map(|&pixel| [pixel; 2])),
                _ => dots.extend((0..columns * 2).map(|x| pixels[x / size])),
            }
            dots.push(pixels[width - 1]);
        }
        Self { dots, stride, columns, fine: &canvas.fine_dots }
    }

    /// A row of cells, from the column `left` on.
    pub fn row(&self, row: usize, left: usize) -> DotRow<'_> {
        let line = |y| &self.dots[(row * 4 + y) * self.stride..][..self.stride][left * 2..];
        DotRow { lines: std::array::from_fn(line), fine: &self.fine[row * self.columns + left..] }
    }
}

/// The four lines of dots in a row of cells, and those above and below.
pub struct DotRow<'a> {
    lines: [&'a [Pixel]; 6],
    fine: &'a [FineDots],
}

impl DotRow<'_> {
    #[inline]
    pub fn cell(&self, column: usize) -> CellDots {
        let pair = |y: usize| self.span::<2>(column * 2 + 1, y);
        let ([a, b], [c, d], [e, f], [g, h]) = (pair(1), pair(2), pair(3), pair(4));
        [a, b, c, d, e, f, g, h]
    }

    /// The cell's dots and those that touch them.
    #[inline]
    pub fn surroundings(&self, column: usize) -> [[Pixel; 4]; 6] {
        let line = |y| self.span(column * 2, y);
        [line(0), line(1), line(2), line(3), line(4), line(5)]
    }

    /// The cell's fine dots, less those that a higher layer hides.
    #[inline]
    pub fn fine(&self, column: usize) -> FineDots {
        let FineDots { bits, pen } = self.fine[column];
        if bits == 0 {
            return FineDots::default();
        }
        FineDots { bits: bits & pattern(self.cell(column), |dot| dot.layer() <= pen.layer()), pen }
    }

    #[inline]
    fn span<const N: usize>(&self, x: usize, y: usize) -> [Pixel; N] {
        self.lines[y][x..].first_chunk().copied().unwrap_or([Pixel::default(); N])
    }
}

/// A bit for each dot that passes `test`.
#[inline]
pub fn pattern<T>(dots: [T; 8], test: impl Fn(T) -> bool) -> u8 {
    dots.into_iter().rfold(0, |bits, dot| bits << 1 | u8::from(test(dot)))
}

/// The paints of the dots in a pattern.
pub fn paints(dots: CellDots, bits: u8) -> impl Iterator<Item = Paint> + Clone {
    (0..8).filter(move |dot| bits >> dot & 1 == 1).map(move |dot| dots[dot].paint())
}

/// The one of `paints` that differs least from them all, and of two as good the lighter.
pub fn typical(paints: impl Iterator<Item = Paint> + Clone) -> Paint {
    let error = |one: Paint| paints.clone().map(|other| one.distance(other)).sum::<u32>();
    paints.clone().min_by_key(|&one| (error(one), u32::MAX - one.luma())).unwrap_or_default()
}

pub fn frame_cell((symbol, fg, bg): (char, Paint, Paint)) -> FrameCell {
    FrameCell::new(symbol, fg as u8, bg as u8)
}
