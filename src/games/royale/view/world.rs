//! Draws the arena and all that is in it.

use glam::{IVec2, Vec2};

use super::art::{SPRITES, draw_arena, health_paint};
use super::feedback::HIT_STOP;
use super::soldier::{Mood, OUTLINE, Soldier, Stance, draw_outlined, is_light, is_small};
use super::{OWN_MARK, View};
use crate::games::royale::content::{TUNING, Weapon};
use crate::games::royale::controls::Crosshair;
use crate::games::royale::rules::{Bullet, Fighter, Snapshot};
use crate::gfx::{Camera, Canvas, Layer, Paint, Stamp};
use crate::sim::platform::Aabb;
use crate::term::ColorDepth;
use crate::time::Ticks;
use crate::ui::Surface;

const FLASH: Ticks = Ticks(3);
/// For this long at the start, the viewer's soldier is named.
const INTRODUCTION: Ticks = Ticks::seconds(2.5);
const HEALTH_BAR: i32 = 6;
const DULL: [(Paint, Paint); 7] = [
    (Paint::Cream, Paint::Mist),
    (Paint::Gold, Paint::Ash),
    (Paint::Orange, Paint::Steel),
    (Paint::White, Paint::Mist),
    (Paint::Ice, Paint::Ash),
    (Paint::Sky, Paint::Steel),
    (Paint::Azure, Paint::Slate),
];

impl View {
    /// `guides` are the crosshair and names.
    pub fn draw(&self, surface: &mut Surface, steady: Camera, snapshot: &Snapshot, guides: bool) {
        let camera = self.effects.shaken(steady, surface.look());
        let (min, max) = camera.visible();
        let near = Aabb::new(min - 3.0, max + 3.0);
        surface.picture(camera.viewport(), |canvas| {
            draw_arena(canvas, camera, &self.arena, self.clock, &self.scenery);
            canvas.set_layer(Layer::Actor);
            outline_boxes(canvas, camera, snapshot, [IVec2::NEG_Y, IVec2::Y]);
            self.draw_pickups(canvas, camera, snapshot);
            let fighters = snapshot.fighters.iter().filter(|f| near.contains_local_point(f.pos()));
            for fighter in fighters.clone().filter(|fighter| fighter.id != self.subject) {
                self.draw_fighter(canvas, camera, fighter);
                self.draw_tag(canvas, camera, fighter, guides);
            }
            for own in fighters.filter(|fighter| fighter.id == self.subject) {
                self.draw_fighter(canvas, camera, own);
            }
            // A soldier is drawn wider than his body, and would hide a box beside him.
            outline_boxes(canvas, camera, snapshot, [IVec2::NEG_X, IVec2::X]);
            draw_boxes(canvas, camera, snapshot);
            self.draw_knockouts(canvas, camera, snapshot);
            self.draw_eggs(canvas, camera, snapshot);
            snapshot.bullets.iter().for_each(|bullet| self.draw_bullet(canvas, camera, bullet));
            self.effects.draw(canvas, camera);
            if let Some(own) = snapshot.alive(self.subject).filter(|_| guides) {
                self.draw_guides(canvas, steady, own);
            }
        });
    }

    fn draw_pickups(&self, canvas: &mut Canvas, camera: Camera, snapshot: &Snapshot) {
        let own = snapshot.alive(self.subject);
        for pickup in &snapshot.pickups {
            // What the viewer can't use lies still and dull.
            let useful = own.is_none_or(|own| own.can_use(pickup.gear));
            let beat = if useful { self.clock.frame(15) + pickup.id.0 as usize } else { 0 };
            let small = is_small(canvas).then(|| format!("small_{}", pickup.gear.key()));
            // A small one keeps still on its cells, where it is sharpest.
            let (name, offset) = match small.as_deref().filter(|name| SPRITES.has(name)) {
                Some(name) => (name, IVec2::new(1, -1)),
                None => (pickup.gear.key(), IVec2::NEG_Y * (1 + (beat / 2 % 2) as i32)),
            };
            let sprite = SPRITES.frame(name, usize::from(beat % 4 == 3));
            let at = camera.snap(pickup.pos()) + offset;
            draw_outlined(
                canvas,
                sprite,
                at,
                Stamp::CENTRE.swapping(if useful { &[] } else { &DULL }),
            );
        }
    }

    fn draw_fighter(&self, canvas: &mut Canvas, camera: Camera, fighter: &Fighter) {
        let hurt = self.since(self.moments.get(&fighter.id).and_then(|moments| moments.hurt));
        let mood = self.mood(fighter.id);
        let flashing = hurt < FLASH && !canvas.look().reduced_motion;
        let uniform = self.disco_uniform(fighter).unwrap_or_else(|| self.uniform(fighter));
        let soldier = Soldier { mood, flashing, ..Soldier::of(fighter, uniform) };
        let own_time = self.clock + Ticks(fighter.id.0 % 16 * 7);
        soldier.draw(canvas, camera.snap(fighter.body.feet), own_time);
    }

