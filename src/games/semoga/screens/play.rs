//! One game under way: the region that the hero is in, how it is seen, and what is saved of it.

use std::sync::Arc;

use glam::IVec2;

use crate::games::semoga::JOURNEYS;
use crate::games::semoga::content::{CONTENT, Cutscene, Region, RegionKind};
use crate::games::semoga::controls::Controls;
use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::rules::{Command, Event, World};
use crate::games::semoga::save::SaveFile;
use crate::games::semoga::view::View;
use crate::games::{Context, Ranking};
use crate::input::KeyScheme;
use crate::sim::{Random, Stream};

/// What a game may write to the player's saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// A level file, or a level that the player has not yet come to.
    Nothing,
    /// Started by `--level`, so the resume point of another game is left alone.
    Slots,
    All,
}

pub struct Play {
    pub world: World,
    pub view: View,
    pub keeping: Keeping,
    controls: Controls,
    seeds: Random,
}

impl Play {
    pub fn new(region: Arc<Region>, progress: Progress, keeping: Keeping, seed: u64) -> Self {
        let mut seeds = Random::new(seed, Stream::Rules);
        let tile = progress.journal.checkpoint.tile;
        let world = World::new(region, progress, tile, seeds.seed());
        Self { view: View::new(&world, seed), world, keeping, controls: Controls::default(), seeds }
    }

    /// From the checkpoint of a new or saved game.
    pub fn resume(progress: Progress, keeping: Keeping, seed: u64) -> Option<Self> {
        let region = CONTENT.regions.get(&progress.journal.checkpoint.region)?;
        Some(Self::new(Arc::clone(region), progress, keeping, seed))
    }

    /// With `listens` false the keys are not the hero's, as when one has just shut a window.
    pub fn step(&mut self, ctx: &mut Context, listens: bool) -> Vec<Event> {
        let command = if listens {
            self.controls.read(&ctx.input, &self.world.hero().0)
        } else {
            self.controls = Controls::default();
            Command::default()
        };
        let events = self.world.step(command);
        for event in &events {
            self.view.show(event, &self.world, ctx);
            match event {
                Event::Rescued => self.controls = Controls::default(),
                Event::Hit { .. } => self.controls.plant_feet(&self.world.hero().0),
                Event::BossWoke
                    if ctx.input.scheme() == KeyScheme::PressesOnly && !ctx.input.is_latched() =>
                {
                    self.view.announce("Tap an arrow twice to run at once".to_owned());
                }
                _ => {}
            }
        }
        self.view.charge = self.controls.charge();
        events
    }

    /// Goes to another region, and gives back the scene of a first visit.
    pub fn travel(&mut self, to: &str) -> Option<&'static Cutscene> {
        let region = CONTENT.regions.get(to)?;
        let is_new = !self.world.progress.journal.visited.contains(to);
        let door_back = region.doors().find(|(_, door)| door.to == self.world.region.id);
        let tile = door_back.filter(|_| region.kind == RegionKind::Town).map(|(tile, _)| tile);
        self.enter(Arc::clone(region), tile);
        CONTENT.story.scenes.get(region.arrival.as_ref().filter(|_| is_new)?)
    }

    /// Back to the last checkpoint, whole, with the monsters back too.
    pub fn revive(&mut self) {
        self.world.progress.hero.heal_fully();
        self.enter(Arc::clone(&self.world.region), self.world.progress.journal.checkpoint.tile);
    }

    fn enter(&mut self, region: Arc<Region>, tile: Option<IVec2>) {
        let seed = self.seeds.seed();
        self.world = World::new(region, self.world.progress.clone(), tile, seed);
        self.view = View::new(&self.world, seed).fading_in();
    }

    pub fn keep_resume_point(&self, saves: &mut SaveFile, ctx: &mut Context) {
        if self.keeping == Keeping::All {
            let mut progress = self.world.progress.clone();
            if progress.hero.hp == 0 {
                progress.hero.heal_fully();
            }
            ctx.saves.change(saves, move |saves| saves.resume = Some(progress.clone()));
        }
    }

    pub fn save_in(&mut self, slot: usize, saves: &mut SaveFile, ctx: &mut Context) {
        let progress = self.world.progress.clone();
        ctx.saves.change(saves, move |saves| {
            if let Some(slot) = saves.slots.get_mut(slot) {
                *slot = Some(progress.clone());
            }
        });
        self.keeping = Keeping::All;
        self.keep_resume_point(saves, ctx);
    }

    pub fn rank(&self, ctx: &mut Context) {
        let progress = &self.world.progress;
        if self.keeping == Keeping::All {
            let detail = format!("{}, level {}", progress.standing(), progress.hero.level);
            let score = progress.score();
            ctx.rank(JOURNEYS.id, Ranking { score, detail, ..Ranking::default() });
        }
    }
}
