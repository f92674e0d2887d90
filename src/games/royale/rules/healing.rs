//! Medkits, and the other ways in which health and armor come back.

use hecs::{Entity, Without};

use super::Match;
use super::command::Command;
use super::components::{Afoot, Armor, Figures, Health, Medkits, Recent, by_id};
use super::event::{Event, HealingStep};
use crate::games::royale::content::{TUNING, Tweaks};
use crate::sim::Id;

impl Match {
    /// A medkit is spent only if its user gets to the end without a hit, a shot or the shield.
    pub(super) fn use_medkits(&mut self) {
        let mut healed = Vec::new();
        for (who, (entity, command, medkits)) in
            by_id::<Afoot<(Entity, &Command, &mut Medkits)>>(&mut self.world)
        {
            let is_under_way = !medkits.in_use.is_zero();
            let user = (is_under_way || command.heal).then(|| self.snapshot.alive(who));
            let Some(user) = user.flatten() else { continue };
            let is_busy = command.fire || command.toggle_shield || user.shielding;
            let step = match is_under_way {
                true if is_busy => Some(HealingStep::Interrupted),
                true => None,
                false if is_busy || !user.can_heal() => Some(HealingStep::Refused),
                false => Some(HealingStep::Began),
            };
            self.events.extend(step.map(|step| Event::Healing { who, step }));
            match step {
                None if medkits.in_use >= user.healing_time() => {
                    *medkits =
                        Medkits { count: medkits.count.saturating_sub(1), ..Medkits::default() };
                    healed.push(entity);
                }
                None | Some(HealingStep::Began) => medkits.in_use.count_up(),
                Some(_) => medkits.in_use = Default::default(),
            }
        }
        healed.into_iter().for_each(|entity| self.heal(entity, TUNING.medkit.heals));
    }

    pub(super) fn heal(&mut self, fighter: Entity, most: u32) {
        let Some(patient) = self.record_of(fighter).filter(|it| it.health > 0) else { return };
        let amount = most.min(patient.full_health().saturating_sub(patient.health));
        let parts = self.world.query_one_mut::<(&mut Health, &mut Figures)>(fighter);
        if let Some((health, figures)) = parts.ok().filter(|_| amount > 0) {
            health.0 += amount;
            figures.healed = figures.healed.saturating_add(amount);
            self.events.push(Event::Healing { who: patient.id, step: HealingStep::Done(amount) });
        }
    }

    pub(super) fn mend_armor(&mut self) {
        let bare =
            self.world.query_mut::<Afoot<Without<(Entity, &Id, &Tweaks, &Recent), &Armor>>>();
        let mut mended: Vec<_> = (bare.into_iter())
            .filter(|(.., tweaks, recent)| tweaks.mends_armor && recent.shaken.is_zero())
            .map(|(entity, &who, ..)| (who, entity))
            .collect();
        mended.sort_unstable_by_key(|&(who, _)| who);
        for (who, entity) in mended {
            self.world.insert_one(entity, Armor).ok();
            self.events.push(Event::ArmorMended { who });
        }
    }
}
