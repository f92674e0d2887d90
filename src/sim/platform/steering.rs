//! Turns keys into motions, whether or not the terminal reports releases.
//!
//! With presses only, a held key is one press, a long silence, then repeats, and any other key
//! ends the repeats for good. So a press can't be told from a tap, and is read by the player's
//! habit; and once another key has been struck, a run goes on until it is stopped. Whatever moves
//! on a guess is careful of edges.

use std::ops::Range;

use glam::Vec2;

use super::{Gait, Jump, Motion, Side, Walker};
use crate::input::{Control, Input, KeyPhase, KeyScheme, RepeatTiming};
use crate::time::Ticks;

/// A step covers this many tiles, whatever the repeat delay.
const STEP_TILES: f32 = 1.8;
const FASTEST_STEP: f32 = 4.5;
/// A repeat may be this late without a stall.
const SLACK: Ticks = Ticks(4);
const DOUBLE_TAP: Ticks = Ticks::seconds(0.28);
/// A jump and a direction this close together were meant as one.
const CHORD: Ticks = Ticks(9);
/// A press back the other way, this long after a run, mends an overshoot: it is a step.
const CORRECTION: Range<Ticks> = Ticks::seconds(0.2)..Ticks::seconds(1.0);
/// A run that a wall or an edge has held up for this long is over.
const HELD_UP: Ticks = Ticks::seconds(1.5);

#[derive(Clone, Copy, Debug)]
pub struct MoveControls {
    pub left: Control,
    pub right: Control,
    pub jump: Control,
    /// Stops a walker who is moving, and drops a still one through a platform.
    pub down: Control,
}

/// What the player's last press of a direction turned out to be, and so what the next is taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyHabit {
    /// A press is a step, until it repeats.
    #[default]
    Tapping,
    /// A press runs at once.
    Holding,
}

/// Why a walker is moving, though no key is known to be down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MotionReason {
    /// Its first repeat isn't due yet.
    Press,
    Repeats,
    /// Another key has silenced the direction's, which may well be held still.
    OtherKey,
}

#[derive(Clone, Copy, Debug)]
struct Movement {
    side: Side,
    gait: Gait,
    cause: MotionReason,
    left: Ticks,
}

/// Belongs to the viewer, and is never saved.
#[derive(Clone, Debug, Default)]
pub struct Steering {
    habit: KeyHabit,
    movement: Option<Movement>,
    now: Ticks,
    last_press: Option<(Side, Ticks)>,
    last_run: Option<(Side, Ticks)>,
    last_jump: Option<Ticks>,
    /// The press that braked a leap, and when it would repeat if it is held.
    brake: Option<(Side, Ticks)>,
}

impl Steering {
    pub fn new(habit: KeyHabit) -> Self {
        Self { habit, ..Self::default() }
    }

    /// Forgets any run, as after a dialogue or a respawn.
    pub fn stop(&mut self) {
        *self = Self::new(self.habit);
    }

    pub fn heading(&self) -> Option<Side> {
        self.movement.map(|movement| movement.side)
    }

    /// Call once a tick.
    pub fn read(&mut self, input: &Input, controls: &MoveControls, walker: &Walker) -> Motion {
        if input.was_interrupted() {
            self.stop();
        }
        self.now.count_up();
        let releases = input.scheme() == KeyScheme::Releases;
        let jump = match input.pressed(controls.jump) {
            true => Jump::Start,
            false if releases && !input.held(controls.jump) => Jump::Cut,
            false => Jump::Keep,
        };
        let bound = |control, key| input.bindings().binds(control, key);
        let follows_keys = releases && !input.is_latched();
        let is_airborne = !walker.on_ground && !walker.in_water;
        let mut drop = follows_keys && input.held(controls.down);
        for &stroke in input.strokes().iter().filter(|stroke| stroke.phase != KeyPhase::Release) {
            let sides = [(controls.left, Side::Left), (controls.right, Side::Right)];
            match sides.into_iter().find(|&(control, _)| bound(control, stroke.key)) {
                Some((_, side)) if releases || input.is_latched() => self.run(side),
                Some((_, side)) if stroke.phase == KeyPhase::Repeat => {
                    self.habit = KeyHabit::Holding;
                    self.go(
                        side,
                        Gait::Run,
                        MotionReason::Repeats,
                        input.timing().patience() + Ticks(1),
                    );
                }
                Some((_, side)) => self.press(side, is_airborne, input.timing()),
                None if bound(controls.down, stroke.key) => {
                    drop |= self.movement.take().is_none();
                    (self.last_press, self.brake) = (None, None);
                }
                None => self.silence(bound(controls.jump, stroke.key)),
            }
        }
        if follows_keys {
            self.follow_held_keys(input, controls);
        } else if !input.is_latched() {
            self.run_down(walker);
        }
        let gait = self.movement.map_or(Gait::Run, |movement| movement.gait);
        Motion { heading: self.heading(), gait, jump, drop }
    }

