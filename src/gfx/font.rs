//! Pixel lettering for banners. Words that the player must read are real text too.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::IVec2;
use serde::Deserialize;

use super::{Anchor, Canvas, Paint};
use crate::data::Source;

#[derive(Deserialize)]
struct Fonts {
    bold: BTreeMap<char, String>,
    small: BTreeMap<char, String>,
}

static FONTS: LazyLock<Fonts> =
    LazyLock::new(|| Source::new("fonts.ron", include_str!("fonts.ron")).parse_builtin());

/// Both have capitals, digits and `!?.,:-+/'`; other characters are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// 7 high and about 6 wide.
    Bold,
    /// 5 high and about 3 wide.
    Small,
}

impl Font {
    fn height(self) -> i32 {
        match self {
            Self::Bold => 7,
            Self::Small => 5,
        }
    }

    /// The rows and width of each glyph.
    fn glyphs(self, text: &str) -> impl Iterator<Item = (&'static str, i32)> {
        let table = if self == Self::Bold { &FONTS.bold } else { &FONTS.small };
        let known = text.chars().filter_map(|c| table.get(&c.to_ascii_uppercase()));
        known.map(|rows| (rows.as_str(), rows.find(' ').unwrap_or(0) as i32))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lettering<'a> {
    font: Font,
    bands: &'a [Paint],
    shadow: Option<Paint>,
    scale: i32,
    anchor: Anchor,
}

impl<'a> Lettering<'a> {
    /// Centred, with `bands` of colour shared out from top to bottom.
    pub const fn new(font: Font, bands: &'a [Paint]) -> Self {
        Self { font, bands, shadow: None, scale: 1, anchor: Anchor::Centre }
    }

    pub const fn shadowed(self, shadow: Paint) -> Self {
        Self { shadow: Some(shadow), ..self }
    }

    pub fn scaled(self, scale: i32) -> Self {
        Self { scale: scale.max(1), ..self }
    }

    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn measure(self, text: &str) -> IVec2 {
        let width: i32 = self.font.glyphs(text).map(|(_, width)| width + 1).sum();
        IVec2::new((width - 1).max(0), self.font.height()) * self.scale
    }
}

impl Canvas {
    pub fn lettering(&mut self, text: &str, at: IVec2, style: Lettering) {
        let corner = at.saturating_sub(style.anchor.within(style.measure(text)));
        let pixel = IVec2::splat(style.scale);
        let mut left = 0;
        for (rows, width) in style.font.glyphs(text) {
            for (y, row) in (0..).zip(rows.split(' ')) {
                let band = y as usize * style.bands.len() / style.font.height() as usize;
                for (x, _) in row.match_indices('#') {
                    let spot = corner.saturating_add(IVec2::new(left + x as i32, y) * style.scale);
                    if let Some(shadow) = style.shadow {
                        self.rect(spot.saturating_add(pixel.with_x(0)), pixel, shadow);
                    }
                    self.rect(spot, pixel, style.bands.get(band).copied().unwrap_or(Paint::White));
                }
            }
            left += width + 1;
        }
    }
}
