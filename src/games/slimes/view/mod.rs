//! One viewer's picture of a round: what it remembers from tick to tick, and the order of drawing.

mod actors;
mod air;
mod art;
mod camera;
mod feedback;
mod slingshot;

pub use actors::{
    Portrait, Pose, draw_ammo_icons, draw_slime_icons, draw_slime_sprite, idle_pose, paint_of,
};
pub use art::{Art, BURSTS, COVER};
pub use camera::OVERVIEW;
pub use slingshot::draw_frame;

use glam::Vec2;

use self::actors::{draw_barrier, draw_boulder, draw_reticle, draw_shield, draw_shot, draw_slime};
use self::camera::Framing;
use self::slingshot::{Sling, legible};
use crate::games::Sounds;
use crate::games::slimes::content::{Course, Level, Piece};
use crate::games::slimes::rules::{Event, Phase, Pull, Round};
use crate::games::sling::{self, Rules, SiegeEffects};
use crate::gfx::siege::{draw_bead, draw_block, draw_rope};
use crate::gfx::{Camera, Canvas, Effects, Layer, Paint, Viewport};
use crate::time::Ticks;

pub struct View {
    siege: SiegeEffects,
    framing: Framing,
    /// Of the latest shot.
    path: Vec<Vec2>,
    released: Option<(Pull, Ticks)>,
    creaks: Option<u32>,
    outfit: Option<&'static art::Outfit>,
}

impl sling::View<Round> for View {
    fn new(level: &Level, seed: u64) -> Self {
        let (siege, framing) = (SiegeEffects::new(seed), Framing::new(level));
        Self { siege, framing, path: Vec::new(), released: None, creaks: None, outfit: None }
    }

    fn tick(&mut self, round: &Round, events: &[Event], sounds: &mut Sounds) {
        if events.contains(&Event::NextSiege) {
            let seed = self.siege.effects.random().seed();
            *self = Self { outfit: self.outfit, ..Self::new(round.level(), seed) };
        }
        if round.phase() == Phase::Interval && round.age().is_zero() {
            sounds.play(if round.is_taken() { "win" } else { "lose" });
        }
        self.siege.tick_at(round.tempo(), sounds);
        self.framing.tick(round, self.siege.time);
        events.iter().for_each(|event| self.react(event, round, sounds));
        if !round.tempo().is_waiting() {
            self.follow_shots(round);
        }
        self.creak(round.pull(), sounds);
        if round.is_taken() {
            celebrate(&mut self.siege.effects, self.siege.time, self.framing.span());
        }
    }

    fn camera(&self, viewport: Viewport, _: &Round) -> Camera {
        self.framing.camera(viewport)
    }

    fn close_up(&self, viewport: Viewport, _: &Round) -> Camera {
        self.framing.close_up(viewport)
    }

    fn draw(&self, canvas: &mut Canvas, camera: Camera, round: &Round) {
        let (level, siege) = (round.level(), round.siege());
        let scenery_scale = self.framing.home_scale(canvas.viewport());
        let scenery = &art::MOODS[&level.mood];
        scenery.draw_backdrop(canvas, camera, scenery_scale, self.siege.time, &self.siege.backdrop);
        let camera = self.siege.effects.shaken(camera, canvas.look());
        self.draw_paths(canvas, camera, round);
        round.winds().for_each(|wind| air::draw_wind(canvas, camera, wind, self.siege.time));
        siege.ropes().for_each(|span| draw_rope(canvas, camera, span));
        round.slimes().for_each(|slime| draw_shield(canvas, camera, &slime));
        self.siege.ground.draw(canvas, camera, &level.ground, level.size.x, scenery.soil);
        air::draw_portals(canvas, camera, &level.portals, self.siege.time);
        let released = self.released.map(|(pull, then)| (pull, self.siege.time - then));
        let paints = self.outfit.map_or(&[][..], |outfit| &outfit.sling);
        Sling { released, paints }.draw(canvas, camera, round);

        // Debris goes behind what is alive, and no wing may hide a barrier.
        let mut things: Vec<_> = siege.things_and_debris().collect();
        things.sort_by_key(|thing| (thing.fade.is_none(), thing.kind == Piece::Barrier));
        for thing in &things {
            match thing.kind {
                Piece::Block => draw_block(canvas, camera, thing),
                Piece::Slime(_) => draw_slime(canvas, camera, thing, round, self.siege.time),
                Piece::Barrier => draw_barrier(canvas, camera, thing),
                Piece::Balloon => air::draw_balloon(canvas, camera, thing),
                Piece::Shot(shot) => draw_shot(canvas, camera, thing, shot),
                Piece::Boulder(_) => draw_boulder(canvas, camera, thing),
            }
        }
        for (_, shot) in round.airborne() {
            if let Course::Seeking(id) = shot.course
                && let Some(slime) = siege.thing(id)
            {
                draw_reticle(canvas, camera, slime.pos);
            }
        }
        self.siege.draw(canvas, camera);
    }
}

impl View {
    /// The look that the achievement with this id unlocks.
    pub fn wear(&mut self, outfit: Option<&str>) {
        self.outfit = outfit.and_then(|id| art::OUTFITS.get(id));
    }

    /// The last shot's path, and the tracks of all that patrols.
    fn draw_paths(&self, canvas: &mut Canvas, camera: Camera, round: &Round) {
        canvas.set_layer(Layer::Backdrop);
        for thing in round.siege().things() {
            let Some((start, track)) = round.siege().track_of(thing.id) else { continue };
            let paint = if thing.kind.is_slime() { Paint::Sprout } else { Paint::Pink };
            for (from, to) in track.legs().filter(|(from, to)| from != to) {
                let [from, to] = [from, to].map(|offset| camera.project(start + offset));
                canvas.fine_line(from, to, 4, paint);
            }
        }
        canvas.set_layer(Layer::Terrain);
        for &point in &self.path {
            draw_bead(
                canvas,
                camera,
                point,
                0.4,
                legible(canvas, camera.project(point), Paint::White),
            );
        }
    }
}

/// Now and then, a firework somewhere over `span`.
pub fn celebrate(effects: &mut Effects, time: Ticks, span: std::ops::Range<f32>) {
    const COLOURS: [[Paint; 3]; 3] = [
        [Paint::Cream, Paint::Gold, Paint::Orange],
        [Paint::White, Paint::Pink, Paint::Violet],
        [Paint::White, Paint::Mint, Paint::Jade],
    ];
    if time.0.is_multiple_of(24) {
        let at = Vec2::new(effects.random().between(span), effects.random().between(16.0..34.0));
        effects.spray(&BURSTS.firework, at, Vec2::Y, &COLOURS[time.frame(24) % COLOURS.len()]);
    }
}
