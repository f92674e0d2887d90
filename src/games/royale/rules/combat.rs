//! Shields, knives, bullets and damage.

use glam::Vec2;
use hecs::Entity;

use super::{Blow, Bullet, Class, Command, Crate, Event, Fighter, Match, Weapon};
use crate::sim::Id;
use crate::sim::platform::{Obstacle, RayHit, Terrain, ray_meets};
use crate::time::{DT, Ticks};

const KNIFE_KNOCK_BACK: Vec2 = Vec2::new(7.0, 5.0);
const KNIFE_STAGGER: Ticks = Ticks(10);
/// A blow lands on someone who is this near, whichever way it is aimed.
const POINT_BLANK: f32 = 0.6;
/// The cosine of half of a knife's sweep.
const KNIFE_ARC: f32 = 0.35;

/// One bullet or one knife blow, on its way.
#[derive(Clone, Copy)]
struct Attack {
    by: Id,
    weapon: Weapon,
    direction: Vec2,
}

impl Match {
    pub(super) fn use_weapons(&mut self, commands: &[(Entity, Command)]) {
        for &(entity, command) in commands {
            let Ok(fighter) = self.world.query_one_mut::<&mut Fighter>(entity) else { continue };
            let at = fighter.pos();
            if command.toggle_shield && fighter.class == Class::Tank {
                fighter.shielding = !fighter.shielding;
                self.events.push(Event::Shield { at, raised: fighter.shielding });
            }
            // Nothing reloads behind a shield, or a Tank could hide between any two shots.
            if fighter.shielding {
                continue;
            }
            fighter.cooldown.count_down();
            if !command.fire || !fighter.cooldown.is_zero() {
                continue;
            }
            let (who, weapon, direction) = (fighter.id, fighter.weapon(), fighter.aim.direction());
            fighter.cooldown = weapon.stats().cooldown;
            self.events.push(Event::Fired { who, weapon, at, direction });
            let attack = Attack { by: who, weapon, direction };
            if weapon == Weapon::Knife { self.stab(attack, at) } else { self.shoot(attack, at) }
        }
    }

    fn stab(&mut self, attack: Attack, from: Vec2) {
        let (fighters, range) = (self.copies::<Fighter>(), attack.weapon.stats().range);
        let in_reach = |other: &&Fighter| {
            let offset = other.pos() - from;
            let in_arc = offset.normalize_or_zero().dot(attack.direction) >= KNIFE_ARC;
            other.id != attack.by
                && offset.length() <= range
                && (in_arc || offset.length() < POINT_BLANK)
        };
        let mut near: Vec<_> = fighters.iter().filter(in_reach).collect();
        near.sort_by(|a, b| a.pos().distance(from).total_cmp(&b.pos().distance(from)));
        match near.into_iter().find(|other| self.cast(from, other.pos()).is_none()) {
            Some(victim) => self.hit(victim.id, attack, victim.pos()),
            None => {
                if let Some(wall) = self.cast(from, from + attack.direction * range) {
                    self.strike(wall, attack);
                }
            }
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
        for (entity, bullet) in self.all::<Bullet>() {
            let left = bullet.weapon.stats().range - bullet.flown;
            let direction = bullet.velocity.normalize_or(Vec2::X);
            let stride = (bullet.velocity.length() * DT).min(left);
            let wall = self.cast(bullet.pos, bullet.pos + direction * stride);
            let end = wall.map_or(bullet.pos + direction * stride, |wall| wall.point);
            let fighters = self.world.query_mut::<&Fighter>().into_iter();
            let victim = fighters
                .filter(|fighter| fighter.id != bullet.owner)
                .filter_map(|f| Some((ray_meets(&f.hit_box(), bullet.pos, end)?, f.id)))
                .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            let attack = Attack { by: bullet.owner, weapon: bullet.weapon, direction };
            match (victim, wall) {
                (Some((distance, who)), _) => {
                    self.hit(who, attack, bullet.pos + direction * distance)
                }
                (None, Some(wall)) => self.strike(wall, attack),
                (None, None) if stride < left => {
                    if let Ok(bullet) = self.world.query_one_mut::<&mut Bullet>(entity) {
                        (bullet.pos, bullet.flown) = (end, bullet.flown + stride);
                    }
                    continue;
                }
                (None, None) => {}
            }
            self.world.despawn(entity).ok();
        }
    }

    /// A box in the answer is an index into `self.all::<Crate>()`.
    fn cast(&mut self, from: Vec2, to: Vec2) -> Option<RayHit> {
        let blocks: Vec<_> = self.all::<Crate>().iter().map(|(_, built)| built.bounds()).collect();
        Terrain { map: &self.arena.tiles, blocks: &blocks }.cast_ray(from, to)
    }

    fn strike(&mut self, wall: RayHit, attack: Attack) {
        self.events.push(Event::Struck { at: wall.point, direction: attack.direction });
        if let Obstacle::Block(index) = wall.obstacle
            && let Some(built) = self.copies::<Crate>().get(index)
        {
            self.damage_box(built.id, attack.weapon.stats().damage);
        }
    }

    fn hit(&mut self, who: Id, Attack { by, weapon, direction }: Attack, at: Vec2) {
        // A bullet still in the air can't take the win from the last one standing.
        if self.world.query_mut::<&Fighter>().into_iter().count() <= 1 {
            return;
        }
        let Some(victim) = self.find_mut::<Fighter>(who) else { return };
        let blow = victim.suffer(weapon.stats().damage);
        if weapon == Weapon::Knife && blow != Blow::Shielded {
            let away = Vec2::new(direction.x.signum(), 1.0);
            victim.body.launch(KNIFE_KNOCK_BACK * away, KNIFE_STAGGER);
        }
        let victim = *victim;
        self.events.push(Event::Hit { who, by, blow, at, direction });
        if victim.health == 0 {
            self.despawn(who);
            self.fallen.push(victim);
            self.credit(by);
            self.events.push(Event::Eliminated { who, by, direction });
        }
    }

    /// The fallen are credited too, for the bullets that outlive them.
    fn credit(&mut self, id: Id) {
        let living = self.world.query_mut::<&mut Fighter>().into_iter();
        if let Some(fighter) = living.chain(&mut self.fallen).find(|fighter| fighter.id == id) {
            fighter.eliminations += 1;
        }
    }
}
