//! Draws the hero, and what lies about for him to take.

use glam::Vec2;

use super::art::PaintSwaps;
use super::{Painter, SCALE, SteppedAside, foes};
use crate::games::semoga::content::{CONTENT, Maneuver, Mover, RegionKind};
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::components::{
    Cooldown, Mercy, Pickup, Reflexes, Swing, WeaponAction,
};
use crate::gfx::{Layer, Paint, Sprite, Stamp};
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;

/// The striking frame shows until this little of a recovery is left.
const FOLLOW_THROUGH: Ticks = Ticks(5);
const FLINCH: Ticks = Ticks(14);

pub fn draw_hero(
    painter: &mut Painter,
    world: &World,
    charge: f32,
    sidestep: SteppedAside,
    outfit: PaintSwaps,
) {
    let Mover { mut body, facing, agility } = world.hero_mover();
    let (Swing { action, .. }, Mercy(mercy)) = (world.hero(), world.hero());
    body.feet.x += sidestep.hero_shift;
    let hero = &world.progress.hero;
    let stamp = Stamp::FEET.flipped(facing == Side::Left);
    painter.canvas.set_layer(Layer::Actor);
    let meets_boss = foes::is_behind_hero(world);
    let least = if meets_boss { Layer::Terrain } else { Layer::Actor };
    if hero.hp == 0 {
        let sprite = painter.art.frame("hero.dead", 0);
        sprite.iter().for_each(|it| painter.clear_round(it, body.feet, facing, least));
        return painter.put(sprite, body.feet, stamp.swapping(outfit));
    }
    let sprite = hero_sprite(painter, world);
    if matches!(action, WeaponAction::Lunge(_)) || matches!(agility.maneuver, Maneuver::Dash(_)) {
        for (behind, paint) in [(2.0, Paint::Blue), (1.0, Paint::Sky)] {
            painter.put(sprite, body.feet - Vec2::X * facing.sign() * behind, stamp.solid(paint));
        }
    }
    if let Some(sprite) = sprite {
        if meets_boss {
            let above = painter.camera.project(body.feet + Vec2::Y * 2.6);
            painter.canvas.label(above, "▼", Paint::White);
        }
        painter.clear_round(sprite, body.feet, facing, least);
    }
    let is_ghostly = !mercy.is_zero() && painter.blinks(4);
    let stamp = stamp.shaded(is_ghostly.into());
    if agility.maneuver == Maneuver::Glide {
        painter.play("hero.kite", 14, body.feet + Vec2::Y * 2.0, stamp);
    }
    painter.put(sprite, body.feet, stamp.swapping(outfit));
    let is_keen = !world.hero::<Reflexes>().keen.is_zero();
    let tint = [(Paint::Mist, if is_keen { Paint::Gold } else { hero.weapon.paint })];
    let has_a_hand_free = matches!(agility.maneuver, Maneuver::Free | Maneuver::Kick(..))
        && !matches!(action, WeaponAction::Drink(_));
    let swing = swing_frame(action);
    if swing > 0 || has_a_hand_free && world.region.kind != RegionKind::Town {
        let weapon = painter.art.frame(hero.class().into(), swing);
        painter.put(weapon, body.feet, stamp.swapping(&tint));
    }
    let centre = painter.camera.project(body.centre());
    if let WeaponAction::Drink(left) = action {
        let radius = 5.0 + left.share_of(world.drinking_time()) * 9.0;
        painter.canvas.fine_circle(centre, radius, 3, Paint::Lime);
    } else if (0.3..1.0).contains(&charge) && world.hero::<Cooldown>().left.is_zero() {
        painter.canvas.fine_circle(centre, 14.0 - charge * 9.0, 3, Paint::Gold);
    }
}

/// Of the weapon: carried, raised or striking.
fn swing_frame(action: WeaponAction) -> usize {
    match action {
        WeaponAction::Windup(_) => 1,
        WeaponAction::Recovery(left) if left > FOLLOW_THROUGH => 2,
        WeaponAction::Lunge(_) => 2,
        _ => 0,
    }
}

fn hero_sprite<'a>(painter: &Painter<'a>, world: &World) -> Option<&'a Sprite> {
    let Mover { body, agility, .. } = world.hero_mover();
    let (Swing { action, .. }, Mercy(mercy)) = (world.hero(), world.hero());
    let (name, frame) = match (agility.maneuver, action) {
        (Maneuver::Roll(_), _) => ("hero.roll", painter.time.frame(3)),
        (Maneuver::Dash(_), _) => ("hero.dash", 0),
        _ if CONTENT.tuning.mercy - mercy < FLINCH => ("hero.hurt", 0),
        (Maneuver::Pound(_), _) => ("hero.pound", 0),
        _ if swing_frame(action) > 0 => ("hero.attack", swing_frame(action) - 1),
        (_, WeaponAction::Drink(left)) => {
            ("hero.drink", usize::from(left.share_of(world.drinking_time()) < 0.7))
        }
        (Maneuver::Crouch(_), _) => ("hero.crouch", 0),
        (Maneuver::Glide, _) => ("hero.glide", painter.time.frame(14)),
        (Maneuver::Cling(wall), _) if wall == world.hero() => {
            ("hero.climb", (body.feet.y * 1.6) as usize)
        }
        (Maneuver::Cling(_), _) => ("hero.cling", 0),
        _ if !body.on_ground => (if body.velocity.y > 0.0 { "hero.jump" } else { "hero.fall" }, 0),
        _ if body.velocity.x.abs() > 0.5 => ("hero.run", (body.feet.x * 1.6) as usize),
        _ => ("hero.idle", painter.time.frame(32)),
    };
    painter.figure(name, frame)
}

pub fn draw_pickups(painter: &mut Painter, world: &World) {
    painter.canvas.set_layer(Layer::Actor);
    let sees = painter.sight(2.0);
    let is_seen = |body: &Walker| sees(body.feet);
    world.each_where::<(&Walker, &Pickup)>(is_seen, |(body, &pickup)| {
        let item = match pickup {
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
