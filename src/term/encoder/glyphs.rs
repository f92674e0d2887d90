//! Numbers the symbols on screen, and packs ratatui's cells with those numbers.

use fnv::FnvHashMap;
use ratatui::buffer::{self, CellWidth};
use ratatui::style::{Color, Modifier};

use super::cell::{Cell, GlyphId, Ink, WordMap};

/// Modifiers that show on a cell with no glyph in it.
pub const SHOWN_ON_BLANKS: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

const FIRST_BRAILLE: u16 = 128;
const FIRST_BLOCK: u16 = FIRST_BRAILLE + 256;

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

/// Plain ASCII, braille and blocks have fixed numbers. Other symbols get theirs as they appear.
#[derive(Clone, Debug)]
pub struct Glyphs {
    table: Vec<Glyph>,
    ids: FnvHashMap<Modifier, FnvHashMap<Box<str>, GlyphId>>,
    /// The [`simple`](Glyph::simple) ones again, by a key that is quick to make.
    simple_ids: WordMap<u64, GlyphId>,
}

impl Default for Glyphs {
    fn default() -> Self {
        let plain = |c: char| Glyph::new(c.encode_utf8(&mut [0; 4]), Modifier::empty());
        let fixed = ('\0'..='\x7f').chain('\u{2800}'..='\u{28ff}').chain('▀'..='█');
        let table = fixed.map(plain).collect();
        Self { table, ids: FnvHashMap::default(), simple_ids: WordMap::default() }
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

    /// Sets `irregular` if a glyph isn't [`simple`](Glyph::simple).
    pub fn pack_row(&mut self, source: &[buffer::Cell], row: &mut [Cell], irregular: &mut bool) {
        for (cell, packed) in source.iter().zip(row) {
            *packed = pack_common(cell).unwrap_or_else(|| self.pack_rare(cell, irregular));
        }
    }

    #[inline(never)]
    fn pack_rare(&mut self, cell: &buffer::Cell, irregular: &mut bool) -> Cell {
        let (fg, bg) = (Ink::from(cell.fg), Ink::from(cell.bg));
        let symbol = cell.symbol();
        if symbol == " " && !cell.modifier.intersects(SHOWN_ON_BLANKS) {
            return Cell::solid(bg);
        }
        let key = short_key(symbol, cell.modifier);
        if let Some(&id) = key.and_then(|key| self.simple_ids.get(&key)) {
            return Cell::new(id, fg, bg);
        }
        let id = self.number(symbol, cell.modifier);
        match self.get(id).simple {
            true => self.simple_ids.extend(key.map(|key| (key, id))),
            false => *irregular = true,
        }
        Cell::new(id, fg, bg)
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

    /// Gives each wide glyph its second column, and takes it from those that have gone. Returns
    /// whether the row is still irregular.
    pub fn mark_tails(&self, row: &mut [Cell]) -> bool {
        row.iter_mut().filter(|cell| cell.glyph() == GlyphId::TAIL).for_each(|c| *c = Cell::BLANK);
        let mut irregular = false;
        for x in 0..row.len() {
            let (cell, glyph) = (row[x], self.get(row[x].glyph()));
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

/// For the lengths of UTF-8 that the arcade's own symbols have.
fn short_key(symbol: &str, modifier: Modifier) -> Option<u64> {
    let bytes = match *symbol.as_bytes() {
        [a] => [1, a, 0, 0],
        [a, b] => [2, a, b, 0],
        [a, b, c] => [3, a, b, c],
        _ => return None,
    };
    Some(u64::from(modifier.bits()) << 32 | u64::from(u32::from_le_bytes(bytes)))
}

/// Pixels, and plain ASCII and braille: nearly every cell of every frame.
#[inline]
fn pack_common(cell: &buffer::Cell) -> Option<Cell> {
    if !cell.modifier.is_empty() {
        return None;
    }
    // The first two arms are only short cuts, for mono and for flat colour.
    match (cell.symbol(), cell.fg, cell.bg) {
        (symbol, Color::Reset, Color::Reset) => pack_plain(symbol, Ink::DEFAULT, Ink::DEFAULT),
        (" ", _, bg) => Some(Cell::solid(bg.into())),
        (symbol, fg, bg) => pack_plain(symbol, fg.into(), bg.into()),
    }
}

#[inline(always)]
fn pack_plain(symbol: &str, fg: Ink, bg: Ink) -> Option<Cell> {
    let has_inks = fg != Ink::DEFAULT && bg != Ink::DEFAULT;
    let id = match *symbol.as_bytes() {
        [b' '] => return Some(Cell::solid(bg)),
        // These are ▀, ▄ and █, and then all the blocks from the first to the last of them.
        [0xe2, 0x96, 0x80] if has_inks => return Some(Cell::pixels(fg, bg)),
        [0xe2, 0x96, 0x84] if has_inks => return Some(Cell::pixels(bg, fg)),
        [0xe2, 0x96, 0x88] if fg != Ink::DEFAULT => return Some(Cell::solid(fg)),
        [0xe2, 0x96, low @ 0x80..=0x88] => FIRST_BLOCK + u16::from(low & 0x0f),
        [0xe2, high @ 0xa0..=0xa3, low] => {
            FIRST_BRAILLE + (u16::from(high & 3) << 6 | u16::from(low & 0x3f))
        }
        [ascii @ b'!'..=b'~'] => u16::from(ascii),
        _ => return None,
    };
    Some(Cell::new(GlyphId(id), fg, bg))
}
