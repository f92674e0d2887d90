//! Draws one soldier: legs, chest, weapon and shield, inside a dark outline.

use glam::{IVec2, Vec2};
use strum::IntoStaticStr;

use super::art::{SPRITES, Uniform};
use crate::games::royale::content::{Class, Weapon};
use crate::games::royale::rules::Fighter;
use crate::gfx::{Canvas, GlyphSet, Layer, Look, Paint, Sprite, Stamp};
use crate::term::ColorDepth;
use crate::time::Ticks;

pub(super) const OUTLINE: Paint = Paint::Night;
/// The sides that an outline is drawn on; below is the ground.
const AROUND: [IVec2; 3] = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y];

/// The frames of a class's sprite, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expression {
    Calm,
    Attacking,
    Hurt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Posture {
    Stand,
    Run,
    Jump,
    Fall,
    Sit,
}

#[derive(Clone, Copy, Debug)]
pub struct Soldier {
    pub class: Class,
    pub uniform: Uniform,
    pub weapon: Option<Weapon>,
    /// With y up.
    pub aim: Vec2,
    pub stance: Posture,
    pub mood: Expression,
    pub armor: bool,
    pub shielding: bool,
    /// All white, for the instant of a blow.
    pub flashing: bool,
    /// What follows `hat_` in the name of a sprite.
    pub hat: Option<&'static str>,
    /// Has a bright outline.
    pub shines: bool,
}

impl Soldier {
    /// Standing at ease, facing right.
    pub fn new(class: Class, uniform: Uniform, weapon: Option<Weapon>) -> Self {
        Self {
            class,
            uniform,
            weapon,
            aim: Vec2::X,
            stance: Posture::Stand,
            mood: Expression::Calm,
            armor: false,
            shielding: false,
            flashing: false,
            hat: None,
            shines: false,
        }
    }

    pub fn of(fighter: &Fighter, uniform: Uniform) -> Self {
        let Fighter { class, armor, shielding, body, .. } = *fighter;
        let stance = match body.on_ground {
            true if body.velocity.x.abs() > 0.5 => Posture::Run,
            true => Posture::Stand,
            false if body.velocity.y > 0.0 => Posture::Jump,
            false => Posture::Fall,
        };
        let is_busy = fighter.parachute.is_some() || fighter.healing().is_some();
        let at_ease = Self::new(class, uniform, (!is_busy).then(|| fighter.weapon()));
        Self { aim: fighter.aim.direction(), stance, armor, shielding, ..at_ease }
    }

    pub fn draw(&self, canvas: &mut Canvas, feet: IVec2, time: Ticks) {
        let parts = if is_small(canvas) { Self::draw_small_parts } else { Self::draw_parts };
        outline(canvas, &AROUND, |canvas, side| {
            parts(self, canvas, feet + side, time, Some(OUTLINE))
        });
        if self.shines {
            let bare = Self { weapon: None, shielding: false, ..*self };
            outline(canvas, &AROUND, |canvas, side| {
                parts(&bare, canvas, feet + side, time, Some(Paint::Cream))
            });
        }
        parts(self, canvas, feet, time, self.flashing.then_some(Paint::White));
        if let (Some(weapon), Expression::Attacking) = (self.weapon, self.mood) {
            let (name, reach) =
                if weapon == Weapon::Knife { ("slash", 6.0) } else { ("muzzle", 8.0) };
            let tip = self.aim * Vec2::new(reach, -reach) - Vec2::Y * 3.5;
            let stamp = Stamp::CENTRE.flipped(self.faces_left());
            canvas.sprite(SPRITES.frame(name, time.frame(3)), feet + tip.round().as_ivec2(), stamp);
        }
    }

    /// Twice the size, and drawn afresh for it. It only stands or sits, and aims level.
    pub fn draw_portrait(&self, canvas: &mut Canvas, feet: IVec2, time: Ticks) {
        outline(canvas, &AROUND, |canvas, side| {
            self.draw_large_parts(canvas, feet + side, time, Some(OUTLINE))
        });
        self.draw_large_parts(canvas, feet, time, None);
    }

