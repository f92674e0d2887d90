//! What an attack does to the fighter or the box that it meets.

use glam::Vec2;
use hecs::Entity;

use super::Match;
use super::components::{Alive, Armor, Fallen, Health, Shield, Tally};
use super::event::{Blow, Event};
use crate::games::royale::content::{Team, Weapon};
use crate::sim::Id;
use crate::sim::platform::{Aabb, Walker};
use crate::time::Ticks;

const KNIFE_KNOCK_BACK: Vec2 = Vec2::new(7.0, 5.0);
const KNIFE_STAGGER: Ticks = Ticks(10);

/// One bullet or one knife blow, on its way.
#[derive(Clone, Copy)]
pub struct Attack {
    pub by: Id,
    pub weapon: Weapon,
    pub direction: Vec2,
}

/// Where an attack meets the map, or something solid.
#[derive(Clone, Copy)]
pub struct Wall {
    pub at: Vec2,
    pub entity: Option<Entity>,
}

impl Match {
    pub(super) fn hit(&mut self, victim: Entity, attack: Attack, at: Vec2) {
        // A bullet still in the air can't take the win from the last one standing.
        let living = self.world.query_mut::<Alive<(&Id, Option<&Team>)>>().into_iter();
        let sides: Vec<_> = living.map(|(&id, team)| team.copied().ok_or(id)).collect();
        if sides.windows(2).all(|pair| pair[0] == pair[1]) {
            return;
        }
        let (Attack { by, weapon, direction }, world) = (attack, &mut self.world);
        let blow = if world.get::<&Shield>(victim).is_ok_and(|shield| shield.is_raised) {
            Blow::Shielded
        } else if world.remove_one::<Armor>(victim).is_ok() {
            Blow::BrokeArmor
        } else {
            Blow::Wound(weapon.stats().damage)
        };
        let parts = world.query_one_mut::<(&Id, &mut Health, &mut Walker)>(victim);
        let Ok((&who, Health(health), body)) = parts else { return };
        if weapon == Weapon::Knife && blow != Blow::Shielded {
            body.launch(KNIFE_KNOCK_BACK * Vec2::new(direction.x.signum(), 1.0), KNIFE_STAGGER);
        }
        if let Blow::Wound(damage) = blow {
            *health = health.saturating_sub(damage);
        }
        self.events.push(Event::Hit { who, by, blow, at, direction });
        if *health == 0 {
            self.eliminate(victim, by);
            self.events.push(Event::Eliminated { who, by, direction });
        }
    }

    /// The fallen are credited too, for the bullets that outlive them.
    fn eliminate(&mut self, victim: Entity, by: Id) {
        let earlier = self.world.query_mut::<&Fallen>().into_iter().len();
        self.world.insert_one(victim, Fallen(earlier)).ok();
        for (&id, tally) in self.world.query_mut::<(&Id, &mut Tally)>() {
            tally.eliminations += u32::from(id == by);
        }
    }

    pub(super) fn strike(&mut self, wall: Wall, attack: Attack) {
        self.events.push(Event::Struck { at: wall.at, direction: attack.direction });
        let Some(entity) = wall.entity else { return };
        if let Ok((Health(left), bounds)) = self.world.query_one_mut::<(&mut Health, &Aabb)>(entity)
        {
            *left = left.saturating_sub(attack.weapon.stats().damage);
            if *left == 0 {
                self.events.push(Event::BoxBroke { at: bounds.center() });
                self.world.despawn(entity).ok();
            }
        }
    }
}
