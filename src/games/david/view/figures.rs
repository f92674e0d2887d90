//! Sprites for David, the Philistines, smash-ups, rocks and props.

use glam::{IVec2, Vec2};

use super::{SHEET, draw_figure};
use crate::games::david::content::{Enemy, Level, Piece, Prop, Rock, Smashup};
use crate::games::david::rules::{Phase, Round};
use crate::games::sling::Rules;
use crate::games::sling::hud::icon_places;
use crate::gfx::siege::draw_cord;
use crate::gfx::{Camera, Canvas, Layer, Paint, SpriteScale, Stamp};
use crate::sim::siege::BodyState;
use crate::time::Ticks;

const FOLLOW_THROUGH: Ticks = Ticks(24);
const FLINCH: Ticks = Ticks(30);
const FLASH: Ticks = Ticks(4);
const WALKING_SPEED: f32 = 3.0;

fn stand(canvas: &mut Canvas, camera: Camera, name: &str, frame: usize, feet: Vec2, stamp: Stamp) {
    draw_figure(
        canvas,
        SpriteScale::within(camera.scale()),
        (name, frame),
        camera.project(feet),
        stamp,
    );
}

pub fn draw_props(canvas: &mut Canvas, camera: Camera, level: &Level, time: Ticks) {
    canvas.set_layer(Layer::Backdrop);
    for (index, prop) in level.props.iter().enumerate() {
        if prop.kind == Prop::Pillar {
            for (side, paint) in [(0.6, Paint::Dusk), (1.8, Paint::Night)] {
                let top = prop.at + Vec2::X * side;
                draw_cord(canvas, camera, [top, top.with_y(0.0)], 1.3, &[paint]);
            }
            continue;
        }
        let name = prop.kind.into();
        let size = SHEET.get(name).size().as_vec2();
        let feet = prop.at + Vec2::X * size.x / 2.0;
        let beat = if prop.kind == Prop::Sheep { 110 } else { 14 };
        let is_alight = matches!(prop.kind, Prop::Fire | Prop::Torch);
        if is_alight {
            canvas.glow(camera.project(feet + Vec2::Y * (size.y - 2.0)), 3.0 * camera.scale());
        }
        // Scenery is kept duller than anything that can be hit.
        let shade = -i32::from(!is_alight && prop.kind != Prop::Sheep);
        stand(canvas, camera, name, time.frame(beat) + index, feet, Stamp::FEET.shaded(shade));
    }
}

/// The pole of a target that stands above the ground.
pub fn draw_pole(canvas: &mut Canvas, camera: Camera, thing: &BodyState<Piece>) {
    if thing.kind == Piece::Smashup(Smashup::Target) && thing.fade.is_none() {
        canvas.set_layer(Layer::Backdrop);
        draw_cord(canvas, camera, [thing.pos, thing.pos.with_y(0.0)], 0.8, &[Paint::Bark]);
    }
}

/// `whirls` counts the sling's half turns, which his arm follows.
pub fn draw_david(
    canvas: &mut Canvas,
    camera: Camera,
    round: &Round,
    time: Ticks,
    whirls: usize,
    outfit: &[(Paint, Paint)],
) {
    let (name, frame) = match round.phase() {
        _ if round.is_ducking() => ("david_duck", 0),
        Phase::Loaded => ("david_whirl", 0),
        Phase::Spinning => ("david_whirl", whirls),
        Phase::EmptySling if round.has_thrown() && round.age() < FOLLOW_THROUGH => {
            ("david_throw", 0)
        }
        Phase::LoseLevel => ("david_sad", 0),
        phase if phase == Phase::EndLevel || round.can_next() => ("david_cheer", time.frame(14)),
        _ => ("david", time.frame(36)),
    };
    canvas.set_layer(Layer::Actor);
    let feet = round.level().david + Vec2::X * 0.5;
    // Where the sprite is a little small for the level, his arm is drawn on up to the sling.
    let shortfall = 1.0 - SpriteScale::within(camera.scale()).factor() / camera.scale();
    if round.loaded().is_some() && !round.is_ducking() && shortfall > 0.0 {
        let hand = round.level().sling();
        canvas.line(camera.project(hand.lerp(feet, shortfall)), camera.project(hand), Paint::Peach);
    }
    stand(canvas, camera, name, frame, feet, Stamp::FEET.swapping(outfit));
}

/// For the HUD: the unused rocks, in order.
pub fn draw_rock_icons(canvas: &mut Canvas, scale: f32, round: &Round) {
    for (x, &rock) in icon_places(canvas, scale, round.rocks().len(), 6.0).zip(round.rocks()) {
        let at = Vec2::new(3.0 + x, 3.0) * scale;
        draw_figure(canvas, SpriteScale::within(scale), (rock.into(), 0), at, Stamp::CENTRE);
    }
}

