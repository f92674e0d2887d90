//! Numbers the symbols on screen, and packs cells with those numbers.

use std::sync::LazyLock;

use fnv::FnvHashMap;
use ratatui::buffer::CellWidth;
use ratatui::style::Modifier;
use ratatui::symbols::pixel::OCTANTS;

use super::cell::{GlyphId, PackedCell, PackedColor, WordMap};
use super::writer::Pen;
use crate::term::octant_pattern;

/// Modifiers that show on a cell with no glyph in it.
pub const SHOWN_ON_BLANKS: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

/// The glyphs whose numbers never change, in the order that [`GlyphId`] gives.
static FIXED: LazyLock<Vec<Glyph>> = LazyLock::new(|| {
    let symbols = ('\0'..='\u{ff}').chain('\u{2800}'..='\u{28ff}').chain(OCTANTS).chain(OCTANTS);
    symbols.map(|c| Glyph::new(c.encode_utf8(&mut [0; 4]), Modifier::empty())).collect()
});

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
pub struct GlyphTable {
    fixed: &'static [Glyph],
    table: Vec<Glyph>,
    ids: FnvHashMap<Modifier, FnvHashMap<Box<str>, GlyphId>>,
    /// The [`simple`](Glyph::simple) ones again, by a key that is quick to make.
    simple_ids: WordMap<u64, GlyphId>,
}

impl Default for GlyphTable {
    fn default() -> Self {
        Self {
            fixed: &FIXED,
            table: Vec::new(),
            ids: FnvHashMap::default(),
            simple_ids: WordMap::default(),
        }
    }
}

impl GlyphTable {
    pub fn get(&self, id: GlyphId) -> &Glyph {
        let index = usize::from(id.0);
        self.fixed.get(index).unwrap_or_else(|| &self.table[index - self.fixed.len()])
    }

    /// Whether it is time to start a new table, which takes a full redraw.
    pub fn is_crowded(&self) -> bool {
        self.table.len() > GlyphId::COUNT / 2
    }

    /// Sets `irregular` if the glyph isn't [`simple`](Glyph::simple).
    pub fn pack(&mut self, symbol: &str, pen: Pen, irregular: &mut bool) -> PackedCell {
        let (Pen { fg, bg, modifier }, single) = (pen, symbol.parse().ok());
        let plain = single.filter(|_| modifier.is_empty());
        if let Some(cell) = plain.and_then(|symbol| pack_fixed(symbol, fg, bg)) {
            return cell;
        }
        if symbol == " " && !modifier.intersects(SHOWN_ON_BLANKS) {
            return PackedCell::solid(bg);
        }
        let key = single.map(|c| u64::from(modifier.bits()) << 32 | u64::from(c));
        if let Some(&id) = key.and_then(|key| self.simple_ids.get(&key)) {
            return PackedCell::new(id, fg, bg);
        }
        let id = self.number(symbol, modifier);
        match self.get(id).simple {
            true => self.simple_ids.extend(key.map(|key| (key, id))),
            false => *irregular = true,
        }
        PackedCell::new(id, fg, bg)
    }

    fn number(&mut self, symbol: &str, modifier: Modifier) -> GlyphId {
        let ids = self.ids.entry(modifier).or_default();
        if let Some(&id) = ids.get(symbol) {
            return id;
        } else if self.fixed.len() + self.table.len() == GlyphId::COUNT {
            return GlyphId(b'?'.into());
        }
        let id = GlyphId(GlyphId::FIXED + self.table.len() as u16);
        self.table.push(Glyph::new(symbol, modifier));
        ids.insert(symbol.into(), id);
        id
    }

    /// Gives each wide glyph its second column, and takes it from those that have gone. Returns
    /// whether the row is still irregular.
    pub fn mark_tails(&self, row: &mut [PackedCell]) -> bool {
        row.iter_mut()
            .filter(|cell| cell.glyph() == GlyphId::TAIL)
            .for_each(|c| *c = PackedCell::BLANK);
        let mut irregular = false;
        for x in 0..row.len() {
            let (cell, glyph) = (row[x], self.get(row[x].glyph()));
            irregular |= !glyph.simple;
            match row.get_mut(x + 1) {
                Some(tail) if glyph.wide => {
                    *tail = PackedCell::new(GlyphId::TAIL, cell.fg(), cell.bg())
                }
                None if glyph.wide => row[x] = PackedCell::solid(cell.bg()),
                _ => {}
            }
        }
        irregular
    }
}

/// ASCII, braille and blocks with no modifier: nearly every cell of every frame.
#[inline]
pub fn pack_fixed(symbol: char, fg: PackedColor, bg: PackedColor) -> Option<PackedCell> {
    let id = match symbol {
        ' ' => return Some(PackedCell::solid(bg)),
        '!'..='~' => symbol as u16,
        '\u{2800}'..='\u{28ff}' => GlyphId::BRAILLE + (symbol as u16 & 0xff),
        _ => match octant_pattern(symbol)? {
            0xff if fg != PackedColor::DEFAULT => return Some(PackedCell::solid(fg)),
            bits if fg != PackedColor::DEFAULT && bg != PackedColor::DEFAULT => {
                return Some(PackedCell::mosaic(bits, fg, bg));
            }
            bits => GlyphId::BLOCKS + u16::from(bits),
        },
    };
    Some(PackedCell::new(GlyphId(id), fg, bg))
}
