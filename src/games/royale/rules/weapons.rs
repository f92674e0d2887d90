//! Shields, knives and bullets: who attacks, and what each attack meets.

use glam::Vec2;
use hecs::{Entity, With};

use super::Match;
use super::command::Command;
use super::components::{Alive, Bullet, HeldWeapon, Shield, Solid, by_id};
use super::damage::{Attack, Wall};
use super::event::Event;
use crate::games::royale::content::{Class, Weapon};
use crate::sim::Id;
use crate::sim::platform::{Aabb, Obstacle, Terrain, Walker, ray_meets};
use crate::time::DT;

/// A blow lands on someone who is this near, whichever way it is aimed.
const POINT_BLANK: f32 = 0.6;
/// The cosine of half of a knife's sweep.
const KNIFE_ARC: f32 = 0.35;
/// Bullets hit a fighter as wide as it is drawn, which is wider than the body that walls stop.
const HIT_MARGIN: Vec2 = Vec2::new(0.2, 0.1);

type Armed<'a> = (&'a Command, &'a Walker, &'a Class, &'a mut HeldWeapon, Option<&'a mut Shield>);

impl Match {
    /// One fighter after another, so whoever a knife fells doesn't strike back.
    pub(super) fn use_weapons(&mut self) {
        for (who, entity) in by_id::<With<Entity, &HeldWeapon>>(&mut self.world) {
            let armed = self.world.query_one_mut::<Alive<Armed>>(entity);
            let Ok((command, body, class, held, shield)) = armed else { continue };
            let at = body.centre();
            if let Some(Shield { is_raised }) = shield {
                if command.toggle_shield {
                    *is_raised = !*is_raised;
                    self.events.push(Event::Shield { at, raised: *is_raised });
                }
                // Nothing reloads behind a shield, or a Tank could hide between any two shots.
                if *is_raised {
                    continue;
                }
            }
            held.cooldown.count_down();
            if command.fire && held.cooldown.is_zero() {
                let (weapon, direction) = (class.weapon(held.upgrades), command.aim.direction());
                held.cooldown = weapon.stats().cooldown;
                self.events.push(Event::Fired { who, weapon, at });
                let attack = Attack { by: who, weapon, direction };
                if weapon == Weapon::Knife { self.stab(attack, at) } else { self.shoot(attack, at) }
            }
        }
    }

    fn stab(&mut self, attack: Attack, from: Vec2) {
        let range = attack.weapon.stats().range;
        let in_reach = |offset: Vec2| {
            let in_arc = offset.normalize_or_zero().dot(attack.direction) >= KNIFE_ARC;
            offset.length() <= range && (in_arc || offset.length() < POINT_BLANK)
        };
        let mut near: Vec<_> = (by_id::<Alive<(Entity, &Walker)>>(&mut self.world).into_iter())
            .filter(|(id, (_, body))| {
                self.snapshot.are_foes(*id, attack.by) && in_reach(body.centre() - from)
            })
            .map(|(_, (other, body))| (other, body.centre()))
            .collect();
        near.sort_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
        if let Some((victim, at)) = near.into_iter().find(|to| self.cast(from, to.1).is_none()) {
            self.hit(victim, attack, at);
        } else if let Some(wall) = self.cast(from, from + attack.direction * range) {
            self.strike(wall, attack);
        }
    }

    fn shoot(&mut self, Attack { by, weapon, direction }: Attack, pos: Vec2) {
        let stats = weapon.stats();
        for shot in 0..stats.shots {
            let fan = (2 * shot + 1) as f32 / stats.shots as f32 - 1.0;
            let angle = fan * stats.spread + self.random.spread(stats.scatter);
            let velocity = Vec2::from_angle(angle).rotate(direction) * stats.speed;
            let id = self.ids.fresh();
            self.world.spawn((id, Bullet { id, owner: by, weapon, pos, velocity, flown: 0.0 }));
        }
    }

    /// Each bullet's whole path in the tick is tested, so none can pass through anything.
    pub(super) fn fly_bullets(&mut self) {
        for (_, entity) in by_id::<With<Entity, &Bullet>>(&mut self.world) {
            let Ok(bullet) = self.world.query_one_mut::<&mut Bullet>(entity) else { continue };
            let (from, direction) = (bullet.pos, bullet.velocity.normalize_or(Vec2::X));
            let attack = Attack { by: bullet.owner, weapon: bullet.weapon, direction };
            let left = attack.weapon.stats().range - bullet.flown;
            let stride = (bullet.velocity.length() * DT).min(left);
            let to = from + direction * stride;
            (bullet.pos, bullet.flown) = (to, bullet.flown + stride);
            let wall = self.cast(from, to);
            match (self.first_body(attack.by, from, wall.map_or(to, |wall| wall.at)), wall) {
                (Some((victim, away)), _) => self.hit(victim, attack, from + direction * away),
                (None, Some(wall)) => self.strike(wall, attack),
                (None, None) if stride < left => continue,
                (None, None) => {}
            }
            self.world.despawn(entity).ok();
        }
    }

    /// The first enemy of `shooter` on a line, and how far along it.
    fn first_body(&mut self, shooter: Id, from: Vec2, to: Vec2) -> Option<(Entity, f32)> {
        let meets =
            |body: &Walker| ray_meets(&body.bounds().add_half_extents(HIT_MARGIN), from, to);
        (by_id::<Alive<(Entity, &Walker)>>(&mut self.world).into_iter())
            .filter(|&(id, _)| self.snapshot.are_foes(id, shooter))
            .filter_map(|(_, (other, body))| Some((other, meets(body)?)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn cast(&mut self, from: Vec2, to: Vec2) -> Option<Wall> {
        let solids = by_id::<With<(Entity, &Aabb), &Solid>>(&mut self.world);
        let blocks: Vec<_> = solids.iter().map(|(_, (_, bounds))| **bounds).collect();
        let hit = Terrain { map: &self.arena.tiles, blocks: &blocks }.cast_ray(from, to)?;
        let solid =
            if let Obstacle::Block(index) = hit.obstacle { solids.get(index) } else { None };
        Some(Wall { at: hit.point, entity: solid.map(|(_, (entity, _))| *entity) })
    }
}
