//! A round played on the rules alone, by the pulls that whole cells give at 80x24.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use crate::games::slimes::content::{Ammo, Level};
use crate::games::slimes::rules::{Command, Phase, Pull, Round};
use crate::games::sling::{Rated, Rules};
use crate::gfx::Camera;
use crate::input::CellPos;
use crate::time::Ticks;

/// A script draws the sling back in this many moves, so that it can be watched as a demo.
pub const DRAW_MOVES: u32 = 6;
pub const TICKS_A_MOVE: u32 = 4;
pub const DRAWING: u32 = DRAW_MOVES * TICKS_A_MOVE;
/// Between turns: long enough for a wide level's camera to come back, and at most.
const CAMERA_RETURN: Ticks = Ticks::seconds(2.5);
const LONGEST_REST: Ticks = Ticks::seconds(4.0);
/// Ticks of delay to try where something patrols, and ticks of flight before a split.
const DELAYS: [u32; 8] = [0, 30, 60, 90, 120, 150, 180, 210];
const SPLITS: [u32; 5] = [10, 24, 38, 52, 66];

/// A cell to drag to, and the pull that it gives.
#[derive(Clone, Copy)]
pub struct Drag {
    pub pointer: CellPos,
    pub pull: Pull,
}

#[derive(Clone, Copy)]
pub struct PlannedTurn {
    pub delay: u32,
    pub aim: Drag,
    pub split_after: Option<u32>,
}

#[derive(Clone)]
pub struct Trial {
    pub round: Round,
    pub mouth: CellPos,
    /// One for each distinct pull worth a try, the strongest first.
    pub aims: Arc<[Drag]>,
    pub taken: Vec<PlannedTurn>,
}

impl Trial {
    /// `camera` is the one from which a player aims.
    pub fn new(round: Round, camera: Camera) -> Self {
        let mouth = camera.cell_of(round.level().sling).whole();
        let bottom = camera.viewport().area().bottom();
        let cells = (0..=mouth.col as u16).flat_map(|col| {
            (mouth.row as u16..=bottom).map(move |row| CellPos::new(col.into(), row.into()))
        });
        let aim = |pointer| Drag {
            pointer,
            pull: Pull::toward(camera.world_at(pointer) - round.level().sling),
        };
        let strength = |aim: &Drag| (aim.pull.power() * 50.0).round() as u32;
        let mut seen = BTreeSet::new();
        let is_new = |aim: &Drag| {
            let degrees = aim.pull.angle().to_degrees();
            aim.pull.power() > 0.4 && degrees < 85.0 && seen.insert((degrees as u32, strength(aim)))
        };
        let mut aims: Vec<_> = cells.map(aim).filter(is_new).collect();
        // Of two shots that do the same, the stronger is the better to watch.
        aims.sort_by_key(|aim| Reverse(strength(aim)));
        Self { round, mouth, aims: aims.into(), taken: Vec::new() }
    }

    /// The same sling, in a changed level.
    pub fn in_level(&self, level: Level) -> Self {
        let mut round = Round::new(Arc::new(level), 0);
        while round.phase() == Phase::Intro {
            round.step(Command::default());
        }
        Self { round, ..self.clone() }
    }

    /// Plays a turn as its script will, and returns the ticks from the release to the turn's end.
    pub fn take(&mut self, turn: &PlannedTurn) -> u32 {
        self.taken.push(*turn);
        for _ in 0..turn.delay + DRAWING {
            self.round.step(Command::default());
        }
        let least_rest = if self.round.level().is_wide() { CAMERA_RETURN } else { Ticks(1) };
        let (mut ticks, mut rest) = (0, Ticks::ZERO);
        loop {
            let fire = (ticks == 0).then_some(turn.aim.pull);
            let split = turn.split_after == Some(ticks);
            self.round.step(Command { fire, split, ..Command::default() });
            ticks += 1;
            rest += Ticks(u32::from(self.round.phase() == Phase::Aiming));
            let is_rested =
                rest >= least_rest && self.round.siege().is_at_rest() || rest >= LONGEST_REST;
            if !self.round.is_playing() || is_rested && Some(ticks) > turn.split_after {
                return ticks;
            }
        }
    }

    /// The delays and moments to split that are worth a try now.
    pub fn timings(&self) -> Vec<(u32, Option<u32>)> {
        let siege = self.round.siege();
        let mut tracks = siege.things().filter_map(|thing| siege.track_of(thing.id));
        let is_timed = tracks.any(|(_, track)| !track.stops.is_empty() && track.speed > 0.0);
        let delays = if is_timed { &DELAYS[..] } else { &DELAYS[..1] };
        let splits = match self.round.ammo().next() {
            Some(Ammo::Multi) => SPLITS.map(Some).to_vec(),
            _ => vec![None],
        };
        delays.iter().flat_map(|&delay| splits.iter().map(move |&split| (delay, split))).collect()
    }

    /// Whether there is any point in another shot.
    pub fn is_open(&self) -> bool {
        self.round.is_playing() && self.round.dead_end().is_none()
    }
}
