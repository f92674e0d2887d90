//! Slimes, shields, shots, boulders and barriers.

use glam::{IVec2, Vec2};

use super::Art;
use crate::games::slimes::content::{Ammo, Breed, Course, Piece, Shot, SlimeTraits, shield_of};
use crate::games::slimes::rules::Round;
use crate::games::sling::Rules;
use crate::games::sling::hud::icon_places;
use crate::gfx::siege::{draw_block, draw_cord};
use crate::gfx::{Camera, Canvas, Layer, Paint, Stamp, noise};
use crate::sim::siege::{BodyState, Material, Role};
use crate::time::Ticks;

const EXPLOSIVE: [(Paint, Paint); 4] = [
    (Paint::Sprout, Paint::Gold),
    (Paint::Lime, Paint::Red),
    (Paint::Leaf, Paint::Crimson),
    (Paint::Moss, Paint::Wine),
];
const ROYAL: [(Paint, Paint); 4] = [
    (Paint::Sprout, Paint::Pink),
    (Paint::Lime, Paint::Violet),
    (Paint::Leaf, Paint::Purple),
    (Paint::Moss, Paint::Purple),
];
/// A slime takes fright at a shot this near.
const FRIGHT: f32 = 26.0;
const FLASH: Ticks = Ticks(6);
/// From a slime's side to its shield.
const SHIELD_GAP: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pose {
    Idle,
    Squash,
    Stretch,
    Blink,
    Scared,
    Gloat,
    Dead,
}

/// Each slime wobbles and blinks to a rhythm of its own.
pub fn idle_pose(who: u32, time: Ticks) -> Pose {
    let period = 130 + (noise(who as i32, 1) * 90.0) as u32;
    match time.0.wrapping_add((noise(who as i32, 2) * 200.0) as u32) % period {
        0..8 | 16..21 => Pose::Squash,
        8..16 => Pose::Stretch,
        80..88 => Pose::Blink,
        _ => Pose::Idle,
    }
}

pub const fn paint_of(ammo: Ammo) -> Paint {
    match ammo {
        Ammo::Normal => Paint::Mist,
        Ammo::Bomb => Paint::Red,
        Ammo::Multi => Paint::Gold,
        Ammo::Homing => Paint::Pink,
    }
}

pub fn draw_slime_sprite(
    canvas: &mut Canvas,
    art: Art,
    feet: Vec2,
    pose: Pose,
    fuse: Option<Ticks>,
    stamp: Stamp,
) {
    let body = art.frame(pose.into(), 0);
    art.stand(canvas, body, feet, if fuse.is_some() { stamp.swapping(&EXPLOSIVE) } else { stamp });
    if let Some(time) = fuse.filter(|_| pose != Pose::Dead) {
        let top = feet - Vec2::new(-0.5, art.size_of(body).y as f32);
        art.stand(canvas, art.frame("fuse", time.frame(9)), top, Stamp::TOP_LEFT);
    }
}

/// A slime of any breed, apart from where it is.
pub struct Portrait {
    pub traits: SlimeTraits,
    pub pose: Pose,
    pub time: Ticks,
}

impl Portrait {
    pub fn draw(self, canvas: &mut Canvas, scale: f32, feet: Vec2, stamp: Stamp) {
        let Self { traits, pose, time } = self;
        let art = Art::at(scale);
        let height = if traits.breed == Breed::Plain {
            draw_slime_sprite(canvas, art, feet, pose, traits.explosive.then_some(time), stamp);
            art.size_of(art.frame(pose.into(), 0)).y
        } else {
            let breeds = Art::of_breeds(scale);
            let name = if traits.breed == Breed::Twin { "twin" } else { "queen" };
            let frame = match pose {
                Pose::Idle | Pose::Stretch => 0,
                Pose::Squash | Pose::Blink | Pose::Gloat => 1,
                Pose::Scared => 2,
                Pose::Dead => 3,
            };
            let body = breeds.frame(name, frame);
            let stamp = if traits.explosive { stamp.swapping(&EXPLOSIVE) } else { stamp };
            breeds.stand(canvas, body, feet, stamp);
            breeds.size_of(body).y
        };
        if traits.crown {
            art.stand(canvas, art.frame("crown", 0), feet - Vec2::Y * height as f32, stamp);
        }
    }
}

