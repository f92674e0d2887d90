//! A screenful of cells, small enough to fill and compare sixty times a second.
//!
//! A ratatui cell is six times the size, and owns a string. So pictures are written here directly,
//! and only what a ratatui widget covers goes through a ratatui [`Buffer`].

use std::ops::{Index, IndexMut};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Symbols from here on are not characters, but count the frame's clusters.
const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;

/// A symbol, two palette indexes and modifiers, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameCell(u64);

impl FrameCell {
    /// White on black, in any palette that starts as ANSI's does.
    pub const BLANK: Self = Self::new(' ', 7, 0);

    pub const fn new(symbol: char, fg: u8, bg: u8) -> Self {
        Self(symbol as u64 | (fg as u64) << 32 | (bg as u64) << 40)
    }

    /// `None` for a cluster of several characters.
    pub fn symbol(self) -> Option<char> {
        char::from_u32(self.0 as u32)
    }

    /// Whether it shows `symbol` with no modifier.
    pub fn is_plain(self, symbol: char) -> bool {
        self.colored(0, 0) == Self::new(symbol, 0, 0)
    }

    pub fn fg(self) -> u8 {
        (self.0 >> 32) as u8
    }

    pub fn bg(self) -> u8 {
        (self.0 >> 40) as u8
    }

    pub fn modifier(self) -> Modifier {
        Modifier::from_bits_retain((self.0 >> 48) as u16)
    }

    pub fn showing(self, symbol: char) -> Self {
        Self(self.0 >> 32 << 32 | u64::from(symbol))
    }

    pub fn colored(self, fg: u8, bg: u8) -> Self {
        Self(self.0 & !(0xffff << 32) | Self::new('\0', fg, bg).0)
    }

    pub fn modified(self, modifier: Modifier) -> Self {
        Self(self.0 << 16 >> 16 | u64::from(modifier.bits()) << 48)
    }

    /// Any colour but an index is the blank's.
    fn styled(self, style: Style) -> Self {
        let index = |color, own, blank| match color {
            Some(Color::Indexed(index)) => index,
            Some(_) => blank,
            None => own,
        };
        let fg = index(style.fg, self.fg(), Self::BLANK.fg());
        let bg = index(style.bg, self.bg(), Self::BLANK.bg());
        self.colored(fg, bg).modified((self.modifier() | style.add_modifier) - style.sub_modifier)
    }

    /// It compares several cells at once.
    #[inline]
    pub fn all_alike(left: &[Self], right: &[Self]) -> bool {
        left.iter().zip(right).fold(0, |bits, (left, right)| bits | (left.0 ^ right.0)) == 0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrameBuffer {
    size: Size,
    /// Row by row.
    pub cells: Vec<FrameCell>,
    /// The terminal's colour for each index.
    pub palette: Vec<Color>,
    /// Symbols of more than one character, such as a letter with a combining accent.
    clusters: Vec<Box<str>>,
}

impl FrameBuffer {
    pub fn new(size: Size) -> Self {
        let mut frame = Self::default();
        frame.reset(size);
        frame
    }

    /// Makes it blank, and of this size.
    pub fn reset(&mut self, size: Size) {
        self.size = size;
        self.cells.clear();
        self.cells.resize(usize::from(size.width) * usize::from(size.height), FrameCell::BLANK);
        self.clusters.clear();
    }

    pub fn area(&self) -> Rect {
        self.size.into()
    }

    /// The rows of as much of `area` as lies in the frame.
    pub fn rows_mut(&mut self, area: Rect) -> impl Iterator<Item = &mut [FrameCell]> {
        let (area, width) = (area.intersection(self.area()), usize::from(self.size.width));
        let area = if area.is_empty() { Rect::ZERO } else { area };
        let rows = self.cells[usize::from(area.y) * width..].chunks_mut(width.max(1));
        rows.take(area.height.into()).map(move |row| &mut row[area.x.into()..area.right().into()])
    }

    /// Whether a cell means the same in both frames.
    pub fn is_comparable(&self, other: &Self) -> bool {
        self.size == other.size && self.palette == other.palette && self.clusters == other.clusters
    }

    /// The cell's symbol, written to `spare` if need be.
    pub fn text_of<'a>(&'a self, cell: FrameCell, spare: &'a mut [u8; 4]) -> &'a str {
        match cell.symbol() {
            Some(symbol) => symbol.encode_utf8(spare),
            None => &self.clusters[(cell.0 as u32 - FIRST_CLUSTER) as usize],
        }
    }

    pub fn color(&self, index: u8) -> Color {
        self.palette.get(usize::from(index)).copied().unwrap_or_default()
    }

    /// Draws a ratatui widget, whose colours are `Color::Indexed` into the palette.
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            let mut part = self.part(area, Color::Indexed);
            widget.render(area, &mut part);
            self.store(&part);
        }
    }

