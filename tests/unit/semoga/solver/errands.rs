//! The whole story: talks, shopping, points, doors and the world map.

use glam::IVec2;

use super::Solver;
use crate::games::semoga::content::{
    CONTENT, Effect, ItemId, ItemKind, Region, RegionKind, Talk, Thing,
};
use crate::games::semoga::controls::{CHARACTER, MAP};
use crate::games::semoga::game::Screen;
use crate::games::semoga::rules::Duel;
use crate::games::semoga::rules::progress::Hero;
use crate::input::Key;

const MOST_ERRANDS: usize = 400;
const POTIONS_WANTED: u32 = 4;

impl Solver {
    /// From the title to the ending.
    pub fn play_through(&mut self) -> Result<(), String> {
        self.tap(Key::Enter);
        let mut has_shopped = false;
        for _ in 0..MOST_ERRANDS {
            self.read_on();
            if matches!(self.screen(), Screen::Ending(_)) {
                return Ok(());
            }
            self.spend_points();
            let region = self.world().region.clone();
            let shop = self.person_in(&region, sells).filter(|_| !has_shopped);
            if self.world().duel != Duel::Won {
                self.beat_boss()?;
            } else if region.kind != RegionKind::Town {
                has_shopped = false;
                self.leave()?;
            } else if let Some(tile) = self.person_in(&region, Talk::is_news) {
                self.use_thing(tile)?;
            } else if let Some(tile) = shop.or_else(|| self.way_on(&region)) {
                has_shopped = true;
                self.use_thing(tile)?;
            } else {
                self.travel()?;
            }
        }
        Err("the story goes round in circles".to_owned())
    }

    /// Hears out talks and scenes, and does its shopping.
    fn read_on(&mut self) {
        loop {
            match self.screen() {
                Screen::Story(_) | Screen::Dialogue(_) => self.tap(Key::Enter),
                Screen::Shop(_) => self.shop(),
                _ => return,
            }
        }
    }

    fn person_in(&self, town: &Region, is_wanted: fn(&Talk) -> bool) -> Option<IVec2> {
        let progress = &self.world().progress;
        town.layout.placed.iter().find_map(|placed| {
            let Thing::Person(person) = placed.thing else { return None };
            let person = Some(person).filter(|it| progress.all_hold(&it.when))?;
            is_wanted(progress.talk_of(person)?).then_some(placed.tile)
        })
    }

    /// An open door to a boss that still stands, or to a sea not yet crossed.
    fn way_on(&self, town: &Region) -> Option<IVec2> {
        let progress = &self.world().progress;
        town.doors().find_map(|(tile, door)| {
            let beyond = Some(door.to).filter(|_| progress.all_hold(&door.when))?;
            let is_new = match beyond.boss() {
                Some(boss) => progress.hero.count(boss.material) == 0,
                None => !progress.journal.visited.contains(&beyond),
            };
            is_new.then_some(tile)
        })
    }

    fn travel(&mut self) -> Result<(), String> {
        let visited = &self.world().progress.journal.visited;
        let towns = CONTENT.regions.keys().filter(|region| region.kind == RegionKind::Town);
        let mut known = towns.filter(|town| visited.contains(town));
        let town = known
            .find(|town| self.person_in(town, Talk::is_news).or(self.way_on(town)).is_some())
            .ok_or("no town has anything left to do")?;
        self.tap(MAP.default_keys[0]);
        for _ in &CONTENT.regions {
            let Screen::WorldMap(map) = self.screen() else { break };
            if map.selected().is_some_and(|place| place.id == town.id) {
                break;
            }
            self.tap(Key::Right);
        }
        self.tap(Key::Enter);
        Ok(())
    }

    fn spend_points(&mut self) {
        if self.world().progress.hero.points() > 0 {
            self.tap(CHARACTER.default_keys[0]);
            for _ in 0..self.world().progress.hero.points() {
                self.tap(Key::Enter);
                self.tap(Key::Down);
            }
            self.tap(CHARACTER.default_keys[0]);
        }
    }

    /// Goes up the list from its end, where the best things are.
    fn shop(&mut self) {
        let Screen::Shop(shop) = self.screen() else { return };
        for &item in shop.stock.iter().rev() {
            self.tap(Key::Up);
            while wants(&self.world().progress.hero, item) {
                self.tap(Key::Enter);
            }
        }
        self.tap(CHARACTER.default_keys[0]);
    }
}

fn sells(talk: &Talk) -> bool {
    talk.then.iter().any(|effect| matches!(effect, Effect::Shop(_)))
}

fn wants(hero: &Hero, item: ItemId) -> bool {
    let is_wanted = match item.kind {
        ItemKind::Weapon(..) | ItemKind::Armour(_) => hero.is_upgrade(item),
        ItemKind::Potion(_) => hero.potions() < POTIONS_WANTED,
        _ => false,
    };
    is_wanted && item.price <= hero.gold
}
