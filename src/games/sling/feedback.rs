//! What any siege looks and sounds like: impacts, breaking blocks, cut ropes, blasts and points.

use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::rules::Tempo;
use crate::audio::Cue;
use crate::data::Source;
use crate::games::Sounds;
use crate::gfx::siege::{GroundCache, draw_cord, paints_of};
use crate::gfx::{BackdropCache, Burst, Camera, Canvas, Effects, Layer, Number, Paint};
use crate::sim::siege::{Blast, Impact, Role, SiegeEvent};
use crate::time::Ticks;
use crate::ui::thousands;

/// Slower impacts pass unremarked, and faster ones are as loud as can be.
const AUDIBLE_SPEEDS: Range<f32> = 10.0..55.0;
/// Points earned this near to a number that is showing join it.
const ONE_CRASH: Vec2 = Vec2::new(8.0, 5.0);
const SHOCKWAVE: Ticks = Ticks(16);
const RING_SIDES: u32 = 28;
const LETTERBOX_STEP: f32 = 0.15;

pub static SIEGE_BURSTS: LazyLock<SiegeBursts> =
    LazyLock::new(|| Source::new("bursts.ron", include_str!("bursts.ron")).parse_builtin());

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiegeBursts {
    pub dust: Burst,
    pub chips: Burst,
    pub sparks: Burst,
    fire: Burst,
    smoke: Burst,
    pub embers: Burst,
}

/// What earned some points. The most that went into a number gives it its colour.
#[derive(Clone, Copy)]
pub enum Emphasis {
    Damage,
    Block,
    Target,
}

/// From 0 to 1, unless the impact is too gentle to notice.
pub fn force_of<K>(impact: &Impact<K>) -> Option<f32> {
    (impact.speed >= AUDIBLE_SPEEDS.start).then(|| (impact.speed / AUDIBLE_SPEEDS.end).min(1.0))
}

/// What lingers in one viewer's picture after an event.
pub struct SiegeEffects {
    pub effects: Effects,
    pub time: Ticks,
    pub backdrop: BackdropCache,
    pub ground: GroundCache,
    shockwaves: Vec<(Blast, Ticks)>,
    /// How far the bars that frame slow motion have closed in, from 0 to 1.
    letterbox: f32,
}

impl SiegeEffects {
    pub fn new(seed: u64) -> Self {
        Self {
            effects: Effects::new(seed),
            time: Ticks::ZERO,
            backdrop: BackdropCache::default(),
            ground: GroundCache::default(),
            shockwaves: Vec::new(),
            letterbox: 0.0,
        }
    }

    pub fn tick(&mut self) {
        self.time.count_up();
        self.effects.tick();
        self.shockwaves.retain(|&(_, began)| self.time - began < SHOCKWAVE);
    }

    /// A tick that slows with the world.
    pub fn tick_at(&mut self, tempo: Tempo, sounds: &mut Sounds) {
        if tempo.has_just_slowed() {
            sounds.play("slow_motion");
        }
        let step = if tempo.is_slow() { LETTERBOX_STEP } else { -LETTERBOX_STEP };
        self.letterbox = (self.letterbox + step).clamp(0.0, 1.0);
        if !tempo.is_between_steps() {
            self.tick();
        }
    }

    /// For the events to which a game has no answer of its own.
    pub fn react<K: Copy>(&mut self, event: &SiegeEvent<K>, sounds: &mut Sounds) {
        match *event {
            SiegeEvent::Impact(impact) => self.impact(&impact, None, sounds),
            SiegeEvent::Broken { victim, .. } => {
                let Some(material) = victim.material() else { return };
                sounds.play(material.break_sound());
                self.effects.spray(&SIEGE_BURSTS.chips, victim.pos, Vec2::Y, &paints_of(material));
                self.effects.shake(0.8);
            }
            SiegeEvent::RopeCut { at } => {
                sounds.play("snap");
                self.effects.burst(&SIEGE_BURSTS.sparks, at);
            }
            SiegeEvent::Hurt { .. } | SiegeEvent::Gone(_) => {}
        }
    }

    /// With the sound of what was struck, unless the game names another.
    pub fn impact<K: Copy>(
        &mut self,
        impact: &Impact<K>,
        sound: Option<&'static str>,
        sounds: &mut Sounds,
    ) {
        let Some(force) = force_of(impact) else { return };
        let Impact { first, second, at, normal, .. } = *impact;
        let material = second.and_then(|thing| thing.material()).or(first.material());
        let sound = sound.or(material.map(|material| material.hit_sound())).unwrap_or("thud");
        sounds.play(Cue::new(sound).loudness(0.3 + 0.7 * force));
        if second.is_none() && force > 0.4 {
            self.effects.spray(&SIEGE_BURSTS.dust, at, normal, &SIEGE_BURSTS.dust.paints);
        }
        if let Some(material) = material.filter(|_| first.role == Role::Projectile && force > 0.5) {
            self.effects.spray(&SIEGE_BURSTS.chips, at, normal, &paints_of(material));
            self.effects.shake(0.8);
        }
    }

    pub fn points(&mut self, at: Vec2, points: u32, emphasis: Emphasis) {
        let paint = [Paint::Mist, Paint::White, Paint::Gold][emphasis as usize];
        let text = |sum| format!("+{}", thousands(sum));
        let number =
            Number { near: ONE_CRASH, weight: emphasis as u8, text, ..Number::new(points, paint) };
        // What falls into a pit is paid at the brink.
        self.effects.add_up(at.max(Vec2::Y * 4.0) + Vec2::Y * 3.0, number);
    }

    pub fn blast(&mut self, blast: Blast) {
        for burst in [&SIEGE_BURSTS.smoke, &SIEGE_BURSTS.fire, &SIEGE_BURSTS.embers] {
            self.effects.burst(burst, blast.at);
        }
        self.effects.glow(blast.at, blast.radius * 1.3, Ticks(20));
        self.effects.shake(3.0);
        self.shockwaves.push((blast, self.time));
    }

    /// Over the finished picture.
    pub fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        self.effects.draw(canvas, camera);
        // A ring shows how far each blast reached, with effects off too.
        for &(blast, began) in &self.shockwaves {
            let share = ((self.time - began).share_of(SHOCKWAVE) * 2.0 + 0.3).min(1.0);
            let rim = |side: u32| {
                blast.at
                    + Vec2::from_angle(TAU * side as f32 / RING_SIDES as f32) * blast.radius * share
            };
            for side in 0..RING_SIDES {
                draw_cord(canvas, camera, [rim(side), rim(side + 1)], 0.4, &[Paint::Cream]);
            }
        }
        let (size, cell) = (canvas.size(), 2 * canvas.viewport().detail());
        let bar = size.with_y((self.letterbox * (size.y / 10 / cell) as f32) as i32 * cell);
        canvas.set_layer(Layer::Actor);
        for top in [0, size.y - bar.y] {
            canvas.rect(IVec2::Y * top, bar, Paint::Ink);
        }
    }
}
