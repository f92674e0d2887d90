//! Turns keys into motions, whether or not the terminal reports releases.
//!
//! With presses only, a held key is one press, a long silence, then repeats, and any other key
//! ends the repeats for good. So a first press walks until its repeat is due, repeats run, and
//! other keys keep the walker going.

use super::{Gait, Jump, Motion, Side};
use crate::input::{Control, Input, Key, KeyEvent, KeyScheme, Phase, RepeatTiming};
use crate::time::Ticks;

/// A tap covers this many tiles, whatever the repeat delay.
const TAP_TILES: f32 = 1.8;
const FASTEST_WALK: f32 = 4.5;
/// A repeat may be this late without a stall.
const SLACK: Ticks = Ticks(4);
const QUICK_TAP: Ticks = Ticks::seconds(0.28);
/// A jump and a direction this close together were meant as one; also outlasts a buffered jump.
const CHORD: Ticks = Ticks(9);

#[derive(Clone, Copy, Debug)]
pub struct MoveControls {
    pub left: Control,
    pub right: Control,
    pub jump: Control,
    /// Stops a walker who is moving, and drops a still one through a platform.
    pub down: Control,
}

/// Why a walker is still moving, though no key is known to be down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Press,
    Repeats,
    OtherKey(Key),
    Jump,
}

#[derive(Clone, Copy, Debug)]
struct Going {
    side: Side,
    gait: Gait,
    cause: Cause,
    left: Ticks,
}

/// Belongs to the viewer, and is never saved.
#[derive(Clone, Debug, Default)]
pub struct Steering {
    going: Option<Going>,
    now: Ticks,
    last_press: Option<(Side, Ticks)>,
    last_jump: Option<Ticks>,
}

impl Steering {
    /// Forgets any run, as after a dialogue or a respawn.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Call once a tick. `landed` is whether the walker is on the ground or in water.
    pub fn read(&mut self, input: &Input, controls: &MoveControls, landed: bool) -> Motion {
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
        let bound = |control, key| input.bindings().keys(control).contains(&key);
        let follows_keys = releases && !input.is_latched();
        let mut drop = follows_keys && input.held(controls.down);
        for &stroke in input.strokes().iter().filter(|stroke| stroke.phase != Phase::Release) {
            let sides = [(controls.left, Side::Left), (controls.right, Side::Right)];
            match sides.into_iter().find(|&(control, _)| bound(control, stroke.key)) {
                Some((_, side)) if releases || input.is_latched() => {
                    self.go(side, Gait::Run, Cause::Press, Ticks::ZERO);
                }
                Some((_, side)) => self.strike(side, stroke.phase, input.timing()),
                None if bound(controls.down, stroke.key) => {
                    drop |= self.going.take().is_none();
                    self.last_press = None;
                }
                None if bound(controls.jump, stroke.key) => self.carry_through_jump(),
                None => self.keep_going(stroke, input.timing()),
            }
        }
        if follows_keys {
            self.follow_held_keys(input, controls);
        } else if !input.is_latched() {
            self.run_down(landed);
        }
        let gait = self.going.map_or(Gait::Run, |going| going.gait);
        Motion { heading: self.going.map(|going| going.side), gait, jump, drop }
    }

    fn go(&mut self, side: Side, gait: Gait, cause: Cause, left: Ticks) {
        self.going = Some(Going { side, gait, cause, left });
    }

    /// Of two keys that are down, the later wins.
    fn follow_held_keys(&mut self, input: &Input, controls: &MoveControls) {
        let latest = self.going.take().map_or(Side::Right, |going| going.side);
        let held = |side: &Side| match side {
            Side::Left => input.held(controls.left),
            Side::Right => input.held(controls.right),
        };
        if let Some(side) = [latest, latest.opposite()].into_iter().find(held) {
            self.go(side, Gait::Run, Cause::Press, Ticks::ZERO);
        }
    }

    fn strike(&mut self, side: Side, phase: Phase, timing: RepeatTiming) {
        if phase == Phase::Repeat {
            return self.go(side, Gait::Run, Cause::Repeats, timing.patience() + Ticks(1));
        }
        let until_repeat = timing.delay + SLACK;
        let last_press = self.last_press.replace((side, self.now));
        let tapped_twice =
            last_press.is_some_and(|(s, at)| s == side && self.now - at <= QUICK_TAP);
        let just_jumped = self.last_jump.is_some_and(|at| self.now - at <= CHORD);
        match self.going {
            // A run on repeats ends with them, so there the opposite key is a turn, not a brake.
            Some(going) if going.side != side && going.cause != Cause::Repeats => self.going = None,
            Some(going) if going.side == side && going.gait == Gait::Run => {
                self.go(side, Gait::Run, Cause::Press, until_repeat);
            }
            _ if tapped_twice => self.go(side, Gait::Run, Cause::Press, until_repeat),
            _ if just_jumped => self.go(side, Gait::Run, Cause::Jump, CHORD),
            _ => {
                let speed = (TAP_TILES / until_repeat.as_seconds()).min(FASTEST_WALK);
                self.go(side, Gait::Walk((speed * 10.0) as u8), Cause::Press, until_repeat);
            }
        }
    }

    fn carry_through_jump(&mut self) {
        self.last_jump = Some(self.now);
        if let Some(going) = self.going {
            self.go(going.side, Gait::Run, Cause::Jump, CHORD);
        }
    }

    /// A held action keeps a run going for as long as it repeats, but a walk only once.
    fn keep_going(&mut self, stroke: KeyEvent, timing: RepeatTiming) {
        let Some(going) = self.going.as_mut().filter(|going| going.cause != Cause::Jump) else {
            return;
        };
        let again = std::mem::replace(&mut going.cause, Cause::OtherKey(stroke.key)) == going.cause;
        match (going.gait, stroke.phase) {
            (Gait::Walk(_), _) if again => {}
            (_, Phase::Repeat) => going.left = timing.patience() + Ticks(1),
            _ => going.left = timing.delay + SLACK,
        }
    }

    fn run_down(&mut self, landed: bool) {
        self.going.take_if(|going| {
            going.left.count_down();
            going.left.is_zero() && (landed || going.cause != Cause::Jump)
        });
    }
}
