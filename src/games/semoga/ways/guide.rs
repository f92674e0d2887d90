//! What to do next to get somewhere: which task, and from each perch, which way.

use std::collections::VecDeque;

use fnv::{FnvHashMap, FnvHashSet};
use glam::IVec2;
use pathfinding::prelude::dijkstra_all;

use super::atlas::{Atlas, PerchSet};
use super::perch::Perch;
use super::scout::Exit;
use super::stage::{Stage, Task};
use crate::time::Ticks;

/// For each perch from which the goal can be got to, how long that takes and the first step.
pub type Guide = FnvHashMap<Perch, (Ticks, Option<Exit>)>;

pub enum NextStep {
    Go,
    Do(Task),
    NoWay,
}

impl Atlas {
    /// For all that can be reached from any of `origins`.
    pub fn guide(&mut self, stage: Stage, origins: &[Perch], goal: IVec2) -> Guide {
        let (mut reached, mut entrances) =
            (PerchSet::default(), FnvHashMap::<_, Vec<_>>::default());
        for &origin in origins {
            let origin = self.node(origin);
            for node in self.spread(origin, stage, &mut reached) {
                self.each_exit(node, stage, |to, &exit| {
                    entrances.entry(to).or_default().push((node, exit))
                });
            }
        }
        let end = self.node(Perch::floor(goal));
        let into = |node: &usize| entrances.get(node).into_iter().flatten();
        let times = dijkstra_all(&end, |node| into(node).map(|(from, exit)| (*from, exit.time.0)));
        let steps = times.into_iter().map(|(node, (next, time))| {
            let exits = into(&next).filter(|it| it.0 == node).map(|it| it.1);
            (self.perch(node), (Ticks(time), exits.min_by_key(|exit| exit.time)))
        });
        steps.chain([(Perch::floor(goal), (Ticks::ZERO, None))]).collect()
    }

    /// The first of the fewest tasks that open a way to `goal`.
    pub fn next_step(&mut self, stage: Stage, from: Perch, goal: IVec2) -> NextStep {
        let mut queue = VecDeque::from([(stage, self.node(from), None::<usize>)]);
        let mut tried = FnvHashSet::default();
        while let Some((stage, from, first)) = queue.pop_front() {
            let mut reached = PerchSet::default();
            self.spread(from, stage, &mut reached);
            if self.stands(goal, &reached) {
                return first.map_or(NextStep::Go, |task| NextStep::Do(self.tasks[task].clone()));
            }
            for task in self.tasks_within(stage, &reached) {
                let next = self.after(task, stage).filter(|&next| tried.insert(next));
                queue.extend(next.map(|(stage, node)| (stage, node, first.or(Some(task)))));
            }
        }
        NextStep::NoWay
    }
}
