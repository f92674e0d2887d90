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

/// The older block elements, some of which are octants too.
const FIRST_BLOCK: char = '▀';
const LAST_BLOCK: char = '▟';

/// The pattern of each of `N` glyphs from `first` on, and 0 for one that has none.
const fn patterns<const N: usize>(first: char) -> [u8; N] {
    let (mut patterns, mut bits) = ([0; N], 0);
    while bits < OCTANTS.len() {
        let index = (OCTANTS[bits] as usize).wrapping_sub(first as usize);
        if index < N {
            patterns[index] = bits as u8;
        }
        bits += 1;
    }
    patterns
}

/// The dots that a glyph fills, if it is a block made of whole ones.
#[inline]
pub fn octant_pattern(glyph: char) -> Option<u8> {
    let bits = match glyph {
        FIRST..=LAST => (&const { patterns::<230>(FIRST) })[glyph as usize - FIRST as usize],
        FIRST_BLOCK..=LAST_BLOCK => {
            (&const { patterns::<32>(FIRST_BLOCK) })[glyph as usize - FIRST_BLOCK as usize]
        }
        _ if glyph > LAST => OCTANTS.iter().position(|&known| known == glyph)? as u8,
        _ => 0,
    };
    (bits != 0).then_some(bits)
}
