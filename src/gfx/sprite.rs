//! Sprites: grids of palette letters, kept in RON sheets.

use fnv::FnvHashMap;
use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::rounding::floor_both;
use super::{Canvas, Paint};
use crate::data::Source;

/// Written as a list of rows, with one [`Paint::letter`] a pixel and `.` for none.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Sprite {
    size: IVec2,
    pixels: Vec<Option<Paint>>,
}

static NO_SPRITE: Sprite = Sprite { size: IVec2::ZERO, pixels: Vec::new() };

impl Sprite {
    pub fn from_fn(size: IVec2, paint_at: impl Fn(IVec2) -> Option<Paint>) -> Self {
        let mut pixels = Vec::with_capacity(size.max(IVec2::ZERO).element_product() as usize);
        for y in 0..size.y {
            pixels.extend((0..size.x).map(|x| paint_at(IVec2::new(x, y))));
        }
        Self { size, pixels }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    #[inline]
    pub fn paint_at(&self, at: IVec2) -> Option<Paint> {
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        inside.then(|| self.pixels[(at.y * self.size.x + at.x) as usize]).flatten()
    }

    /// The colour at a point. If it is `smooth`, the corner of a pixel takes the colour of a
    /// diagonal edge that passes it, as in Scale2x but at any scale.
    #[inline]
    pub fn sample(&self, at: Vec2, smooth: bool) -> Option<Paint> {
        let texel = floor_both(at);
        if smooth { self.smoothed(texel, at - texel.as_vec2() - 0.5) } else { self.paint_at(texel) }
    }

    /// `lean` is from the pixel's middle.
    fn smoothed(&self, texel: IVec2, lean: Vec2) -> Option<Paint> {
        if lean.abs().element_sum() >= 0.5 {
            let toward = lean.signum().as_ivec2();
            let beside = |x, y| self.paint_at(texel + toward * IVec2::new(x, y));
            let across = beside(1, 0);
            if across == beside(0, 1) && across != beside(-1, 0) && across != beside(0, -1) {
                return across;
            }
        }
        self.paint_at(texel)
    }

    /// Empty if it has no such row.
    #[inline]
    pub(super) fn row(&self, y: i32) -> &[Option<Paint>] {
        let (start, width) = ((y * self.size.x) as usize, self.size.x as usize);
        self.pixels.get(start..).and_then(|rest| rest.get(..width)).unwrap_or_default()
    }
}

impl TryFrom<Vec<String>> for Sprite {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        if let Some(row) = rows.iter().find(|row| row.chars().count() != width) {
            return Err(format!(
                "the row \"{row}\" must be {width} wide, like the first of its sprite"
            ));
        }
        let mut pixels = Vec::new();
        for (row, letter) in rows.iter().flat_map(|row| row.chars().map(move |it| (row, it))) {
            let paint = Paint::from_letter(letter).filter(|_| letter != '.');
            if paint.is_none() && letter != '.' {
                return Err(format!(
                    "`{letter}` in the row \"{row}\" is no colour; use a palette letter, or `.`"
                ));
            }
            pixels.push(paint);
        }
        Ok(Self { size: IVec2::new(width as i32, rows.len() as i32), pixels })
    }
}

/// Named animations, each a list of frames.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Sheet(FnvHashMap<String, Vec<Sprite>>);

impl Sheet {
    /// Parses one or more `include_str!` texts into one sheet.
    pub fn builtin(texts: &[&str]) -> Self {
        Self(
            texts
                .iter()
                .flat_map(|text| Source::new("sprite sheet", text).parse_builtin::<Self>().0)
                .collect(),
        )
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// In alphabetical order.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.0.keys().map(String::as_str).collect();
        names.sort_unstable();
        names
    }

    /// An unknown name fails a test, and is invisible to a player.
    pub fn frames(&self, name: &str) -> &[Sprite] {
        debug_assert!(self.has(name), "no sprite is called `{name}`");
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// The first frame.
    pub fn get(&self, name: &str) -> &Sprite {
        self.frame(name, 0)
    }

    /// Frames repeat, so any `index` is fine.
    pub fn frame(&self, name: &str, index: usize) -> &Sprite {
        let frames = self.frames(name);
        frames.get(index % frames.len().max(1)).unwrap_or(&NO_SPRITE)
    }
}

/// The point of a sprite that is put at the given place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    TopLeft,
    Centre,
    /// The middle of the bottom edge.
    Feet,
}

impl Anchor {
    pub fn within(self, size: IVec2) -> IVec2 {
        match self {
            Self::TopLeft => IVec2::ZERO,
            Self::Centre => size / 2,
            Self::Feet => IVec2::new(size.x / 2, size.y),
        }
    }
}