    /// An enemy's health once it is hurt, and its name if it is a person.
    fn draw_tag(&self, canvas: &mut Canvas, camera: Camera, fighter: &Fighter, named: bool) {
        let corner = camera.snap(fighter.body.feet) - IVec2::new(HEALTH_BAR / 2, 11);
        let full = fighter.class.stats().health;
        if fighter.health < full {
            let left = (fighter.health * HEALTH_BAR as u32).div_ceil(full) as i32;
            canvas.rect(corner, IVec2::new(HEALTH_BAR, 1), Paint::Night);
            canvas.rect(corner, IVec2::new(left, 1), health_paint(fighter));
        }
        if named && fighter.seat.is_some() {
            let above = (corner + IVec2::new(HEALTH_BAR / 2, -2)).as_vec2();
            canvas.label(above, self.name(fighter), Paint::White);
        }
    }

    fn draw_knockouts(&self, canvas: &mut Canvas, camera: Camera, snapshot: &Snapshot) {
        let fresh = self.knockouts.iter().filter(|k| self.clock - k.when < HIT_STOP);
        for fallen in fresh.filter_map(|knockout| snapshot.fighter(knockout.who)) {
            let soldier = Soldier::of(fallen, self.uniform(fallen));
            let soldier =
                Soldier { stance: Stance::Fall, mood: Mood::Hurt, flashing: true, ..soldier };
            soldier.draw(canvas, camera.snap(fallen.body.feet), self.clock);
        }
    }

    /// A bright head and a dark tail, so that it shows against sky and cave alike.
    fn draw_bullet(&self, canvas: &mut Canvas, camera: Camera, bullet: &Bullet) {
        if bullet.flown < 1.2 {
            return;
        }
        let head = camera.project(bullet.pos);
        let back = bullet.velocity.normalize_or_zero() * Vec2::new(-1.0, 1.0);
        if bullet.weapon == Weapon::SchaubCannon {
            let stamp = Stamp::CENTRE.flipped(bullet.velocity.x < 0.0);
            return canvas.sprite(SPRITES.get("duckling"), head.as_ivec2(), stamp);
        }
        if is_small(canvas) {
            let paints = if bullet.owner == self.subject {
                [Paint::Gold, Paint::Wood]
            } else {
                [Paint::Red, Paint::Crimson]
            };
            let paint = paints[usize::from(is_light(canvas, head.as_ivec2()))];
            return canvas.capsule(head + back * 2.0, head, 0.8, paint);
        }
        let (body, tail) = match bullet.owner == self.subject {
            true => (Paint::Gold, Paint::Orange),
            false => (Paint::Red, Paint::Crimson),
        };
        let length = if bullet.weapon.stats().shots > 2 { 1.0 } else { 2.0 };
        canvas.fine_line(head + back * length, head + back * (length + 3.0), 2, tail);
        canvas.line(head + back * length, head, tail);
        canvas.plot((head + back * (length - 1.0)).floor().as_ivec2(), body);
        canvas.plot(head.floor().as_ivec2(), Paint::White);
    }

    fn draw_guides(&self, canvas: &mut Canvas, camera: Camera, own: &Fighter) {
        let above = (camera.snap(own.body.feet) - IVec2::Y * 10).as_vec2() - Vec2::Y * 0.5;
        // Without colour, every soldier is alike.
        let mark = if self.clock < INTRODUCTION || canvas.look().depth == ColorDepth::Mono {
            format!("{OWN_MARK} {} {OWN_MARK}", self.name(own))
        } else {
            OWN_MARK.to_owned()
        };
        canvas.label(above, mark, Paint::White);
        let Some(crosshair) = self.crosshair else { return };
        let at = camera.project(crosshair.in_world(camera)).floor().as_ivec2();
        let locked = matches!(crosshair, Crosshair::Locked(_));
        let reach = if locked { 5 } else { 2 };
        if !locked {
            draw_outlined(canvas, SPRITES.get("crosshair"), at, Stamp::CENTRE);
        }
        for arm in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            for spot in (reach..reach + 2).map(|reach| at + arm * reach) {
                canvas
                    .plot(spot, if is_light(canvas, spot) { Paint::Crimson } else { Paint::White });
            }
        }
    }
}

fn outline_boxes(canvas: &mut Canvas, camera: Camera, snapshot: &Snapshot, sides: [IVec2; 2]) {
    for built in &snapshot.boxes {
        for side in sides {
            let at = camera.snap(built.pos()) + side;
            canvas.sprite(SPRITES.get("box"), at, Stamp::CENTRE.solid(OUTLINE));
        }
    }
}

fn draw_boxes(canvas: &mut Canvas, camera: Camera, snapshot: &Snapshot) {
    for built in &snapshot.boxes {
        let cracked = usize::from(built.health <= TUNING.boxes.health / 2);
        canvas.sprite(SPRITES.frame("box", cracked), camera.snap(built.pos()), Stamp::CENTRE);
    }
}
