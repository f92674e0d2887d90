//! Draws the hero, his foes and what lies about.

use glam::{IVec2, Vec2};

use super::{SCALE, Stage};
use crate::games::semoga::content::{CONTENT, Pose, RegionKind, Step};
use crate::games::semoga::world::{Action, Foe, Loot, Pickup, World};
use crate::gfx::{Layer, Paint, Sprite, Stamp, noise};
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;

/// The striking frame shows until this little of a recovery is left.
const FOLLOW_THROUGH: Ticks = Ticks(5);
const FLINCH: Ticks = Ticks(14);

pub fn draw_hero(stage: &mut Stage, world: &World, charge: f32) {
    let (body, fighter) = world.hero();
    let hero = &world.progress.hero;
    let stamp = Stamp::FEET.flipped(fighter.facing == Side::Left);
    stage.canvas.set_layer(Layer::Actor);
    if hero.hp == 0 {
        return stage.play("hero.dead", 30, body.feet, stamp);
    }
    let swing = match fighter.action {
        Action::Windup(_) => 1,
        Action::Recovery(left) if left > FOLLOW_THROUGH => 2,
        Action::Dash(_) => 2,
        _ => 0,
    };
    let flinches = CONTENT.tuning.mercy - fighter.mercy < FLINCH;
    let (name, frame) = match body.velocity {
        _ if flinches => ("hero.hurt", 0),
        _ if swing > 0 => ("hero.attack", swing - 1),
        velocity if !body.on_ground => {
            (if velocity.y > 0.0 { "hero.jump" } else { "hero.fall" }, 0)
        }
        velocity if velocity.x.abs() > 0.5 => ("hero.run", (body.feet.x * 1.6) as usize),
        _ => ("hero.idle", stage.time.frame(32)),
    };
    let sprite = stage.art.frame(name, frame);
    if let Action::Dash(_) = fighter.action {
        for (behind, paint) in [(2.0, Paint::Blue), (1.0, Paint::Sky)] {
            stage.put(
                sprite,
                body.feet - Vec2::X * fighter.facing.sign() * behind,
                stamp.solid(paint),
            );
        }
    }
    let is_ghostly = !fighter.mercy.is_zero() && stage.blinks(4);
    let stamp = stamp.shaded(if is_ghostly { 2 } else { 0 });
    stage.put(sprite, body.feet, stamp);
    let tint = [(Paint::Mist, hero.weapon_item().map_or(Paint::Mist, |item| item.paint))];
    if swing > 0 || world.region.kind != RegionKind::Town {
        stage.put(stage.art.frame(hero.class().into(), swing), body.feet, stamp.swapping(&tint));
    }
    if (0.3..1.0).contains(&charge) && fighter.cooldown.0.is_zero() {
        let centre = stage.camera.project(body.centre());
        stage.canvas.fine_circle(centre, 14.0 - charge * 9.0, 3, Paint::Gold);
    }
}

pub fn draw_foes(stage: &mut Stage, world: &World) {
    stage.canvas.set_layer(Layer::Actor);
    for (_, body, foe) in world.all::<Foe>() {
        if stage.sees(body.centre(), 6.0) {
            draw_foe(stage, &body, &foe);
            draw_tells(stage, &body, &foe);
        }
    }
}

fn foe_sprite<'a>(stage: &Stage<'a>, foe: &Foe) -> Option<&'a Sprite> {
    let Stage { art, time, .. } = *stage;
    let (pose, frame) = match foe.pose {
        Pose::Idle if foe.breed.flies() && !foe.breed.is_boss() => ("move", time.frame(9)),
        Pose::Idle => ("idle", time.frame(22)),
        Pose::Move => ("move", time.frame(9)),
        Pose::Windup if foe.breed.is_boss() => ("windup", time.frame(6)),
        Pose::Attack if foe.breed.is_boss() => ("attack", time.frame(6)),
        Pose::Windup => ("attack", 0),
        Pose::Attack => ("attack", 1),
        Pose::Hurt => ("hurt", time.frame(12)),
    };
    let id = foe.breed.id();
    art.frame(&format!("{id}.{pose}"), frame).or_else(|| art.frame(&format!("{id}.idle"), frame))
}

