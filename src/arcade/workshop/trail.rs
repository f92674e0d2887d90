//! Where the shots or the player of a try went.

use glam::Vec2;

use crate::games::{DrawContext, Game};
use crate::time::Ticks;

const EVERY: u32 = 2;
const MOST_POINTS: usize = 6000;

#[derive(Default)]
pub struct Trail {
    pub points: Vec<Vec2>,
    clock: Ticks,
    /// Of the try's first traced thing, and whether that has since gone. Ids start again with
    /// each try, so if it comes back there has been a restart.
    first: Option<(u64, bool)>,
    /// The try has ended. Its points stay until the next has some.
    is_over: bool,
}

impl Trail {
    /// Call it after each tick. `kind` is that of the entities to follow.
    pub fn follow(&mut self, game: &dyn Game, ctx: DrawContext, kind: &str) {
        self.clock.count_up();
        if game.verdict().is_some() {
            self.is_over = true;
            return;
        }
        if !self.clock.0.is_multiple_of(EVERY) {
            return;
        }
        let state = game.state(ctx).into_fields();
        let entities = state.get("entities").and_then(|all| all.as_array()).into_iter().flatten();
        let traced: Vec<(u64, Vec2)> = (entities.filter(|entity| entity["kind"] == kind))
            .filter_map(|entity| {
                Some((entity["id"].as_u64()?, serde_json::from_value(entity["pos"].clone()).ok()?))
            })
            .collect();
        let has = |id| traced.iter().any(|it| it.0 == id);
        let has_restarted = self.first.is_some_and(|(id, has_gone)| has_gone && has(id));
        if !traced.is_empty() && (self.is_over || has_restarted) {
            *self = Self::default();
        }
        let first = self.first.or(traced.first().map(|&(id, _)| (id, false)));
        self.first = first.map(|(id, has_gone)| (id, has_gone || !has(id)));
        for (_, point) in traced {
            if self.points.iter().rev().take(4).all(|last| last.distance(point) > 0.2) {
                self.points.push(point);
            }
        }
        self.points.drain(..self.points.len().saturating_sub(MOST_POINTS));
    }

    /// A try is about to begin.
    pub fn close(&mut self) {
        self.is_over = true;
    }
}