fn draw_wings(canvas: &mut Canvas, camera: Camera, slime: &BodyState<Piece>, time: Ticks) {
    let span = if slime.kind.is(Breed::Queen) { 2.0 } else { 1.0 };
    let art = Art::of_breeds(camera.scale() * span);
    let wing = art.frame("wing", time.frame(8) + slime.id.0 as usize);
    for side in [-1.0, 1.0] {
        let root = slime.pos + Vec2::new(side * (slime.shape.size.x / 2.0 - 0.5), -span);
        let feet = camera.project(root) + Vec2::X * side * art.size_of(wing).x as f32 / 2.0;
        art.stand(canvas, wing, feet, Stamp::TOP_LEFT.flipped(side < 0.0));
    }
}

pub fn draw_slime(
    canvas: &mut Canvas,
    camera: Camera,
    slime: &BodyState<Piece>,
    round: &Round,
    time: Ticks,
) {
    let is_threatened = round.siege().things().any(|thing| {
        let is_near = thing.pos.distance(slime.pos) < FRIGHT && thing.vel.length() > 14.0;
        let is_hunted =
            thing.kind.shot().is_some_and(|shot| shot.course == Course::Seeking(slime.id));
        is_hunted || is_near && round.siege().track_of(thing.id).is_none()
    });
    let hop = (time.frame(9) + slime.id.0 as usize) % 3;
    let (pose, lift) = match () {
        () if slime.fade.is_some() => (Pose::Dead, 0.0),
        () if round.is_decided() => {
            [(Pose::Squash, 0.0), (Pose::Gloat, 1.0), (Pose::Gloat, 0.0)][hop]
        }
        () if is_threatened => (Pose::Scared, 0.0),
        () => (idle_pose(slime.id.0, time), 0.0),
    };
    let is_struck = slime.since_hurt.is_some_and(|since| since < Ticks(2));
    // The killing blow shows on the whole slime, through the hit-stop, before it goes flat.
    let pose = if is_struck { Pose::Scared } else { pose };
    let fade = slime.fade.unwrap_or(0.0);
    let stamp = Stamp::TOP_LEFT
        .solid((is_struck && canvas.look().allows_jolts()).then_some(Paint::White))
        .shaded(-((fade * 5.0 - 2.0) as i32).max(0));
    let feet = camera.project(slime.pos - Vec2::Y * (slime.shape.size.y / 2.0 - lift));
    let traits = slime.kind.slime().unwrap_or_default();
    canvas.set_layer(Layer::Actor);
    if traits.winged && pose != Pose::Dead {
        draw_wings(canvas, camera, slime, time);
    }
    Portrait { traits, pose, time }.draw(canvas, camera.scale(), feet, stamp);
    if traits.breed == Breed::Queen && round.is_playing() {
        let hearts = vec!["♥"; round.queen_hearts()].join(" ");
        canvas.label(feet + Vec2::Y * (camera.scale() + 1.0), hearts, Paint::Pink);
    }
    let edge = canvas.size().x as f32;
    if feet.x > edge + 2.0 && pose != Pose::Dead {
        canvas.label(Vec2::new(edge - 0.5, feet.y - 2.0), "▶", Paint::Lime);
    }
}

/// A filled dome at three, a ring at two, and a broken ring at one.
pub fn draw_shield(canvas: &mut Canvas, camera: Camera, slime: &BodyState<Piece>) {
    let strength = shield_of(slime);
    let (rim, shine) = match strength {
        0 => return,
        _ if slime.since_hurt.is_some_and(|since| since < FLASH) => (Paint::White, Paint::White),
        1 => (Paint::Pink, Paint::Pink),
        2 => (Paint::Sky, Paint::Ice),
        _ => (Paint::Ice, Paint::White),
    };
    let scale = camera.scale();
    let radius = (slime.shape.size.x / 2.0 + SHIELD_GAP) * scale;
    let floor = slime.shape.size.y / 2.0 * scale;
    let centre = ((camera.project(slime.pos) - Vec2::new(radius, 0.0)) + 0.4).floor()
        + Vec2::new(radius, 0.0);
    let thickness = (scale / canvas.viewport().detail() as f32).floor().max(1.0);
    for (layer, is_rim) in [(Layer::Terrain, false), (Layer::Actor, true)] {
        canvas.set_layer(layer);
        canvas.shade_around(centre, radius + 1.0, |offset| {
            let depth = radius + 0.2 - offset.length();
            let is_gap = strength == 1
                && (libm::atan2f(offset.x, -offset.y).abs() * 3.0 + 0.5) as i32 % 3 == 2;
            match () {
                () if depth < 0.0 || offset.y > floor => None,
                () if depth > thickness => (!is_rim && strength >= 3).then_some(Paint::Azure),
                () if !is_rim || is_gap => None,
                () => Some(if offset.x + offset.y < -radius { shine } else { rim }),
            }
        });
    }
}

