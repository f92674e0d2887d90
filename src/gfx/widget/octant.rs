//! Eight dots a cell in two colours.
//!
//! What the highest layer in a cell looks like depends on its own dots alone. So an actor doesn't
//! flicker as scenery passes behind it, nor the ground as the sky does.

use ratatui::symbols::braille::BRAILLE;
use ratatui::symbols::pixel::OCTANTS;

use super::dots::{CellDots, DotRow, frame_cell, paints, pattern, typical};
use super::legible::{LIT_LUMA, for_basic_colors, standing_out};
use super::memo::Memo;
use crate::gfx::canvas::FineDots;
use crate::gfx::pixel::Pixel;
use crate::gfx::{Layer, Paint};
use crate::term::{ColorDepth, FrameCell};

/// A layer with this many of a cell's dots may have both colours, at the cost of its outline.
const DOTS_FOR_BOTH_COLORS: u32 = 7;
/// It does so only for a detail that differs this much from the rest, such as an eye.
const DETAIL_DISTANCE: u32 = 110;

pub fn render_row(row: DotRow, cells: &mut [FrameCell], memo: &mut Memo<1>, depth: ColorDepth) {
    for (column, cell) in cells.iter_mut().enumerate() {
        let (dots, fine) = (row.cell(column), row.fine(column));
        let choose = || frame_cell(glyph(dots, fine, depth));
        *cell = if fine.bits == 0 { memo.get([Pixel::word(dots)], choose) } else { choose() };
    }
}

/// A symbol, its foreground and its background.
#[inline(never)]
fn glyph(mut dots: CellDots, mut fine: FineDots, depth: ColorDepth) -> (char, Paint, Paint) {
    if depth == ColorDepth::Basic {
        dots = dots.map(for_basic_colors);
    }
    let (is_flat, first) = (dots == [dots[0]; 8], dots[0].paint());
    if is_flat && fine.bits == 0 {
        return (' ', first, first);
    } else if fine.pen.layer() == Layer::Backdrop {
        // Stars are better as points than as squares, and not worth a colour where there is an edge.
        if is_flat {
            return (BRAILLE[usize::from(fine.bits)], fine.pen.paint(), first);
        }
        fine.bits = 0;
    }
    let pen = match depth == ColorDepth::Basic && fine.pen.layer() == Layer::Actor {
        true => fine.pen.repainted(standing_out(fine.pen.paint(), first)),
        false => fine.pen,
    };
    (0..8).filter(|dot| fine.bits >> dot & 1 == 1).for_each(|dot| dots[dot] = pen);
    match two_colors(dots) {
        (0, _, paint) | (0xff, paint, _) => (' ', paint, paint),
        (_, fg, bg) if fg == bg => (' ', bg, bg),
        (bits, fg, bg) => (OCTANTS[usize::from(bits)], fg, bg),
    }
}

/// A pattern, the colour of its dots, and the colour of the rest.
fn two_colors(dots: CellDots) -> (u8, Paint, Paint) {
    let (high, low) = dots.iter().fold((dots[0], dots[0]), |(hi, lo), &d| (hi.max(d), lo.min(d)));
    if dots.iter().all(|&dot| dot == high || dot == low) {
        return (pattern(dots, |dot| dot == high), high.paint(), low.paint());
    }
    let front = pattern(dots, |dot| dot.layer() == high.layer());
    if front.count_ones() >= DOTS_FOR_BOTH_COLORS {
        let (fg, bg) = best_pair(paints(dots, front));
        if front == 0xff || fg.distance(bg) >= DETAIL_DISTANCE {
            let nearer = pattern(dots, |dot| dot.paint().distance(fg) <= dot.paint().distance(bg));
            return (nearer & front, fg, bg);
        }
    }
    let next = dots.iter().map(|dot| dot.layer()).filter(|&layer| layer < high.layer()).max();
    let terrain = pattern(dots, |dot| Some(dot.layer()) == next);
    // Ground is kept unless there is more than twice as much sky.
    let behind = if terrain.count_ones() * 3 >= front.count_zeros() { terrain } else { !front };
    // An actor with one colour to spend is better known by its body than by its dark outline.
    let body = front & pattern(dots, |dot| dot.layer() != Layer::Actor || dot.luma() >= LIT_LUMA);
    let shown = if body.count_ones() * 3 >= front.count_ones() { body } else { front };
    (shown, typical(paints(dots, shown)), typical(paints(dots, behind)))
}

/// The two of `paints` that stand best for them all, the lighter first.
fn best_pair(paints: impl Iterator<Item = Paint> + Clone) -> (Paint, Paint) {
    let (mut kinds, mut count) = ([(Paint::Ink, 0); 8], 0);
    for paint in paints {
        let place = kinds[..count].iter().position(|kind| kind.0 == paint).unwrap_or(count);
        kinds[place] = (paint, kinds[place].1 + 1);
        count = count.max(place + 1);
    }
    let kinds = &kinds[..count];
    let mut best = (u32::MAX, kinds[0].0, kinds[0].0);
    for (index, &(one, _)) in kinds.iter().enumerate() {
        for &(other, _) in &kinds[..index] {
            let miss = |paint: Paint| paint.distance(one).min(paint.distance(other));
            let error = kinds.iter().map(|&(paint, dots)| miss(paint).pow(2) * dots).sum();
            if error < best.0 {
                best = (error, one, other);
            }
        }
    }
    let (_, one, other) = best;
    if one.luma() >= other.luma() { (one, other) } else { (other, one) }
}
