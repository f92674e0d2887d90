//! The ratatui widget that turns a canvas into cells, in each graphics mode.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Dots, Label, Pixel};
use super::{Canvas, Graphics, Layer, Paint};
use crate::term::ColorDepth;

const UPPER_DOTS: u8 = 0x1b;
const LOWER_DOTS: u8 = 0xe4;
/// A chequer of dots, and the single row under a cell's top edge.
const HATCH_DOTS: u8 = 0x95;
const EDGE_DOTS: u8 = 0x02;
/// In mono, actors darker than this are gaps: eyes, mouths, seams.
const LIT_LUMA: u32 = 45;

/// In mono, the backdrop shows only edges of at least this contrast.
const EDGE_CONTRAST: u32 = 36;
const LEGIBLE_CONTRAST: u32 = 64;

/// A glyph with its foreground and background.
type Glyph = (char, Paint, Paint);

impl Widget for &Canvas {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let own = self.viewport.area();
        let shown = own.intersection(area).intersection(buf.area);
        if shown.is_empty() {
            return;
        }
        let (zoom, width) = (self.viewport.zoom() as usize, self.size().x as usize);
        let is_plain = self.look().graphics == Graphics::Half
            && matches!(self.look().depth, ColorDepth::Truecolor | ColorDepth::Indexed);
        for y in shown.top()..shown.bottom() {
            let row = usize::from(y - own.y);
            let [upper, lower] =
                [0, 1].map(|half| &self.pixels[(row * 2 + half) / zoom * width..][..width]);
            let dots = &self.dots[row * usize::from(own.width)..];
            let first = buf.index_of(shown.x, y);
            let cells = &mut buf.content[first..][..shown.width.into()];
            for (column, cell) in (usize::from(shown.x - own.x)..).zip(cells) {
                let pixel = if zoom == 1 { column } else { column / zoom };
                let (upper, lower, dots) = (upper[pixel], lower[pixel], dots[column]);
                *cell = match is_plain && dots.bits == 0 {
                    true => half_block(upper.paint, lower.paint),
                    false => self.cell(upper, lower, dots),
                };
            }
        }
        self.labels.iter().for_each(|label| label.render(shown, buf));
    }
}

/// Nearly every cell is one of these two, and constants spare encoding their symbols.
fn half_block(upper: Paint, lower: Paint) -> Cell {
    let mut cell = if upper == lower { Cell::EMPTY } else { const { Cell::new("▀") } };
    (cell.fg, cell.bg) = (upper.into(), lower.into());
    cell
}

impl Canvas {
    #[inline(never)]
    fn cell(&self, upper: Pixel, lower: Pixel, dots: Dots) -> Cell {
        let (symbol, fg, bg) = self.glyph(upper, lower, dots);
        let mut cell = if symbol == ' ' { Cell::EMPTY } else { symbol.into() };
        (cell.fg, cell.bg) = (fg.into(), bg.into());
        cell
    }

    fn glyph(&self, upper: Pixel, lower: Pixel, dots: Dots) -> Glyph {
        let look = self.look();
        let dots = Some(dots)
            .filter(|dots| dots.bits != 0 && dots.pen.layer >= upper.layer.max(lower.layer));
        if look.depth == ColorDepth::Mono {
            return (mono(upper, lower, dots, look.graphics), Paint::White, Paint::Ink);
        }
        let is_basic = look.depth == ColorDepth::Basic;
        let is_coarse = is_basic || look.graphics == Graphics::Braille;
        let [upper, lower] = [upper, lower].map(|pixel| match pixel.layer {
            Layer::Backdrop if is_coarse => Pixel { paint: pixel.paint.darker(), ..pixel },
            // Dark rock must not look like open air.
            Layer::Terrain if is_basic && pixel.paint.basic() == Color::Black => {
                Pixel { paint: Paint::Slate, ..pixel }
            }
            _ => pixel,
        });
        match (dots, look.graphics) {
            (Some(Dots { bits, pen }), graphics) => {
                let beneath = if bits & UPPER_DOTS == 0 { lower } else { upper }.paint;
                let must_show = is_coarse && pen.layer == Layer::Actor;
                let paint = if must_show { standing_out(pen.paint, beneath) } else { pen.paint };
                (fine(bits, graphics), paint, beneath)
            }
            (None, Graphics::Braille) => braille(upper, lower),
            (None, _) if upper.paint == lower.paint => (' ', upper.paint, upper.paint),
            (None, Graphics::Half) => ('▀', upper.paint, lower.paint),
            (None, Graphics::Ascii) => ascii(upper, lower),
        }
    }
}

