//! Lines and filled shapes. A pixel is inside a shape when its middle is.

use glam::{IVec2, Vec2};

use super::rounding::floor_both;
use super::{Canvas, Paint};

/// Bounds the work that a line far off the screen can cause.
const MAX_LINE_STEPS: f32 = 4096.0;

impl Canvas {
    pub fn line(&mut self, from: Vec2, to: Vec2, paint: Paint) {
        for point in walk(from, to, 1.0) {
            self.plot(floor_both(point), paint);
        }
    }

    /// A line of dots that shows one dot in `every`.
    pub fn fine_line(&mut self, from: Vec2, to: Vec2, every: usize, paint: Paint) {
        for point in walk(from, to, self.dots_per_pixel()).step_by(every.max(1)) {
            self.dot(point, paint);
        }
    }

    /// A circle of dots that shows about one dot in `every`.
    pub fn fine_circle(&mut self, centre: Vec2, radius: f32, every: usize, paint: Paint) {
        let turn = std::f32::consts::TAU;
        let dots = (turn * radius * self.dots_per_pixel() / every.max(1) as f32)
            .clamp(1.0, MAX_LINE_STEPS)
            .ceil();
        for index in 0..dots as u32 {
            self.dot(centre + Vec2::from_angle(turn * index as f32 / dots) * radius, paint);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.shade_around(centre, radius, |offset| {
            (offset.length_squared() <= radius * radius).then_some(paint)
        });
    }

    /// A line with round ends, `radius` thick on each side.
    pub fn capsule(&mut self, from: Vec2, to: Vec2, radius: f32, paint: Paint) {
        let (axis, half) = ((to - from).normalize_or_zero(), from.distance(to) / 2.0);
        self.shade_box(from.midpoint(to), (to - from).abs() / 2.0 + radius + 0.01, |offset| {
            (offset.distance(axis * offset.dot(axis).max(-half).min(half)) <= radius)
                .then_some(paint)
        });
    }

    /// Fills any outline, by the even-odd rule.
    pub fn polygon(&mut self, corners: &[Vec2], paint: Paint) {
        let (top, bottom) =
            corners.iter().fold((f32::MAX, f32::MIN), |(lo, hi), p| (lo.min(p.y), hi.max(p.y)));
        let mut crossings = Vec::new();
        for y in (top as i32).max(0)..(bottom.ceil() as i32).min(self.size().y) {
            let middle = y as f32 + 0.5;
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            crossings.clear();
            crossings.extend(
                edges.filter(|(a, b)| (a.y <= middle) != (b.y <= middle)).map(|(a, b)| {
                    (a.x + (middle - a.y) / (b.y - a.y) * (b.x - a.x)).round() as i32
                }),
            );
            crossings.sort_unstable();
            for &[left, right] in crossings.as_chunks().0 {
                self.rect(IVec2::new(left, y), IVec2::new(right.saturating_sub(left), 1), paint);
            }
        }
    }

    /// Asks `shader` for each pixel within `reach` of `centre`, giving it the offset of that pixel's middle.
    pub fn shade_around(
        &mut self,
        centre: Vec2,
        reach: f32,
        shader: impl FnMut(Vec2) -> Option<Paint>,
    ) {
        self.shade_box(centre, Vec2::splat(reach), shader);
    }

    /// As [`shade_around`](Self::shade_around), with a `reach` of its own across and down.
    #[inline]
    pub fn shade_box(
        &mut self,
        centre: Vec2,
        reach: Vec2,
        mut shader: impl FnMut(Vec2) -> Option<Paint>,
    ) {
        let (min, max) =
            (floor_both(centre - reach), IVec2::ZERO.saturating_sub(floor_both(-centre - reach)));
        self.shade(min, max, |at| shader(at.as_vec2() + 0.5 - centre));
    }
}

/// Points along a line, `density` of them to a pixel on its longer axis.
fn walk(from: Vec2, to: Vec2, density: f32) -> impl Iterator<Item = Vec2> {
    let steps = ((to - from).abs().max_element() * density).ceil().clamp(1.0, MAX_LINE_STEPS);
    (0..=steps as u32).map(move |step| from.lerp(to, step as f32 / steps))
}