/// For the HUD: the heads of the enemies who stand.
pub fn draw_enemy_icons(canvas: &mut Canvas, scale: f32, round: &Round) {
    let enemies = round.camp().enemies().filter_map(|thing| thing.kind.enemy());
    for (x, enemy) in icon_places(canvas, scale, round.camp().enemies().count(), 12.0).zip(enemies)
    {
        let (name, rise) =
            if enemy == Enemy::Goliath { ("goliath_head", 4.0) } else { (enemy.into(), 0.0) };
        let corner = Vec2::new(x, -rise) * scale;
        draw_figure(canvas, SpriteScale::within(scale), (name, 0), corner, Stamp::TOP_LEFT);
    }
}

pub fn draw_rock(canvas: &mut Canvas, camera: Camera, rock: Rock, at: Vec2, time: Ticks) {
    draw_centred(canvas, camera, rock.into(), at, time.frame(6));
}

fn draw_centred(canvas: &mut Canvas, camera: Camera, name: &str, at: Vec2, frame: usize) {
    let (sprite, scale) = (SHEET.frame(name, frame), SpriteScale::within(camera.scale()));
    let foot = camera.project(at) + Vec2::Y * sprite.size().y as f32 * scale.factor() / 2.0;
    draw_figure(canvas, scale, (name, frame), foot, Stamp::FEET);
}

/// Any body but a block, a fixture or Goliath. The enemies jeer if David `has_lost`.
pub fn draw_thing(
    canvas: &mut Canvas,
    camera: Camera,
    thing: &BodyState<Piece>,
    time: Ticks,
    has_lost: bool,
) {
    let feet = thing.pos - Vec2::Y * thing.shape.size.y / 2.0;
    let is_flashing =
        thing.since_hurt.is_some_and(|time| time < FLASH) && canvas.look().allows_jolts();
    let stamp = Stamp::FEET.solid(is_flashing.then_some(Paint::White));
    // Each keeps its own time, so that a camp doesn't move as one.
    let time = time + Ticks(thing.id.0 * 23);
    canvas.set_layer(Layer::Actor);
    match (thing.kind, thing.fade) {
        (Piece::Smashup(Smashup::Lamb), Some(fade)) => {
            let leap = Vec2::new(fade * 45.0, libm::sinf(fade * 16.0).abs() * 4.0);
            stand(canvas, camera, "lamb", 0, feet + leap, Stamp::FEET);
        }
        (Piece::Smashup(Smashup::Lamb), None) => {
            stand(canvas, camera, "lamb", time.frame(70), feet, stamp)
        }
        (Piece::Block | Piece::Fixture(_) | Piece::Enemy(Enemy::Goliath, _), _)
        | (Piece::Smashup(_), Some(_)) => {}
        (Piece::Rock(_), Some(0.3..)) => {}
        (Piece::Rock(Rock::Flint), _) => draw_centred(canvas, camera, "chip", thing.pos, 0),
        (Piece::Rock(rock), _) => draw_rock(canvas, camera, rock, thing.pos, time),
        (Piece::Smashup(smashup), None) => {
            stand(canvas, camera, smashup.into(), time.frame(16), feet, stamp)
        }
        (Piece::Enemy(enemy, _), Some(fade)) => {
            draw_toppled(canvas, camera, enemy, feet, fade, stamp)
        }
        (Piece::Enemy(enemy, _), None) => {
            let is_shaken =
                thing.since_hurt.is_some_and(|time| time < FLINCH) || thing.vel.y < -8.0;
            let is_walking = thing.vel.x.abs() > WALKING_SPEED;
            let (pose, beat) = match () {
                () if has_lost => ("_jeer", 12),
                () if is_shaken => ("_hurt", 1),
                () if is_walking => ("_walk", 10),
                () => ("", 50),
            };
            let name = format!("{}{pose}", <&str>::from(enemy));
            let is_turned = pose == "_walk" && thing.vel.x > 0.0 && enemy != Enemy::Shield;
            stand(canvas, camera, &name, time.frame(beat), feet, stamp.flipped(is_turned));
            if thing.wear > 0.0 {
                draw_health(canvas, camera, thing);
            }
        }
    }
}

/// He tips over backwards, and blinks out.
fn draw_toppled(
    canvas: &mut Canvas,
    camera: Camera,
    enemy: Enemy,
    feet: Vec2,
    fade: f32,
    stamp: Stamp,
) {
    let tip = (fade * 4.0).min(1.0);
    let name = format!("{}_hurt", <&str>::from(enemy));
    let stamp =
        stamp.turned(-tip * std::f32::consts::FRAC_PI_2).shaded(-((fade * fade * 3.0) as i32));
    stand(canvas, camera, &name, 0, feet + Vec2::new(-3.0, 3.0) * tip, stamp);
}

fn draw_health(canvas: &mut Canvas, camera: Camera, thing: &BodyState<Piece>) {
    let corner = camera.snap(thing.pos + thing.shape.size * Vec2::new(-0.5, 0.5) + Vec2::Y * 2.0);
    let width = thing.shape.size.x * camera.scale();
    let height = (camera.scale() * 0.7).ceil() as i32;
    canvas.rect(corner, IVec2::new(width as i32, height), Paint::Wine);
    canvas.rect(
        corner,
        IVec2::new((width * (1.0 - thing.wear)).ceil() as i32, height),
        Paint::Lime,
    );
}
