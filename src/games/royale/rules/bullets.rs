//! Bullets in flight: whom they hit, and what they bounce off.

use glam::{IVec2, Vec2};
use hecs::{Entity, With};

use super::Match;
use super::components::{Afoot, Bullet, by_id};
use super::damage::{IncomingHit, WallHit};
use crate::games::royale::content::level::CRYSTAL;
use crate::sim::Id;
use crate::sim::platform::{Walker, ray_meets};
use crate::time::DT;

/// Bullets hit a fighter as wide as it is drawn, which is wider than the body that walls stop.
const HIT_MARGIN: Vec2 = Vec2::new(0.2, 0.1);
const CRYSTAL_BOUNCES: u32 = 3;
/// A bounce gives a bullet back this much of its range, in tiles.
const BOUNCE_RANGE: f32 = 4.0;

impl Match {
    /// Each bullet's whole path in the tick is tested, so none can pass through anything.
    pub(super) fn fly_bullets(&mut self) {
        for (_, entity) in by_id::<With<Entity, &Bullet>>(&mut self.world) {
            let Ok(&bullet) = self.world.query_one_mut::<&Bullet>(entity) else { continue };
            match (self.fly(bullet), self.world.query_one_mut::<&mut Bullet>(entity)) {
                (Some(flown), Ok(bullet)) => *bullet = flown,
                _ => _ = self.world.despawn(entity),
            }
        }
    }

    /// None once it is spent.
    fn fly(&mut self, bullet: Bullet) -> Option<Bullet> {
        let Bullet { owner, weapon, pos: from, is_first, bounces, .. } = bullet;
        let tweaks = self.snapshot.fighter(owner).map(|it| it.perks).unwrap_or_default().tweaks();
        let direction = bullet.velocity.normalize_or(Vec2::X);
        let attack = IncomingHit {
            by: owner,
            tweaks,
            weapon,
            direction,
            is_first,
            has_bounced: bounces > 0,
        };
        let left = attack.range() - bullet.flown;
        let stride = (bullet.velocity.length() * DT).min(left);
        let (to, flown) = (from + direction * stride, bullet.flown + stride);
        let wall = self.cast(from, to);
        if let Some((victim, away)) = self.first_body(owner, from, wall.map_or(to, |wall| wall.at))
        {
            self.hit(victim, attack, from + direction * away);
            return None;
        }
        let Some(wall @ WallHit { at, tile, .. }) = wall else {
            return (stride < left).then_some(Bullet { pos: to, flown, ..bullet });
        };
        self.strike(wall, attack);
        let is_crystal = self.arena.tiles.symbol(tile?) == CRYSTAL;
        let normal = face(tile?, at, direction);
        (bounces < tweaks.bounces.max(if is_crystal { CRYSTAL_BOUNCES } else { 0 })).then(|| {
            Bullet {
                pos: at + normal * 0.02,
                velocity: bullet.velocity.reflect(normal),
                flown: (flown - BOUNCE_RANGE).max(0.0),
                bounces: bounces + 1,
                ..bullet
            }
        })
    }

    /// The first enemy of `shooter` on a line, and how far along it.
    fn first_body(&mut self, shooter: Id, from: Vec2, to: Vec2) -> Option<(Entity, f32)> {
        let meets =
            |body: &Walker| ray_meets(&body.bounds().add_half_extents(HIT_MARGIN), from, to);
        (self.world.query_mut::<Afoot<(&Id, Entity, &Walker)>>().into_iter())
            .filter_map(|(&id, other, body)| Some((id, other, meets(body)?)))
            .filter(|&(id, ..)| self.snapshot.are_foes(id, shooter))
            .min_by(|a, b| a.2.total_cmp(&b.2).then(a.0.cmp(&b.0)))
            .map(|(_, other, away)| (other, away))
    }
}

/// The normal of the side of `tile` that a bullet going in `direction` met at `point`.
fn face(tile: IVec2, point: Vec2, direction: Vec2) -> Vec2 {
    let back = -direction.signum();
    let outward = (point - tile.as_vec2() - 0.5) * back;
    back * if outward.x > outward.y { Vec2::X } else { Vec2::Y }
}
