//! Carries out what the player chooses in a window.

use std::sync::Arc;

use super::components::Pickup;
use super::{Event, WindowCommand, World, drinking, spawn, talk, travel};

pub fn apply(world: &mut World, choice: WindowCommand) {
    let hero = &mut world.progress.hero;
    let done = match choice {
        WindowCommand::Use(item) => {
            drinking::may_use(world, item).and_then(|()| world.progress.hero.use_item(item))
        }
        WindowCommand::Buy(item) => hero.buy(item),
        WindowCommand::Sell(item) => hero.sell(item),
        WindowCommand::BuyBack(item) => hero.buy_back(item),
        WindowCommand::Forge(item) => hero.forge(item),
        WindowCommand::PutDown(item) => {
            hero.part_with(item).map(|()| spawn::underfoot(world, Pickup::Item(item)))
        }
        WindowCommand::Travel(to) => world.may_travel(to).map(|()| {
            world.exit = Some(to);
            travel::depart(world);
        }),
        WindowCommand::Spend(stat) => hero.spend(stat),
        WindowCommand::EndTalk(person, answer) => talk::end(world, person, answer),
        WindowCommand::Revive => return revive(world),
        WindowCommand::GiveUp => {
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
