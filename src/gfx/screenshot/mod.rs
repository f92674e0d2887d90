//! A finished frame as a picture, text included, much as a terminal would paint it.

mod glyph;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use glyph::{HEIGHT, WIDTH};

pub type Rgb = [u8; 3];

const DEFAULT_FG: Rgb = [229; 3];
const DEFAULT_BG: Rgb = [0; 3];

/// The 16 colours in their ANSI order, with xterm's values.
const BASIC: [(Color, Rgb); 16] = [
    (Color::Black, [0, 0, 0]),
    (Color::Red, [205, 0, 0]),
    (Color::Green, [0, 205, 0]),
    (Color::Yellow, [205, 205, 0]),
    (Color::Blue, [0, 0, 238]),
    (Color::Magenta, [205, 0, 205]),
    (Color::Cyan, [0, 205, 205]),
    (Color::Gray, [229, 229, 229]),
    (Color::DarkGray, [127, 127, 127]),
    (Color::LightRed, [255, 0, 0]),
    (Color::LightGreen, [0, 255, 0]),
    (Color::LightYellow, [255, 255, 0]),
    (Color::LightBlue, [92, 92, 255]),
    (Color::LightMagenta, [255, 0, 255]),
    (Color::LightCyan, [0, 255, 255]),
    (Color::White, [255, 255, 255]),
];

/// Eight by sixteen dots a cell, row by row.
pub struct Screenshot {
    pub width: usize,
    pub height: usize,
    pub dots: Vec<Rgb>,
}

impl Screenshot {
    pub fn of(frame: &Buffer) -> Self {
        let columns = usize::from(frame.area.width).max(1);
        let (width, height) = (columns * WIDTH, usize::from(frame.area.height).max(1) * HEIGHT);
        let mut dots = vec![DEFAULT_BG; width * height];
        for (index, cell) in frame.content.iter().enumerate() {
            let corner = index / columns * HEIGHT * width + index % columns * WIDTH;
            let (fg, bg) = inks(cell);
            for (y, bits) in glyph::of(cell).into_iter().enumerate() {
                for (x, dot) in dots[corner + y * width..][..WIDTH].iter_mut().enumerate() {
                    *dot = if bits & (0x80 >> x) == 0 { bg } else { fg };
                }
            }
        }
        Self { width, height, dots }
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.dots.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

fn inks(cell: &Cell) -> (Rgb, Rgb) {
    let (fg, bg) = (rgb(cell.fg).unwrap_or(DEFAULT_FG), rgb(cell.bg).unwrap_or(DEFAULT_BG));
    let fg = if cell.modifier.contains(Modifier::DIM) { fg.map(|level| level / 2) } else { fg };
    if cell.modifier.contains(Modifier::REVERSED) { (bg, fg) } else { (fg, bg) }
}

fn rgb(color: Color) -> Option<Rgb> {
    let cube_level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ ..16) => Some(BASIC[usize::from(index)].1),
        Color::Indexed(index @ 232..) => Some([8 + 10 * (index - 232); 3]),
        Color::Indexed(index) => Some([36, 6, 1].map(|place| cube_level((index - 16) / place % 6))),
        named => BASIC.iter().find(|(color, _)| *color == named).map(|&(_, rgb)| rgb),
    }
}
