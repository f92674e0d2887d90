//! The one palette: named colours in ramps, each with its stand-ins for poorer terminals.

use ratatui::style::Color;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// A palette colour. Each ramp runs from dark to light.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Paint {
    #[default]
    Ink,
    Night,
    Dusk,
    Slate,
    Steel,
    Ash,
    Mist,
    White,
    Navy,
    Blue,
    Azure,
    Sky,
    Ice,
    Abyss,
    Pine,
    Teal,
    Jade,
    Mint,
    Moss,
    Leaf,
    Lime,
    Sprout,
    Soil,
    Bark,
    Wood,
    Tan,
    Sand,
    Wine,
    Crimson,
    Red,
    Orange,
    Gold,
    Cream,
    Plum,
    Purple,
    Violet,
    Pink,
    Mauve,
    Rose,
    Coral,
    Peach,
}

/// The darkest colour of each ramp.
const RAMP_STARTS: [Paint; 8] = [
    Paint::Ink,
    Paint::Navy,
    Paint::Abyss,
    Paint::Moss,
    Paint::Soil,
    Paint::Wine,
    Paint::Plum,
    Paint::Mauve,
];

const COUNT: usize = Paint::VARIANTS.len();
/// How much red, green and blue count to the eye, in tenths.
const WEIGHTS: [u32; 3] = [3, 6, 1];

const LUMAS: [u8; COUNT] = {
    let (mut lumas, mut index) = ([0; COUNT], 0);
    while index < COUNT {
        let [red, green, blue] = Paint::VARIANTS[index].rgb();
        lumas[index] = weighted([red as u32, green as u32, blue as u32]) as u8;
        index += 1;
    }
    lumas
};

static DISTANCES: [[u8; COUNT]; COUNT] = {
    const fn gap(one: u8, other: u8) -> u32 {
        (one.abs_diff(other) as u32).pow(2)
    }
    let (mut distances, mut pair) = ([[0; COUNT]; COUNT], 0);
    while pair < COUNT * COUNT {
        let (a, b) = (Paint::VARIANTS[pair / COUNT].rgb(), Paint::VARIANTS[pair % COUNT].rgb());
        let gaps = [gap(a[0], b[0]), gap(a[1], b[1]), gap(a[2], b[2])];
        distances[pair / COUNT][pair % COUNT] = weighted(gaps).isqrt() as u8;
        pair += 1;
    }
    distances
};

const fn weighted([red, green, blue]: [u32; 3]) -> u32 {
    (red * WEIGHTS[0] + green * WEIGHTS[1] + blue * WEIGHTS[2]) / 10
}

struct Swatch {
    letter: char,
    rgb: u32,
    indexed: u8,
    basic: Color,
}

impl Paint {
    const fn swatch(self) -> Swatch {
        let (letter, rgb, indexed, basic) = match self {
            Self::Ink => ('0', 0x0f0d1c, 233, Color::Black),
            Self::Night => ('1', 0x1b1930, 234, Color::Black),
            Self::Dusk => ('2', 0x2a2848, 236, Color::Black),
            Self::Slate => ('3', 0x3f4066, 238, Color::DarkGray),
            Self::Steel => ('4', 0x5d6487, 60, Color::DarkGray),
            Self::Ash => ('5', 0x8a93ad, 103, Color::Gray),
            Self::Mist => ('6', 0xbcc6d4, 251, Color::Gray),
            Self::White => ('7', 0xf4f3ea, 231, Color::White),
            Self::Navy => ('n', 0x213a6b, 17, Color::Blue),
            Self::Blue => ('b', 0x2f5fa3, 25, Color::Blue),
            Self::Azure => ('a', 0x4a90d0, 68, Color::LightBlue),
            Self::Sky => ('s', 0x82c4ea, 117, Color::LightCyan),
            Self::Ice => ('i', 0xc4ecf4, 195, Color::White),
            Self::Abyss => ('A', 0x132e3c, 235, Color::Black),
            Self::Pine => ('P', 0x1c4a54, 23, Color::Cyan),
            Self::Teal => ('t', 0x2a7275, 30, Color::Cyan),
            Self::Jade => ('j', 0x4aa596, 72, Color::Cyan),
            Self::Mint => ('m', 0x8fd8bc, 115, Color::LightCyan),
            Self::Moss => ('M', 0x2c6a3c, 22, Color::Green),
            Self::Leaf => ('L', 0x4b9e3f, 70, Color::Green),
            Self::Lime => ('l', 0x8fd145, 112, Color::LightGreen),
            Self::Sprout => ('S', 0xd6f27c, 192, Color::LightYellow),
            Self::Soil => ('D', 0x35202a, 237, Color::Black),
            Self::Bark => ('B', 0x5c3532, 94, Color::Red),
            Self::Wood => ('w', 0x92573a, 130, Color::Yellow),
            Self::Tan => ('T', 0xc78a4f, 179, Color::Yellow),
            Self::Sand => ('d', 0xebc487, 223, Color::LightYellow),
            Self::Wine => ('W', 0x6b1d3f, 52, Color::Red),
            Self::Crimson => ('C', 0xb52c48, 124, Color::Red),
            Self::Red => ('r', 0xee5348, 203, Color::LightRed),
            Self::Orange => ('o', 0xf8903c, 208, Color::LightRed),
            Self::Gold => ('g', 0xffcb47, 220, Color::LightYellow),
            Self::Cream => ('c', 0xfff0b0, 229, Color::White),
            Self::Plum => ('U', 0x3b2456, 53, Color::Magenta),
            Self::Purple => ('u', 0x63388a, 55, Color::Magenta),
            Self::Violet => ('v', 0x9a5cc6, 134, Color::LightMagenta),
            Self::Pink => ('p', 0xe48ad0, 212, Color::LightMagenta),
            Self::Mauve => ('V', 0x6a4a78, 96, Color::Magenta),
            Self::Rose => ('R', 0xa8667f, 132, Color::Magenta),
            Self::Coral => ('O', 0xdd8d85, 174, Color::LightRed),
            Self::Peach => ('h', 0xf7bc9a, 216, Color::LightYellow),
        };
        Swatch { letter, rgb, indexed, basic }
    }