    /// Three cells by two, and nearly all of one colour, since its outline takes a cell's other.
    fn draw_small_parts(
        &self,
        canvas: &mut Canvas,
        feet: IVec2,
        time: Ticks,
        solid: Option<Paint>,
    ) {
        // Its width is an odd number of cells, so its middle is that of a cell.
        let (feet, swaps) = (feet + IVec2::X, self.uniform.swaps(self.armor));
        let stamp = Stamp::FEET.flipped(self.faces_left()).swapping(&swaps).solid(solid);
        let legs = SPRITES.frame(self.stance.into(), time.frame(5));
        canvas.sprite(legs, feet, stamp.solid(solid.unwrap_or(self.uniform.0[1])));
        let body = format!("small_{}", <&str>::from(self.class));
        canvas.sprite(SPRITES.frame(&body, self.mood as usize), feet - IVec2::Y * 2, stamp);
        self.draw_hat(canvas, feet - IVec2::Y * 6, stamp);
        let (ahead, metal) =
            (if self.faces_left() { -1 } else { 1 }, solid.unwrap_or(Paint::White));
        if self.shielding {
            canvas.rect(feet + IVec2::new(ahead * 4 - 1, -8), IVec2::new(2, 8), metal);
        } else if let Some(weapon) = self.weapon {
            self.draw_weapon(canvas, weapon, feet + IVec2::new(ahead * 2, -1), Some(metal));
        }
    }

    fn draw_large_parts(
        &self,
        canvas: &mut Canvas,
        feet: IVec2,
        time: Ticks,
        solid: Option<Paint>,
    ) {
        let mut swaps = self.uniform.swaps(self.armor).to_vec();
        if self.mood == Expression::Hurt {
            // Eyes shut, visor dark.
            swaps.extend([(Paint::Ink, Paint::Coral), (Paint::Cream, Paint::Steel)]);
        }
        let stamp = Stamp::TOP_LEFT.flipped(self.faces_left()).swapping(&swaps).solid(solid);
        let mut put = |name: &str, frame: usize, x: i32, y: i32| {
            let sprite = SPRITES.frame(name, frame);
            let x = if self.faces_left() { -x - sprite.size().x } else { x };
            canvas.sprite(sprite, feet + IVec2::new(x, y), stamp);
            sprite.size().x
        };
        let (sits, attacks) = (self.stance == Posture::Sit, self.mood == Expression::Attacking);
        let sag = if sits { 2 } else { i32::from(time.frame(20) % 4 == 3) };
        put(&format!("big_{}", <&str>::from(self.class)), 0, -6, sag - 17);
        put("big_legs", usize::from(sits), -6, -3);
        if self.shielding {
            put("big_shield", 0, 5, -14);
        } else if let Some(weapon) = self.weapon {
            let jolt = i32::from(attacks) * if weapon == Weapon::Knife { 3 } else { -1 };
            let length = put(&format!("big_{}", <&str>::from(weapon)), 0, jolt - 4, sag - 8);
            if attacks && weapon != Weapon::Knife {
                put("big_muzzle", 0, length - 5, sag - 9);
            }
        }
        let stamp = Stamp::FEET.flipped(self.faces_left()).swapping(&swaps).solid(solid);
        self.draw_hat(canvas, feet + IVec2::Y * (sag - 13), stamp.scaled(2));
    }

    /// `brow` is two pixels below the top of the head.
    fn draw_hat(&self, canvas: &mut Canvas, brow: IVec2, stamp: Stamp) {
        if let Some(hat) = self.hat {
            canvas.sprite(SPRITES.get(&format!("hat_{hat}")), brow, stamp);
        }
    }

    fn faces_left(&self) -> bool {
        self.aim.x < -1e-3
    }

