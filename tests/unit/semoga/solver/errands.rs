//! The whole story: towns, points, doors and the world map.

use glam::IVec2;

use super::Solver;
use crate::games::semoga::content::{CONTENT, Region, RegionKind};
use crate::games::semoga::controls::{CHARACTER, MAP};
use crate::games::semoga::game::Screen;
use crate::games::semoga::rules::Duel;
use crate::input::Key;

const MOST_ERRANDS: usize = 400;

impl Solver {
    /// From the title to the ending.
    pub fn play_through(&mut self) -> Result<(), String> {
        self.tap(Key::Enter);
        for _ in 0..MOST_ERRANDS {
            self.read_on();
            self.spend_points();
            let region = self.world().region.clone();
            if self.world().duel != Duel::Won {
                self.beat_boss()?;
            } else if region.kind != RegionKind::Town {
                self.leave()?;
            } else {
                self.do_town()?;
                match self.way_on(&region) {
                    _ if matches!(self.screen(), Screen::Ending(_)) => return Ok(()),
                    Some(door) => self.use_thing(door)?,
                    None => self.travel()?,
                }
            }
        }
        Err("the story goes round in circles".to_owned())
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
            .find(|town| self.way_on(town).is_some())
            .copied()
            .or(self.town_with_business())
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
}
