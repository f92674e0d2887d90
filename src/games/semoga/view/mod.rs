//! How one player sees the world: the camera, the effects, and the order of drawing.

mod actors;
pub mod art;
mod bearings;
pub mod chart;
mod darkness;
mod feedback;
pub mod fixtures;
mod foes;
mod ghost;
mod ground;
pub mod illustration;
pub mod minimap;
mod painter;
mod sidestep;
pub mod sketch;
mod strikes;
mod surge;
mod weather;

use std::collections::VecDeque;

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use self::art::{Art, PaintSwaps, SHARED};

use self::bearings::Bearings;
pub use self::foes::paint_of;
pub use self::ghost::Ghost;
use self::ground::LandPainter;
use self::painter::Painter;
use self::sidestep::SteppedAside;
use super::content::{BossId, Region, RegionKind};
use super::rules::World;
use crate::gfx::tiles::{Follow, FollowTuning, TILE_PIXELS};
use crate::gfx::{
    Backdrop, BackdropCache, Camera, Canvas, Effects, Look, Paint, Viewpoint, Viewport,
};
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;
use crate::ui::Surface;

const SCALE: f32 = TILE_PIXELS as f32;
/// Pixels double as soon as a whole arena still fits.
const LEAST_PIXELS: IVec2 = IVec2::new(80, 36);

/// How much ground shows under an arena's floor.
const ARENA_DEPTH: f32 = 1.5;
const ARENA_HEIGHT: f32 = 12.0;
const PAN_TIME: Ticks = Ticks(40);
const FADE_TIME: Ticks = Ticks(14);
const TOAST_TIME: Ticks = Ticks::seconds(3.5);
const LESSON_TIME: Ticks = Ticks::seconds(12.0);
const MOST_TOASTS: usize = 4;

pub fn viewport(area: Rect) -> Viewport {
    Viewport::showing(area, LEAST_PIXELS)
}

/// A town shows more of its roofs, and the wild more of what lies below.
fn framing(region: &Region) -> FollowTuning {
    match region.kind {
        RegionKind::Wild => FollowTuning::PERSON,
        RegionKind::Town | RegionKind::Sea => {
            FollowTuning { headroom: 2.1, slack: 3.35, ..FollowTuning::PERSON }
        }
    }
}

pub struct Toast {
    pub text: String,
    pub paint: Paint,
    left: Ticks,
}

pub struct View {
    /// How near a held attack is to becoming the skill.
    pub charge: f32,
    pub ghost: Option<Ghost>,
    pub outfit: PaintSwaps,
    follow: Follow,
    bearings: Bearings,
    effects: Effects,
    backdrop: BackdropCache,
    pub minimap: chart::Cache,
    pub sidestep: SteppedAside,
    /// Since the hero came here.
    pub time: Ticks,
    /// How far the camera has moved over to frame an arena.
    pan: Ticks,
    fade: Ticks,
    pub toasts: VecDeque<Toast>,
    /// The boss's HP as it was a moment ago, which drains to show the damage done.
    pub boss_trail: f32,
    /// Where a fallen boss is still going up in sparks, and for how long.
    pyre: Option<(BossId, Walker, Side, Ticks)>,
}

impl View {
    pub fn new(world: &World, seed: u64) -> Self {
        Self {
            charge: 0.0,
            outfit: &[],
            ghost: None,
            follow: Follow::new(framing(&world.region), &world.hero_body()),
            bearings: Bearings::new(world),
            effects: Effects::new(seed),
            backdrop: BackdropCache::default(),
            minimap: chart::Cache::default(),
            sidestep: SteppedAside::default(),
            time: Ticks::ZERO,
            pan: if world.region.voyage.is_some() { PAN_TIME } else { Ticks::ZERO },
            fade: Ticks::ZERO,
            toasts: VecDeque::new(),
            boss_trail: 0.0,
            pyre: None,
        }
    }

    pub fn fading_in(self) -> Self {
        Self { fade: FADE_TIME, ..self }
    }

