//! The faces of the hero and of those he talks to.

use glam::IVec2;
use ratatui::layout::Rect;

use crate::games::semoga::content::Region;
use crate::games::semoga::view::art::Art;
use crate::gfx::{Layer, Paint, Stamp, Viewport};
use crate::sim::platform::Side;
use crate::ui::Surface;

pub const HERO_NAME: &str = "Jaka";
pub const HERO_SPRITE: &str = "hero.idle";
/// At zoom 1.
pub const COLUMNS: u16 = 12;
pub const ROWS: u16 = 5;

/// The face of whoever has this `sprite`, at the top left of `area`.
pub fn draw(
    surface: &mut Surface,
    area: Rect,
    zoom: u16,
    region: &Region,
    sprite: &str,
    facing: Side,
) {
    let art = Art::of(region);
    // A change of clothes, such as `farmer.hat`, need not have a face of its own.
    let plain = sprite.rsplit_once('.').map_or(sprite, |(plain, _)| plain);
    let face = [sprite, plain].into_iter().find_map(|name| art.frame(&format!("{name}.face"), 0));
    let Some(face) = face.or(art.frame(sprite, 0)) else {
        return;
    };
    let area = Rect { width: COLUMNS * zoom, height: ROWS * zoom, ..area };
    surface.picture(Viewport::zoomed(area, zoom.into()), |canvas| {
        canvas.clear(Paint::Slate);
        canvas.set_layer(Layer::Actor);
        // One who is too tall is shown from the head down.
        let feet = IVec2::new(canvas.size().x / 2, canvas.size().y.max(face.size().y));
        canvas.sprite(face, feet, Stamp::FEET.flipped(facing == Side::Left));
    });
}
