//! Line art on black: solid actors, outlined ground, and faint contours of the scenery.
//!
//! A cell has one colour, so it shows only the strongest kind of stroke that it has.

use ratatui::symbols::braille::BRAILLE;

use super::dots::{DotGrid, paints, pattern, typical};
use super::legible::LIT_LUMA;
use crate::gfx::pixel::Pixel;
use crate::gfx::{GlyphSet, Layer, Look, Paint};
use crate::term::{ColorDepth, safe_octant};

/// An actor's dot is left out beside one this much lighter, which parts one shape from the next.
const SEAM_CONTRAST: u32 = 72;
/// The least contrast that shows as texture in the ground, and as a contour in the scenery.
const TEXTURE_CONTRAST: u32 = 30;
const CONTOUR_CONTRAST: u32 = 14;

/// What a dot is lit for, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    None,
    Contour,
    Texture,
    Outline,
    Actor,
}

/// A symbol, its foreground and its background.
#[inline]
pub fn glyph(grid: &DotGrid, column: usize, row: usize, look: Look) -> (char, Paint, Paint) {
    let (near, fine) = (grid.surroundings(column, row), grid.fine(column, row));
    let is_flat = near == [[near[0][0]; 4]; 6];
    if is_flat && fine.bits == 0 && near[0][0].layer() != Layer::Actor {
        return (' ', Paint::Ink, Paint::Ink);
    }
    let mut dots = grid.cell(column, row);
    let strokes: [Stroke; 8] = std::array::from_fn(|dot| {
        let (x, y) = (dot % 2 + 1, dot / 2 + 1);
        if fine.bits >> dot & 1 == 0 {
            let beside = [near[y - 1][x], near[y][x - 1], near[y + 1][x], near[y][x + 1]];
            return stroke(dots[dot], beside);
        }
        dots[dot] = fine.pen;
        [Stroke::Contour, Stroke::Outline, Stroke::Actor][fine.pen.layer() as usize]
    });
    let strongest = strokes.into_iter().fold(Stroke::None, Stroke::max);
    let bits = pattern(strokes, |stroke| stroke == strongest);
    let symbol = match strongest {
        Stroke::None => return (' ', Paint::Ink, Paint::Ink),
        Stroke::Actor if look.glyphs == GlyphSet::Octant => safe_octant(bits),
        _ => None,
    };
    let paint = color(strongest, typical(paints(dots, bits)), look.depth);
    (symbol.unwrap_or(BRAILLE[usize::from(bits)]), paint, Paint::Ink)
}

/// `beside` are the dots above, left, below and right.
fn stroke(dot: Pixel, beside: [Pixel; 4]) -> Stroke {
    let luma = dot.luma();
    let kin = beside.into_iter().filter(|other| other.layer() == dot.layer()).map(Pixel::luma);
    let is_rim = beside.iter().any(|other| other.layer() < dot.layer());
    match dot.layer() {
        Layer::Actor => {
            let lightest = kin.max().unwrap_or(0);
            let is_lit = match luma >= LIT_LUMA {
                true => is_rim || lightest < luma + SEAM_CONTRAST,
                // A dark shape would vanish without an outline; a light one is better without.
                false => is_rim && lightest < LIT_LUMA,
            };
            if is_lit { Stroke::Actor } else { Stroke::None }
        }
        Layer::Terrain if is_rim => Stroke::Outline,
        Layer::Terrain if kin.min().is_some_and(|darkest| darkest + TEXTURE_CONTRAST <= luma) => {
            Stroke::Texture
        }
        Layer::Backdrop
            if beside[..2].iter().any(|other| {
                other.layer() == Layer::Backdrop && other.luma().abs_diff(luma) >= CONTOUR_CONTRAST
            }) =>
        {
            Stroke::Contour
        }
        _ => Stroke::None,
    }
}

/// Keeps the hue, and takes the brightness that says how much the stroke matters.
fn color(stroke: Stroke, mut paint: Paint, depth: ColorDepth) -> Paint {
    let (least, most) = match (stroke, depth) {
        // Mono shows slate as dim, and 16 colours as dark grey.
        (Stroke::Contour | Stroke::Texture, ColorDepth::Mono) => return Paint::Slate,
        (Stroke::Contour, ColorDepth::Basic) => return Paint::Slate,
        (_, ColorDepth::Mono) => return Paint::White,
        (Stroke::Actor, _) => (125, 255),
        (Stroke::Outline, _) => (100, 190),
        _ => (60, 105),
    };
    while paint.luma() > most {
        paint = paint.darker();
    }
    while paint.luma() < least {
        paint = paint.lighter();
    }
    paint
}