    pub fn toast(&mut self, text: String, paint: Paint) {
        self.toasts.retain(|toast| toast.text != text);
        self.toasts.push_back(Toast { text, paint, left: TOAST_TIME });
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST_TOASTS));
    }

    /// A toast that stays long enough to be tried out.
    pub fn lesson(&mut self, text: String) {
        self.toast(text, Paint::Gold);
        self.toasts.back_mut().into_iter().for_each(|toast| toast.left = LESSON_TIME);
    }

    pub fn tick(&mut self, world: &World) {
        let (body, facing) = (world.hero_body(), world.hero::<Side>());
        self.time.count_up();
        self.follow.tick(&body, (body.velocity.x.abs() > 1.0).then_some(facing.sign()));
        self.effects.tick();
        self.sidestep.tick(world);
        self.fade.count_down();
        if self.time.0.is_multiple_of(8)
            && let Some((text, paint)) = self.bearings.news(world)
        {
            self.toast(text, paint);
        }
        self.toasts.retain_mut(|toast| !toast.left.count_down());
        if world.closed_arena().is_some() {
            self.pan = (self.pan + Ticks(1)).min(PAN_TIME);
        } else {
            self.pan.count_down();
        }
        let share = world.champion().map_or(0.0, |(_, health, _)| health.share());
        self.boss_trail = (self.boss_trail - 0.002).max(share);
        self.linger(world);
    }

    pub fn camera(&self, area: Rect, look: Look, world: &World) -> Camera {
        let (close, wide) = (viewport(area), viewport(area).widened(look));
        // A duel or a room has no more world to show, and a boss's warnings must be read.
        let is_duel = !self.pan.is_zero() && world.region.voyage.is_none();
        let is_close = is_duel && wide.dots_per_pixel() == 1 || world.region.inside.is_some();
        let viewport = if is_close { close } else { wide };
        let middle = viewport.size().as_vec2() / 2.0;
        let size = world.land.map().size().as_vec2();
        let roaming = self.follow.camera(viewport, Vec2::ZERO, size + Vec2::Y * 4.0);
        let Some(arena) = world.region.arena.filter(|_| !self.pan.is_zero()) else {
            return roaming;
        };
        let depth = if world.region.voyage.is_some() { ARENA_DEPTH * 2.0 } else { ARENA_DEPTH };
        // Room to spare goes below the floor too, as far as there is ground.
        let depth = depth.max((middle.y / SCALE - ARENA_HEIGHT / 2.0).min(arena.floor).floor());
        let (min, max) = (Vec2::new(arena.left - 1.0, 0.0), size.with_x(arena.right + 1.0));
        let across = self.follow.camera(viewport, min, max).unproject(middle).x;
        let lowest = arena.floor - depth + middle.y / SCALE;
        let head = world.hero_body().feet.y + 2.0 - middle.y / SCALE;
        let framed = Vec2::new(across, lowest.max((head * 2.0).ceil() / 2.0));
        let centre = roaming.unproject(middle).lerp(framed, self.pan.share_of(PAN_TIME));
        Camera::new(viewport, centre, SCALE).on_whole_cells()
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect, world: &World) {
        let camera = self.effects.shaken(self.camera(area, surface.look(), world), surface.look());
        let region = &*world.region;
        surface.picture(camera.viewport(), |canvas| {
            let viewpoint = self.draw_sky(canvas, camera, region);
            if region.weather.needs_sky() {
                weather::draw(canvas, region.weather, viewpoint);
            }
            let mut painter = Painter { canvas, camera, art: Art::of(region), time: self.time };
            let ground = LandPainter::new(&painter, world);
            ground.draw_walls(&mut painter);
            fixtures::draw_props(&mut painter, region, fixtures::Depth::Behind);
            fixtures::draw(&mut painter, world, self.sidestep);

            surge::draw(&mut painter, world);
            ground.draw(&mut painter);
            self.ghost.iter().for_each(|ghost| ghost.draw(&mut painter, world));
            foes::draw(&mut painter, world);
            actors::draw_hero(&mut painter, world, self.charge, self.sidestep, self.outfit);
            ground.draw_mire(&mut painter);
            fixtures::draw_props(&mut painter, region, fixtures::Depth::InFront);
            darkness::draw(&mut painter, world);
            actors::draw_pickups(&mut painter, world);
            strikes::draw(&mut painter, world);
            self.draw_aftermath(&mut painter);
            if !region.weather.needs_sky() {
                weather::draw(painter.canvas, region.weather, viewpoint);
            }
            weather::draw_wind(painter.canvas, world, self.time);

            self.effects.draw(canvas, camera);
            if canvas.look().allows_jolts() {
                canvas.fade(-(self.fade.frame(3) as i32));
            }
        });
    }

    fn draw_sky(&self, canvas: &mut Canvas, camera: Camera, region: &Region) -> Viewpoint {
        // The horizon is at the hero's feet at the start, and sinks slowly as he climbs.
        let start = camera.snap(region.layout.start.as_vec2()).y;
        let rest = canvas.size().y / 2 + ((framing(region).headroom + 1.0) * SCALE) as i32;
        let rest = rest.max(canvas.size().y - region.layout.start.y * TILE_PIXELS);
        let (scale, step) = (camera.viewport().detail(), camera.viewport().scroll_step().y);
        let horizon = rest + ((start - rest) / 6 / step).clamp(-3, 7) * step;
        let scroll = camera.unproject(Vec2::ZERO).x * SCALE;
        let viewpoint = Viewpoint { scroll, horizon, scale, time: self.time };
        let key = region.backdrop.key(camera.viewport(), viewpoint);
        self.backdrop
            .draw(canvas, key, |canvas| draw_backdrop(canvas, region, &region.backdrop, viewpoint));
        viewpoint
    }
}

fn draw_backdrop(canvas: &mut Canvas, region: &Region, backdrop: &Backdrop, viewpoint: Viewpoint) {
    if let Some(sheet) = region.sheet_for(backdrop, &SHARED) {
        backdrop.draw(canvas, sheet, viewpoint);
    }
}
