//! Two pixels a cell, as half blocks or as ASCII. Fine dots show as braille or punctuation.

use ratatui::symbols::braille::BRAILLE;

use super::dots::frame_cell;
use super::legible::{LIT_LUMA, for_basic_colors, standing_out};
use crate::gfx::canvas::FineDots;
use crate::gfx::pixel::Pixel;
use crate::gfx::{Canvas, GlyphSet, Layer, Look, Paint};
use crate::term::{ColorDepth, FrameCell};

const UPPER_DOTS: u8 = 0x0f;
const LOWER_DOTS: u8 = 0xf0;
/// A chequer of dots, and the single dot under a cell's top edge.
const HATCH_DOTS: u8 = 0x99;
const EDGE_DOTS: u8 = 0x04;
/// In mono, the backdrop shows only edges of at least this contrast.
const EDGE_CONTRAST: u32 = 36;

/// Fills `cells`, which lie in `row` of the canvas from the column `left` on.
pub fn render_row(canvas: &Canvas, left: usize, row: usize, cells: &mut [FrameCell]) {
    let (look, viewport) = (canvas.look(), canvas.viewport());
    let (dots, width) = (viewport.dots_per_pixel() as usize, canvas.size().x as usize);
    let is_plain = look.glyphs == GlyphSet::Half
        && matches!(look.depth, ColorDepth::Truecolor | ColorDepth::Indexed);
    let [upper, lower] = [0, 2].map(|y| &canvas.pixels[(row * 4 + y) / dots * width..][..width]);
    let fine = &canvas.fine_dots[row * usize::from(viewport.area().width)..];
    let any_cell = |column: usize| {
        let x = column * 2 / dots;
        frame_cell(glyph(upper[x], lower[x], fine[column], look))
    };
    if !is_plain {
        return (left..).zip(cells).for_each(|(column, cell)| *cell = any_cell(column));
    }
    // Nearly every cell of every frame is made here.
    if dots == 2 {
        let (upper, lower) = (&upper[left..][..cells.len()], &lower[left..][..cells.len()]);
        let (stretches, rest) = cells.as_chunks_mut::<8>();
        let ((uppers, upper_rest), (lowers, lower_rest)) =
            (upper.as_chunks::<8>(), lower.as_chunks::<8>());
        for ((cells, &upper), &lower) in stretches.iter_mut().zip(uppers).zip(lowers) {
            let flat = Pixel::word([upper[0]; 8]);
            match Pixel::word(upper) == flat && Pixel::word(lower) == flat {
                true => *cells = [half_block(upper[0], upper[0]); 8],
                false => half_blocks(cells, &upper, &lower),
            }
        }
        half_blocks(rest, upper_rest, lower_rest);
    } else {
        let places = (left..).map(|column| (column as u32 * 2 / dots as u32) as usize);
        cells.iter_mut().zip(places).for_each(|(cell, x)| *cell = half_block(upper[x], lower[x]));
    }
    let fine = &fine[left..][..cells.len()];
    if fine.iter().fold(0, |any, dots| any | dots.bits) != 0 {
        let dotted = (0..cells.len()).filter(|&index| fine[index].bits != 0);
        dotted.for_each(|index| cells[index] = any_cell(left + index));
    }
}

#[inline]
fn half_blocks(cells: &mut [FrameCell], upper: &[Pixel], lower: &[Pixel]) {
    for ((cell, &upper), &lower) in cells.iter_mut().zip(upper).zip(lower) {
        *cell = half_block(upper, lower);
    }
}

fn half_block(upper: Pixel, lower: Pixel) -> FrameCell {
    let (upper, lower) = (upper.paint_index(), lower.paint_index());
    FrameCell::new(if upper == lower { ' ' } else { '▀' }, upper, lower)
}

/// A symbol, its foreground and its background.
fn glyph(upper: Pixel, lower: Pixel, dots: FineDots, look: Look) -> (char, Paint, Paint) {
    let is_ascii = look.glyphs == GlyphSet::Ascii;
    let dots =
        Some(dots).filter(|dots| dots.bits != 0 && dots.pen.layer() >= upper.max(lower).layer());
    if look.depth == ColorDepth::Mono {
        return (mono(upper, lower, dots, is_ascii), Paint::White, Paint::Ink);
    }
    let is_basic = look.depth == ColorDepth::Basic;
    let [upper, lower] = [upper, lower].map(|it| if is_basic { for_basic_colors(it) } else { it });
    match dots {
        Some(FineDots { bits, pen }) => {
            let beneath = if bits & UPPER_DOTS == 0 { lower } else { upper }.paint();
            let must_show = is_basic && pen.layer() == Layer::Actor;
            let paint = if must_show { standing_out(pen.paint(), beneath) } else { pen.paint() };
            (fine(bits, is_ascii), paint, beneath)
        }
        None if upper.paint() == lower.paint() => (' ', upper.paint(), upper.paint()),
        None if is_ascii => ascii(upper, lower),
        None => ('▀', upper.paint(), lower.paint()),
    }
}

fn fine(bits: u8, is_ascii: bool) -> char {
    match (is_ascii, bits & UPPER_DOTS != 0, bits & LOWER_DOTS != 0) {
        (_, false, false) => ' ',
        (true, true, true) => ':',
        (true, true, false) => '\'',
        (true, false, true) => '.',
        (false, ..) => BRAILLE[usize::from(bits)],
    }
}

/// A letter is faint beside a filled cell, so the pixel that matters more takes the background.
fn ascii(upper: Pixel, lower: Pixel) -> (char, Paint, Paint) {
    if lower.layer() == Layer::Actor && lower.luma() < LIT_LUMA {
        ('o', lower.paint(), upper.paint())
    } else if upper.layer() > lower.layer() {
        ('_', lower.paint(), upper.paint())
    } else {
        ('"', upper.paint(), lower.paint())
    }
}

fn mono(upper: Pixel, lower: Pixel, dots: Option<FineDots>, is_ascii: bool) -> char {
    let lit = |pixel: Pixel| pixel.layer() == Layer::Actor && pixel.luma() >= LIT_LUMA;
    let hatch = |pixel: Pixel, half: u8| {
        if pixel.layer() == Layer::Terrain { HATCH_DOTS & half } else { 0 }
    };
    let [both, top, bottom] = if is_ascii { ['#', '"', 'm'] } else { ['█', '▀', '▄'] };
    let ground = hatch(upper, UPPER_DOTS) | hatch(lower, LOWER_DOTS);
    let is_edge = upper.luma().abs_diff(lower.luma()) >= EDGE_CONTRAST;
    match (lit(upper), lit(lower), dots) {
        (true, true, _) => both,
        (true, false, _) => top,
        (false, true, _) => bottom,
        (_, _, Some(dots)) => fine(dots.bits, is_ascii),
        _ if ground != 0 && is_ascii => ['-', '='][usize::from(ground == HATCH_DOTS)],
        _ if ground != 0 => fine(ground, is_ascii),
        _ if upper.max(lower).layer() == Layer::Backdrop && is_edge => fine(EDGE_DOTS, is_ascii),
        _ => ' ',
    }
}
