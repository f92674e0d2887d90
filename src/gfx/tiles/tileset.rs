//! What each symbol of a tile map looks like, as data.

use std::collections::BTreeMap;

use glam::IVec2;
use serde::Deserialize;

use super::scene::Scene;
use super::surface::Surface;
use super::{Tiles, in_view};
use crate::gfx::{Camera, Canvas, Layer, Sheet, Sprite, Stamp};
use crate::sim::platform::{TileMap, tile_floor};
use crate::time::Ticks;

/// A prop may reach this many tiles from the one that it stands in.
const PROP_REACH: IVec2 = IVec2::splat(8);

/// Symbols with no entry are not drawn.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct TileSet(BTreeMap<char, TileLook<String>>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
enum TileLook<S: Default> {
    Ground(Surface<S>),
    /// Scenery behind the action. It also shows through the other open tiles just above and below it.
    Wall(Surface<S>),
    /// A sprite of any size that stands in the tile, behind the ground.
    Prop {
        sprite: S,
        #[serde(default)]
        every: u32,
    },
}

/// A tile set made ready for one frame, so that no tile looks up a name. A game that has things
/// to draw between walls and ground calls the passes itself.
pub struct Tiler<'a> {
    looks: Vec<(char, TileLook<&'a [Sprite]>)>,
    scene: Scene,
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
        let tiler = self.tiler(camera, time, |name| sheet.frames(name));
        tiler.draw_walls(canvas, map);
        tiler.draw_props(canvas, map);
        tiler.draw_ground(canvas, map);
    }

    /// `find` gives the frames of a sprite.
    pub fn tiler<'a>(
        &self,
        camera: Camera,
        time: Ticks,
        find: impl Fn(&str) -> &'a [Sprite],
    ) -> Tiler<'a> {
        let looks = self.0.iter().map(|(&symbol, look)| {
            let look = match look {
                TileLook::Ground(surface) => TileLook::Ground(surface.with_frames(&find)),
                TileLook::Wall(surface) => TileLook::Wall(surface.with_frames(&find)),
                TileLook::Prop { sprite, every } => {
                    TileLook::Prop { sprite: find(sprite), every: *every }
                }
            };
            (symbol, look)
        });
        Tiler { looks: looks.collect(), scene: Scene { camera, time } }
    }
}

impl<'a> Tiler<'a> {
    pub fn draw_walls(&self, canvas: &mut Canvas, tiles: &impl Tiles) {
        canvas.set_layer(Layer::Backdrop);
        for at in in_view(self.scene.camera, IVec2::ZERO) {
            if let Some(wall) = self.wall_at(tiles, at) {
                let bare =
                    |step| self.wall_at(tiles, at + step).is_none() && !tiles.is_filled(at + step);
                wall.draw(canvas, self.scene, tiles, at, bare);
            }
        }
    }

    /// Props don't repeat beyond the map, as its other tiles do.
    fn draw_props(&self, canvas: &mut Canvas, map: &TileMap) {
        canvas.set_layer(Layer::Backdrop);
        for at in in_view(self.scene.camera, PROP_REACH) {
            if let Some(&TileLook::Prop { sprite, every }) = self.look(map.symbol(at))
                && let Some(sprite) = self.scene.frame(sprite, every, at)
            {
                canvas.sprite(sprite, self.scene.camera.snap(tile_floor(at)), Stamp::FEET);
            }
        }
    }

    pub fn draw_ground(&self, canvas: &mut Canvas, tiles: &impl Tiles) {
        for at in in_view(self.scene.camera, IVec2::ONE) {
            let symbol = tiles.shown(at);
            if let Some(TileLook::Ground(ground)) = self.look(symbol) {
                let differs = |step| tiles.shown(at + step) != symbol;
                let is_open = |step| !tiles.is_filled(at + step);
                ground.draw_trim(canvas, self.scene, at, |step| differs(step) && is_open(step));
                canvas.set_layer(Layer::Terrain);
                let bare = |step| differs(step) && (is_open(step) || is_open(IVec2::ZERO));
                ground.draw(canvas, self.scene, tiles, at, bare);
            }
        }
    }

    fn look(&self, symbol: char) -> Option<&TileLook<&'a [Sprite]>> {
        if symbol == ' ' {
            return None;
        }
        self.looks.iter().find(|(known, _)| *known == symbol).map(|(_, look)| look)
    }

    fn wall_at(&self, tiles: &impl Tiles, at: IVec2) -> Option<&Surface<&'a [Sprite]>> {
        let wall = |symbol| match self.look(symbol) {
            Some(TileLook::Wall(surface)) => Some(surface),
            _ => None,
        };
        let open = |at| Some(tiles.shown(at)).filter(|&it| it != ' ' && !tiles.is_filled(at));
        let own = open(at)?;
        let above = (1..3).map_while(|rise| open(at + IVec2::Y * rise));
        [own].into_iter().chain(above).find_map(wall).or_else(|| wall(tiles.shown(at - IVec2::Y)))
    }
}