    fn go(&mut self, side: Side, gait: Gait, cause: MotionReason, left: Ticks) {
        (self.movement, self.brake) = (Some(Movement { side, gait, cause, left }), None);
    }

    /// On a key that is known to be down, or latched.
    fn run(&mut self, side: Side) {
        self.go(side, Gait::Run, MotionReason::Repeats, Ticks::ZERO);
    }

    /// Of two keys that are down, the later wins.
    fn follow_held_keys(&mut self, input: &Input, controls: &MoveControls) {
        let latest = self.movement.take().map_or(Side::Right, |movement| movement.side);
        let held = |side: &Side| match side {
            Side::Left => input.held(controls.left),
            Side::Right => input.held(controls.right),
        };
        if let Some(side) = [latest, latest.opposite()].into_iter().find(held) {
            self.run(side);
        }
    }

    fn press(&mut self, side: Side, is_airborne: bool, timing: RepeatTiming) {
        let until_repeat = timing.delay + SLACK;
        let since = |last: Option<(Side, Ticks)>, side| {
            last.filter(|last| last.0 == side).map(|(_, at)| self.now - at)
        };
        let is_double = since(self.last_press, side).is_some_and(|gap| gap <= DOUBLE_TAP);
        let corrects =
            since(self.last_run, side.opposite()).is_some_and(|gap| CORRECTION.contains(&gap));
        let just_jumped = self.last_jump.is_some_and(|at| self.now - at <= CHORD);
        self.last_press = Some((side, self.now));
        let gait = match self.movement {
            // A leap is braked, not reversed, so that one can drop onto a ledge.
            Some(movement)
                if movement.side != side
                    && movement.cause != MotionReason::Repeats
                    && is_airborne =>
            {
                self.brake = Some((side, self.now + until_repeat));
                return self.movement = None;
            }
            _ if is_double => Gait::Run,
            Some(movement) if movement.side == side && movement.cause != MotionReason::Press => {
                Gait::Run
            }
            Some(movement) if movement.side == side => movement.gait,
            _ if just_jumped || (self.habit == KeyHabit::Holding && !corrects) => Gait::Careful,
            _ => Gait::Walk(
                ((STEP_TILES / until_repeat.as_seconds()).min(FASTEST_STEP) * 10.0) as u8,
            ),
        };
        self.go(side, gait, MotionReason::Press, until_repeat);
    }

    /// Some other key was struck, so a direction that may be held will never repeat to prove it.
    fn silence(&mut self, jumps: bool) {
        if jumps {
            self.last_jump = Some(self.now);
        }
        let braked = self.brake.filter(|&(_, due)| self.now < due).map(|(side, _)| side);
        if let Some(side) = self.heading().or(braked) {
            self.go(side, Gait::Careful, MotionReason::OtherKey, HELD_UP);
        }
    }

    fn run_down(&mut self, walker: &Walker) {
        let Some(movement) = &mut self.movement else { return };
        if !matches!(movement.gait, Gait::Walk(_)) {
            self.last_run = Some((movement.side, self.now));
        }
        if movement.cause == MotionReason::OtherKey && walker.velocity != Vec2::ZERO {
            movement.left = HELD_UP;
        }
        movement.left.count_down();
        let is_leaping = movement.gait == Gait::Careful && !walker.on_ground && !walker.in_water;
        if movement.left.is_zero() && !is_leaping {
            if movement.cause == MotionReason::Press && movement.gait == Gait::Careful {
                self.habit = KeyHabit::Tapping;
            }
            self.movement = None;
        }
    }
}
