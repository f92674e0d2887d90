//! For tests: an independent terminal emulator, and whether it shows what a buffer holds.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::style::{Color, Modifier};
use ratatui::symbols::pixel::OCTANTS;

const NAMED: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

static PATTERNS: LazyLock<BTreeMap<char, u32>> =
    LazyLock::new(|| OCTANTS.into_iter().zip(0..).collect());

/// How a cell looks, whichever glyph and pen drew it.
#[derive(Debug, PartialEq)]
enum Appearance<'a> {
    /// Row by row.
    Dots([Shade; 8]),
    Text(&'a str, vt100::Color, vt100::Color, Modifier),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shade {
    DefaultForeground,
    Color(vt100::Color),
}

impl<'a> Appearance<'a> {
    fn of(symbol: &'a str, fg: vt100::Color, bg: vt100::Color, modifier: Modifier) -> Self {
        let ink =
            if fg == vt100::Color::Default { Shade::DefaultForeground } else { Shade::Color(fg) };
        let paper = Shade::Color(bg);
        let pattern = || PATTERNS.get(&symbol.parse().ok()?);
        match symbol {
            "" | " " if !modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED) => {
                Self::Dots([paper; 8])
            }
            _ if modifier.is_empty()
                && let Some(bits) = pattern() =>
            {
                Self::Dots(std::array::from_fn(
                    |dot| if bits >> dot & 1 == 1 { ink } else { paper },
                ))
            }
            _ => Self::Text(symbol, fg, bg, modifier),
        }
    }

    fn wanted(symbol: &'a str, cell: &ratatui::buffer::Cell) -> Self {
        let color = |color| match (color, NAMED.iter().position(|&named| named == color)) {
            (Color::Rgb(red, green, blue), _) => vt100::Color::Rgb(red, green, blue),
            (Color::Indexed(index), _) => vt100::Color::Idx(index),
            (_, named) => named.map_or(vt100::Color::Default, |n| vt100::Color::Idx(n as u8)),
        };
        let mut modifier = cell.modifier - Modifier::SLOW_BLINK;
        if modifier.contains(Modifier::DIM) {
            modifier -= Modifier::BOLD;
        }
        Self::of(symbol, color(cell.fg), color(cell.bg), modifier)
    }

    fn shown(cell: &'a vt100::Cell) -> Self {
        let flags = [
            (cell.bold(), Modifier::BOLD),
            (cell.dim(), Modifier::DIM),
            (cell.italic(), Modifier::ITALIC),
            (cell.underline(), Modifier::UNDERLINED),
            (cell.inverse(), Modifier::REVERSED),
        ];
        let modifier = flags.into_iter().filter_map(|(on, flag)| on.then_some(flag)).collect();
        Self::of(cell.contents(), cell.fgcolor(), cell.bgcolor(), modifier)
    }
}

pub struct Emulator(vt100::Parser);

impl Emulator {
    pub fn new(width: u16, height: u16) -> Self {
        Self(vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0))
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.0.process(bytes);
    }

    /// The column and the row.
    pub fn cursor(&self) -> (u16, u16) {
        let (row, column) = self.0.screen().cursor_position();
        (column, row)
    }

    /// The first cell that is wrong. Any columns to the right of the frame must be blank.
    pub fn difference(&self, frame: &Buffer) -> Option<String> {
        let (blank, width) = (ratatui::buffer::Cell::EMPTY, frame.area.width);
        for y in 0..frame.area.height {
            let mut x = 0;
            while let Some(shown) = self.0.screen().cell(y, x) {
                let cell = frame.cell((x, y)).unwrap_or(&blank);
                let wanted = match x + cell.cell_width() > width {
                    true => Appearance::wanted(" ", blank.clone().set_bg(cell.bg)),
                    false => Appearance::wanted(cell.symbol(), cell),
                };
                let shown = Appearance::shown(shown);
                if shown != wanted {
                    return Some(format!("column {x}, row {y}: {shown:?} instead of {wanted:?}"));
                }
                x += cell.cell_width().max(1);
            }
        }
        None
    }
}
