//! The test player among people: it talks, answers, shops, and runs a town's errands.

#[cfg(test)]
#[path = "../../../../tests/unit/semoga/solver/town.rs"]
mod tests;

use super::Solver;
use super::habit::Objective;
use crate::games::semoga::content::{
    CONTENT, Condition, DialogueAnswer, Effect, ItemId, ItemKind, MapThing, Region, RegionId,
    RegionKind, Thing,
};
use crate::games::semoga::controls::CHARACTER;
use crate::games::semoga::game::Screen;
use crate::games::semoga::rules::progress::{Hero, Progress};
use crate::input::Key;

const MOST_ERRANDS: usize = 200;
const POTIONS_WANTED: u32 = 4;

/// Which side it takes in every choice: the one at this index, or the last, of those that lead
/// somewhere and that it can afford.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leaning(pub usize);

impl Leaning {
    pub fn answer(self, offered: &[DialogueAnswer], progress: &Progress) -> Option<usize> {
        let open =
            offered.iter().enumerate().filter(|(_, it)| it.lasts() && progress.can_afford(it));
        open.take(self.0 + 1).last().map(|(index, _)| index)
    }
}

impl Solver {
    /// Hears out talks and scenes, answers questions, and does its shopping.
    pub fn read_on(&mut self) {
        loop {
            match self.screen() {
                Screen::Dialogue(dialogue) => {
                    let progress = &self.world().progress;
                    let answer =
                        dialogue.question().and_then(|it| self.stance.answer(it.offered, progress));
                    // The cursor starts below the last answer, and wraps round.
                    (0..answer.map_or(0, |index| index + 1)).for_each(|_| self.tap(Key::Down));
                    self.tap(Key::Enter);
                }
                Screen::Story(_) => self.tap(Key::Enter),
                Screen::Shop(_) => self.shop(),
                _ => return,
            }
        }
    }

    /// Does all that this town and its rooms have for it, and then shops. It ends in the street,
    /// unless it has come to the ending.
    pub fn do_town(&mut self) -> Result<(), String> {
        let mut has_shopped = false;
        for _ in 0..MOST_ERRANDS {
            self.read_on();
            let world = self.world();
            let town = world.region.town().ok_or("this is no town")?;
            if matches!(self.screen(), Screen::Ending(_)) {
                return Ok(());
            }
            let errand = errand_in(town, &world.progress);
            let shop = || shopkeeper_in(town, &world.progress).filter(|_| !has_shopped);
            match errand.or_else(shop) {
                Some((place, _)) if world.region.id != Some(place) => self.go_towards(place)?,
                Some((_, placed)) if matches!(placed.thing, Thing::Item(_)) => {
                    self.pursue(Objective::Reach(placed.tile), |it| {
                        it.progress.journal.taken.contains(&placed.id)
                    })?;
                }
                Some((_, placed)) => {
                    has_shopped = errand.is_none();
                    self.use_thing(placed.tile)?;
                }
                None if world.region.inside.is_some() => self.go_towards(town)?,
                None => return Ok(()),
            }
        }
        Err(format!("the errands of {} go round in circles", self.world().region.name))
    }

    /// A town that it has seen, and in which there is something to do.
    pub fn town_with_business(&self) -> Option<RegionId> {
        let progress = &self.world().progress;
        let mut seen = progress.journal.visited.iter().copied();
        seen.find(|&it| {
            it.kind == RegionKind::Town && it.inside.is_none() && errand_in(it, progress).is_some()
        })
    }

    /// Through the door to `place`, or from another room out to the street.
    fn go_towards(&mut self, place: RegionId) -> Result<(), String> {
        let region = &self.world().region;
        let next = region.inside.unwrap_or(place);
        let door = region.doors().find(|(_, door)| door.to == next).map(|(tile, _)| tile);
        self.use_thing(door.ok_or_else(|| format!("no door leads to {}", next.name))?)
    }

    /// Goes up the list from its end, where the best things are.
    fn shop(&mut self) {
        let Screen::Shop(shop) = self.screen() else { return };
        for &item in shop.wares.sells.iter().rev() {
            self.tap(Key::Up);
            while wants(&self.world().progress.hero, item) {
                self.tap(Key::Enter);
            }
        }
        self.tap(CHARACTER.default_keys[0]);
    }
}

type Errand = (RegionId, &'static MapThing);

/// All that stands in a town and its rooms.
fn things_in(town: RegionId) -> impl Iterator<Item = Errand> {
    let places =
        CONTENT.regions.iter().filter(move |(_, region)| Region::town(region) == Some(town));
    places.flat_map(|(&id, region)| region.layout.placed.iter().map(move |placed| (id, placed)))
}

/// First whoever waits for something that spoils, and last the ending.
fn errand_in(town: RegionId, progress: &Progress) -> Option<Errand> {
    let urgency = |placed: &MapThing| match placed.thing {
        Thing::Person(person) if progress.has_news(person) => {
            let talk = progress.talk_of(person)?;
            let spoils =
                |it: &Condition| matches!(it, Condition::Has(item, _) if item.spoils.is_some());
            Some(if talk.when.iter().any(spoils) {
                0
            } else {
                1 + u8::from(talk.then.contains(&Effect::Ending))
            })
        }
        Thing::Item(item) if progress.is_asked_for(item) => {
            (!progress.journal.taken.contains(&placed.id)).then_some(1)
        }
        _ => None,
    };
    let errands = things_in(town).filter_map(|errand| Some((urgency(errand.1)?, errand)));
    errands.min_by_key(|&(urgency, _)| urgency).map(|(_, errand)| errand)
}

fn shopkeeper_in(town: RegionId, progress: &Progress) -> Option<Errand> {
    things_in(town).find(|(_, placed)| {
        let Thing::Person(person) = placed.thing else { return false };
        progress
            .talk_of(person)
            .is_some_and(|talk| talk.then.iter().any(|it| matches!(it, Effect::Shop(_))))
    })
}

fn wants(hero: &Hero, item: ItemId) -> bool {
    let is_wanted = match item.kind {
        ItemKind::Weapon(..) | ItemKind::Armour(_) => hero.is_upgrade(item),
        ItemKind::Potion(_) => hero.potions() < POTIONS_WANTED,
        _ => false,
    };
    is_wanted && item.price <= hero.gold
}
