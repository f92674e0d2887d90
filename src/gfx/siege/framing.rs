//! Scales a sling level to fill the window.

use glam::Vec2;

use crate::gfx::{Camera, Viewport};

/// The smallest window shows this much less of a level's height, half from each end.
const CROPPED: f32 = 4.0;
/// Finer steps of scale would make beams of one thickness look unequal.
const SCALE_STEP: f32 = 0.25;

/// Pixels to a world unit at which a part of a level of this `size` fills the viewport.
pub fn fitting_scale(viewport: Viewport, size: Vec2) -> f32 {
    let detail = viewport.detail() as f32;
    let exact = (viewport.size().as_vec2() / detail / (size - Vec2::Y * CROPPED)).min_element();
    detail * if exact < 1.0 { exact } else { (exact / SCALE_STEP).floor() * SCALE_STEP }
}

/// Looks at `centre_x` with the foot of the level at the bottom. Any spare height is sky.
pub fn frame_level(viewport: Viewport, centre_x: f32, level_height: f32, scale: f32) -> Camera {
    let shown = viewport.size().y as f32 / scale.max(1e-3);
    let bottom = ((level_height - shown) / 2.0).clamp(0.0, CROPPED / 2.0);
    Camera::new(viewport, Vec2::new(centre_x, bottom + shown / 2.0), scale)
}
