//! What each symbol of a tile map looks like, as data.

use std::collections::BTreeMap;

use glam::IVec2;
use serde::Deserialize;

use super::art::TileArt;
use super::grid::TileGrid;
use super::map::{Tiles, frame, in_view, view_bounds};
use crate::gfx::{Camera, Canvas, Layer, Sheet, Sprite, Stamp};
use crate::sim::platform::{TileMap, tile_at, tile_floor};
use crate::time::Ticks;

/// A prop may reach this many tiles from the one that it stands in.
const PROP_REACH: IVec2 = IVec2::splat(8);

/// How far beyond the view a tile's neighbours, and theirs, may be looked at.
const READ_MARGIN: IVec2 = IVec2::new(2, 4);
const WALL_MARGIN: IVec2 = IVec2::new(1, 2);

/// Each tile's symbol, and whether it is filled.
type Symbols = TileGrid<(char, bool)>;

/// Symbols with no entry are not drawn.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct TileSet(BTreeMap<char, TileRole<String>>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
enum TileRole<S: Default> {
    Ground(TileArt<S>),
    /// Scenery behind the action. It also shows through the other open tiles just above and below it.
    Wall(TileArt<S>),
    /// A sprite of any size that stands in the tile, behind the ground.
    Prop {
        sprite: S,
        #[serde(default)]
        every: u32,
    },
}

/// A tile set made ready for one frame, so that no tile looks up a name. A game that has things
/// to draw between walls and ground calls the passes itself.
pub struct TileRenderer<'a> {
    roles: Vec<TileRole<&'a [Sprite]>>,
    /// For each symbol by its number, which of the roles it has.
    numbers: Vec<Option<u16>>,
    camera: Camera,
    time: Ticks,
}

impl TileSet {
    /// Draws walls, then props, then ground.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        map: &TileMap,
        sheet: &Sheet,
        time: Ticks,
    ) {
        let renderer = self.renderer(camera, time, |name| sheet.frames(name));
        let tiles = renderer.read(map);
        renderer.walls(canvas, &tiles);
        renderer.props(canvas, map);
        renderer.ground(canvas, &tiles);
    }

    /// The same for as long as every animated tile shows the same frame.
    pub fn animation_frame(&self, time: Ticks) -> usize {
        let speeds = self.0.values().map(|role| match role {
            TileRole::Ground(art) | TileRole::Wall(art) => art.every,
            TileRole::Prop { every, .. } => *every,
        });
        speeds.filter(|&every| every > 0).map(|every| time.frame(every)).sum()
    }

    /// `find` gives the frames of a sprite.
    pub fn renderer<'a>(
        &self,
        camera: Camera,
        time: Ticks,
        find: impl Fn(&str) -> &'a [Sprite],
    ) -> TileRenderer<'a> {
        let roles = self.0.values().map(|role| match role {
            TileRole::Ground(art) => TileRole::Ground(art.with_frames(&find)),
            TileRole::Wall(art) => TileRole::Wall(art.with_frames(&find)),
            TileRole::Prop { sprite, every } => {
                TileRole::Prop { sprite: find(sprite), every: *every }
            }
        });
        let mut numbers = vec![None; self.0.keys().last().map_or(0, |&last| last as usize + 1)];
        for (number, &symbol) in (0..=u16::MAX).zip(self.0.keys()).filter(|it| *it.1 != ' ') {
            numbers[symbol as usize] = Some(number);
        }
        TileRenderer { roles: roles.collect(), numbers, camera, time }
    }
}

impl<'a> TileRenderer<'a> {
    pub fn draw_walls(&self, canvas: &mut Canvas, tiles: &impl Tiles) {
        self.walls(canvas, &self.read(tiles));
    }

    pub fn draw_ground(&self, canvas: &mut Canvas, tiles: &impl Tiles) {
        self.ground(canvas, &self.read(tiles));
    }

    fn read(&self, tiles: &impl Tiles) -> Symbols {
        TileGrid::new(self.camera, READ_MARGIN, |at| (tiles.shown(at), tiles.is_filled(at)))
    }

    fn walls(&self, canvas: &mut Canvas, tiles: &Symbols) {
        canvas.set_layer(Layer::Backdrop);
        let walls = TileGrid::new(self.camera, WALL_MARGIN, |at| self.wall_at(tiles, at));
        // Stars and rain are behind a wall.
        canvas.erase_dots(|pixel| {
            walls[tile_at(self.camera.unproject(pixel.as_vec2() + 0.5))].is_some()
        });
        in_view(self.camera, IVec2::ZERO).for_each(|at| {
            if let Some(wall) = walls[at] {
                let bare = |step| walls[at + step].is_none() && !tiles[at + step].1;
                wall.draw(
                    canvas,
                    (self.camera, self.time),
                    at,
                    tiles[at - IVec2::Y].0 == ' ',
                    bare,
                );
            }
        });
    }

    /// Props don't repeat beyond the map, as its other tiles do.
    fn props(&self, canvas: &mut Canvas, map: &TileMap) {
        canvas.set_layer(Layer::Backdrop);
        let (min, max) = view_bounds(self.camera, PROP_REACH);
        map.symbols_within(min, max).for_each(|(at, symbol)| {
            if let Some(&TileRole::Prop { sprite, every }) = self.role(symbol)
                && let Some(sprite) = frame(sprite, every, at, self.time)
            {
                canvas.sprite(sprite, self.camera.snap(tile_floor(at)), Stamp::FEET);
            }
        });
    }

    fn ground(&self, canvas: &mut Canvas, tiles: &Symbols) {
        in_view(self.camera, IVec2::ONE).for_each(|at| {
            let (symbol, is_filled) = tiles[at];
            if let Some(TileRole::Ground(ground)) = self.role(symbol) {
                let differs = |step| tiles[at + step].0 != symbol;
                let is_open = |step| !tiles[at + step].1;
                ground.draw_trim(canvas, self.camera, at, |step| differs(step) && is_open(step));
                canvas.set_layer(if ground.harmful { Layer::Actor } else { Layer::Terrain });
                let bare = |step| differs(step) && (is_open(step) || !is_filled);
                ground.draw(
                    canvas,
                    (self.camera, self.time),
                    at,
                    tiles[at - IVec2::Y].0 == ' ',
                    bare,
                );
            }
        });
    }

    #[inline]
    fn role(&self, symbol: char) -> Option<&TileRole<&'a [Sprite]>> {
        self.roles.get(usize::from((*self.numbers.get(symbol as usize)?)?))
    }

    #[inline]
    fn wall_at(&self, tiles: &Symbols, at: IVec2) -> Option<&TileArt<&'a [Sprite]>> {
        let wall = |symbol| match self.role(symbol) {
            Some(TileRole::Wall(art)) => Some(art),
            _ => None,
        };
        let open = |rise| match tiles[at + IVec2::Y * rise] {
            (' ', _) | (_, true) => None,
            (symbol, false) => Some(symbol),
        };
        let above = || open(1).and_then(|first| wall(first).or_else(|| wall(open(2)?)));
        wall(open(0)?).or_else(above).or_else(|| wall(tiles[at - IVec2::Y].0))
    }
}
