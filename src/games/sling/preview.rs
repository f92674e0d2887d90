//! A picture of the level that is selected, for the level select of a large window.

use glam::Vec2;
use ratatui::layout::{Rect, Size};

use super::hud::is_roomy;
use super::level::SlingLevel;
use super::{ChosenLevel, Rules, View};
use crate::gfx::Viewport;
use crate::gfx::siege::frame_level;
use crate::ui::Surface;

/// The cells that a preview takes in a window; none in a small one.
pub fn preview_size(screen: Rect) -> Size {
    match (screen.width, screen.height) {
        _ if !is_roomy(screen) => Size::ZERO,
        (190.., 56..) => Size::new(80, 20),
        _ => Size::new(40, 11),
    }
}

pub struct Preview<R, V>(Option<Box<(u32, R, V)>>);

impl<R, V> Default for Preview<R, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<R: Rules<Level: SlingLevel>, V: View<R>> Preview<R, V> {
    /// Call it on each tick. It builds a world only for a new level that there is room to show.
    pub fn select(&mut self, number: u32, screen: Rect) {
        if is_roomy(screen) && self.0.as_ref().is_none_or(|shown| shown.0 != number) {
            self.0 =
                ChosenLevel::<R::Level>::built_in(number).map(|ChosenLevel { level, .. }| {
                    Box::new((number, R::new(level.clone(), 0), V::new(&level, 0)))
                });
        }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect, size: Vec2) {
        if let Some((_, round, view)) = self.0.as_deref() {
            draw_whole(surface, area, size, round, view);
        }
    }
}

/// Fits the width of a level of this `size` into `area`.
pub fn draw_whole<R: Rules>(
    surface: &mut Surface,
    area: Rect,
    size: Vec2,
    round: &R,
    view: &impl View<R>,
) {
    let scale = f32::from(area.width) / size.x;
    let camera =
        frame_level(Viewport::new(area), size.x / 2.0, size.y, scale).refined(surface.look());
    surface.picture(camera.viewport(), |canvas| view.draw(canvas, camera, round));
}
