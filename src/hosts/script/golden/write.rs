//! A frame as text: its characters, then its colours in the palette's letters, then its styles.

use std::fmt::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;
use strum::VariantArray;

use crate::gfx::{Paint, final_color};
use crate::term::{ColorDepth, octant_pattern, screen_text};

pub struct FrameText<'a>(pub &'a Buffer);

impl FrameText<'_> {
    fn rows(&self) -> impl Iterator<Item = (usize, &[Cell])> {
        self.0.content.chunks(usize::from(self.0.area.width).max(1)).enumerate()
    }

    fn write_colors(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_octant = |cell: &Cell| cell.symbol().len() == 4 && pattern(cell).is_some();
        let is_fine = self.0.content.iter().any(is_octant);
        let mut used = Vec::new();
        for (y, cells) in self.rows() {
            let lines: &[&[u8]] =
                if is_fine { &[&[0, 1], &[2, 3], &[4, 5], &[6, 7]] } else { &[&[0], &[4]] };
            for (line, dots) in lines.iter().enumerate() {
                write!(f, "{:>3} ", if line == 0 { y.to_string() } else { String::new() })?;
                let colors = |cell| dots.iter().map(move |&dot| color_of(cell, dot, is_fine));
                for color in cells.iter().flat_map(colors) {
                    let paint = paint_of(color);
                    f.write_char(paint.map_or('-', Paint::letter))?;
                    used.extend(
                        paint.map(|paint| (paint, color)).filter(|entry| !used.contains(entry)),
                    );
                }
                writeln!(f)?;
            }
        }
        used.sort_by_key(|&(paint, _)| paint as u8);
        used.iter().try_for_each(|(paint, color)| {
            writeln!(f, "    {} {paint} {}", paint.letter(), color.to_string().to_lowercase())
        })
    }

    fn write_styles(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, cells) in self.rows() {
            let mut x = 0;
            for run in cells.chunk_by(|a, b| a.modifier == b.modifier) {
                if !run[0].modifier.is_empty() {
                    let names = format!("{:?}", run[0].modifier).to_lowercase();
                    writeln!(f, "{y:>3} {x}-{} {names}", x + run.len() - 1)?;
                }
                x += run.len();
            }
        }
        Ok(())
    }
}

pub(super) fn pattern(cell: &Cell) -> Option<u8> {
    cell.symbol().parse().ok().and_then(octant_pattern)
}

/// The colour to record for one of a cell's eight dots. Text has its foreground above its
/// background, and a blank shows no foreground.
fn color_of(cell: &Cell, dot: u8, is_fine: bool) -> Color {
    let text = if cell.symbol() == " " { 0 } else { 0x0f };
    let bits = pattern(cell).filter(|_| is_fine).unwrap_or(text);
    if bits >> dot & 1 == 1 { cell.fg } else { cell.bg }
}

fn paint_of(color: Color) -> Option<Paint> {
    let depth = match color {
        Color::Reset => return None,
        Color::Rgb(..) => ColorDepth::Truecolor,
        Color::Indexed(_) => ColorDepth::Indexed,
        _ => ColorDepth::Basic,
    };
    Paint::VARIANTS.iter().copied().find(|&paint| final_color(paint, depth) == color)
}

impl fmt::Display for FrameText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "text {}", self.0.area.as_size())?;
        screen_text(self.0)
            .lines()
            .enumerate()
            .try_for_each(|(y, line)| writeln!(f, "{y:>3}|{line}|"))?;
        writeln!(f, "colours")?;
        self.write_colors(f)?;
        writeln!(f, "styles")?;
        self.write_styles(f)
    }
}
