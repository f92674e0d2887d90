//! What each symbol of a tile map looks like, as data.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::TILE_PIXELS;
use crate::gfx::{Camera, Canvas, Layer, Sheet, Sprite, Stamp, noise};
use crate::sim::platform::{TileMap, tile_at, tile_floor};
use crate::time::Ticks;

/// A prop may reach this many tiles from the one that it stands in.
const PROP_REACH: i32 = 8;

/// Symbols with no entry are not drawn.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct TileSet(BTreeMap<char, TileLook>);

#[derive(Clone, Debug, Deserialize)]
enum TileLook {
    Ground(Surface),
    /// Scenery behind the action. It also shows through the other open tiles just above and below it.
    Wall(Surface),
    /// A sprite of any size that stands in the tile, behind the ground.
    Prop(Prop),
}

/// Names of sprites. One that is larger than a tile is a pattern that spans several.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Surface {
    fill: String,
    /// Drawn over the fill where the tile above is different.
    top: Option<String>,
    /// Takes the fill's place where no open tile is near.
    deep: Option<String>,
    /// Stands on the top, like tufts of grass.
    crown: Option<String>,
    /// Hangs from the bottom, like roots.
    fringe: Option<String>,
    /// Lights bare left edges, shades right and lower ones, and rounds the corners.
    rim: bool,
    /// Ticks to a frame; 0 gives each tile a frame at random.
    every: u32,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Prop {
    sprite: String,
    every: u32,
}

/// What one frame is drawn from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    map: &'a TileMap,
    sheet: &'a Sheet,
    camera: Camera,
    time: Ticks,
}

impl TileSet {
    /// Draws walls, then props, then ground. The tiles at the map's sides go on for ever.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        map: &TileMap,
        sheet: &Sheet,
        time: Ticks,
    ) {
        let scene = Scene { map, sheet, camera, time };
        canvas.set_layer(Layer::Backdrop);
        for at in scene.in_view(0) {
            if let Some(wall) = self.wall_at(scene, at) {
                let bare =
                    |step| self.wall_at(scene, at + step).is_none() && !scene.solid(at + step);
                wall.draw(canvas, scene, at, bare);
            }
        }
        for at in scene.in_view(PROP_REACH) {
            if let Some(TileLook::Prop(prop)) = self.look(map.symbol(at)) {
                let sprite = scene.frame(&prop.sprite, prop.every, at);
                canvas.sprite(sprite, camera.snap(tile_floor(at)), Stamp::FEET);
            }
        }
        for at in scene.in_view(1) {
            if let Some(TileLook::Ground(ground)) = self.look(scene.symbol(at)) {
                let bare = |step| scene.symbol(at + step) != scene.symbol(at);
                let buried = |step| scene.solid(at) && scene.solid(at + step);
                ground.draw_trim(canvas, scene, at, |step| bare(step) && !scene.solid(at + step));
                canvas.set_layer(Layer::Terrain);
                ground.draw(canvas, scene, at, |step| bare(step) && !buried(step));
            }
        }
    }

    fn look(&self, symbol: char) -> Option<&TileLook> {
        if symbol == ' ' { None } else { self.0.get(&symbol) }
    }

    fn wall_at(&self, scene: Scene, at: IVec2) -> Option<&Surface> {
        let wall = |at| match self.look(scene.symbol(at)) {
            Some(TileLook::Wall(surface)) => Some(surface),
            _ => None,
        };
        let shows = |at: &IVec2| scene.symbol(*at) != ' ' && !scene.solid(*at);
        let column = (0..3).map(|rise| at + IVec2::Y * rise);
        column
            .take_while(shows)
            .find_map(wall)
            .or_else(|| wall(at - IVec2::Y).filter(|_| shows(&at)))
    }
}

impl Surface {
    /// `bare` tells whether the side in some direction is exposed.
    fn draw(&self, canvas: &mut Canvas, scene: Scene, at: IVec2, bare: impl Fn(IVec2) -> bool) {
        let [up, down, left, right] = [IVec2::Y, IVec2::NEG_Y, IVec2::NEG_X, IVec2::X].map(&bare);
        let near = [(1, 1), (-1, 1), (1, -1), (-1, -1), (0, 2)].map(IVec2::from);
        let is_deep = || !(up || down || left || right || near.into_iter().any(&bare));
        let name = self.deep.as_ref().filter(|_| is_deep()).unwrap_or(&self.fill);
        let fill = scene.frame(name, self.every, at);
        let top = self.top.as_ref().filter(|_| up).map(|top| scene.frame(top, self.every, at));
        let corner = scene.camera.snap((at + IVec2::Y).as_vec2());
        let origin = IVec2::new(at.x, -1 - at.y) * TILE_PIXELS;
        let fill_origin = origin.rem_euclid(fill.size().max(IVec2::ONE));
        let (last, overhangs) = (TILE_PIXELS - 1, scene.symbol(at - IVec2::Y) == ' ');
        canvas.shade(corner, corner + TILE_PIXELS, |pixel| {
            let within = pixel - corner;
            let over = top.and_then(|top| {
                top.paint_at(within.with_x((origin.x + within.x).rem_euclid(top.size().x.max(1))))
            });
            let paint = over.or_else(|| fill.paint_at(fill_origin + within))?;
            let (at_left, at_right) = (left && within.x == 0, right && within.x == last);
            let at_bottom = down && within.y == last;
            match self.rim {
                true if at_bottom && (at_left || at_right) && overhangs => None,
                true if at_bottom || at_right => Some(paint.darker()),
                true if at_left && over.is_none() => Some(paint.lighter()),
                _ => Some(paint),
            }
        });
    }

    fn draw_trim(
        &self,
        canvas: &mut Canvas,
        scene: Scene,
        at: IVec2,
        open: impl Fn(IVec2) -> bool,
    ) {
        canvas.set_layer(Layer::Backdrop);
        if let Some(crown) = self.crown.as_ref().filter(|_| open(IVec2::Y)) {
            let spot = scene.camera.snap(tile_floor(at + IVec2::Y));
            canvas.sprite(scene.frame(crown, 0, at), spot, Stamp::FEET);
        }
        if let Some(fringe) = self.fringe.as_ref().filter(|_| open(IVec2::NEG_Y)) {
            let spot = scene.camera.snap(at.as_vec2());
            canvas.sprite(scene.frame(fringe, 0, at), spot, Stamp::TOP_LEFT);
        }
    }
}

impl<'a> Scene<'a> {
    fn in_view(self, margin: i32) -> impl Iterator<Item = IVec2> {
        let (min, max) = self.camera.visible();
        let (min, max) = (tile_at(min) - margin, tile_at(max - Vec2::splat(0.01)) + margin);
        (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| IVec2::new(x, y)))
    }

    fn nearest(self, at: IVec2) -> IVec2 {
        IVec2::new(at.x.clamp(0, self.map.size().x - 1), at.y.max(0))
    }

    fn symbol(self, at: IVec2) -> char {
        self.map.symbol(self.nearest(at))
    }

    fn solid(self, at: IVec2) -> bool {
        self.map.is_solid(self.nearest(at))
    }

    fn frame(self, name: &str, every: u32, at: IVec2) -> &'a Sprite {
        let index = match every {
            0 => (noise(at.x, at.y as u32) * 840.0) as usize,
            _ => self.time.frame(every),
        };
        self.sheet.frame(name, index)
    }
}