pub fn draw_ammo(canvas: &mut Canvas, camera: Camera, ammo: Ammo, at: Vec2, stamp: Stamp) {
    let art = Art::at(camera.scale());
    let sprite = art.frame(ammo.into(), 0);
    // The ball is as high as it is wide; anything above it is a fuse.
    let feet = camera.project(at) + Vec2::Y * art.size_of(sprite).x as f32 / 2.0;
    canvas.set_layer(Layer::Actor);
    art.stand(canvas, sprite, feet, stamp);
}

/// For the HUD: what is left to shoot, in order.
pub fn draw_ammo_icons(canvas: &mut Canvas, scale: f32, round: &Round) {
    let art = Art::at(scale);
    for (x, ammo) in icon_places(canvas, scale, round.ammo().count(), 6.0).zip(round.ammo()) {
        let feet = Vec2::new(3.0 + x, 5.5) * scale;
        art.stand(canvas, art.frame(ammo.into(), 0), feet, Stamp::TOP_LEFT);
    }
}

/// For the HUD: the slimes that are left.
pub fn draw_slime_icons(canvas: &mut Canvas, scale: f32, round: &Round) {
    for (x, slime) in icon_places(canvas, scale, round.slimes().count(), 6.0).zip(round.slimes()) {
        let feet = Vec2::new(3.0 + x, 6.0) * scale;
        let (explosive, crown) = (slime.kind.is_explosive(), slime.kind.is(Breed::Queen));
        let traits = SlimeTraits { explosive, crown, ..SlimeTraits::default() };
        let portrait = Portrait { traits, pose: Pose::Idle, time: Ticks::ZERO };
        let colors = if crown { &ROYAL[..] } else { &[] };
        portrait.draw(canvas, scale, feet, Stamp::TOP_LEFT.swapping(colors));
    }
}

pub fn draw_shot(canvas: &mut Canvas, camera: Camera, thing: &BodyState<Piece>, shot: Shot) {
    let fade = thing.fade.unwrap_or(0.0);
    let is_seeking = matches!(shot.course, Course::Seeking(_));
    if is_seeking {
        canvas.glow(camera.project(thing.pos), 4.0 * camera.scale());
    }
    let shade = i32::from(is_seeking) - (fade * 4.0) as i32;
    draw_ammo(canvas, camera, shot.ammo, thing.pos, Stamp::TOP_LEFT.shaded(shade));
    // Out of sight above, an arrow keeps its place.
    let at = camera.project(thing.pos);
    if at.y < -2.0 {
        canvas.label(at.with_y(0.5), "▲", paint_of(shot.ammo));
    }
}

/// The corners of a box round the slime that a missile is after.
pub fn draw_reticle(canvas: &mut Canvas, camera: Camera, at: Vec2) {
    canvas.set_layer(Layer::Actor);
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        let tip = at + corner * Vec2::new(4.0, 3.5);
        for end in [tip - corner.with_y(0.0), tip - corner.with_x(0.0)] {
            draw_cord(canvas, camera, [tip, end], 0.75, &[Paint::Gold]);
        }
    }
}

pub fn draw_boulder(canvas: &mut Canvas, camera: Camera, boulder: &BodyState<Piece>) {
    draw_block(canvas, camera, &BodyState { role: Role::Block(Material::Stone), ..*boulder });
}

/// Striped like a sweet, with white ends.
pub fn draw_barrier(canvas: &mut Canvas, camera: Camera, barrier: &BodyState<Piece>) {
    let size = (barrier.shape.size * camera.scale()).round().max(Vec2::ONE);
    let corner = (camera.project(barrier.pos) - size / 2.0 + 0.4).floor().as_ivec2();
    let size = size.as_ivec2();
    let grain = camera.scale().round().max(1.0) as i32;
    canvas.set_layer(Layer::Actor);
    canvas.shade(corner, corner + size, |pixel| {
        let IVec2 { x, y } = pixel - corner;
        let along = if size.y > size.x { y } else { x };
        Some(match () {
            () if along < grain || along >= size.max_element() - grain => Paint::White,
            () if (x + y) / (2 * grain) % 2 == 0 => Paint::Pink,
            () => Paint::Violet,
        })
    });
}