    /// What stands for this colour in sprite grids and golden frames.
    pub const fn letter(self) -> char {
        self.swatch().letter
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|paint| paint.letter() == letter)
    }

    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.swatch().rgb.to_be_bytes();
        [red, green, blue]
    }

    /// The stand-in among 256 colours.
    pub const fn indexed(self) -> u8 {
        self.swatch().indexed
    }

    /// The stand-in among 16 colours.
    pub const fn basic(self) -> Color {
        self.swatch().basic
    }

    /// Perceived brightness, from 0 to 255.
    pub const fn luma(self) -> u32 {
        LUMAS[self as usize] as u32
    }

    /// How unlike two colours look, from 0 to 255.
    pub const fn distance(self, other: Self) -> u32 {
        DISTANCES[self as usize][other as usize] as u32
    }

    /// One step down the ramp, and from its end towards black.
    pub fn darker(self) -> Self {
        match self {
            Self::Ink => Self::Ink,
            Self::Navy => Self::Dusk,
            Self::Moss => Self::Pine,
            Self::Wine => Self::Soil,
            Self::Mauve => Self::Plum,
            Self::Abyss | Self::Soil | Self::Plum => Self::Night,
            _ => Self::VARIANTS[self as usize - 1],
        }
    }

    /// One step up the ramp, and from its end to white.
    pub fn lighter(self) -> Self {
        let next = Self::VARIANTS.get(self as usize + 1).filter(|next| !RAMP_STARTS.contains(next));
        next.copied().unwrap_or(Self::White)
    }

    /// Lighter by `steps`, or darker if they are negative.
    pub fn shaded(self, steps: i32) -> Self {
        let step = if steps < 0 { Self::darker } else { Self::lighter };
        (0..steps.unsigned_abs().min(8)).fold(self, |paint, _| step(paint))
    }

    /// The paint that is `index` as a number, such as one in a frame's cell.
    pub fn from_index(index: u8) -> Self {
        // Long enough for six bits, so that a pixel's look-up needs no check.
        static PAINTS: [Paint; 64] = {
            let mut paints = [Paint::Ink; 64];
            paints.split_at_mut(COUNT).0.copy_from_slice(Paint::VARIANTS);
            paints
        };
        PAINTS.get(usize::from(index)).copied().unwrap_or_default()
    }
}

/// Widgets style with palette indexes; [`finish`](super::finish) makes them the terminal's colours.
impl From<Paint> for Color {
    fn from(paint: Paint) -> Self {
        Self::Indexed(paint as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_stand_ins_name_one_paint_each() {
        for &paint in Paint::VARIANTS {
            assert_eq!(Paint::from_letter(paint.letter()), Some(paint));
            assert_eq!(
                Paint::VARIANTS.iter().filter(|other| other.indexed() == paint.indexed()).count(),
                1
            );
        }
    }

    #[test]
    fn shading_runs_to_black_and_white() {
        for &paint in Paint::VARIANTS {
            assert!(paint == Paint::Ink || paint.darker().luma() < paint.luma(), "{paint}");
            assert_eq!((paint.shaded(-8), paint.shaded(8)), (Paint::Ink, Paint::White), "{paint}");
        }
    }
}
