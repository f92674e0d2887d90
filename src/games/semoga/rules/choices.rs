//! Carries out what the player chooses in a window.

use std::sync::Arc;

use super::components::Pickup;
use super::{Choice, Event, World, drinking, spawn, talk, travel};

pub fn apply(world: &mut World, choice: Choice) {
    let hero = &mut world.progress.hero;
    let done = match choice {
        Choice::Use(item) => {
            drinking::may_use(world, item).and_then(|()| world.progress.hero.use_item(item))
        }
        Choice::Buy(item) => hero.buy(item),
        Choice::Sell(item) => hero.sell(item),
        Choice::BuyBack(item) => hero.buy_back(item),
        Choice::Forge(item) => hero.forge(item),
        Choice::PutDown(item) => {
            hero.part_with(item).map(|()| spawn::underfoot(world, Pickup::Item(item)))
        }
        Choice::Travel(to) => world.may_travel(to).map(|()| {
            world.exit = Some(to);
            travel::depart(world);
        }),
        Choice::Spend(stat) => hero.spend(stat),
        Choice::EndTalk(person, answer) => talk::end(world, person, answer),
        Choice::Revive => return revive(world),
        Choice::GiveUp => {
            world.progress.journal.count_death();
            return revive(world);
        }
    };
    world.events.extend(done.err().map(Event::Refused));
}

fn revive(world: &mut World) {
    drinking::refund(world);
    world.progress.hero.heal_fully();
    travel::enter(world, Arc::clone(&world.region), world.progress.journal.checkpoint.tile);
}
