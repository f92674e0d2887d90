//! Carries out what the player chooses in a window.

use std::sync::Arc;

use super::components::Pickup;
use super::{Choice, Event, World, spawn, travel};
use crate::games::semoga::content::{Effect, PersonId};

pub fn apply(world: &mut World, choice: Choice) {
    let hero = &mut world.progress.hero;
    let done = match choice {
        Choice::Use(item) => hero.use_item(item),
        Choice::Buy(item) => hero.buy(item),
        Choice::Sell(item) => hero.sell(item),
        Choice::PutDown(item) => {
            hero.part_with(item).map(|()| spawn::underfoot(world, Pickup::Item(item)))
        }
        Choice::Travel(to) => world.may_travel(to).map(|()| {
            world.exit = Some(to);
            travel::depart(world);
        }),
        Choice::Spend(stat) => hero.spend(stat),
        Choice::EndTalk(person) => return end_talk(world, person),
        Choice::Revive => return revive(world),
        Choice::GiveUp => {
            world.progress.journal.count_death();
            return revive(world);
        }
    };
    world.events.extend(done.err().map(Event::Refused));
}

fn end_talk(world: &mut World, person: PersonId) {
    for &effect in world.progress.talk_of(person).into_iter().flat_map(|talk| &talk.then) {
        world.events.extend(world.progress.apply(effect).into_iter().map(Event::Noticed));
        world.events.push(match effect {
            Effect::Shop(shop) => Event::ShopOpened(shop),
            Effect::Scene(scene) => Event::SceneBegan(scene),
            Effect::Ending => Event::Cured,
            _ => continue,
        });
    }
}

fn revive(world: &mut World) {
    world.progress.hero.heal_fully();
    travel::enter(world, Arc::clone(&world.region), world.progress.journal.checkpoint.tile);
}
