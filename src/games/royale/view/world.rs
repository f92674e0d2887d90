//! Draws the arena and all that is in it.

use glam::{IVec2, Vec2};

use super::View;
use super::art::{SPRITES, draw_arena};
use super::soldier::{OUTLINE, draw_outlined, is_light, is_small};
use super::weather::{draw_darkness, draw_storm};
use crate::games::royale::content::{TUNING, Weapon};
use crate::games::royale::rules::{Bullet, Fighter, Pickup, Snapshot};
use crate::gfx::{Camera, Canvas, LabelRows, Layer, Paint, Stamp};
use crate::sim::platform::Aabb;
use crate::ui::Surface;

/// The nearest bot is named from this near, in tiles.
const NAMED_WITHIN: f32 = 10.0;
/// In tiles a second.
const DROP_SPEED: f32 = 2.0;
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
        surface.picture(camera.viewport(), |canvas| {
            draw_arena(canvas, camera, &self.arena, self.clock, &self.scenery);
            if let Some(own) = snapshot.fighter(self.subject).filter(|_| snapshot.options.is_dark())
            {
                draw_darkness(canvas, camera, own.pos());
            }
            if let Some(phase) = snapshot.storm_phase() {
                draw_storm(canvas, camera, phase, self.clock);
            }
            canvas.set_layer(Layer::Actor);
            outline_boxes(canvas, camera, snapshot, [IVec2::NEG_Y, IVec2::Y]);
            self.draw_pickups(canvas, camera, snapshot);
            self.draw_fighters(canvas, camera, snapshot, guides);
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

    /// The viewer's own is in front, and its mark has the first choice of a row.
    fn draw_fighters(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        snapshot: &Snapshot,
        guides: bool,
    ) {
        let ((min, max), area) = (camera.visible(), camera.viewport().area());
        let (own, near) = (snapshot.alive(self.subject), Aabb::new(min - 3.0, max + 3.0));
        let others = || self.others(snapshot).filter(|it| near.contains_local_point(it.pos()));
        others().for_each(|other| self.draw_fighter(canvas, camera, other));
        let mut rows = LabelRows::within(area);
        if let Some(own) = own {
            self.draw_fighter(canvas, camera, own);
            let mark = guides.then(|| self.own_mark(canvas, own));
            self.draw_tag(canvas, camera, own, mark, &mut rows);
        }
        let away = |other: &Fighter| own.map_or(f32::MAX, |own| own.pos().distance(other.pos()));
        let nearest = self.others(snapshot).map(away).fold(NAMED_WITHIN, f32::min);
        for other in others() {
            // Beyond the edge it has a mark, which the name would run into.
            let is_shown = guides && camera.cell_of(other.pos()).is_in(area);
            let words = self.words_over(other, away(other) <= nearest).filter(|_| is_shown);
            self.draw_tag(canvas, camera, other, words, &mut rows);
        }
    }

    fn draw_pickups(&self, canvas: &mut Canvas, camera: Camera, snapshot: &Snapshot) {
        let own = snapshot.alive(self.subject);
        for pickup in &snapshot.pickups {
            if !pickup.falling.is_zero() {
                self.draw_drop(canvas, camera, pickup);
                continue;
            }
            // What the viewer can't use lies still and dull.
            let useful = own.is_none_or(|own| own.can_use(pickup.gear, snapshot.options));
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

    /// Under its parachute, with a flare where it will land.
    fn draw_drop(&self, canvas: &mut Canvas, camera: Camera, drop: &Pickup) {
        let above = drop.pos() + Vec2::Y * drop.falling.as_seconds() * DROP_SPEED;
        canvas.fine_line(camera.project(above), camera.project(drop.pos()), 5, Paint::Gold);
        let flare = SPRITES.frame("flare", self.clock.frame(10));
        canvas.sprite(flare, camera.snap(drop.pos()), Stamp::CENTRE);
        let canopy =
            [(Paint::Blue, Paint::Orange), (Paint::Azure, Paint::Gold), (Paint::Sky, Paint::Cream)];
        let at = camera.snap(above);
        canvas.sprite(SPRITES.get("parachute"), at - IVec2::Y * 3, Stamp::FEET.swapping(&canopy));
        draw_outlined(canvas, SPRITES.get(drop.gear.key()), at, Stamp::CENTRE);
    }

    /// A bright head and a dark tail, so that it shows against sky and cave alike.
    fn draw_bullet(&self, canvas: &mut Canvas, camera: Camera, bullet: &Bullet) {
        if bullet.flown < 1.2 && bullet.bounces == 0 {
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
