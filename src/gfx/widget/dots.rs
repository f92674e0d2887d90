//! A canvas as dots, two across and four down a cell, whatever the size of its pixels.

use crate::gfx::canvas::FineDots;
use crate::gfx::pixel::Pixel;
use crate::gfx::{Canvas, Paint};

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

    #[inline]
    pub fn cell(&self, column: usize, row: usize) -> CellDots {
        let [a, b, c, d] = self.rows::<2, 4>(column * 2 + 1, row * 4 + 1);
        [a[0], a[1], b[0], b[1], c[0], c[1], d[0], d[1]]
    }

    /// The cell's dots and those that touch them.
    #[inline]
    pub fn surroundings(&self, column: usize, row: usize) -> [[Pixel; 4]; 6] {
        self.rows(column * 2, row * 4)
    }

    /// The cell's fine dots, less those that a higher layer hides.
    #[inline]
    pub fn fine(&self, column: usize, row: usize) -> FineDots {
        let FineDots { bits, pen } = self.fine[row * self.columns + column];
        if bits == 0 {
            return FineDots::default();
        }
        let shown = pattern(self.cell(column, row), |dot| dot.layer() <= pen.layer());
        FineDots { bits: bits & shown, pen }
    }

    #[inline]
    fn rows<const W: usize, const H: usize>(&self, x: usize, y: usize) -> [[Pixel; W]; H] {
        let mut rows = [[Pixel::default(); W]; H];
        for (y, row) in (y..).zip(&mut rows) {
            row.copy_from_slice(&self.dots[y * self.stride + x..][..W]);
        }
        rows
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
