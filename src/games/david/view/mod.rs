//! One viewer's picture of a round: the camera, and all that lingers after an event.

mod art;
mod feedback;
mod figures;
mod fixtures;
pub mod giant;
mod lesson;
pub mod map;
pub mod whirl;

pub use art::{BANNER, BURSTS, SHEET, draw_figure};
pub use figures::{draw_enemy_icons, draw_rock_icons};

use std::f32::consts::PI;

use glam::Vec2;

use self::lesson::Lesson;
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::david::content::{Level, Piece};
use crate::games::david::rules::{Event, Phase, Round, WhirlState};
use crate::games::sling::rules::Tempo;
use crate::games::sling::{self, Rules, SiegeEffects};
use crate::gfx::siege::{draw_bead, draw_block, draw_rope, fitting_scale, frame_level};
use crate::gfx::{Camera, Canvas, Layer, Paint, SpriteScale, Viewpoint, Viewport};
use crate::sim::Id;
use crate::time::{DT, Ticks};

/// How far past the camp the fly-over starts.
const FLY_OVER_REACH: f32 = 30.0;
/// Scenery scales by whole numbers and a level doesn't, so the two are made to meet at this height.
/// That keeps a camp in front of the dark hills, and not of a sky in the colours of its clay.
const SKYLINE: f32 = 33.0;
const RINGING: Ticks = Ticks(14);
const MOST_TRACE_DOTS: usize = 120;
/// The share of the way to the action that a close-up moves in a tick.
const FOCUS_EASING: f32 = 0.2;

/// The latest throw, which stays on show so that the next can be corrected by it.
struct Trace {
    id: Id,
    swing: WhirlState,
    dots: Vec<Vec2>,
    has_landed: bool,
}

pub struct View {
    siege: SiegeEffects,
    trace: Option<Trace>,
    /// How far the sling has really turned, in radians.
    turned: f32,
    /// Where the action is, for a picture too small to show the whole level.
    focus: Vec2,
    lesson: Lesson,
    /// The gong that was last struck, and when.
    rung: Option<(Id, Ticks)>,
    /// Whether Goliath's shield was up on the last tick.
    is_guarding: bool,
    outfit: &'static [(Paint, Paint)],
}

impl sling::View<Round> for View {
    fn new(_: &Level, seed: u64) -> Self {
        Self {
            siege: SiegeEffects::new(seed),
            trace: None,
            turned: 0.0,
            focus: Vec2::ZERO,
            lesson: Lesson::default(),
            rung: None,
            is_guarding: false,
            outfit: &[],
        }
    }

    fn tick(&mut self, round: &Round, events: &[Event], sounds: &mut Sounds) {
        // The world stops with the round, and its slow motion with it.
        let tempo = if round.is_over() { Tempo::default() } else { round.camp().tempo };
        self.siege.tick_at(tempo, sounds);
        self.lesson.tick(round);
        events.iter().for_each(|event| self.react(event, round, sounds));
        if !round.is_over() {
            self.linger(round, sounds);
        }
        self.follow_throw(round);
        self.follow_action(round);
        self.whoosh(round.whirl().now(), sounds);
    }

    fn camera(&self, viewport: Viewport, round: &Round) -> Camera {
        let flown = match round.phase() {
            // A daily waits for its player with the whole camp in view.
            Phase::Start if !round.age().is_zero() => round.age().share_of(Round::FLY_OVER),
            _ => 1.0,
        };
        let centre =
            Level::SIZE.x / 2.0 + FLY_OVER_REACH * (1.0 - flown * flown * (3.0 - 2.0 * flown));
        frame_level(viewport, centre, Level::SIZE.y, fitting_scale(viewport, Level::SIZE))
    }

    fn close_up(&self, viewport: Viewport, round: &Round) -> Camera {
        let whole = self.camera(viewport, round);
        if whole.scale() >= 1.0 {
            return whole;
        }
        let half = whole.viewport().size().as_vec2() / 2.0;
        let centre = self.focus.min(Level::SIZE - half).max(half + Vec2::Y * 4.0);
        Camera::new(whole.viewport(), centre, 1.0)
    }

