//! A camera that leads a walker, ignores its small moves and its jumps, and stays inside the map.

use glam::Vec2;

use super::map::TILE_PIXELS;
use crate::gfx::{Camera, Viewpoint, Viewport};
use crate::sim::platform::Walker;
use crate::time::{DT, Ticks};

const SCALE: f32 = TILE_PIXELS as f32;
/// The height of a cell. Scrolling by whole rows costs a terminal far fewer bytes.
const ROW: f32 = 2.0 / SCALE;
/// In tiles a second.
const LEAD_SPEED: f32 = 3.75;
const SETTLE_SPEED: f32 = 7.5;

/// In tiles; whole pixels keep the walker from trembling against the picture.
#[derive(Clone, Copy, Debug)]
pub struct FollowTuning {
    /// How far the walker moves sideways before the camera does.
    pub dead_zone: f32,
    pub lead: f32,
    /// How far above a standing walker the camera looks.
    pub headroom: f32,
    /// The walker is never farther above or below the middle than this.
    pub slack: f32,
}

impl FollowTuning {
    /// Keeps still through a person's full jump.
    pub const PERSON: Self = Self { dead_zone: 0.5, lead: 2.0, headroom: 1.1, slack: 2.35 };
}

#[derive(Clone, Copy, Debug)]
pub struct Follow {
    tuning: FollowTuning,
    anchor: Vec2,
    lead: f32,
    /// The height of the walker's middle when it last stood.
    level: f32,
}

impl Follow {
    pub fn new(tuning: FollowTuning, walker: &Walker) -> Self {
        let centre = walker.centre();
        Self { tuning, anchor: centre + Vec2::Y * tuning.headroom, lead: 0.0, level: centre.y }
    }

    /// `look` is where the walker moves or aims, from -1 to 1; none keeps the present lead.
    pub fn tick(&mut self, walker: &Walker, look: Option<f32>) {
        let FollowTuning { dead_zone, lead, headroom, slack } = self.tuning;
        let centre = walker.centre();
        if let Some(look) = look {
            self.lead = within(within(look, 0.0, 1.0) * lead, self.lead, LEAD_SPEED * DT);
        }
        if walker.on_ground || walker.in_water {
            self.level = centre.y;
        }
        // Below the level that it left, it is falling: show it where it will land.
        let (wanted, speed) = match centre.y < self.level - 1.0 {
            true => (centre.y - headroom, SETTLE_SPEED - walker.velocity.y.min(0.0)),
            false => (self.level + headroom, SETTLE_SPEED),
        };
        let height = within(wanted, self.anchor.y, speed * DT);
        self.anchor.x = within(self.anchor.x, centre.x, dead_zone);
        let lowest = ((centre.y - slack) / ROW).ceil() * ROW;
        self.anchor.y = height.min(((centre.y + slack) / ROW).floor() * ROW).max(lowest);
    }

    /// Shows nothing outside `min..max` if that is large enough, and never anything below it.
    pub fn camera(&self, viewport: Viewport, min: Vec2, max: Vec2) -> Camera {
        let grid = viewport.scroll_step().as_vec2() / SCALE;
        let snap = |tiles: Vec2| (tiles / grid + 0.5).floor() * grid;
        let wanted = snap(self.anchor) + snap(Vec2::X * self.lead);
        let half = viewport.size().as_vec2() / SCALE / 2.0;
        let x = within(wanted.x, (min.x + max.x) / 2.0, ((max.x - min.x) / 2.0 - half.x).max(0.0));
        let y = wanted.y.min(max.y - half.y).max(min.y + half.y);
        Camera::new(viewport, Vec2::new(x, y), SCALE).on_whole_cells()
    }

    /// A backdrop's horizon lies `rise` pixels below the middle of the picture when the camera
    /// is at the height `ground`, and sinks slowly as the camera climbs.
    pub fn viewpoint(camera: Camera, ground: f32, rise: i32, time: Ticks) -> Viewpoint {
        let middle = camera.viewport().size() / 2;
        let row = camera.viewport().scroll_step().y;
        let centre = camera.unproject(middle.as_vec2());
        let horizon = middle.y + rise + ((centre.y - ground) * 0.3) as i32 * row;
        Viewpoint { scroll: centre.x * SCALE, horizon, scale: 1, time }
    }
}

fn within(value: f32, centre: f32, reach: f32) -> f32 {
    value.min(centre + reach).max(centre - reach)
}
