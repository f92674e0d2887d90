//! The whole story, from New Game to the ending: towns, points, doors and the world map.

use glam::IVec2;

use super::Solver;
use crate::games::semoga::content::{CONTENT, Region, RegionId, RegionKind, TIERS};
use crate::games::semoga::controls::{CHARACTER, MAP};
use crate::games::semoga::game::Screen;
use crate::input::Key;
use crate::time::Ticks;

const MOST_ERRANDS: usize = 40;

/// The tiers of the wild regions, in the order that they are taken.
pub type Order = [u32; TIERS as usize];

impl Solver {
    /// Gives back how long each region took, from its first door to its last, and the hero's level there.
    pub(super) fn play_through(&mut self, order: Order) -> Result<Vec<(Ticks, u32)>, String> {
        self.tap(Key::Enter);
        let mut times = Vec::new();
        for tier in order {
            self.go_to(CONTENT.wild(tier).and_then(|it| it.id).ok_or("a region is missing")?)?;
            let began = self.world().progress.journal.played;
            self.beat_boss()?;
            self.read_on();
            self.leave()?;
            let progress = &self.world().progress;
            times.push((progress.journal.played - began, progress.hero.level));
        }
        for _ in 0..MOST_ERRANDS {
            self.do_town()?;
            if matches!(self.screen(), Screen::Ending(_)) {
                return Ok(times);
            }
            self.travel(CONTENT.story.home)?;
        }
        Err("the ending never comes".to_owned())
    }

    /// Into a wild region, by way of whatever in the towns opens its door.
    pub(super) fn go_to(&mut self, goal: RegionId) -> Result<(), String> {
        for _ in 0..MOST_ERRANDS {
            self.read_on();
            self.spend_points();
            let region = self.world().region.clone();
            match region.kind {
                _ if region.id == Some(goal) => return Ok(()),
                RegionKind::Sea => self.leave()?,
                RegionKind::Wild => self.travel(self.town_towards(goal)?)?,
                RegionKind::Town => {
                    self.do_town()?;
                    let town = self.town_towards(goal)?;
                    match self.door_towards(&town, goal).filter(|_| region.id == Some(town)) {
                        Some(door) => self.use_thing(door)?,
                        None => self.travel(town)?,
                    }
                }
            }
        }
        Err(format!("the way to {} goes round in circles", goal.name))
    }

    /// The town that it has seen whose door is open to `goal`, or else one that may lead on.
    fn town_towards(&self, goal: RegionId) -> Result<RegionId, String> {
        let visited = &self.world().progress.journal.visited;
        let towns = || {
            visited.iter().copied().filter(|it| it.kind == RegionKind::Town && it.inside.is_none())
        };
        let nearest = towns().find(|town| town.doors().any(|(_, door)| door.to == goal));
        let leads_on = |town: &RegionId| self.door_towards(town, goal).is_some();
        let found = nearest
            .filter(leads_on)
            .or_else(|| towns().find(leads_on))
            .or_else(|| self.town_with_business());
        found.ok_or_else(|| format!("nothing in any town opens the way to {}", goal.name))
    }

    /// An open door to `goal`, or if it has seen no town with one, to a sea or a town that is new.
    fn door_towards(&self, town: &Region, goal: RegionId) -> Option<IVec2> {
        let progress = &self.world().progress;
        let visited = &progress.journal.visited;
        let is_known = visited
            .iter()
            .any(|it| it.kind == RegionKind::Town && it.doors().any(|(_, door)| door.to == goal));
        let is_new = |to: RegionId| {
            to.kind != RegionKind::Wild && to.inside.is_none() && !visited.contains(&to)
        };
        let mut open = town.doors().filter(|(_, door)| progress.all_hold(&door.when));
        open.find(|(_, door)| door.to == goal || !is_known && is_new(door.to)).map(|(tile, _)| tile)
    }

    /// By the world map, unless it is there already.
    pub(super) fn travel(&mut self, town: RegionId) -> Result<(), String> {
        if self.world().region.id == Some(town) {
            return Ok(());
        }
        self.tap(MAP.default_keys[0]);
        if matches!(self.screen(), Screen::RegionMap(_)) {
            self.tap(Key::Enter);
        }
        for _ in &CONTENT.regions {
            if matches!(self.screen(), Screen::WorldMap(map) if map.selected() != Some(town)) {
                self.tap(Key::Right);
            }
        }
        self.tap(Key::Enter);
        let has_come = self.world().region.id == Some(town);
        has_come.then_some(()).ok_or_else(|| format!("the map does not lead to {}", town.name))
    }

    pub(super) fn spend_points(&mut self) {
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
