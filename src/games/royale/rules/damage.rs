//! What an attack, the storm or molten metal does to the fighter or the box that it meets.

use glam::{IVec2, Vec2};
use hecs::Entity;

use super::Match;
use super::components::{
    Alive, Armor, Fallen, Fate, Figures, Harm, Health, Medkits, Recent, ScoredCounts, Shield, Spent,
};
use super::event::{Event, HealingStep, HitResult};
use crate::games::royale::content::{TUNING, Team, Tweaks, Weapon, scaled};
use crate::sim::Id;
use crate::sim::platform::{Aabb, Walker};
use crate::time::Ticks;

const KNOCK_BACK: Vec2 = Vec2::new(7.0, 5.0);
const STAGGER: Ticks = Ticks(10);

/// One bullet or one knife blow, on its way.
#[derive(Clone, Copy)]
pub struct IncomingHit {
    pub by: Id,
    /// The attacker's.
    pub tweaks: Tweaks,
    pub weapon: Weapon,
    pub direction: Vec2,
    /// Whether it broke a silence.
    pub is_first: bool,
    pub has_bounced: bool,
}

impl IncomingHit {
    pub fn range(&self) -> f32 {
        self.weapon.stats().range * self.tweaks.range
    }

    fn damage(&self) -> u32 {
        let surprise = if self.is_first { self.tweaks.ambush_damage } else { 1.0 };
        scaled(self.weapon.stats().damage, self.tweaks.damage * surprise)
    }
}

/// Where an attack meets the map, or something solid.
#[derive(Clone, Copy)]
pub struct WallHit {
    pub at: Vec2,
    pub entity: Option<Entity>,
    /// The tile of the map, if it is one.
    pub tile: Option<IVec2>,
}

impl Match {
    pub(super) fn hit(&mut self, victim: Entity, attack: IncomingHit, at: Vec2) {
        let IncomingHit { by, weapon, direction, .. } = attack;
        let Some((who, blow)) = self.receive(victim, attack.damage(), true) else { return };
        if let Ok((body, recent)) = self.world.query_one_mut::<(&mut Walker, &mut Recent)>(victim) {
            recent.attacker = Some(by);
            if (weapon == Weapon::Knife || attack.tweaks.shoves) && blow != HitResult::Shielded {
                body.launch(KNOCK_BACK * Vec2::new(direction.x.signum(), 1.0), STAGGER);
            }
        }
        for (&id, figures) in self.world.query_mut::<(&Id, &mut Figures)>() {
            figures.hits = figures.hits.saturating_add(u32::from(id == by));
            if let (true, HitResult::Wound(damage)) = (id == by, blow) {
                figures.dealt = figures.dealt.saturating_add(damage);
            }
        }
        self.events.push(Event::Hit { who, by, blow, at, direction });
        let harm = if attack.has_bounced { Harm::Ricochet(weapon) } else { Harm::Shot(weapon) };
        self.settle(victim, harm, direction);
    }

    /// Damage from the map, which armor doesn't stop.
    pub(super) fn scorch(&mut self, victim: Entity, harm: Harm, damage: u32) {
        if let Some((who, blow)) = self.receive(victim, damage, false) {
            self.events.push(Event::Scorched { who, harm, blow });
            self.settle(victim, harm, Vec2::Y);
        }
    }

    /// None once the match is decided: a bullet in the air can't take the win from the winner.
    fn receive(
        &mut self,
        victim: Entity,
        damage: u32,
        armor_helps: bool,
    ) -> Option<(Id, HitResult)> {
        let living = self.world.query_mut::<Alive<(&Id, Option<&Team>, &Walker)>>().into_iter();
        let mut sides = living.map(|(&id, team, _)| team.copied().ok_or(id));
        let first = sides.next()?;
        if sides.all(|side| side == first) {
            return None;
        }

        let world = &mut self.world;
        let shield = world.query_one_mut::<&mut Shield>(victim).ok().filter(|it| it.is_raised);
        let blow = if let Some(shield) = shield {
            shield.fatigue.wear += damage * TUNING.shield.wear_by_damage;
            HitResult::Shielded
        } else if armor_helps && world.remove_one::<Armor>(victim).is_ok() {
            HitResult::BrokeArmor
        } else {
            HitResult::Wound(damage)
        };
        type Victim<'a> =
            (&'a Id, &'a mut Health, &'a mut Recent, &'a mut Medkits, &'a mut Figures);
        let (&who, health, recent, medkits, figures) =
            world.query_one_mut::<Victim>(victim).ok()?;
        if armor_helps {
            recent.shaken = Recent::SHAKEN;
        }
        if blow == HitResult::Wound(damage) {
            figures.taken = figures.taken.saturating_add(damage.min(health.0));
            health.0 = health.0.saturating_sub(damage);
        }
        if !std::mem::take(&mut medkits.in_use).is_zero() {
            self.events.push(Event::Healing { who, step: HealingStep::Interrupted });
        }
        Some((who, blow))
    }

    /// Eliminates a fighter who has no health left, to the credit of whoever hit them last. The
    /// fallen are credited too, for the bullets that outlive them.
    fn settle(&mut self, victim: Entity, harm: Harm, direction: Vec2) {
        let parts =
            self.world.query_one_mut::<(&Id, &mut Health, &Recent, &Tweaks, &mut Spent)>(victim);
        let Ok((&who, Health(health @ 0), recent, tweaks, spent)) = parts else { return };
        if tweaks.second_wind > 0 && !std::mem::replace(&mut spent.second_wind, true) {
            *health = tweaks.second_wind;
            return self.events.push(Event::SecondWind { who });
        }
        let by = recent.attacker.unwrap_or(who);
        let earlier = self.world.query_mut::<&Fallen>().into_iter().len();
        let fate = Fate { by, harm, time_left: self.time_left };
        self.world.insert_one(victim, Fallen(earlier, Some(fate))).ok();
        self.events.push(Event::Eliminated { who, by, direction });
        self.leave_gear(victim);
        let Some(victor) = self.entity_of(by).filter(|_| by != who) else { return };
        if let Ok((tally, &Tweaks { trophy, .. })) =
            self.world.query_one_mut::<(&mut ScoredCounts, &Tweaks)>(victor)
        {
            tally.eliminations += 1;
            self.heal(victor, trophy);
        }
    }

    pub(super) fn strike(&mut self, wall: WallHit, attack: IncomingHit) {
        self.events.push(Event::Struck { at: wall.at, direction: attack.direction });
        let Some(entity) = wall.entity else { return };
        if let Ok((Health(left), bounds)) = self.world.query_one_mut::<(&mut Health, &Aabb)>(entity)
        {
            *left = left.saturating_sub(attack.damage());
            if *left == 0 {
                self.events.push(Event::BoxBroke { at: bounds.center() });
                self.world.despawn(entity).ok();
            }
        }
    }
}
