//! Who attacks, and what a knife meets.

use glam::{IVec2, Vec2};
use hecs::{Entity, With};

use super::Match;
use super::command::Command;
use super::components::{Afoot, Bullet, Figures, HeldWeapon, Recent, Shield, Solid, by_id};
use super::damage::{IncomingHit, WallHit};
use super::event::Event;
use crate::games::royale::content::{Class, Tweaks, Weapon, scaled};
use crate::sim::platform::{Aabb, Obstacle, Side, Terrain, Walker, tile_at};
use crate::time::Ticks;

/// A blow lands on someone who is this near, whichever way it is aimed.
const POINT_BLANK: f32 = 0.6;
/// The cosine of half of a knife's sweep.
const KNIFE_ARC: f32 = 0.35;
/// A gun is raised this far to fire over a box, if it aims no lower than the second.
const OVER_COVER: f32 = 0.55;
const LOWEST_OVER_COVER: f32 = -0.25;

type Armed<'a> = (
    (&'a Command, &'a Walker, &'a Class, &'a Tweaks, Option<&'a Shield>),
    (&'a mut HeldWeapon, &'a mut Recent, &'a mut Figures),
);

impl Match {
    /// One fighter after another, so whoever a knife fells doesn't strike back.
    pub(super) fn use_weapons(&mut self) {
        for (who, entity) in by_id::<With<Entity, &HeldWeapon>>(&mut self.world) {
            let Ok(armed) = self.world.query_one_mut::<Afoot<Armed>>(entity) else { continue };
            let ((command, &body, class, &tweaks, shield), (held, recent, figures)) = armed;
            // Nothing reloads behind a shield, or a Tank could hide between any two shots.
            if shield.is_some_and(|shield| shield.is_raised) {
                continue;
            }
            held.cooldown.count_down();
            let opening = shield.map_or(Ticks::ZERO, |shield| shield.fatigue.opening);
            if !command.fire || !(held.cooldown + opening + self.truce).is_zero() {
                continue;
            }
            let (weapon, direction) = (class.weapon(held.upgrades), command.aim.direction());
            let haste = if recent.still.is_zero() { 1.0 } else { tweaks.planted_cooldown };
            held.cooldown = Ticks(scaled(weapon.stats().cooldown.0, haste));
            figures.shots = figures.shots.saturating_add(weapon.stats().shots);
            let is_first = std::mem::replace(&mut recent.loud, Recent::LOUD).is_zero();
            let attack =
                IncomingHit { by: who, tweaks, weapon, direction, is_first, has_bounced: false };
            self.events.push(Event::Fired { who, weapon, at: body.centre() });
            match weapon {
                Weapon::Knife => self.stab(attack, body.centre()),
                _ => self.shoot(attack, self.muzzle(&body, direction)),
            }
        }
    }

    /// Whoever stands behind a single box fires over it.
    fn muzzle(&self, body: &Walker, direction: Vec2) -> Vec2 {
        let is_box = |tile: IVec2| self.snapshot.boxes.iter().any(|built| built.tile == tile);
        let is_cover = |reach: f32| {
            let tile = tile_at(body.centre() + Vec2::X * Side::of(direction.x).sign() * reach);
            is_box(tile) && !is_box(tile + IVec2::Y)
        };
        let leans = direction.y >= LOWEST_OVER_COVER && (is_cover(1.0) || is_cover(2.0));
        body.centre() + Vec2::Y * if leans { OVER_COVER } else { 0.0 }
    }

    fn stab(&mut self, attack: IncomingHit, from: Vec2) {
        let in_reach = |offset: Vec2| {
            let in_arc = offset.normalize_or_zero().dot(attack.direction) >= KNIFE_ARC;
            offset.length() <= attack.range() && (in_arc || offset.length() < POINT_BLANK)
        };
        let mut near: Vec<_> = (by_id::<Afoot<(Entity, &Walker)>>(&mut self.world).into_iter())
            .filter(|(id, _)| self.snapshot.are_foes(*id, attack.by))
            .map(|(_, (other, body))| (other, body.centre()))
            .filter(|&(_, at)| in_reach(at - from))
            .collect();
        near.sort_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
        if let Some((victim, at)) = near.into_iter().find(|to| self.cast(from, to.1).is_none()) {
            self.hit(victim, attack, at);
        } else if let Some(wall) = self.cast(from, from + attack.direction * attack.range()) {
            self.strike(wall, attack);
        }
    }

    fn shoot(
        &mut self,
        IncomingHit { by: owner, weapon, direction, is_first, .. }: IncomingHit,
        pos: Vec2,
    ) {
        let stats = weapon.stats();
        for shot in 0..stats.shots {
            let fan = (2 * shot + 1) as f32 / stats.shots as f32 - 1.0;
            let angle = fan * stats.spread + self.random.spread(stats.scatter);
            let velocity = Vec2::from_angle(angle).rotate(direction) * stats.speed;
            let (id, flown, bounces) = (self.ids.fresh(), 0.0, 0);
            let bullet = Bullet { id, owner, weapon, pos, velocity, flown, bounces, is_first };
            self.world.spawn((id, bullet));
        }
    }

    pub(super) fn cast(&mut self, from: Vec2, to: Vec2) -> Option<WallHit> {
        let solids = by_id::<With<(Entity, &Aabb), &Solid>>(&mut self.world);
        let blocks: Vec<_> = solids.iter().map(|(_, (_, bounds))| **bounds).collect();
        let hit = Terrain { map: &self.arena.tiles, blocks: &blocks }.cast_ray(from, to)?;
        let (entity, tile) = match hit.obstacle {
            Obstacle::Block(index) => (solids.get(index).map(|(_, (entity, _))| *entity), None),
            Obstacle::Tile(tile) => (None, Some(tile)),
        };
        Some(WallHit { at: hit.point, entity, tile })
    }
}
