//! The sling's whirl: a flywheel that the hand's travel charges, and a stone that goes round it.
//!
//! The stone turns clockwise, so through the forward arc its aim sweeps down from a lob to a flat
//! shot. It is shown slowed there, at a rate that doesn't depend on the spin, so that one rhythm
//! serves every power.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2};

use crate::games::david::content::TUNING;
use crate::sim::siege::ballistic;
use crate::time::{DT, Ticks};

/// A release is judged by a frame at most this old.
const MEMORY: Ticks = Ticks::seconds(1.0);
/// Travel beyond this is dropped, so that a flood of input can't hold the spin up for long.
const MOST_PENDING_TRAVEL: f32 = 70.0;
/// Energy lost each second besides drag, so that the whirl comes to a real stop.
const FRICTION: f32 = 0.03;
/// How fast a slack stone falls back to hang, in radians a second.
const SAG: f32 = 7.0;

/// The whirl at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WhirlState {
    /// The tangent's angle: 0 is at the camp, and pi is the stone hanging.
    pub aim: f32,
    /// Radians a second.
    pub spin: f32,
}

impl WhirlState {
    const HANGING: Self = Self { aim: PI, spin: 0.0 };

    /// From the whirl's centre to the stone.
    pub fn offset(self) -> Vec2 {
        Vec2::from_angle(self.aim).perp() * TUNING.whirl.radius
    }

    pub fn velocity(self) -> Vec2 {
        Vec2::from_angle(self.aim) * self.spin * TUNING.whirl.radius
    }

    pub fn can_throw(self) -> bool {
        self.spin >= TUNING.whirl.least_spin
    }

    /// From 0 to 1.
    pub fn power(self) -> f32 {
        self.spin / TUNING.whirl.most_spin
    }

    /// Where a rock with this `pace`, let go now by a sling at `centre`, is after `seconds`.
    pub fn flight(self, centre: Vec2, pace: f32, seconds: f32) -> Vec2 {
        ballistic(centre + self.offset(), self.velocity() * pace, seconds)
    }

    /// How fast the stone is seen to go round.
    fn turning(self) -> f32 {
        if !self.can_throw() {
            let slack = 1.0 - self.spin / TUNING.whirl.least_spin;
            return self.spin - SAG * slack * libm::sinf(self.aim);
        }
        let aim = self.aim.to_degrees();
        let mut stretches = TUNING.whirl.easing.array_windows();
        let eased = stretches.find(|[from, to]| (from.0..to.0).contains(&aim));
        eased.map_or(self.spin, |[from, to]| {
            aim.remap(from.0, to.0, from.1, to.1).to_radians().min(self.spin)
        })
    }
}

#[derive(Clone, Debug)]
pub struct Whirl {
    now: WhirlState,
    /// Travel that has arrived but not yet reached the sling. It evens out bunched input.
    pending: f32,
    /// From 0 to 1; the spin goes with its square root.
    energy: f32,
    /// Earlier ticks, newest first.
    past: VecDeque<WhirlState>,
}

impl Default for Whirl {
    fn default() -> Self {
        Self { now: WhirlState::HANGING, pending: 0.0, energy: 0.0, past: VecDeque::new() }
    }
}

impl Whirl {
    pub fn now(&self) -> WhirlState {
        self.now
    }

    /// What was on show `ago`, or the oldest moment remembered.
    pub fn seen(&self, ago: Ticks) -> WhirlState {
        self.past.iter().take(ago.0 as usize).next_back().copied().unwrap_or(self.now)
    }

    /// One tick, in which the hand moved `travel` columns.
    pub fn step(&mut self, travel: f32) {
        let tuning = &TUNING.whirl;
        self.past.push_front(self.now);
        self.past.truncate(MEMORY.0 as usize);

        // `min` also turns a NaN into the limit.
        self.pending = (self.pending + travel).min(MOST_PENDING_TRAVEL);
        let pace = self.pending / tuning.smoothing;
        self.pending -= pace * DT;
        let gain = (pace / tuning.full_pace - self.energy) / tuning.coasting - FRICTION;
        self.energy = (self.energy + gain * DT).clamp(0.0, 1.0);

        self.now.spin = tuning.most_spin * self.energy.sqrt();
        self.now.aim -= self.now.turning() * DT;
        if self.now.aim <= -PI {
            self.now.aim += TAU;
        }
    }

    /// Loses all spin; the stone falls back to hang.
    pub fn slacken(&mut self) {
        *self = Self { now: WhirlState { spin: 0.0, ..self.now }, ..Self::default() };
    }
}
