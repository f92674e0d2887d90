//! A site, an hour and an operator, and the whole pictures that are made of them.

use glam::IVec2;

use super::desk::{Activity, Desk};
use super::figure::Figure;
use super::lens::{Lens, Shot};
use super::operator::{self, Pose};
use super::site::Site;
use super::stage::Stage;
use super::wardrobe::Mood;
use super::{shots, table, wreck};
use crate::games::defuse::blast::Blast;
use crate::games::defuse::career::{Look, TimeOfDay};
use crate::gfx::{Canvas, Paint};
use crate::time::Ticks;

const TICKS_PER_PROP_FRAME: u32 = 30;
/// The eyes close for one part in this many.
const BLINK_PARTS: usize = 26;
const BLINK_TICKS: u32 = 8;

/// How the site's light answers the danger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dread {
    None,
    Gloom,
    /// The red flash of the last seconds. Where flashes are off, it is gloom too.
    Alarm,
}

#[derive(Clone, Copy)]
pub struct Set<'a> {
    site: Option<&'static Site>,
    hour: TimeOfDay,
    look: &'a Look,
    now: Ticks,
    pub mood: Mood,
    pub dread: Dread,
}

impl<'a> Set<'a> {
    /// The first site stands in for an unknown one.
    pub fn new(site: &str, hour: TimeOfDay, look: &'a Look, now: Ticks) -> Self {
        let site = Site::named(site).or(Site::all().first());
        Self { site, hour, look, now, mood: Mood::Calm, dread: Dread::None }
    }

    pub fn site_name(&self) -> &'static str {
        self.site.map_or("", |site| &site.name)
    }

    /// The same for as long as the site and the operator's face look the same.
    pub fn moment(&self) -> (usize, Mood, Dread) {
        (self.now.frame(TICKS_PER_PROP_FRAME), self.face(), self.dread)
    }

    pub fn figure(&self) -> Figure {
        Figure::new(self.look, self.face())
    }

    fn face(&self) -> Mood {
        let blinks = self.now.frame(BLINK_TICKS) % BLINK_PARTS == BLINK_PARTS - 1;
        if blinks && self.mood == Mood::Calm { Mood::Blink } else { self.mood }
    }

    /// The site with nobody in it.
    pub fn draw_site<'c>(&self, canvas: &'c mut Canvas, shot: Shot) -> Stage<'c> {
        let mut stage = Stage::new(canvas, shot);
        if let Some(site) = self.site {
            site.draw(&mut stage, self.hour, self.now.frame(TICKS_PER_PROP_FRAME));
        }
        if self.dread == Dread::Alarm && stage.canvas.look().allows_jolts() {
            let reds =
                [Paint::Night, Paint::Soil, Paint::Wine, Paint::Crimson, Paint::Red, Paint::Coral];
            let red = |_, paint: Paint| reds[(paint.luma() as usize / 34).min(reds.len() - 1)];
            stage.canvas.recolor(IVec2::ZERO, stage.canvas.size(), red);
        } else if self.dread != Dread::None {
            stage.canvas.fade(-1);
        }
        stage
    }

    /// The operator at the table. `lamp` is the colour of the bomb's light.
    pub fn draw_scene(&self, canvas: &mut Canvas, shot: Shot, pose: Pose, lamp: Paint) {
        let mut stage = self.draw_site(canvas, shot);
        table::draw(&mut stage, lamp, self.mood == Mood::Joy);
        operator::draw(&mut stage, &self.figure(), pose);
    }

    /// The operator alone, over whatever is there.
    pub fn draw_operator(&self, canvas: &mut Canvas, shot: Shot) {
        operator::draw(&mut Stage::new(canvas, shot), &self.figure(), Pose::Standing);
    }

    pub fn draw_close_up(&self, canvas: &mut Canvas, desk: Desk, activity: Activity) {
        self.draw_site(canvas, shots::SHOULDER);
        desk.draw(canvas, &self.figure(), activity);
    }

    /// The explosion, `seconds` after it began.
    pub fn draw_wreck(&self, canvas: &mut Canvas, shot: Shot, blast: &Blast, seconds: f32) {
        wreck::light_site(&mut self.draw_site(canvas, shot), seconds);
        let lens = Lens::new(shot, canvas.size());
        wreck::draw_fire(canvas, lens, seconds);
        wreck::draw_pieces(canvas, lens, blast, &self.figure());
    }
}