fn fine(bits: u8, graphics: Graphics) -> char {
    match (graphics, bits & UPPER_DOTS != 0, bits & LOWER_DOTS != 0) {
        (_, false, false) => ' ',
        (Graphics::Ascii, true, true) => ':',
        (Graphics::Ascii, true, false) => '\'',
        (Graphics::Ascii, false, true) => '.',
        _ => char::from_u32(0x2800 + u32::from(bits)).unwrap_or(' '),
    }
}

/// Whether the upper pixel matters more than the lower.
fn upper_stands_out(upper: Pixel, lower: Pixel) -> bool {
    (upper.layer, upper.paint.luma()) > (lower.layer, lower.paint.luma())
}

/// `paint`, or black or white if it is too like what is `beneath`.
fn standing_out(paint: Paint, beneath: Paint) -> Paint {
    match beneath.luma() {
        luma if luma.abs_diff(paint.luma()) >= LEGIBLE_CONTRAST
            && beneath.basic() != paint.basic() =>
        {
            paint
        }
        ..128 => Paint::White,
        _ => Paint::Ink,
    }
}

/// Dots cover little of a cell, so actors take the background too, and the ground a shade of it.
fn braille(upper: Pixel, lower: Pixel) -> Glyph {
    let behind = |pixel: Pixel| {
        if pixel.layer == Layer::Terrain { pixel.paint.darker() } else { pixel.paint }
    };
    if upper.paint == lower.paint && upper.layer.max(lower.layer) == Layer::Backdrop {
        return (' ', upper.paint, upper.paint);
    } else if upper.paint == lower.paint {
        return ('⣿', upper.paint.lighter(), behind(upper));
    }
    let has_actor = upper.layer.max(lower.layer) == Layer::Actor;
    match upper_stands_out(upper, lower) != has_actor {
        true => ('⠛', upper.paint, behind(lower)),
        false => ('⣤', lower.paint, behind(upper)),
    }
}

/// A letter is faint beside a filled cell, so the pixel that matters more takes the background.
fn ascii(upper: Pixel, lower: Pixel) -> Glyph {
    if upper.layer.max(lower.layer) == Layer::Actor
        && lower.paint.luma() < LIT_LUMA
        && lower.layer == Layer::Actor
    {
        ('o', lower.paint, upper.paint)
    } else if upper.layer > lower.layer {
        ('_', lower.paint, upper.paint)
    } else {
        ('"', upper.paint, lower.paint)
    }
}

fn mono(upper: Pixel, lower: Pixel, dots: Option<Dots>, graphics: Graphics) -> char {
    let lit = |pixel: Pixel| pixel.layer == Layer::Actor && pixel.paint.luma() >= LIT_LUMA;
    let hatch =
        |pixel: Pixel, half: u8| if pixel.layer == Layer::Terrain { HATCH_DOTS & half } else { 0 };
    let [both, top, bottom] = match graphics {
        Graphics::Half => ['█', '▀', '▄'],
        Graphics::Braille => ['⣿', '⠛', '⣤'],
        Graphics::Ascii => ['#', '"', 'm'],
    };
    let ground = hatch(upper, UPPER_DOTS) | hatch(lower, LOWER_DOTS);
    let is_edge = upper.paint.luma().abs_diff(lower.paint.luma()) >= EDGE_CONTRAST;
    match (lit(upper), lit(lower), dots) {
        (true, true, _) => both,
        (true, false, _) => top,
        (false, true, _) => bottom,
        (_, _, Some(dots)) => fine(dots.bits, graphics),
        _ if ground != 0 && graphics == Graphics::Ascii => {
            ['-', '='][usize::from(ground == HATCH_DOTS)]
        }
        _ if ground != 0 => fine(ground, graphics),
        _ if upper.layer.max(lower.layer) == Layer::Backdrop && is_edge => {
            fine(EDGE_DOTS, graphics)
        }
        _ => ' ',
    }
}

impl Label {
    fn render(&self, area: Rect, buf: &mut Buffer) {
        let width = self.text.width().min(area.width.into()) as u16;
        if area.contains(self.centre) {
            let x =
                self.centre.x.saturating_sub(width / 2).clamp(area.left(), area.right() - width);
            buf.set_stringn(
                x,
                self.centre.y,
                &self.text,
                width.into(),
                Style::new().fg(self.paint.into()).bold(),
            );
            for cell_x in x..x + width {
                let cell = &mut buf[(cell_x, self.centre.y)];
                let beneath = Paint::from_color(cell.bg).unwrap_or_default();
                if beneath.luma().abs_diff(self.paint.luma()) < LEGIBLE_CONTRAST {
                    cell.set_bg(Paint::Dusk.into());
                }
            }
        }
    }
}
