//! What to do next to get somewhere: which task, and from each foothold, which way.

use std::collections::VecDeque;

use fnv::{FnvHashMap, FnvHashSet};
use glam::IVec2;
use pathfinding::prelude::dijkstra_all;

use super::atlas::{Atlas, FootholdSet};
use super::foothold::Foothold;
use super::scout::Exit;
use super::stage::{Stage, Task};
use crate::time::Ticks;

/// For each foothold from which the goal can be got to, how long that takes and the first step.
pub type Guide = FnvHashMap<Foothold, (Ticks, Option<Exit>)>;

pub enum Directions {
    Go,
    Do(Task),
    NoWay,
}

impl Atlas {
    /// For all that can be reached from any of `origins`.
    pub fn guide(&mut self, stage: Stage, origins: &[Foothold], goal: IVec2) -> Guide {
        let (mut reached, mut entrances) =
            (FootholdSet::default(), FnvHashMap::<_, Vec<_>>::default());
        for &origin in origins {
            let origin = self.node(origin);
            for node in self.spread(origin, stage, &mut reached) {
                self.each_exit(node, stage, |to, &exit| {
                    entrances.entry(to).or_default().push((node, exit))
                });
            }
        }
        let end = self.node(Foothold::floor(goal));
        let into = |node: &usize| entrances.get(node).into_iter().flatten();
        let times = dijkstra_all(&end, |node| into(node).map(|(from, exit)| (*from, exit.time.0)));
        let steps = times.into_iter().map(|(node, (next, time))| {
            let exits = into(&next).filter(|it| it.0 == node).map(|it| it.1);
            (self.foothold(node), (Ticks(time), exits.min_by_key(|exit| exit.time)))
        });
        steps.chain([(Foothold::floor(goal), (Ticks::ZERO, None))]).collect()
    }

    /// The first of the fewest tasks that open a way to `goal`.
    pub fn next_step(&mut self, stage: Stage, from: Foothold, goal: IVec2) -> Directions {
        let mut queue = VecDeque::from([(stage, self.node(from), None::<usize>)]);
        let mut tried = FnvHashSet::default();
        while let Some((stage, from, first)) = queue.pop_front() {
            let mut reached = FootholdSet::default();
            self.spread(from, stage, &mut reached);
            if self.stands(goal, &reached) {
                return first
                    .map_or(Directions::Go, |task| Directions::Do(self.tasks[task].clone()));
            }
            for task in self.tasks_within(stage, &reached) {
                let next = self.after(task, stage).filter(|&next| tried.insert(next));
                queue.extend(next.map(|(stage, node)| (stage, node, first.or(Some(task)))));
            }
        }
        Directions::NoWay
    }
}