    fn draw(&self, canvas: &mut Canvas, steady: Camera, round: &Round) {
        let camera = self.siege.effects.shaken(steady, canvas.look());
        let (level, scenery) = (round.level(), round.level().region.scenery());
        let (scale, time) = (((camera.scale() + 0.3) as i32).max(1), self.siege.time);
        let middle = camera.project(Vec2::new(Level::SIZE.x / 2.0, 0.0));
        let scroll = (canvas.size().x / 2) as f32 - middle.x;
        let horizon = (middle.y - SKYLINE * (camera.scale() - scale as f32)) as i32;
        let viewpoint = Viewpoint { scroll, horizon, scale, time };
        scenery.level.draw_cached(canvas, &SHEET, viewpoint, &self.siege.backdrop);
        figures::draw_props(canvas, camera, level, time);
        self.draw_trace(canvas, camera);
        whirl::draw_whirl(canvas, camera, round, self.turned);
        // Before the ground, which he sinks into when he falls.
        if let Some(giant) = round.camp().giant {
            let pose = giant::Pose::of(giant);
            giant::draw(
                canvas,
                camera.project(giant.feet),
                SpriteScale::within(camera.scale()),
                pose,
                time,
            );
        }
        for thing in round.camp().siege.things() {
            let is_ringing =
                self.rung.is_some_and(|(id, then)| id == thing.id && time - then < RINGING);
            fixtures::draw_fixture(canvas, camera, &thing, is_ringing);
            figures::draw_pole(canvas, camera, &thing);
        }
        self.siege.ground.draw(canvas, camera, &level.ground, Level::SIZE.x, scenery.soil);
        whirl::draw_gauge(canvas, camera, round, self.trace.as_ref().map(|trace| trace.swing));
        whirl::draw_sling(canvas, camera, round);
        whirl::draw_rocks(canvas, camera, round, time);
        figures::draw_david(canvas, camera, round, time, self.whirls(), self.outfit);
        self.draw_camp(canvas, camera, round);
        round
            .camp()
            .giant
            .iter()
            .for_each(|&it| giant::draw_spear(canvas, camera, it, level.david));
        self.lesson.draw(canvas, camera, round);
        self.siege.draw(canvas, camera);
    }
}

impl View {
    /// Dresses David in the look that an achievement unlocks.
    pub fn wear(&mut self, achievement: Option<&str>) {
        self.outfit = art::outfit(achievement);
    }

    fn whirls(&self) -> usize {
        (self.turned / PI) as usize
    }

    fn whoosh(&mut self, swing: WhirlState, sounds: &mut Sounds) {
        let before = self.whirls();
        self.turned += swing.spin * DT;
        if self.whirls() != before {
            let power = swing.power();
            sounds.play(Cue::new("whoosh").pitch(0.5 + 1.3 * power).loudness(0.4 + 0.6 * power));
        }
    }

    fn follow_action(&mut self, round: &Round) {
        let landing = self.trace.as_ref().and_then(|trace| trace.dots.last());
        let action = landing.filter(|_| round.phase() != Phase::Spinning);
        let action = action.map_or(round.level().david, |&at| at + Vec2::new(12.0, -4.0));
        self.focus = self.focus.lerp(action, FOCUS_EASING);
    }

    fn draw_trace(&self, canvas: &mut Canvas, camera: Camera) {
        canvas.set_layer(Layer::Terrain);
        for &dot in self.trace.iter().flat_map(|trace| &trace.dots) {
            let at = camera.project(dot);
            // A dot replaces both pixels of its cell, which would notch a skyline.
            let pixel = at.floor().as_ivec2();
            if camera.scale() >= 2.0
                || canvas.paint_at(pixel) == canvas.paint_at(pixel.with_y(pixel.y ^ 1))
            {
                draw_bead(canvas, camera, dot, 0.4, Paint::White);
            }
        }
    }

    fn follow_throw(&mut self, round: &Round) {
        let Some(trace) = self.trace.as_mut().filter(|trace| !trace.has_landed) else { return };
        let rock = round.camp().siege.thing(trace.id);
        trace
            .dots
            .extend(rock.filter(|_| self.siege.time.0.is_multiple_of(2)).map(|rock| rock.pos));
        trace.has_landed = round.camp().has_landed(trace.id) || trace.dots.len() >= MOST_TRACE_DOTS;
    }

    fn draw_camp(&self, canvas: &mut Canvas, camera: Camera, round: &Round) {
        let camp = round.camp();
        camp.siege.ropes().for_each(|span| draw_rope(canvas, camera, span));

        let things: Vec<_> = camp.siege.things_and_debris().collect();
        things.iter().for_each(|thing| draw_block(canvas, camera, thing));
        for thing in &things {
            figures::draw_thing(
                canvas,
                camera,
                thing,
                self.siege.time,
                round.phase() == Phase::LoseLevel,
            );
            let at = camera.project(thing.pos);
            if matches!(thing.kind, Piece::Rock(_)) && at.y < 0.0 {
                canvas.set_layer(Layer::Actor);
                canvas.label(at.with_y(0.0), "▲", Paint::White);
            }
        }
    }
}
