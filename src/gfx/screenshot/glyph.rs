//! The dots of one cell: a bitmap font for letters, geometry for blocks, octants, braille and boxes.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::LazyLock;

use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1, iso_8859_2, iso_8859_5, iso_8859_7};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use crate::data::Source;
use crate::term::octant_pattern;

pub const WIDTH: usize = 8;
pub const HEIGHT: usize = 16;

/// One byte a row, with the leftmost dot in the high bit.
type Rows = [u8; HEIGHT];

static SYMBOLS: LazyLock<BTreeMap<char, String>> =
    LazyLock::new(|| Source::new("symbols.ron", include_str!("symbols.ron")).parse_builtin());

pub fn of(cell: &Cell) -> Rows {
    let c = cell.symbol().chars().next().unwrap_or(' ');
    let mut rows = block(c)
        .or_else(|| braille(c))
        .or_else(|| box_lines(c))
        .or_else(|| symbol(c))
        .unwrap_or_else(|| letter(c, cell.modifier.contains(Modifier::BOLD)));
    if cell.modifier.contains(Modifier::UNDERLINED) {
        rows[HEIGHT - 2] = 0xff;
    }
    if cell.modifier.contains(Modifier::CROSSED_OUT) {
        rows[HEIGHT / 2] = 0xff;
    }
    rows
}

fn block(c: char) -> Option<Rows> {
    let eighths = |first: char| (c as usize).saturating_sub(first as usize);
    let fill = |row: &dyn Fn(usize) -> u8| Some(std::array::from_fn(row));
    match c {
        ' ' => fill(&|_| 0),
        '▀' => fill(&|y| if y < HEIGHT / 2 { 0xff } else { 0 }),
        '▁'..='█' => fill(&|y| if y + 2 * eighths('▀') >= HEIGHT { 0xff } else { 0 }),
        '▉'..='▏' => fill(&|_| 0xff << eighths('█')),
        '░' => fill(&|y| [0x88, 0x22][y % 2]),
        '▒' => fill(&|y| [0xaa, 0x55][y % 2]),
        '▓' => fill(&|y| [0x77, 0xdd][y % 2]),
        _ => octant_pattern(c).and_then(|bits| {
            fill(&|y| [0, 0xf0, 0x0f, 0xff][usize::from(bits >> (y / 4 * 2) & 3)])
        }),
    }
}

fn braille(c: char) -> Option<Rows> {
    let bits = u8::try_from((c as u32).checked_sub(0x2800)?).ok()?;
    let row = |[left, right]: [u8; 2]| (bits >> left & 1) * 0x60 + (bits >> right & 1) * 0x06;
    let rows = [[0, 3], [1, 4], [2, 5], [6, 7]].map(row);
    Some(std::array::from_fn(|y| if matches!(y % 4, 1 | 2) { rows[y / 4] } else { 0 }))
}

fn box_lines(c: char) -> Option<Rows> {
    let arm = |having: &str, bits: u8| if having.contains(c) { bits } else { 0 };
    let across = arm("─━═╌┄┐╮┓╗┘╯┛╝┤┬┴┼", 0xf0) | arm("─━═╌┄┌╭┏╔└╰┗╚├┬┴┼", 0x1f);
    let (up, down) = (arm("│┃║└╰┗╚┘╯┛╝├┤┴┼", 0x10), arm("│┃║┌╭┏╔┐╮┓╗├┤┬┼", 0x10));
    let mut rows: Rows = std::array::from_fn(|y| if y < HEIGHT / 2 { up } else { down });
    rows[HEIGHT / 2] |= across;
    rows[HEIGHT / 2 - 1] |= arm("━═", 0xff);
    (across | up | down != 0).then_some(rows)
}

fn symbol(c: char) -> Option<Rows> {
    let mut rows = [0; HEIGHT];
    for (bits, row) in rows[4..].iter_mut().zip(SYMBOLS.get(&c)?.split(' ')) {
        *bits = row.match_indices('#').map(|(x, _)| 0x80 >> x).sum();
    }
    Some(rows)
}

/// Latin, Greek and Cyrillic; the font shows any other letter as a question mark.
fn letter(c: char, bold: bool) -> Rows {
    let fonts = match c {
        '\u{100}'..='\u{17f}' => [&iso_8859_2::FONT_8X13, &iso_8859_2::FONT_8X13_BOLD],
        '\u{370}'..='\u{3ff}' => [&iso_8859_7::FONT_8X13, &iso_8859_7::FONT_8X13_BOLD],
        '\u{400}'..='\u{4ff}' => [&iso_8859_5::FONT_8X13, &iso_8859_5::FONT_8X13_BOLD],
        _ => [&iso_8859_1::FONT_8X13, &iso_8859_1::FONT_8X13_BOLD],
    };
    let style = MonoTextStyle::new(fonts[usize::from(bold)], BinaryColor::On);
    let mut stencil = Stencil([0; HEIGHT]);
    let Ok(_) = Text::with_baseline(&c.to_string(), Point::new(0, 1), style, Baseline::Top)
        .draw(&mut stencil);
    stencil.0
}

struct Stencil(Rows);

impl OriginDimensions for Stencil {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Stencil {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let inside = self.bounding_box();
        for Pixel(at, _) in pixels.into_iter().filter(|pixel| inside.contains(pixel.0)) {
            self.0[at.y as usize] |= 0x80 >> at.x;
        }
        Ok(())
    }
}
