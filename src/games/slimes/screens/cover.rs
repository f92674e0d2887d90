//! What the title and closing screens share: a picture with big lettering, over a panel of text.

use glam::{IVec2, Vec2};
use ratatui::layout::{Rect, Size};

use crate::games::slimes::content::Level;
use crate::games::slimes::content::campaign::Campaign;
use crate::games::slimes::view::COVER;
use crate::games::sling::hud::is_roomy;
use crate::games::sling::preview_size;
use crate::gfx::siege::{draw_ground, fitting_scale, frame_level};
use crate::gfx::{Camera, Canvas, Font, Layer, Lettering, Paint, Viewport};
use crate::sim::siege::Ground;
use crate::time::Ticks;
use crate::ui::{Surface, between, centred};

pub const SLIME_BANDS: &[Paint] = &[Paint::Sprout, Paint::Lime, Paint::Leaf];
pub const GROUND: f32 = 4.0;
/// The picture shares the window with a panel, so it is lower than a level.
const SIZE: Vec2 = Vec2::new(Level::SCREEN.x, 30.0);
const SMALL_PANEL: Size = Size::new(76, 9);

/// Of a level's card, in a large window.
pub fn card_rows(screen: Rect) -> u16 {
    match screen.height {
        ..48 => 2,
        48..56 => 3,
        _ => 4,
    }
}

/// What lies under the picture, the line of keys included.
pub fn panel(screen: Rect) -> Rect {
    let grid = Campaign::ALL.len() as u16 * (card_rows(screen) + 1) + 5;
    let height = grid.max(preview_size(screen).height + 6);
    let roomy = Size::new(screen.width.min(200).saturating_sub(2), height);
    let Size { width, height } = if is_roomy(screen) { roomy } else { SMALL_PANEL };
    centred(Rect { y: screen.bottom().saturating_sub(height), height, ..screen }, width, height)
}

/// Clears the panel, with a bar of ink on top, and has `artist` fill the rest.
pub fn draw_above_panel(surface: &mut Surface, artist: impl FnOnce(&mut Canvas)) {
    let area = surface.area();
    surface.fill(area, Paint::Night);
    surface.fill(Rect { y: panel(area).y, height: 1, ..area }, Paint::Ink);
    surface.fine_picture(between(area, 0, panel(area).height), artist);
}

pub fn lettering_scale(canvas: &Canvas) -> i32 {
    let viewport = canvas.viewport();
    Viewport::showing(viewport.area(), IVec2::new(80, 26)).zoom() * viewport.detail()
}

/// Draws the scenery, and returns the camera for whatever stands in it.
pub fn draw_scenery(canvas: &mut Canvas, time: Ticks) -> Camera {
    let scale = fitting_scale(canvas.viewport(), SIZE);
    let camera = frame_level(canvas.viewport(), SIZE.x / 2.0, Level::SCREEN.y, scale);
    COVER.draw_backdrop(canvas, camera, scale, time, &Default::default());
    let land = Ground::Land(vec![Vec2::new(0.0, GROUND), Vec2::new(SIZE.x, GROUND)]);
    draw_ground(canvas, camera, &[land], SIZE.x, COVER.soil);
    canvas.set_layer(Layer::Actor);
    camera
}

/// Bold letters across the top of the picture, `shift` of their own pixels right of the middle.
/// Returns their centre.
pub fn draw_heading(canvas: &mut Canvas, text: &str, shift: i32, bands: &[Paint]) -> IVec2 {
    let scale = lettering_scale(canvas);
    let at = IVec2::new(canvas.size().x / 2 + shift * scale, canvas.size().y * 2 / 9);
    canvas.lettering(
        text,
        at,
        Lettering::new(Font::Bold, bands).shadowed(Paint::Ink).scaled(scale),
    );
    at
}
