//! A perspective camera for the site.
//!
//! The operator stands at the origin and faces along `z`; `x` is to their right and `y` is up. The
//! camera never tilts: it shifts its picture instead, so that upright edges stay crisp.

use glam::{FloatExt, IVec2, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};

use crate::gfx::{Camera, Viewport};

/// A thing this far away is drawn one pixel to the unit, on the smallest screen.
pub const FOCAL_LENGTH: f32 = 80.0;
/// Nothing nearer is drawn.
pub const NEAR: f32 = 12.0;
/// Camera poses are composed for a picture at least this many pixels high.
const LEAST_HEIGHT: i32 = 36;

/// Where the camera is and how it frames its subject, whatever the window's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraPose {
    /// The spot on the ground that it looks at.
    pub target: Vec2,
    /// Which way it looks, in degrees clockwise from the way the operator faces.
    pub bearing: f32,
    pub distance: f32,
    pub height: f32,
    /// Where the target appears, in pixels of the smallest screen from the picture's middle.
    pub framing: Vec2,
}

impl CameraPose {
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            target: self.target.lerp(other.target, share),
            bearing: self.bearing.lerp(other.bearing, share),
            distance: self.distance.lerp(other.distance, share),
            height: self.height.lerp(other.height, share),
            framing: self.framing.lerp(other.framing, share),
        }
    }
}

/// How far `now` is through the span from `start` to `end`, from 0 to 1, eased at both ends.
pub fn eased(now: f32, start: f32, end: f32) -> f32 {
    let share = ((now - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The direction on the ground, as `(x, z)`, of a bearing in degrees.
pub fn heading(bearing: f32) -> Vec2 {
    Vec2::from_angle(bearing.to_radians()).yx()
}

/// How many times the smallest screen's art is magnified in a picture. Fine pixels allow sizes
/// between those of half blocks.
pub fn zoom_for(viewport: Viewport) -> i32 {
    let padded = viewport.size() + IVec2::new(20, 12) * viewport.detail();
    (padded / IVec2::new(70, 46)).min_element().max(viewport.detail())
}

/// A point of the world, as the camera sees it.
#[derive(Clone, Copy, Debug)]
pub struct Projected {
    pub pixel: Vec2,
    pub depth: f32,
    /// Pixels to a unit there.
    pub scale: f32,
}

/// A [`CameraPose`] fitted to one picture.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub eye: Vec3,
    pub forward: Vec2,
    pub zoom: f32,
    /// The pixel straight ahead, on the horizon.
    pub centre: Vec2,
}

impl Projection {
    pub fn new(camera: CameraPose, viewport: Viewport) -> Self {
        let size = viewport.size();
        // The launcher's preview is too low for a close-up, so there the camera stands back.
        let camera = match size.y < LEAST_HEIGHT * viewport.detail() {
            true => CameraPose {
                distance: camera.distance.max(160.0),
                framing: camera.framing * 0.45,
                ..camera
            },
            false => camera,
        };
        let (forward, zoom) = (heading(camera.bearing), zoom_for(viewport) as f32);
        let ground = camera.target - forward * camera.distance;
        let rise = FOCAL_LENGTH * camera.height / camera.distance;
        let centre = (size / 2).as_vec2() + (camera.framing - Vec2::Y * rise) * zoom;
        Self { eye: Vec3::new(ground.x, camera.height, ground.y), forward, zoom, centre }
    }

    pub fn focal(self) -> f32 {
        FOCAL_LENGTH * self.zoom
    }

    pub fn right(self) -> Vec2 {
        -self.forward.perp()
    }

    /// A spot on the ground, as its distance to the right of the camera and ahead of it.
    pub fn relative(self, ground: Vec2) -> Vec2 {
        let offset = ground - self.eye.xz();
        Vec2::new(offset.dot(self.right()), offset.dot(self.forward))
    }

    pub fn project(self, point: Vec3) -> Option<Projected> {
        let Vec2 { x: across, y: depth } = self.relative(point.xz());
        let scale = self.focal() / depth;
        let pixel = self.centre + Vec2::new(across, self.eye.y - point.y) * scale;
        (depth >= NEAR).then_some(Projected { pixel, depth, scale })
    }

    /// How far away the level plane at `height` is in pixel row `y`, if it is seen there.
    pub fn depth_of_level(self, height: f32, y: i32) -> Option<f32> {
        let depth = self.focal() * (self.eye.y - height) / (y as f32 + 0.5 - self.centre.y);
        (depth >= NEAR && depth.is_finite()).then_some(depth)
    }

    /// How far pixel column `x` leans to the right for each unit of depth.
    pub fn slant(self, x: i32) -> f32 {
        (x as f32 + 0.5 - self.centre.x) / self.focal()
    }

    /// The place on the ground plan that is seen in pixel column `x`, at `depth`.
    pub fn ground_at(self, x: i32, depth: f32) -> Vec2 {
        self.eye.xz() + self.ray(x) * depth
    }

    /// The way across the ground plan that pixel column `x` looks, for each unit of depth.
    pub fn ray(self, x: i32) -> Vec2 {
        self.forward + self.right() * self.slant(x)
    }
}

/// A camera for particles, whose origin is drawn at the pixel `origin`.
pub fn flat_camera(viewport: Viewport, origin: Vec2, scale: f32) -> Camera {
    let to_middle = (viewport.size().as_vec2() / 2.0 - origin) / scale;
    Camera::new(viewport, to_middle.with_y(-to_middle.y), scale)
}
