//! Draws boxes, cut-outs and limbs in perspective, the nearer hiding the farther.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::projection::{CameraPose, NEAR, Projected, Projection};
use super::sampling::smooths;
use crate::gfx::{Canvas, Paint, Sprite, floor_both};

/// Which side of a box is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Top,
    /// It faces the operator's way back, along `-z`.
    Front,
    Back,
    End,
}

pub struct Renderer<'a> {
    pub canvas: &'a mut Canvas,
    pub projection: Projection,
    depths: Vec<f32>,
}

impl<'a> Renderer<'a> {
    pub fn new(canvas: &'a mut Canvas, camera: CameraPose) -> Self {
        let projection = Projection::new(camera, canvas.viewport());
        let depths = vec![f32::INFINITY; canvas.size().element_product() as usize];
        Self { canvas, projection, depths }
    }

    /// Shades the pixels from `min` up to `max` where nothing nearer than `depth` has been drawn.
    #[inline]
    pub fn cutout(
        &mut self,
        (min, max): (IVec2, IVec2),
        depth: f32,
        mut shader: impl FnMut(IVec2) -> Option<Paint>,
    ) {
        let (width, depths) = (self.canvas.size().x, &mut self.depths);
        self.canvas.shade(min, max, |at| {
            let nearest = &mut depths[(at.y * width + at.x) as usize];
            (depth <= *nearest).then(|| shader(at)).flatten().inspect(|_| *nearest = depth)
        });
    }

    /// Stands a sprite on `foot`, facing the camera, at that spot's scale.
    pub fn billboard(
        &mut self,
        sprite: &Sprite,
        foot: Projected,
        repaint: impl Fn(Paint) -> Paint,
    ) {
        let size = sprite.size().as_vec2() * foot.scale;
        let smooth = smooths(self.canvas.viewport(), foot.scale);
        let corner = (foot.pixel - size * Vec2::new(0.5, 1.0)).round();
        self.cutout((corner.as_ivec2(), (corner + size).ceil().as_ivec2()), foot.depth, |at| {
            let texel = (at.as_vec2() + 0.5 - corner) / foot.scale;
            sprite.sample(texel, smooth).map(&repaint)
        });
    }

    /// A rod with round ends.
    pub fn limb(&mut self, from: Vec3, to: Vec3, radius: f32, paint: Paint) {
        let Some((from, to)) = self.projection.project(from).zip(self.projection.project(to))
        else {
            return;
        };
        let (start, along) = (from.pixel, to.pixel - from.pixel);
        let reach = (radius * from.scale).max(0.72);
        let (min, max) = (start.min(to.pixel) - reach, start.max(to.pixel) + reach);
        let bounds = (min.floor().as_ivec2(), max.ceil().as_ivec2());
        self.cutout(bounds, from.depth.midpoint(to.depth), |at| {
            let offset = at.as_vec2() + 0.5 - start;
            let share = (offset.dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
            (offset.distance(along * share) <= reach).then_some(paint)
        });
    }

    /// A box. `skin` is given the face, and how far right and down it a pixel is, from 0 to 1.
    pub fn block(&mut self, min: Vec3, max: Vec3, skin: impl Fn(Face, Vec2) -> Option<Paint>) {
        let (near, far) = (min.xz(), max.xz());
        let corners = [near, near.with_x(far.x), far, near.with_y(far.y)];
        for (side, face) in [Face::Front, Face::End, Face::Back, Face::End].into_iter().enumerate()
        {
            let ends =
                [corners[side], corners[(side + 1) % 4]].map(|end| self.projection.relative(end));
            self.wall(ends, min.y, max.y, |spot| skin(face, spot));
        }
        let projection = self.projection;
        let rows = corners.map(|corner| {
            projection.centre.y
                + projection.focal() * (projection.eye.y - max.y)
                    / projection.relative(corner).y.max(NEAR)
        });
        let top = rows.into_iter().fold(f32::MAX, f32::min).max(0.0) as i32;
        let bottom = rows.into_iter().fold(0.0, f32::max).ceil() as i32;
        let columns =
            corners.map(|corner| projection.project(Vec3::new(corner.x, max.y, corner.y)));
        // With a corner behind the camera, it may be seen in any column.
        let (left, right) = columns.into_iter().fold((i32::MAX, 0), |(left, right), corner| {
            corner.map_or((0, i32::MAX), |corner| {
                (left.min(corner.pixel.x as i32), right.max((corner.pixel.x + 2.0) as i32))
            })
        });
        for y in top..bottom.min(self.canvas.size().y) {
            let Some(depth) = projection.depth_of_level(max.y, y) else { continue };
            let row = (IVec2::new(left.saturating_sub(1), y), IVec2::new(right, y + 1));
            self.cutout(row, depth, |at| {
                let spot = (projection.ground_at(at.x, depth) - near) / (far - near);
                let inside = spot.min_element() >= 0.0 && spot.max_element() < 1.0;
                inside.then(|| skin(Face::Top, spot)).flatten()
            });
        }
    }

    /// An upright face, column by column, between two ends given relative to the camera.
    fn wall(&mut self, ends: [Vec2; 2], foot: f32, top: f32, skin: impl Fn(Vec2) -> Option<Paint>) {
        let ([left, right], projection) = (ends, self.projection);
        if left.perp_dot(right) >= 0.0 || left.y.max(right.y) < NEAR {
            return;
        }
        let column = |end: Vec2, edge: i32| match end.y < NEAR {
            true => edge,
            false => (projection.centre.x + projection.focal() * end.x / end.y).round() as i32,
        };
        let (width, along) = (self.canvas.size().x, right - left);
        for x in column(left, 0).max(0)..column(right, width).min(width) {
            let ray = Vec2::new(projection.slant(x), 1.0);
            let share = left.perp_dot(ray) / ray.perp_dot(along);
            let depth = left.y + along.y * share;
            if depth < NEAR || !(0.0..1.0).contains(&share) {
                continue;
            }
            let row = |height: f32| {
                projection.centre.y + projection.focal() * (projection.eye.y - height) / depth
            };
            let (upper, lower) = (row(top).round(), row(foot).round());
            let span = (IVec2::new(x, upper as i32), IVec2::new(x + 1, lower as i32));
            self.cutout(span, depth, |at| {
                skin(Vec2::new(share, (at.y as f32 + 0.5 - upper) / (lower - upper)))
            });
        }
    }
}

/// The colour of `sprite` at `spot`, where it repeats with every whole number.
#[inline]
pub fn tiled(sprite: &Sprite, spot: Vec2) -> Option<Paint> {
    sprite.paint_at(((spot - floor_both(spot).as_vec2()) * sprite.size().as_vec2()).as_ivec2())
}
