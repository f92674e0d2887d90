//! A screen cell packed into one word, so that cells which look alike compare equal.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use ratatui::style::Color;

use crate::term::safe_octant;

/// A colour in 25 bits: RGB, or above that a palette index, a named colour or the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedColor(u32);

/// How a colour is asked for.
pub enum ColorKind {
    Rgb([u8; 3]),
    Indexed(u8),
    /// The SGR number that sets it as the foreground; the background's is ten more.
    Named(u8),
}

impl PackedColor {
    const BITS: u32 = 25;
    const INDEXED: u32 = 1 << 24;
    const NAMED: u32 = Self::INDEXED + 256;

    /// The terminal's own foreground or background. These differ, so the two never swap.
    pub const DEFAULT: Self = Self(Self::NAMED);

    pub fn kind(self) -> ColorKind {
        let [low, green, blue, _] = self.0.to_le_bytes();
        match self.0 {
            ..Self::INDEXED => ColorKind::Rgb([low, green, blue]),
            Self::INDEXED..Self::NAMED => ColorKind::Indexed(low),
            _ => ColorKind::Named(match low {
                0 => 39,
                1..=8 => 29 + low,
                _ => 81 + low,
            }),
        }
    }

    /// In the order of ratatui's own list, so that this compiles to no jump.
    #[inline]
    fn named(color: Color) -> Self {
        let number = match color {
            Color::Black => 1,
            Color::Red => 2,
            Color::Green => 3,
            Color::Yellow => 4,
            Color::Blue => 5,
            Color::Magenta => 6,
            Color::Cyan => 7,
            Color::Gray => 8,
            Color::DarkGray => 9,
            Color::LightRed => 10,
            Color::LightGreen => 11,
            Color::LightYellow => 12,
            Color::LightBlue => 13,
            Color::LightMagenta => 14,
            Color::LightCyan => 15,
            Color::White => 16,
            _ => 0,
        };
        Self(Self::NAMED + number)
    }
}

impl From<Color> for PackedColor {
    #[inline]
    fn from(color: Color) -> Self {
        if let Color::Rgb(red, green, blue) = color {
            return Self(u32::from_le_bytes([red, green, blue, 0]));
        }
        if let Color::Indexed(index) = color {
            return Self(Self::INDEXED + u32::from(index));
        }
        Self::named(color)
    }
}

/// A symbol with its modifiers, as numbered by [`GlyphTable`](super::glyphs::GlyphTable).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphId(pub u16);

impl GlyphId {
    pub const COUNT: usize = 1 << 14;

    // The first ids are ASCII, whose control characters are free for these.

    /// One colour all over.
    pub const SOLID: Self = Self(0);
    /// The second column of a wide glyph.
    pub const TAIL: Self = Self(1);

    // Three runs of 256 follow, each by its pattern of dots.

    pub const BRAILLE: u16 = 256;
    /// Blocks that must be printed as they are.
    pub const BLOCKS: u16 = 512;
    /// Blocks in two colours, which may as well be printed [`inverted`](Self::inverted). The top
    /// left dot is always the foreground's.
    pub const MOSAICS: u16 = 768;
    pub const FIXED: u16 = 1024;

    /// Two pixels: the foreground above the background.
    pub const HALVES: Self = Self(Self::MOSAICS + 0x0f);

    pub fn is_mosaic(self) -> bool {
        (Self::MOSAICS..Self::FIXED).contains(&self.0)
    }

    /// The mosaic that shows the same with the colours swapped.
    pub fn inverted(self) -> Self {
        Self(self.0 ^ 0xff)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedCell(u64);

impl PackedCell {
    /// What a shift uncovers. Terminals differ on its colour, so it equals no real cell.
    pub const UNKNOWN: Self = Self(u64::MAX);

    /// What clearing the screen with the default pen leaves.
    pub const BLANK: Self = Self::solid(PackedColor::DEFAULT);

    pub const fn new(glyph: GlyphId, fg: PackedColor, bg: PackedColor) -> Self {
        Self(
            (glyph.0 as u64) << (2 * PackedColor::BITS)
                | (fg.0 as u64) << PackedColor::BITS
                | bg.0 as u64,
        )
    }

    pub const fn solid(color: PackedColor) -> Self {
        Self::new(GlyphId::SOLID, color, color)
    }

    /// The dots of a pattern in `fg` and the rest in `bg`, of which neither is the default.
    #[inline]
    pub fn mosaic(bits: u8, fg: PackedColor, bg: PackedColor) -> Self {
        let (bits, fg, bg) = if bits & 1 == 1 { (bits, fg, bg) } else { (!bits, bg, fg) };
        let id = |first: u16, bits: u8| GlyphId(first + u16::from(bits));
        match (safe_octant(bits), safe_octant(!bits)) {
            _ if fg == bg || bits == 0xff => Self::solid(fg),
            (None, _) => Self::new(id(GlyphId::BLOCKS, !bits), bg, fg),
            (_, None) => Self::new(id(GlyphId::BLOCKS, bits), fg, bg),
            _ => Self::new(id(GlyphId::MOSAICS, bits), fg, bg),
        }
    }

    pub fn glyph(self) -> GlyphId {
        GlyphId((self.0 >> (2 * PackedColor::BITS)) as u16)
    }

    pub fn fg(self) -> PackedColor {
        Self(self.0 >> PackedColor::BITS).bg()
    }

    pub fn bg(self) -> PackedColor {
        PackedColor(self.0 as u32 & ((1 << PackedColor::BITS) - 1))
    }

    /// The same cell for both orders of two colours, which one pen can draw.
    pub fn either_way_round(self) -> Self {
        Self(self.0.min(Self::new(self.glyph(), self.bg(), self.fg()).0))
    }

    /// Whether two rows are the same. It compares several cells at once.
    pub fn all_alike(left: &[Self], right: &[Self]) -> bool {
        left.iter().zip(right).fold(0, |bits, (left, right)| bits | (left.0 ^ right.0)) == 0
    }

    /// A short hash of the change from this cell to the `next`, and 0 if there is none.
    pub fn edge(self, next: Self) -> u8 {
        let hash = (Self(self.0.rotate_left(13) ^ next.0).scrambled() >> 56) as u8;
        hash.max(1) * u8::from(self != next)
    }

    /// A well-mixed hash; its top bits are the best.
    pub fn scrambled(self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// For keys of one word, such as cells.
pub type WordMap<K, V> = HashMap<K, V, BuildHasherDefault<WordHasher>>;

/// One multiplication a word, where FNV takes eight.
#[derive(Clone, Copy, Debug, Default)]
pub struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = PackedCell(self.0 ^ word).scrambled();
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 40
    }
}
