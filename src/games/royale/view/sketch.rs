//! A map in the workshop, with a soldier on every spawn and gear in every place for it.

use glam::{IVec2, Vec2};

use super::art::{SPRITES, draw_arena};
use super::soldier::{Soldier, draw_outlined};
use crate::data::{Problem, Source};
use crate::games::made::Sketch;
use crate::games::royale::content::level::{SPAWN, START};
use crate::games::royale::content::{Arena, Class, Gear, TUNING};
use crate::gfx::tiles::in_view;
use crate::gfx::{Cached, Camera, Canvas, Layer, Stamp};
use crate::sim::platform::{Physique, TileMap, tile_floor};
use crate::time::Ticks;

struct MapSketch(Arena);

pub fn sketch(source: &Source) -> Result<Box<dyn Sketch>, Problem> {
    Ok(Box::new(MapSketch(Arena::read(source)?)))
}

impl Sketch for MapSketch {
    fn size(&self) -> Vec2 {
        self.0.tiles.size().as_vec2()
    }

    fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        let (arena, theme) = (&self.0, self.0.file.theme);
        draw_arena(canvas, camera, arena, Ticks::ZERO, &Cached::default());
        canvas.set_layer(Layer::Actor);
        for tile in in_view(camera, IVec2::splat(2)) {
            let (symbol, feet) = (arena.tiles.symbol(tile), camera.snap(tile_floor(tile)));
            if symbol == START || symbol == SPAWN {
                let uniform = if symbol == START { theme.scenery().own } else { theme.enemy(0) };
                Soldier::new(Class::default(), uniform, None).draw(canvas, feet, Ticks::ZERO);
            } else if let Some(gear) = Gear::all().find(|gear| gear.symbol == symbol) {
                draw_outlined(canvas, SPRITES.get(gear.key()), feet - IVec2::Y, Stamp::FEET);
            }
        }
    }

    fn footing(&self) -> Option<(&TileMap, Physique)> {
        Some((&self.0.tiles, TUNING.physique))
    }
}
