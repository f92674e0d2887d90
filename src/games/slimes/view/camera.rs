//! Decides what the camera shows. It moves only in a wide level, and in the launcher's preview.

use glam::{Vec2, Vec3};

use crate::games::slimes::content::Level;
use crate::games::slimes::rules::{Phase, Round};
use crate::games::sling::Rules;
use crate::gfx::siege::{fitting_scale, frame_level};
use crate::gfx::{Camera, Viewport};
use crate::time::Ticks;

/// How long a wide level is shown whole.
pub const OVERVIEW: Ticks = Ticks::seconds(1.0);
/// After a turn the camera stays this long on whatever is still falling.
const LINGER: Ticks = Ticks::seconds(1.0);
/// The share of the way that it glides in a tick, and the least distance.
const GLIDE: f32 = 0.1;
const CREEP: f32 = 0.15;
const BORDER: f32 = 10.0;
/// It frames where a shot will be in this many seconds too, since it lags behind.
const LEAD: f32 = 0.3;
const HIGHEST: f32 = 130.0;

pub struct Framing {
    /// The size of the view from the sling.
    home: Vec2,
    /// The left, right and top edges of what is shown.
    edges: Vec3,
    /// Where the action is, for a window too small for a whole screen of the level.
    interest: f32,
    linger: Ticks,
}

impl Framing {
    pub fn new(level: &Level) -> Self {
        let home = level.size.with_x(level.size.x.min(Level::SCREEN.x));
        let edges = Vec3::new(0.0, level.size.x, level.size.y);
        Self { home, edges, interest: level.size.x, linger: Ticks::ZERO }
    }

    pub fn tick(&mut self, round: &Round, time: Ticks) {
        let is_drawn = round.pull().is_some();
        self.linger.count_down();
        if !matches!(round.phase(), Phase::Intro | Phase::Aiming) {
            self.linger = LINGER;
        } else if is_drawn || round.siege().is_at_rest() {
            self.linger = Ticks::ZERO;
        }
        let lead_shot = round.airborne().next().map(|(shot, _)| shot.pos.x + shot.vel.x * LEAD);
        let sling = (is_drawn || self.linger.is_zero() && time > OVERVIEW).then_some(0.0);
        self.interest += (lead_shot.or(sling).unwrap_or(self.interest) - self.interest) * GLIDE;

        if round.level().is_wide() && time > OVERVIEW {
            let wanted = if self.linger.is_zero() {
                self.sling_view(round.level())
            } else {
                self.action_view(round)
            };
            let gap = self.edges.distance(wanted);
            self.edges = self.edges.move_towards(wanted, gap * GLIDE + CREEP);
        }
    }

    /// From the left of what is shown to the right.
    pub fn span(&self) -> std::ops::Range<f32> {
        self.edges.x..self.edges.y
    }

    pub fn home_scale(&self, viewport: Viewport) -> f32 {
        fitting_scale(Viewport::new(viewport.area()), self.home) * viewport.detail() as f32
    }

    pub fn camera(&self, viewport: Viewport) -> Camera {
        let [left, right, top] = self.edges.to_array();
        let zoom = (self.home / Vec2::new(right - left, top)).min_element().min(1.0);
        frame_level(viewport, left.midpoint(right), self.home.y, self.home_scale(viewport) * zoom)
    }

    /// Never smaller than a pixel to a unit: it pans with the action instead.
    pub fn close_up(&self, viewport: Viewport) -> Camera {
        let scale = self.home_scale(viewport).max(1.0);
        let half = viewport.size().x as f32 / scale / 2.0;
        let (left, right) = (self.edges.x + half, self.edges.y - half);
        let centre =
            if left < right { self.interest.max(left).min(right) } else { left.midpoint(right) };
        frame_level(viewport, centre, self.home.y, scale)
    }

    fn sling_view(&self, level: &Level) -> Vec3 {
        let left = (level.sling.x - self.home.x / 4.0).max(0.0);
        Vec3::new(left, left + self.home.x, self.home.y)
    }

    fn action_view(&self, round: &Round) -> Vec3 {
        let shots = round.airborne().flat_map(|(shot, _)| [shot.pos, shot.pos + shot.vel * LEAD]);
        let mut points = shots.chain(round.slimes().map(|slime| slime.pos));
        let Some(first) =
            points.next().filter(|_| round.airborne().next().is_some() || round.is_decided())
        else {
            // The shot is down: hold still on what it did.
            return self.edges;
        };
        let (min, max) =
            points.fold((first, first), |(min, max), point| (min.min(point), max.max(point)));
        let right = (max.x + BORDER)
            .max(min.x - BORDER + self.home.x)
            .min(round.level().size.x + BORDER * 2.0);
        let left = (min.x - BORDER).min(right - self.home.x);
        Vec3::new(left, right, (max.y + BORDER).min(HIGHEST).max(self.home.y))
    }
}