    fn draw_parts(&self, canvas: &mut Canvas, feet: IVec2, time: Ticks, solid: Option<Paint>) {
        let swaps = self.uniform.swaps(self.armor);
        let stamp = Stamp::FEET.flipped(self.faces_left()).swapping(&swaps);
        let breathes = self.mood == Expression::Calm && time.frame(20) % 4 == 3;
        let crouches = self.stance == Posture::Sit || (self.stance == Posture::Stand && breathes);
        let chest = self.class.into();
        let waist = feet - IVec2::Y * (2 - i32::from(crouches));
        let sunk = IVec2::Y * i32::from(self.stance == Posture::Sit);
        canvas.sprite(
            SPRITES.frame(self.stance.into(), time.frame(5)),
            feet + sunk,
            stamp.solid(solid),
        );
        canvas.sprite(SPRITES.frame(chest, self.mood as usize), waist, stamp.solid(solid));
        self.draw_hat(canvas, waist - IVec2::Y * 4, stamp.solid(solid));
        if self.shielding {
            let ahead = IVec2::X * if self.faces_left() { -4 } else { 4 };
            canvas.sprite(SPRITES.get("shield"), feet + ahead, stamp.solid(solid));
        } else if let Some(weapon) = self.weapon {
            self.draw_weapon(canvas, weapon, waist, solid);
        }
    }

    /// Shears the sprite along the aim, since turning something so small would crumble it.
    fn draw_weapon(&self, canvas: &mut Canvas, weapon: Weapon, waist: IVec2, solid: Option<Paint>) {
        let sprite = SPRITES.get(weapon.into());
        let aim = Vec2::new(self.aim.x.abs(), -self.aim.y);
        let (along, steep) = (aim / aim.abs().max_element().max(0.1), aim.y.abs() > aim.x);
        let across = if steep { IVec2::X * -aim.y.signum() as i32 } else { IVec2::Y };
        let thrust = match (self.mood, weapon) {
            (Expression::Attacking, Weapon::Knife) => 2,
            (Expression::Attacking, _) => -1,
            (_, Weapon::Knife) => 1,
            _ => 0,
        };
        // In small pixels the barrel alone is clearer.
        for y in if is_small(canvas) { 1..2 } else { 0..sprite.size().y } {
            for x in 0..sprite.size().x {
                let Some(paint) = sprite.paint_at(IVec2::new(x, y)) else { continue };
                let reach = (along * (x + thrust - 1) as f32).round().as_ivec2();
                let mut spot = IVec2::new(1, -2) + reach + across * (y - 1);
                spot.x = if self.faces_left() { -1 - spot.x } else { spot.x };
                canvas.plot(waist + spot, solid.unwrap_or(paint));
            }
        }
    }
}

/// Whether a pixel is as small as a dot, so that a cell can't show all of its colours.
pub fn is_small(canvas: &Canvas) -> bool {
    canvas.viewport().dots_per_pixel() == 1
}

/// Whether shapes show as dots on black, where a dark outline would only fatten them.
pub fn is_line_art(canvas: &Canvas) -> bool {
    let Look { glyphs, depth, .. } = canvas.look();
    glyphs == GlyphSet::Braille || (glyphs.is_fine() && depth == ColorDepth::Mono)
}

/// Whether what is drawn at `at` needs a dark colour over it.
pub fn is_light(canvas: &Canvas, at: IVec2) -> bool {
    !is_line_art(canvas) && canvas.paint_at(at).is_some_and(|paint| paint.luma() > 110)
}

/// A sprite inside the same outline as soldiers have, so that it stands out from any scenery.
pub fn draw_outlined(canvas: &mut Canvas, sprite: &Sprite, at: IVec2, stamp: Stamp) {
    let sides = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y];
    outline(canvas, &sides, |canvas, side| canvas.sprite(sprite, at + side, stamp.solid(OUTLINE)));
    canvas.sprite(sprite, at, stamp);
}

/// Has a shape drawn at each of `sides`. In small pixels it counts as ground, so that it becomes
/// the second colour of an actor's cells; line art needs none.
fn outline(canvas: &mut Canvas, sides: &[IVec2], shape: impl Fn(&mut Canvas, IVec2)) {
    if !is_line_art(canvas) {
        canvas.set_layer(if is_small(canvas) { Layer::Terrain } else { Layer::Actor });
        sides.iter().for_each(|&side| shape(canvas, side));
        canvas.set_layer(Layer::Actor);
    }
}
