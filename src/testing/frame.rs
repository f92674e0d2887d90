//! A screen as a value, and as text for golden files.

use std::fmt::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::Error;
use crate::gfx::screenshot::Screenshot;
use crate::gfx::{Paint, final_color};
use crate::term::{ColorDepth, octant_pattern, screen_text};

/// A screen, or a part of one.
///
/// It formats as its text, then its colours, then its styles. Each row has two lines of colours, the
/// foregrounds above the backgrounds, in the letters that sprites use. So they read as the picture
/// itself, and one changed pixel changes one letter. A frame with octants in it has four lines
/// a row and two letters a cell.
///
/// ```
/// let mut arcade = glyphcade::testing::Setup::new().start()?;
/// let hints = arcade.frame().part(0, 23, 80, 1);
/// assert!(hints.contains("Enter Play"));
/// assert!(hints.to_string().contains("g gold #ffcb47"));
/// # Ok::<(), glyphcade::testing::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    buffer: Buffer,
}

impl Frame {
    pub(crate) fn new(buffer: Buffer) -> Self {
        Self { buffer }
    }

    /// The cells from `column` and `row` on, cut to what this frame has.
    #[must_use]
    pub fn part(&self, column: u16, row: u16, columns: u16, rows: u16) -> Self {
        let area = Rect::new(column, row, columns, rows).intersection(self.buffer.area);
        let content = area.positions().map(|at| self.buffer[at].clone()).collect();
        Self::new(Buffer { area: Rect::new(0, 0, area.width, area.height), content })
    }

    /// One line a row, without colours.
    pub fn text(&self) -> String {
        screen_text(&self.buffer)
    }

    /// Whether `text` is on the screen.
    pub fn contains(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// The column and row at which `text` first starts, to click on.
    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        (0..)
            .zip(self.text().lines())
            .find_map(|(row, line)| Some((line[..line.find(text)?].width() as u16, row)))
    }

    /// The cells, with the colours that a terminal would be sent.
    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// The bytes of a PNG file, with 8 by 16 dots a cell.
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        Screenshot::of(&self.buffer).png().map_err(Error::of)
    }

    fn rows(&self) -> impl Iterator<Item = (usize, &[Cell])> {
        self.buffer.content.chunks(usize::from(self.buffer.area.width).max(1)).enumerate()
    }

    fn write_colors(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_octant = |cell: &Cell| cell.symbol().len() == 4 && pattern(cell).is_some();
        let is_fine = self.buffer.content.iter().any(is_octant);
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

fn pattern(cell: &Cell) -> Option<u8> {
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

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "text {}", self.buffer.area.as_size())?;
        self.text().lines().enumerate().try_for_each(|(y, line)| writeln!(f, "{y:>3}|{line}|"))?;
        writeln!(f, "colours")?;
        self.write_colors(f)?;
        writeln!(f, "styles")?;
        self.write_styles(f)
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
