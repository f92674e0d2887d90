//! Draws the hero, and what lies about for him to take.

use glam::Vec2;

use super::{Painter, SCALE, Sidestep, foes};
use crate::games::semoga::content::{CONTENT, RegionKind};
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::components::{Action, Cooldown, Mercy, Pickup, Swing};
use crate::gfx::{Layer, Paint, Stamp};
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;

/// The striking frame shows until this little of a recovery is left.
const FOLLOW_THROUGH: Ticks = Ticks(5);
const FLINCH: Ticks = Ticks(14);

pub fn draw_hero(painter: &mut Painter, world: &World, charge: f32, sidestep: Sidestep) {
    let (mut body, facing) = (world.hero_body(), world.hero::<Side>());
    let (Swing { action, .. }, Mercy(mercy)) = (world.hero(), world.hero());
    body.feet.x += sidestep.hero_shift;
    let hero = &world.progress.hero;
    let stamp = Stamp::FEET.flipped(facing == Side::Left);
    painter.canvas.set_layer(Layer::Actor);
    if hero.hp == 0 {
        return painter.play("hero.dead", 30, body.feet, stamp);
    }
    let swing = match action {
        Action::Windup(_) => 1,
        Action::Recovery(left) if left > FOLLOW_THROUGH => 2,
        Action::Dash(_) => 2,
        _ => 0,
    };
    let flinches = CONTENT.tuning.mercy - mercy < FLINCH;
    let (name, frame) = match body.velocity {
        _ if flinches => ("hero.hurt", 0),
        _ if swing > 0 => ("hero.attack", swing - 1),
        velocity if !body.on_ground => {
            (if velocity.y > 0.0 { "hero.jump" } else { "hero.fall" }, 0)
        }
        velocity if velocity.x.abs() > 0.5 => ("hero.run", (body.feet.x * 1.6) as usize),
        _ => ("hero.idle", painter.time.frame(32)),
    };
    let small = painter.is_small().then(|| painter.art.frame(&format!("{name}.small"), frame));
    let sprite = small.flatten().or_else(|| painter.art.frame(name, frame));
    if let Action::Dash(_) = action {
        for (behind, paint) in [(2.0, Paint::Blue), (1.0, Paint::Sky)] {
            painter.put(sprite, body.feet - Vec2::X * facing.sign() * behind, stamp.solid(paint));
        }
    }
    if let Some(sprite) = sprite {
        let meets_boss = foes::is_behind_hero(world);
        if meets_boss {
            painter.canvas.label(
                painter.camera.project(body.feet + Vec2::Y * 2.6),
                "▼",
                Paint::White,
            );
        }
        let least = if meets_boss { Layer::Terrain } else { Layer::Actor };
        painter.clear_round(sprite, body.feet, facing, least);
    }
    let is_ghostly = !mercy.is_zero() && painter.blinks(4);
    let stamp = stamp.shaded(is_ghostly.into());
    painter.put(sprite, body.feet, stamp);
    let tint = [(Paint::Mist, hero.weapon.paint)];
    if swing > 0 || world.region.kind != RegionKind::Town {
        painter.put(
            painter.art.frame(hero.class().into(), swing),
            body.feet,
            stamp.swapping(&tint),
        );
    }
    if (0.3..1.0).contains(&charge) && world.hero::<Cooldown>().left.is_zero() {
        let centre = painter.camera.project(body.centre());
        painter.canvas.fine_circle(centre, 14.0 - charge * 9.0, 3, Paint::Gold);
    }
}

pub fn draw_pickups(painter: &mut Painter, world: &World) {
    painter.canvas.set_layer(Layer::Actor);
    world.each::<(&Walker, &Pickup)>(|(body, &pickup)| {
        let item = match pickup {
            _ if !painter.sees(body.feet, 2.0) => return,
            Pickup::Coin(_) => return painter.play("coin", 9, body.feet, Stamp::FEET),
            Pickup::Heart => return painter.play("heart", 12, body.feet, Stamp::FEET),
            Pickup::Item(item) => item,
            Pickup::Material(boss) => {
                let centre = painter.camera.project(body.centre());
                let radius = 6.0 + (painter.time.frame(4) % 6) as f32;
                painter.canvas.glow(centre, 9.0);
                painter.canvas.fine_circle(centre, radius, 3, Paint::Cream);
                boss.material
            }
        };
        let bob = Vec2::Y * (painter.time.frame(24) % 2) as f32 / SCALE;
        let tint = [(Paint::Mist, item.paint)];
        painter.put(painter.art.icon(item), body.feet + bob, Stamp::FEET.swapping(&tint));
    });
}
