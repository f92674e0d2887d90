//! Line art on black: solid actors, outlined ground, and faint contours of the scenery.
//!
//! A cell has one colour, so it shows only the strongest kind of line that it has.

use ratatui::symbols::braille::BRAILLE;

use super::dots::{CellDots, DotRow, frame_cell, paints, pattern, typical};
use super::legible::LIT_LUMA;
use super::memo::Memo;
use crate::gfx::canvas::FineDots;
use crate::gfx::pixel::Pixel;
use crate::gfx::{GlyphSet, Layer, Look, Paint};
use crate::term::{ColorDepth, FrameCell, safe_octant};

/// An actor's dot is left out beside one this much lighter, which parts one shape from the next.
const SEAM_CONTRAST: u32 = 96;
/// The least contrast that shows as texture in the ground, and as a contour in the scenery.
const TEXTURE_CONTRAST: u32 = 30;
const CONTOUR_CONTRAST: u32 = 14;
/// Dark colours are lightened to this, so that the brightest lines are those that matter.
const ACTOR_LUMA: u32 = 150;
const OUTLINE_LUMA: u32 = 100;
/// A cell with this many dots of ground, or with more of an actor, is tinted.
const SOLID_DOTS: u32 = 6;

/// What a dot is lit for, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lit {
    None,
    Contour,
    Texture,
    Outline,
    Actor,
}

pub fn render_row(row: DotRow, cells: &mut [FrameCell], memo: &mut Memo<3>, look: Look) {
    for (column, cell) in cells.iter_mut().enumerate() {
        let (near, fine) = (row.surroundings(column), row.fine(column));
        let words = near.as_flattened().as_chunks().0;
        let key = [Pixel::word(words[0]), Pixel::word(words[1]), Pixel::word(words[2])];
        let choose = || frame_cell(glyph(row.cell(column), &near, fine, look));
        *cell = if fine.bits == 0 { memo.get(key, choose) } else { choose() };
    }
}

/// A symbol, its foreground and its background.
#[inline(never)]
fn glyph(
    mut dots: CellDots,
    near: &[[Pixel; 4]; 6],
    fine: FineDots,
    look: Look,
) -> (char, Paint, Paint) {
    let is_solid = pattern(dots, |dot| dot.layer() == Layer::Terrain).count_ones() >= SOLID_DOTS;
    let ground = if is_solid && look.depth != ColorDepth::Mono { Paint::Dusk } else { Paint::Ink };
    let reasons: [Lit; 8] = std::array::from_fn(|dot| {
        let (x, y) = (dot % 2 + 1, dot / 2 + 1);
        if fine.bits >> dot & 1 == 0 {
            let beside = [near[y - 1][x], near[y][x - 1], near[y + 1][x], near[y][x + 1]];
            return reason(dots[dot], beside);
        }
        dots[dot] = fine.pen;
        [Lit::Contour, Lit::Outline, Lit::Actor][fine.pen.layer() as usize]
    });
    let strongest = reasons.into_iter().fold(Lit::None, Lit::max);
    let bits = pattern(reasons, |reason| reason == strongest);
    let symbol = match strongest {
        Lit::None => return (' ', ground, ground),
        Lit::Actor if look.glyphs == GlyphSet::Octant => safe_octant(bits),
        _ => None,
    };
    let symbol = symbol.unwrap_or(BRAILLE[usize::from(bits)]);
    // A dark outline says nothing of a thing's colour.
    let colorful = pattern(dots, |dot| dot.layer() == Layer::Actor && dot.luma() >= LIT_LUMA);
    let paint = typical(paints(
        dots,
        if colorful != 0 && strongest == Lit::Actor { colorful } else { bits },
    ));
    match (strongest, look.depth) {
        // Mono shows slate as dim, and 16 colours as dark grey.
        (Lit::Contour | Lit::Texture, ColorDepth::Mono | ColorDepth::Basic) => {
            (symbol, Paint::Slate, ground)
        }
        (_, ColorDepth::Mono) => (symbol, Paint::White, ground),
        (Lit::Actor, depth) => {
            // Dots cover little of a cell, so a body has its colour behind them too.
            let is_body = colorful.count_ones() > SOLID_DOTS && depth != ColorDepth::Basic;
            (symbol, lightened(paint, ACTOR_LUMA), if is_body { faint(paint) } else { ground })
        }
        (Lit::Outline, _) => (symbol, lightened(paint, OUTLINE_LUMA), ground),
        (Lit::Texture, _) => (symbol, faint(paint).lighter(), ground),
        _ => (symbol, faint(paint), ground),
    }
}

/// `beside` are the dots above, left, below and right.
fn reason(dot: Pixel, beside: [Pixel; 4]) -> Lit {
    let luma = dot.luma();
    let mut kin = beside.into_iter().filter(|other| other.layer() == dot.layer()).map(Pixel::luma);
    let is_rim = beside.iter().any(|other| other.layer() < dot.layer());
    let is_contour = |other: &Pixel| {
        other.layer() == Layer::Backdrop && other.luma().abs_diff(luma) >= CONTOUR_CONTRAST
    };
    match dot.layer() {
        Layer::Actor if is_rim => Lit::Actor,
        Layer::Actor if luma >= LIT_LUMA && kin.all(|other| other < luma + SEAM_CONTRAST) => {
            Lit::Actor
        }
        Layer::Terrain if is_rim => Lit::Outline,
        Layer::Terrain if kin.any(|other| other + TEXTURE_CONTRAST <= luma) => Lit::Texture,
        Layer::Backdrop if beside[..2].iter().any(is_contour) => Lit::Contour,
        _ => Lit::None,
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