fn draw_foe(stage: &mut Stage, body: &Walker, foe: &Foe) {
    let Some(sprite) = foe_sprite(stage, foe) else { return };
    let jolts = stage.canvas.look().allows_jolts();
    let is_winding = foe.pose == Pose::Windup;
    let tremble = if is_winding && jolts && stage.blinks(3) { 1 } else { 0 };
    let is_burrowing = !foe.breed.flies();
    let sunk = if is_burrowing { (foe.hidden * sprite.size().y as f32) as i32 } else { 0 };
    let feet = stage.camera.snap(body.feet);
    let shade = if is_burrowing { 0 } else { (foe.hidden * 5.0) as i32 };
    let stamp = Stamp::FEET.flipped(foe.facing == Side::Left);
    let flash =
        (!foe.flash.is_zero() && !stage.canvas.look().reduced_motion).then_some(Paint::White);
    let at = feet + IVec2::new(tremble, sunk);
    if sunk > 0 {
        // Only what is above the floor shows.
        let corner = at - IVec2::new(sprite.size().x / 2, sprite.size().y);
        let bottom_right = IVec2::new(corner.x + sprite.size().x, feet.y);
        return stage.canvas.shade(corner, bottom_right, |pixel| {
            let texel = pixel - corner;
            let x = if foe.facing == Side::Left { sprite.size().x - 1 - texel.x } else { texel.x };
            sprite.paint_at(texel.with_x(x))
        });
    }
    if foe.enraged && foe.hidden == 0.0 {
        let aura = if stage.blinks(10) { Paint::Red } else { Paint::Crimson };
        for offset in [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y] {
            stage.canvas.sprite(sprite, at + offset, stamp.solid(aura));
        }
    }
    if foe.hidden < 0.85 {
        stage.canvas.sprite(sprite, at, stamp.solid(flash).shaded(shade));
    }
}

/// The marks that say what a foe is about to do, and how it fares.
fn draw_tells(stage: &mut Stage, body: &Walker, foe: &Foe) {
    let head = stage.camera.project(body.feet + Vec2::Y * body.size.y) - Vec2::Y * 4.0;
    match foe.steps.first() {
        Some(Step::Tell(_)) if stage.sees(body.centre(), 0.0) => {
            stage.canvas.label(head, if foe.breed.is_boss() { "!!" } else { "!" }, Paint::Red);
        }
        Some(Step::Dazed(_)) => {
            for star in 0..3 {
                let turn = Vec2::from_angle(stage.time.as_seconds() * 6.0 + star as f32 * 2.1);
                stage.canvas.plot((head + turn * Vec2::new(5.0, 1.2)).as_ivec2(), Paint::Gold);
            }
        }
        Some(Step::Leap { .. }) if foe.breed.is_boss() => {
            mark_floor(stage, foe.target, body.size.x)
        }
        Some(Step::Erupt(_)) if foe.hidden > 0.9 => {
            heap_earth(stage, body, 4.0);
            mark_floor(stage, body.feet, body.size.x + 1.0);
        }
        Some(Step::Burrow { .. }) => heap_earth(stage, body, 2.5),
        _ => {}
    }
    if !foe.breed.is_boss() && foe.hp < foe.max_hp {
        let corner = (head + Vec2::new(-3.0, 1.0)).as_ivec2();
        stage.canvas.rect(corner, IVec2::new(6, 1), Paint::Ink);
        stage.canvas.rect(
            corner,
            IVec2::new((foe.hp * 6).div_ceil(foe.max_hp) as i32, 1),
            Paint::Red,
        );
    }
}

/// A stripe on the floor where something is about to land or burst out.
pub fn mark_floor(stage: &mut Stage, at: Vec2, width: f32) {
    let corner = stage.camera.snap(at - Vec2::X * width / 2.0) - IVec2::Y;
    let paint = if stage.blinks(4) { Paint::Red } else { Paint::Cream };
    stage.canvas.rect(corner, IVec2::new((width * SCALE) as i32, 1), paint);
}

fn heap_earth(stage: &mut Stage, body: &Walker, height: f32) {
    let feet = stage.camera.snap(body.feet);
    for across in -5..=5_i32 {
        let churn = noise(across, stage.time.frame(4) as u32);
        let rise = (height * (1.2 - across.abs() as f32 / 6.0) * (0.6 + churn * 0.6)) as i32;
        let paint = if churn > 0.5 { Paint::Violet } else { Paint::Ash };
        stage.canvas.rect(feet + IVec2::new(across, -rise), IVec2::new(1, rise), paint);
    }
}

pub fn draw_pickups(stage: &mut Stage, world: &World) {
    stage.canvas.set_layer(Layer::Actor);
    for (_, body, pickup) in world.all::<Pickup>() {
        if !stage.sees(body.feet, 2.0) {
            continue;
        }
        match &pickup.loot {
            Loot::Coin(_) => stage.play("coin", 9, body.feet, Stamp::FEET),
            Loot::Heart => stage.play("heart", 12, body.feet, Stamp::FEET),
            Loot::Item(id) | Loot::Material(id) => {
                let Some(item) = CONTENT.items.get(id) else { continue };
                let bob = Vec2::Y * (stage.time.frame(24) % 2) as f32 / SCALE;
                if matches!(pickup.loot, Loot::Material(_)) {
                    let centre = stage.camera.project(body.centre());
                    stage.canvas.glow(centre, 9.0);
                    stage.canvas.fine_circle(
                        centre,
                        6.0 + (stage.time.frame(4) % 6) as f32,
                        3,
                        Paint::Cream,
                    );
                }
                let tint = [(Paint::Mist, item.paint)];
                stage.put(stage.art.icon(id, item), body.feet + bob, Stamp::FEET.swapping(&tint));
            }
        }
    }
}
