//! After the ending: every chest, secret, trial and quest that is left.

use std::sync::Arc;

use super::habit::Objective;
use super::{Solver, way};
use crate::games::semoga::content::{CONTENT, Goal, MapThing, QuestId, Region, RegionKind, Thing};
use crate::games::semoga::game::Screen;
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::progress::{Progress, QuestState};
use crate::games::semoga::ways::Directions;
use crate::input::Key;

/// Parts of a region are one-way, so it takes several visits.
const MOST_ROUNDS: usize = 12;
const MOST_ERRANDS: usize = 60;

impl Solver {
    pub(super) fn complete(&mut self) -> Result<(), String> {
        while !matches!(self.screen(), Screen::Playing) {
            self.tap(Key::Enter);
        }
        for _ in 0..MOST_ROUNDS {
            for (&id, region) in &CONTENT.regions {
                if region.kind == RegionKind::Wild
                    && left_in(region, &self.world().progress).next().is_some()
                {
                    self.go_to(id)?;
                    self.comb()?;
                } else if region.kind == RegionKind::Town && region.inside.is_none() {
                    self.travel(id)?;
                    self.do_town()?;
                    self.comb()?;
                }
            }
            if self.world().progress.completion() == 100 {
                return Ok(());
            }
        }
        let progress = &self.world().progress;
        let is_open = |it: &&QuestId| progress.journal.quests.get(it) != Some(&QuestState::Done);
        let quests: Vec<_> = CONTENT.story.quests.keys().filter(is_open).collect();
        let finds = CONTENT.regions.values().flat_map(|region| region.finds());
        let finds: Vec<_> = finds.filter(|id| !progress.journal.taken.contains(id)).collect();
        Err(format!("the player can't finish {quests:?}, or find {finds:?}"))
    }

    /// Goes to all that is left in this region and can be got to from where it is, nearest first.
    pub(super) fn comb(&mut self) -> Result<(), String> {
        let (region, mut tried) = (Arc::clone(&self.world().region), Vec::new());
        for _ in 0..MOST_ERRANDS {
            self.read_on();
            self.spend_points();
            let world = self.world();
            let left = left_in(&region, &world.progress).filter(|it| !tried.contains(&it.tile));
            let mut left: Vec<_> = left.collect();
            left.sort_by_cached_key(|it| way::distance(world, it.tile));
            let is_open =
                |it: &&MapThing| !matches!(way::next_step(world, it.tile), Directions::NoWay);
            let Some(placed) = left.into_iter().find(is_open) else { break };
            tried.push(placed.tile);
            match placed.thing {
                Thing::Item(_) => {
                    self.pursue(Objective::Reach(placed.tile), |it| it.is_spent(placed))?
                }
                Thing::Monster(_) => {
                    let is_there = |it: &World| it.hero_body().tile() == placed.tile;
                    self.pursue(Objective::Reach(placed.tile), is_there)?;
                }
                _ => self.use_thing(placed.tile)?,
            }
            // What a blow would spill is best carried straight home.
            if self.world().progress.hero.bag.keys().any(|item| item.spoils.is_some())
                && let Some(town) = self.town_with_business()
            {
                self.read_on();
                self.travel(town)?;
                return self.do_town();
            }
        }
        Ok(())
    }
}

/// Treasure, those with news, and monsters that a quest still asks for.
pub fn left_in<'a>(region: &'a Region, progress: &Progress) -> impl Iterator<Item = &'a MapThing> {
    let active = progress.journal.quests.iter().filter(|it| *it.1 != QuestState::Done);
    let unmet =
        active.map(|it| *it.0).filter(|&quest| progress.tally(quest).0 < progress.tally(quest).1);
    region.layout.placed.iter().filter(move |placed| match placed.thing {
        Thing::Person(person) => progress.has_news(person),
        Thing::Monster(monster) => unmet.clone().any(|quest| match quest.goal {
            Goal::Slay(wanted, _) => wanted == monster,
            Goal::Bring(item, _) => monster.loot == Some(item),
            Goal::Reach(_) => false,
        }),
        ref thing => thing.is_treasure() && !progress.journal.taken.contains(&placed.id),
    })
}
