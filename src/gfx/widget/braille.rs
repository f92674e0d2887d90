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
const SEAM_CONTRAST: u32 = 96;
/// The least contrast that shows as texture in the ground, and as a contour in the scenery.
const TEXTURE_CONTRAST: u32 = 30;
const CONTOUR_CONTRAST: u32 = 14;
/// Dark colours are lightened to this, so that the brightest strokes are those that matter.
const ACTOR_LUMA: u32 = 150;
const OUTLINE_LUMA: u32 = 100;
/// A cell with this many dots of ground, or with more of an actor, is tinted.
const SOLID_DOTS: u32 = 6;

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
    let mut dots = grid.cell(column, row);
    let is_solid = pattern(dots, |dot| dot.layer() == Layer::Terrain).count_ones() >= SOLID_DOTS;
    let ground = if is_solid && look.depth != ColorDepth::Mono { Paint::Dusk } else { Paint::Ink };
    if near == [[dots[0]; 4]; 6] && fine.bits == 0 && dots[0].layer() != Layer::Actor {
        return (' ', ground, ground);
    }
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
        Stroke::None => return (' ', ground, ground),
        Stroke::Actor if look.glyphs == GlyphSet::Octant => safe_octant(bits),
        _ => None,
    };
    let symbol = symbol.unwrap_or(BRAILLE[usize::from(bits)]);
    // A dark outline says nothing of a thing's colour.
    let colorful = pattern(dots, |dot| dot.layer() == Layer::Actor && dot.luma() >= LIT_LUMA);
    let paint = typical(paints(
        dots,
        if colorful != 0 && strongest == Stroke::Actor { colorful } else { bits },
    ));
    match (strongest, look.depth) {
        // Mono shows slate as dim, and 16 colours as dark grey.
        (Stroke::Contour | Stroke::Texture, ColorDepth::Mono | ColorDepth::Basic) => {
            (symbol, Paint::Slate, ground)
        }
        (_, ColorDepth::Mono) => (symbol, Paint::White, ground),
        (Stroke::Actor, depth) => {
            // Dots cover little of a cell, so a body has its colour behind them too.
            let is_body = colorful.count_ones() > SOLID_DOTS && depth != ColorDepth::Basic;
            (symbol, lightened(paint, ACTOR_LUMA), if is_body { faint(paint) } else { ground })
        }
        (Stroke::Outline, _) => (symbol, lightened(paint, OUTLINE_LUMA), ground),
        (Stroke::Texture, _) => (symbol, faint(paint).lighter(), ground),
        _ => (symbol, faint(paint), ground),
    }
}

/// `beside` are the dots above, left, below and right.
fn stroke(dot: Pixel, beside: [Pixel; 4]) -> Stroke {
    let luma = dot.luma();
    let mut kin = beside.into_iter().filter(|other| other.layer() == dot.layer()).map(Pixel::luma);
    let is_rim = beside.iter().any(|other| other.layer() < dot.layer());
    let is_contour = |other: &Pixel| {
        other.layer() == Layer::Backdrop && other.luma().abs_diff(luma) >= CONTOUR_CONTRAST
    };
    match dot.layer() {
        Layer::Actor if is_rim => Stroke::Actor,
        Layer::Actor if luma >= LIT_LUMA && kin.all(|other| other < luma + SEAM_CONTRAST) => {
            Stroke::Actor
        }
        Layer::Terrain if is_rim => Stroke::Outline,
        Layer::Terrain if kin.any(|other| other + TEXTURE_CONTRAST <= luma) => Stroke::Texture,
        Layer::Backdrop if beside[..2].iter().any(is_contour) => Stroke::Contour,
        _ => Stroke::None,
    }
}

fn lightened(mut paint: Paint, least_luma: u32) -> Paint {
    while paint.luma() < least_luma {
        paint = paint.lighter();
    }
    paint
}

/// A dark colour of like hue. Going down the ramp would turn the moon as red as a hazard.
fn faint(paint: Paint) -> Paint {
    use Paint::*;
    match paint {
        Ink | Night | Dusk | Slate | Steel | Ash | Mist | White | Cream => Slate,
        Navy | Blue | Azure | Sky | Ice => Navy,
        Abyss | Pine | Teal | Jade | Mint => Pine,
        Moss | Leaf | Lime | Sprout => Moss,
        Soil | Bark | Wood | Tan | Sand | Orange | Gold | Coral | Peach => Bark,
        Wine | Crimson | Red => Wine,
        Plum | Purple | Violet | Pink | Mauve | Rose => Plum,
    }
}
