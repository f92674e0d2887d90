//! A site, an hour and an operator, and the whole pictures that are made of them.

use glam::IVec2;

use super::cameras::SHOULDER;
use super::figure::Figure;
use super::operator::{self, Pose};
use super::parts::Expression;
use super::projection::CameraPose;
use super::renderer::Renderer;
use super::scenery::Scenery;
use super::table;
use crate::games::defuse::content::{Appearance, BombTwists, SiteId, TimeOfDay};
use crate::gfx::{Cached, Canvas, Paint};
use crate::time::Ticks;

const TICKS_PER_PROP_FRAME: u32 = 30;
/// The eyes close for one part in this many.
const BLINK_PARTS: usize = 26;
const BLINK_TICKS: u32 = 8;

/// How the site's light answers the danger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lighting {
    Normal,
    Dim,
    /// The red flash of the last seconds. Where flashes are off, it is only dim.
    Alarm,
}

/// The site behind the close-up.
pub type SiteCache = Cached<(SiteId, TimeOfDay, usize, Lighting)>;

#[derive(Clone, Copy)]
pub struct SiteView {
    site: SiteId,
    hour: TimeOfDay,
    appearance: Appearance,
    now: Ticks,
    pub mood: Expression,
    pub lighting: Lighting,
    /// Their gadgets stand on the bomb.
    pub twists: BombTwists,
}

impl SiteView {
    pub fn new(site: SiteId, hour: TimeOfDay, appearance: Appearance, now: Ticks) -> Self {
        Self {
            site,
            hour,
            appearance,
            now,
            twists: BombTwists::default(),
            mood: Expression::Calm,
            lighting: Lighting::Normal,
        }
    }

    /// The same for as long as the site and the operator's face look the same.
    pub fn animation_frame(&self) -> (usize, Expression, Lighting) {
        (self.now.frame(TICKS_PER_PROP_FRAME), self.face(), self.lighting)
    }

    pub fn figure(&self) -> Figure {
        Figure::new(self.appearance, self.face())
    }

    fn face(&self) -> Expression {
        let blinks = self.now.frame(BLINK_TICKS) % BLINK_PARTS == BLINK_PARTS - 1;
        if blinks && self.mood == Expression::Calm { Expression::Blink } else { self.mood }
    }

    /// The site with nobody in it.
    pub fn draw_site<'c>(&self, canvas: &'c mut Canvas, camera: CameraPose) -> Renderer<'c> {
        let mut renderer = Renderer::new(canvas, camera);
        Scenery::of(self.site).draw(&mut renderer, self.hour, self.now.frame(TICKS_PER_PROP_FRAME));
        if self.lighting == Lighting::Alarm && renderer.canvas.look().allows_jolts() {
            let reds =
                [Paint::Night, Paint::Soil, Paint::Wine, Paint::Crimson, Paint::Red, Paint::Coral];
            let red = |_, paint: Paint| reds[(paint.luma() as usize / 34).min(reds.len() - 1)];
            renderer.canvas.recolor(IVec2::ZERO, renderer.canvas.size(), red);
        } else if self.lighting != Lighting::Normal {
            renderer.canvas.fade(-1);
        }
        renderer
    }

    pub fn draw_behind_desk(&self, canvas: &mut Canvas, cache: &SiteCache) {
        let key = (self.site, self.hour, self.now.frame(TICKS_PER_PROP_FRAME), self.lighting);
        cache.draw(canvas, key, |canvas| _ = self.draw_site(canvas, SHOULDER));
    }

    /// The operator at the table. `lamp` is the colour of the bomb's light.
    pub fn draw_scene(&self, canvas: &mut Canvas, camera: CameraPose, pose: Pose, lamp: Paint) {
        let mut renderer = self.draw_site(canvas, camera);
        table::draw(&mut renderer, lamp, self.mood == Expression::Joy);
        table::draw_gadgets(&mut renderer, self.twists, self.now.frame(TICKS_PER_PROP_FRAME));
        operator::draw(&mut renderer, &self.figure(), pose);
    }

    /// The operator alone, over whatever is there.
    pub fn draw_operator(&self, canvas: &mut Canvas, camera: CameraPose) {
        operator::draw(&mut Renderer::new(canvas, camera), &self.figure(), Pose::Standing);
    }
}
