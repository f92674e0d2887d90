//! Potions take time, and those drunk in a fight that is lost come back.

use hecs::With;

use super::components::{Drunk, Hunter, Swing, WeaponAction};
use super::progress::Refusal;
use super::world::NOTICE;
use super::{Duel, Event, World};
use crate::games::semoga::content::{CONTENT, CharmEffect, ItemId, ItemKind};
use crate::sim::platform::Walker;
use crate::time::Ticks;

impl World {
    /// How long a drink takes him.
    pub fn drinking_time(&self) -> Ticks {
        let is_quick = self.progress.hero.has_charm(CharmEffect::QuickDraught);
        Ticks(CONTENT.tuning.drinking.0 / if is_quick { 2 } else { 1 })
    }

    pub(super) fn drunk(&self) -> Vec<ItemId> {
        let drunk = self.ecs.get::<&Drunk>(self.hero).ok().filter(|_| self.is_cornered());
        drunk.map(|drunk| drunk.0.clone()).unwrap_or_default()
    }

    /// Whether he is in a fight that has no way out.
    pub fn is_cornered(&self) -> bool {
        self.fighting_ground().is_some() && self.duel != Duel::Spoils
    }
}

pub fn drink(world: &mut World) {
    let (time, is_cornered) = (world.drinking_time(), world.is_cornered());
    let parts = world.ecs.query_one_mut::<(&mut Swing, &mut Drunk)>(world.hero);
    let (Ok((swing, drunk)), hero) = (parts, &mut world.progress.hero) else { return };
    let (action, event) = match swing.action {
        WeaponAction::Drink(Ticks(..=1)) => {
            let done = hero.fitting_potion().and_then(|potion| {
                let before = hero.hp;
                hero.use_item(potion)?;
                drunk.0.push(potion);
                Ok(hero.hp - before)
            });
            (WeaponAction::Ready, Some(done.map_or_else(Event::DidNotDrink, Event::Healed)))
        }
        WeaponAction::Drink(left) => (WeaponAction::Drink(left - Ticks(1)), None),
        action if world.command.drink => match hero.fitting_potion() {
            Ok(_) => (WeaponAction::Drink(time), Some(Event::Sipped)),
            Err(refusal) => (action, Some(Event::DidNotDrink(refusal))),
        },
        action => (action, None),
    };
    swing.action = action;
    world.events.extend(event);
    if !is_cornered {
        drunk.0.clear();
    }
}

/// The world stands still while the bag is open, so in a fight nothing is drunk from there.
pub fn may_use(world: &World, item: ItemId) -> Result<(), Refusal> {
    let hero = world.hero_body().feet;
    let is_near = |body: &Walker| (body.feet - hero).abs().cmplt(NOTICE / 2.0).all();
    let is_beset =
        world.is_cornered() || world.ecs.query::<With<&Walker, &Hunter>>().iter().any(is_near);
    if is_beset && matches!(item.kind, ItemKind::Potion(_)) { Err(Refusal::Beset) } else { Ok(()) }
}

pub fn refund(world: &mut World) {
    let drunk = world.drunk();
    _ = world.ecs.insert_one(world.hero, Drunk::default());
    drunk.iter().for_each(|&potion| world.progress.hero.gain(potion, 1));
    world.events.extend((!drunk.is_empty()).then_some(Event::Refunded(drunk.len())));
}