    /// Draws `line` as [`render`](Self::render) would. Nearly every line fits and has a column for
    /// each character, and those are written directly.
    pub fn render_line(&mut self, area: Rect, line: &Line) {
        let area = Rect { height: 1, ..area }.intersection(area).intersection(self.area());
        let symbols = || line.spans.iter().flat_map(|span| span.content.chars());
        let is_one_column = |symbol: char| match symbol {
            ' '..='~' => true,
            '\u{b0}'..='\u{ff}' | '\u{2010}'..='\u{2027}' | '\u{2190}'..='\u{28ff}' => {
                symbol.width() == Some(1)
            }
            _ => false,
        };
        let spare = usize::from(area.width).checked_sub(symbols().count());
        let Some(spare) =
            spare.filter(|_| line.style == Style::new() && symbols().all(is_one_column))
        else {
            return self.render(area, line);
        };
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            Some(Alignment::Left) | None => 0,
        };
        let mut cells = self.rows_mut(area).next().unwrap_or_default().iter_mut().skip(indent);
        for span in &line.spans {
            for (symbol, cell) in span.content.chars().zip(&mut cells) {
                *cell = cell.showing(symbol).styled(span.style);
            }
        }
    }

    /// The whole frame, in the terminal's colours.
    pub fn to_buffer(&self) -> Buffer {
        self.part(self.area(), |index| self.color(index))
    }

    /// See [`screen_text`].
    pub fn text(&self) -> String {
        screen_text(&self.to_buffer())
    }

    /// Copies `other` in, with its top left at `corner`.
    pub fn paste(&mut self, other: &Self, corner: Position) {
        let room = Size::new(
            self.size.width.saturating_sub(corner.x),
            self.size.height.saturating_sub(corner.y),
        );
        let mut part = other.part(other.area().intersection(room.into()), Color::Indexed);
        (part.area.x, part.area.y) = (corner.x, corner.y);
        self.store(&part);
    }

    fn offset(&self, at: Position) -> usize {
        usize::from(at.y) * usize::from(self.size.width) + usize::from(at.x)
    }

    fn part(&self, area: Rect, color: impl Fn(u8) -> Color) -> Buffer {
        let mut content = Vec::with_capacity(area.area() as usize);
        for row in area.rows() {
            let cells = &self.cells[self.offset(row.as_position())..][..area.width.into()];
            content.extend(cells.iter().map(|&packed| {
                let mut cell = Cell::EMPTY;
                if packed.symbol() != Some(' ') {
                    cell.set_symbol(self.text_of(packed, &mut [0; 4]));
                }
                (cell.fg, cell.bg) = (color(packed.fg()), color(packed.bg()));
                cell.modifier = packed.modifier();
                cell
            }));
        }
        Buffer { area, content }
    }

    fn store(&mut self, part: &Buffer) {
        for (row, cells) in part.area.rows().zip(part.content.chunks(part.area.width.max(1).into()))
        {
            for (place, cell) in (self.offset(row.as_position())..).zip(cells) {
                let symbol = cell.symbol().parse::<char>().map_or_else(
                    |_| {
                        self.clusters.push(cell.symbol().into());
                        FIRST_CLUSTER + self.clusters.len() as u32 - 1
                    },
                    u32::from,
                );
                self.cells[place] = FrameCell(symbol.into()).styled(cell.style());
            }
        }
    }
}

impl Index<Position> for FrameBuffer {
    type Output = FrameCell;

    fn index(&self, at: Position) -> &FrameCell {
        &self.cells[self.offset(at)]
    }
}

impl IndexMut<Position> for FrameBuffer {
    fn index_mut(&mut self, at: Position) -> &mut FrameCell {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

/// One line a row. A wide character stands for its two columns.
pub fn screen_text(frame: &Buffer) -> String {
    let mut text = String::new();
    for y in frame.area.top()..frame.area.bottom() {
        let mut x = frame.area.left();
        while x < frame.area.right() {
            let symbol = frame[(x, y)].symbol();
            text.push_str(symbol);
            x += symbol.width().max(1) as u16;
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
#[path = "../../tests/unit/term/frame.rs"]
mod tests;
