//! What the title and closing screens share: a picture with big lettering, over a panel of text.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use crate::games::slimes::rules::{Level, Mood};
use crate::games::slimes::view::{draw_backdrop, soil_of};
use crate::gfx::siege::{draw_ground, fitting_scale, frame_level};
use crate::gfx::{Camera, Canvas, Font, Layer, Lettering, Paint, Viewport};
use crate::sim::siege::Ground;
use crate::time::Ticks;
use crate::ui::{Surface, centred};

pub const GROUND: f32 = 4.0;
/// The picture shares the window with a panel, so it is lower than a level.
const SIZE: Vec2 = Vec2::new(Level::SCREEN.x, 34.0);
/// Rows under the picture, the line of keys included.
const PANEL_ROWS: u16 = 7;
const PANEL_WIDTH: u16 = 76;

pub fn panel(screen: Rect) -> Rect {
    let rows = Rect { y: screen.bottom().saturating_sub(PANEL_ROWS), height: PANEL_ROWS, ..screen };
    centred(rows, PANEL_WIDTH, PANEL_ROWS)
}

/// Clears the panel, and has `artist` fill the rest.
pub fn draw_above_panel(surface: &mut Surface, artist: impl FnOnce(&mut Canvas)) {
    let area = surface.area();
    surface.fill(area, Paint::Night);
    surface.picture(
        Viewport::new(Rect { height: area.height.saturating_sub(PANEL_ROWS), ..area }),
        artist,
    );
}

pub fn lettering_scale(canvas: &Canvas) -> i32 {
    (canvas.size() / IVec2::new(80, 30)).min_element().max(1)
}

/// Draws the scenery, and returns the camera for whatever stands in it.
pub fn draw_scenery(canvas: &mut Canvas, mood: Mood, time: Ticks) -> Camera {
    let scale = fitting_scale(canvas.viewport(), SIZE);
    let camera = frame_level(canvas.viewport(), SIZE.x / 2.0, Level::SCREEN.y, scale);
    draw_backdrop(canvas, camera, mood, scale, time);
    canvas.vignette();
    let land = Ground::Land(vec![Vec2::new(0.0, GROUND), Vec2::new(SIZE.x, GROUND)]);
    draw_ground(canvas, camera, &[land], SIZE.x, soil_of(mood));
    canvas.set_layer(Layer::Actor);
    camera
}

/// Bold letters with a dark outline, which read against any sky.
pub fn draw_heading(canvas: &mut Canvas, text: &str, at: IVec2, bands: &[Paint]) {
    let scale = lettering_scale(canvas);
    let outline = Lettering::new(Font::Bold, &[Paint::Ink]).scaled(scale);
    for (x, y) in (-1..=1).flat_map(|x| (-1..=2).map(move |y| (x, y))) {
        canvas.lettering(text, at + IVec2::new(x, y) * scale, outline);
    }
    canvas.lettering(text, at, Lettering::new(Font::Bold, bands).scaled(scale));
}
