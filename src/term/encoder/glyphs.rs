//! Numbers the symbols on screen, and packs ratatui's cells with those numbers.

use fnv::FnvHashMap;
use ratatui::buffer::{self, CellWidth};
use ratatui::style::Modifier;

use super::cell::{Cell, GlyphId, Ink};

/// Modifiers that show on a cell with no glyph in it.
pub const SHOWN_ON_BLANKS: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

const FIRST_BRAILLE: u16 = 128;
const FIXED: usize = FIRST_BRAILLE as usize + 256;

#[derive(Clone, Debug)]
pub struct Glyph {
    pub text: Box<str>,
    pub modifier: Modifier,
    pub wide: bool,
    /// One character in one column: every terminal agrees on where it leaves the cursor.
    pub simple: bool,
}

impl Glyph {
    fn new(text: &str, modifier: Modifier) -> Self {
        // What would move the cursor, or wouldn't, must not reach the terminal.
        let printable = !text.contains(char::is_control) && matches!(text.cell_width(), 1 | 2);
        let text = if printable { text } else { " " };
        // Terminals differ on bold and dim together, and on which came first.
        let modifier =
            if modifier.contains(Modifier::DIM) { modifier - Modifier::BOLD } else { modifier };
        let wide = text.cell_width() == 2;
        Self { text: text.into(), modifier, wide, simple: !wide && text.chars().count() == 1 }
    }
}

/// Plain ASCII and braille have fixed numbers. Other symbols get theirs as they appear.
#[derive(Clone, Debug)]
pub struct Glyphs {
    table: Vec<Glyph>,
    ids: FnvHashMap<Modifier, FnvHashMap<Box<str>, GlyphId>>,
}

impl Default for Glyphs {
    fn default() -> Self {
        let plain = |c: char| Glyph::new(c.encode_utf8(&mut [0; 4]), Modifier::empty());
        let table = ('\0'..='\x7f').chain('\u{2800}'..='\u{28ff}').map(plain).collect();
        Self { table, ids: FnvHashMap::default() }
    }
}

impl Glyphs {
    pub fn get(&self, id: GlyphId) -> &Glyph {
        &self.table[usize::from(id.0)]
    }

    /// Whether it is time to start a new table, which takes a full redraw.
    pub fn is_crowded(&self) -> bool {
        self.table.len() > GlyphId::COUNT / 2
    }

    /// Packs a row. Gives whether it holds a glyph that isn't [`simple`](Glyph::simple).
    pub fn pack_row(&mut self, source: &[buffer::Cell], row: &mut [Cell]) -> bool {
        let mut all_fixed = true;
        for (cell, packed) in source.iter().zip(&mut *row) {
            *packed = pack_common(cell).unwrap_or_else(|| {
                all_fixed = false;
                self.pack_rare(cell)
            });
        }
        !all_fixed && self.mark_tails(row)
    }

    #[inline(never)]
    fn pack_rare(&mut self, cell: &buffer::Cell) -> Cell {
        let (fg, bg) = (Ink::from(cell.fg), Ink::from(cell.bg));
        let plain = cell.modifier.is_empty();
        match cell.symbol() {
            " " if !cell.modifier.intersects(SHOWN_ON_BLANKS) => Cell::solid(bg),
            "█" if plain && fg != Ink::DEFAULT => Cell::solid(fg),
            "▄" if plain && fg != Ink::DEFAULT && bg != Ink::DEFAULT => Cell::pixels(bg, fg),
            symbol => Cell::new(self.number(symbol, cell.modifier), fg, bg),
        }
    }

    fn number(&mut self, symbol: &str, modifier: Modifier) -> GlyphId {
        let ids = self.ids.entry(modifier).or_default();
        if let Some(&id) = ids.get(symbol) {
            return id;
        } else if self.table.len() == GlyphId::COUNT {
            return GlyphId(b'?'.into());
        }
        let id = GlyphId(self.table.len() as u16);
        self.table.push(Glyph::new(symbol, modifier));
        ids.insert(symbol.into(), id);
        id
    }

    fn mark_tails(&self, row: &mut [Cell]) -> bool {
        let mut irregular = false;
        for x in 0..row.len() {
            let cell = row[x];
            if usize::from(cell.glyph().0) < FIXED {
                continue;
            }
            let glyph = self.get(cell.glyph());
            irregular |= !glyph.simple;
            match row.get_mut(x + 1) {
                Some(tail) if glyph.wide => *tail = Cell::new(GlyphId::TAIL, cell.fg(), cell.bg()),
                None if glyph.wide => row[x] = Cell::solid(cell.bg()),
                _ => {}
            }
        }
        irregular
    }
}

/// Pixels, and plain ASCII and braille: nearly every cell of every frame.
#[inline]
fn pack_common(cell: &buffer::Cell) -> Option<Cell> {
    if !cell.modifier.is_empty() {
        return None;
    }
    let bg = Ink::from(cell.bg);
    let id = match *cell.symbol().as_bytes() {
        [b' '] => return Some(Cell::solid(bg)),
        // ▀
        [0xe2, 0x96, 0x80] => {
            let fg = Ink::from(cell.fg);
            return (fg != Ink::DEFAULT && bg != Ink::DEFAULT).then(|| Cell::pixels(fg, bg));
        }
        [ascii @ b'!'..=b'~'] => u16::from(ascii),
        [0xe2, high @ 0xa0..=0xa3, low] => {
            FIRST_BRAILLE + (u16::from(high & 3) << 6 | u16::from(low & 0x3f))
        }
        _ => return None,
    };
    Some(Cell::new(GlyphId(id), cell.fg.into(), bg))
}
