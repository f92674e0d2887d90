//! The glyphs that show any pattern of two by four dots. Bit `n` is dot `n`, counting row by row.

use ratatui::symbols::pixel::OCTANTS;

/// The glyph for a pattern, if every terminal that draws octants draws it.
///
/// Unicode has eight of the patterns in other blocks, which a terminal may leave to its font. The
/// opposite of each is safe, so swapping the two colours shows the same.
pub fn safe_octant(bits: u8) -> Option<char> {
    Some(OCTANTS[usize::from(bits)]).filter(|glyph| *glyph <= LAST)
}

/// The first of the 230 octants that Unicode keeps together.
const FIRST: char = '\u{1cd00}';
const LAST: char = '\u{1cde5}';

/// The pattern of each glyph from [`FIRST`] to [`LAST`].
const PATTERNS: [u8; 230] = {
    let (mut patterns, mut bits) = ([0; 230], 0);
    while bits < OCTANTS.len() {
        if let glyph @ FIRST..=LAST = OCTANTS[bits] {
            patterns[glyph as usize - FIRST as usize] = bits as u8;
        }
        bits += 1;
    }
    patterns
};

/// The dots that a glyph fills, if it is made of whole ones.
#[inline]
pub fn octant_pattern(glyph: char) -> Option<u8> {
    match glyph {
        FIRST..=LAST => Some(PATTERNS[glyph as usize - FIRST as usize]),
        '▀'..='▟' | '\u{1cea0}'..='\u{1fbe7}' => {
            OCTANTS.iter().position(|&known| known == glyph).map(|bits| bits as u8)
        }
        _ => None,
    }
}
