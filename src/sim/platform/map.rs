//! A grid of tiles read from rows of text. Tile (x, y) spans x..x+1 and y..y+1, with y up.

use glam::{IVec2, Vec2};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Footing {
    #[default]
    Open,
    Solid,
    /// Bears whoever lands on it, and stops nothing else.
    OneWay,
}

/// What a tile does to walkers. How it looks is its game's business.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tile {
    pub footing: Footing,
    /// Multiplies acceleration on it; ice is about 0.1.
    pub grip: f32,
    /// Throws whoever stands on it this many tiles up.
    pub bounce: f32,
    /// In tiles a second: a conveyor if it is ground; wind, an updraft or a current if it is open.
    pub flow: Vec2,
    pub water: bool,
    /// Is reported when touched, and avoided by routes. Belongs on open tiles.
    pub hazard: bool,
}

impl Tile {
    pub const OPEN: Self = Self {
        footing: Footing::Open,
        grip: 1.0,
        bounce: 0.0,
        flow: Vec2::ZERO,
        water: false,
        hazard: false,
    };
    pub const SOLID: Self = Self { footing: Footing::Solid, ..Self::OPEN };
    pub const ONE_WAY: Self = Self { footing: Footing::OneWay, ..Self::OPEN };
}

impl Default for Tile {
    fn default() -> Self {
        Self::OPEN
    }
}

/// The tile that holds a point.
pub fn tile_at(point: Vec2) -> IVec2 {
    // Far enough for any map, and near enough that sums of tiles never overflow.
    const FAR: Vec2 = Vec2::splat(1e6);
    let point = point.clamp(-FAR, FAR);
    let toward_zero = point.as_ivec2();
    let below = |whole: i32, exact: f32| whole - i32::from(whole as f32 > exact);
    IVec2::new(below(toward_zero.x, point.x), below(toward_zero.y, point.y))
}

/// Where the feet are of someone who stands in the middle of a tile.
pub fn tile_floor(tile: IVec2) -> Vec2 {
    tile.as_vec2() + Vec2::new(0.5, 0.0)
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("the map is empty; give it rows of tiles")]
    Empty,
    #[error("the map is {} by {} tiles; the limit is {} by {}", size.x, size.y, limit.x, limit.y)]
    TooLarge { size: IVec2, limit: IVec2 },
    #[error("`{}`, character {} of this row, is not a tile", symbol.escape_debug(), column + 1)]
    Unknown { row: usize, column: usize, symbol: char },
}

impl MapError {
    /// The row of text at fault, counted from the top.
    pub fn row(&self) -> usize {
        match self {
            Self::Unknown { row, .. } => *row,
            Self::Empty | Self::TooLarge { .. } => 0,
        }
    }
}

/// Beyond the left and right edges all is solid; above and below all is open.
#[derive(Clone, Debug, PartialEq)]
pub struct TileMap {
    size: IVec2,
    /// Indexes into `legend`, bottom row first.
    cells: Vec<u16>,
    legend: Vec<(char, Tile)>,
}

impl TileMap {
    /// Reads rows, top one first, of at most `limit` tiles. Short rows end in spaces, and a space
    /// is always open.
    pub fn from_rows(
        rows: &[impl AsRef<str>],
        limit: IVec2,
        legend: impl Fn(char) -> Option<Tile>,
    ) -> Result<Self, MapError> {
        let width = rows.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        let size = IVec2::new(width as i32, rows.len() as i32);
        if width == 0 {
            return Err(MapError::Empty);
        }
        if size.cmpgt(limit).any() {
            return Err(MapError::TooLarge { size, limit });
        }
        let cells = vec![0; width * rows.len()];
        let mut map = Self { size, cells, legend: vec![(' ', Tile::OPEN)] };
        for (row, text) in rows.iter().enumerate() {
            for (column, symbol) in text.as_ref().chars().enumerate().filter(|&(_, c)| c != ' ') {
                let tile = legend(symbol).ok_or(MapError::Unknown { row, column, symbol })?;
                map.set(IVec2::new(column as i32, size.y - 1 - row as i32), symbol, tile);
            }
        }
        Ok(map)
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The row of text, counted from the top, that a tile came from.
    pub fn row_of(&self, at: IVec2) -> usize {
        (self.size.y - 1 - at.y).max(0) as usize
    }

    pub fn tile(&self, at: IVec2) -> &Tile {
        match self.entry(at) {
            Some((_, tile)) => tile,
            None if (0..self.size.x).contains(&at.x) => &Tile::OPEN,
            None => &Tile::SOLID,
        }
    }

    /// The character that a tile was written as; a space outside the map.
    pub fn symbol(&self, at: IVec2) -> char {
        self.entry(at).map_or(' ', |&(symbol, _)| symbol)
    }

    /// The symbols from `min` to `max`, as far as the map goes, bottom row first.
    pub fn symbols_within(&self, min: IVec2, max: IVec2) -> impl Iterator<Item = (IVec2, char)> {
        let min = min.clamp(IVec2::ZERO, self.size);
        let end = (max + 1).clamp(min, self.size);
        (min.y..end.y).flat_map(move |y| {
            let row = &self.cells[(y * self.size.x) as usize..][min.x as usize..end.x as usize];
            let symbols =
                row.iter().map(|&cell| self.legend.get(usize::from(cell)).map_or(' ', |it| it.0));
            (min.x..).map(move |x| IVec2::new(x, y)).zip(symbols)
        })
    }

    pub fn is_solid(&self, at: IVec2) -> bool {
        self.tile(at).footing == Footing::Solid
    }

    /// Changes a tile; outside the map it does nothing.
    pub fn set(&mut self, at: IVec2, symbol: char, tile: Tile) {
        let Some(index) = self.index(at) else { return };
        let known = self.legend.iter().position(|entry| *entry == (symbol, tile));
        self.cells[index] = known.unwrap_or_else(|| {
            self.legend.push((symbol, tile));
            self.legend.len() - 1
        }) as u16;
    }

    /// Every tile, bottom row first.
    pub fn tiles(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    /// Every tile that was written as `symbol`.
    pub fn find(&self, symbol: char) -> impl Iterator<Item = IVec2> {
        self.tiles().filter(move |&at| self.symbol(at) == symbol)
    }

    fn entry(&self, at: IVec2) -> Option<&(char, Tile)> {
        self.legend.get(usize::from(self.cells[self.index(at)?]))
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let inside = at.x >= 0 && at.y >= 0 && at.x < self.size.x && at.y < self.size.y;
        inside.then(|| (at.y * self.size.x + at.x) as usize)
    }
}