/// How a sprite is put on a canvas: `Stamp::FEET.flipped(facing_left).scaled(2)`.
#[derive(Clone, Copy, Debug)]
pub struct Stamp<'a> {
    anchor: Anchor,
    flipped: bool,
    scale: i32,
    angle: f32,
    swaps: &'a [(Paint, Paint)],
    solid: Option<Paint>,
    shade: i32,
}

impl<'a> Stamp<'a> {
    pub const TOP_LEFT: Self = Self {
        anchor: Anchor::TopLeft,
        flipped: false,
        scale: 1,
        angle: 0.0,
        swaps: &[],
        solid: None,
        shade: 0,
    };
    pub const CENTRE: Self = Self { anchor: Anchor::Centre, ..Self::TOP_LEFT };
    pub const FEET: Self = Self { anchor: Anchor::Feet, ..Self::TOP_LEFT };

    /// Mirrors left and right.
    pub fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }

    pub fn scaled(self, scale: i32) -> Self {
        Self { scale: scale.max(1), ..self }
    }

    /// Turns about the anchor, anticlockwise in radians as world angles do.
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Replaces the first colour of each pair by the second.
    pub fn swapping(self, swaps: &'a [(Paint, Paint)]) -> Self {
        Self { swaps, ..self }
    }

    /// One colour for the whole shape, as for a hurt flash or a shadow.
    pub fn solid(self, paint: impl Into<Option<Paint>>) -> Self {
        Self { solid: paint.into(), ..self }
    }

    /// See [`Paint::shaded`].
    pub fn shaded(self, shade: i32) -> Self {
        Self { shade, ..self }
    }

    fn recolors(self) -> bool {
        self.solid.is_some() || !self.swaps.is_empty() || self.shade != 0
    }

    /// Makes `made` one row of a sprite as it is to be put down.
    fn restyle(self, row: &[Option<Paint>], made: &mut Vec<Option<Paint>>) {
        made.clear();
        match self.solid.map(|paint| paint.shaded(self.shade)) {
            Some(solid) => made.extend(row.iter().map(|texel| texel.and(Some(solid)))),
            None if self.recolors() => {
                made.extend(row.iter().map(|texel| texel.map(|paint| self.recolor(paint))));
            }
            None => made.extend_from_slice(row),
        }
        if self.flipped {
            made.reverse();
        }
        let scale = self.scale as usize;
        if scale > 1 {
            made.resize(row.len() * scale, None);
            // From the end, so that no texel is covered before it is read.
            for x in (0..row.len()).rev() {
                let texel = made[x];
                made[x * scale..][..scale].fill(texel);
            }
        }
    }

    fn recolor(self, paint: Paint) -> Paint {
        let swapped = || self.swaps.iter().find(|(from, _)| *from == paint).map(|&(_, to)| to);
        self.solid.or_else(swapped).unwrap_or(paint).shaded(self.shade)
    }
}

impl Canvas {
    pub fn sprite(&mut self, sprite: &Sprite, at: IVec2, stamp: Stamp) {
        let size = sprite.size * stamp.scale;
        let anchor = stamp.anchor.within(size);
        if stamp.angle == 0.0 {
            return self.upright_sprite(sprite, at.saturating_sub(anchor), stamp);
        }
        let turn_back = Vec2::from_angle(stamp.angle);
        let reach = anchor.max(size - anchor).as_vec2().length();
        self.shade_around(at.as_vec2(), reach, |offset| {
            let offset = floor_both(turn_back.rotate(offset)) + anchor;
            let texel = offset.div_euclid(IVec2::splat(stamp.scale));
            let x = if stamp.flipped { sprite.size.x - 1 - texel.x } else { texel.x };
            sprite.paint_at(texel.with_x(x)).map(|paint| stamp.recolor(paint))
        });
    }

    /// Row by row: each is flipped, recoloured and stretched once, and then copied.
    fn upright_sprite(&mut self, sprite: &Sprite, corner: IVec2, stamp: Stamp) {
        let (layer, scale) = (self.layer(), stamp.scale);
        let is_plain = !stamp.recolors() && !stamp.flipped && scale == 1;
        let (mut made, mut made_from) = (Vec::new(), None);
        for (start, pixels) in self.rows(corner, corner.saturating_add(sprite.size * scale)) {
            let from = start - corner;
            let y = if scale == 1 { from.y } else { from.y / scale };
            if !is_plain && made_from.replace(y) != Some(y) {
                stamp.restyle(sprite.row(y), &mut made);
            }
            let paints = &(if is_plain { sprite.row(y) } else { &made })[from.x as usize..];
            pixels.iter_mut().zip(paints).for_each(|(pixel, &paint)| pixel.cover(paint, layer));
        }
    }
}
