//! A try at someone's own region file, and how it has ended.

use std::sync::Arc;

use crate::games::made::Verdict;
use crate::games::semoga::content::Region;
use crate::games::semoga::rules::World;

pub struct OwnRegion {
    region: Arc<Region>,
    /// It came from a list of made levels, to which every way out leads.
    pub is_listed: bool,
    pub has_cheated: bool,
    was_at_way_out: bool,
    verdict: Option<Verdict>,
}

impl OwnRegion {
    pub fn new(region: Arc<Region>, is_listed: bool) -> Self {
        Self { region, is_listed, has_cheated: false, was_at_way_out: false, verdict: None }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict.filter(|_| !self.has_cheated)
    }

    pub fn is_left(&self, world: &World) -> bool {
        !Arc::ptr_eq(&self.region, &world.region)
    }

    /// It is won when its boss falls or, with none, when he leaves by its last door.
    pub fn watch(&mut self, world: &World) {
        let is_left = self.is_left(world);
        let is_won = match self.region.boss() {
            Some(_) => !is_left && world.boss().is_none(),
            None => is_left && self.was_at_way_out,
        };
        if self.verdict.is_none() && (is_won || is_left) {
            self.verdict = Some(Verdict { is_won, score: world.progress.score() });
        }
        self.was_at_way_out = world.at_hand().map(|it| it.tile) == self.region.far_door();
    }

    /// A title, and what is said under it.
    pub fn farewell(&self) -> (&'static str, String) {
        match self.verdict {
            Some(Verdict { is_won: true, score }) => {
                ("Won", format!("{} is behind you, with a score of {score}.", self.region.name))
            }
            _ => ("Left", format!("{} will wait for another day.", self.region.name)),
        }
    }
}
