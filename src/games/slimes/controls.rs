//! The bindings, and how keys, mouse and pad become one [`Command`] a tick.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::rules::{Command, Phase, Pull, Round};
use crate::games::sling::PlayKeys;
use crate::games::{Context, sling};
use crate::gfx::Camera;
use crate::input::Key::Pad;
use crate::input::{
    Button, CellPos, Control, Device, Input, InputEvent, Key, MouseAction, MouseEvent, PadButton,
};
use crate::time::Ticks;

pub const RAISE: Control =
    Control::new("slimes.raise", "Aim higher", &[Key::Up, Pad(PadButton::Up)]);
pub const LOWER: Control =
    Control::new("slimes.lower", "Aim lower", &[Key::Down, Pad(PadButton::Down)]);
pub const PULL: Control =
    Control::new("slimes.pull", "Pull harder", &[Key::Left, Pad(PadButton::Left)]);
pub const EASE: Control =
    Control::new("slimes.ease", "Pull less", &[Key::Right, Pad(PadButton::Right)]);
pub const FIRE: Control =
    Control::new("slimes.fire", "Fire", &[Key::Enter, Pad(PadButton::South), Pad(PadButton::Rt)]);
pub const SPLIT: Control = Control::new(
    "slimes.split",
    "Split a multi-shot",
    &[Key::Space, Pad(PadButton::South), Pad(PadButton::Rt)],
);
pub const RESTART: Control =
    Control::new("slimes.restart", "Restart the level", &[Key::Char('r'), Pad(PadButton::North)]);
pub const BOULDER: Control =
    Control::new("slimes.boulder", "Lindsay's boulder", &[Key::Char('l'), Pad(PadButton::West)]);

pub const LOOK: Control =
    Control::new("slimes.look", "Look across the level", &[Key::Tab, Pad(PadButton::Lb)]);
const HINT: Control = Control::new("slimes.hint", "Hint", &[Key::Char('h'), Pad(PadButton::Rb)]);
const NEXT: Control = Control::new("slimes.next", "Next level", &[Key::Char('n')]);
const LIST: Control = Control::new("slimes.list", "Level list", &[Key::Char('m')]);

pub const ALL: &[Control] =
    &[RAISE, LOWER, PULL, EASE, FIRE, SPLIT, RESTART, BOULDER, LOOK, HINT, NEXT, LIST];
pub static KEYS: PlayKeys =
    PlayKeys { retry: RESTART, next: NEXT, list: LIST, hint: HINT, look: Some(LOOK) };

const FIRST_AIM: Vec2 = Vec2::new(20.0, 90.0);
/// What one stroke adds to the angle, in degrees, and to the power, in per cent.
const NUDGES: [(Control, Vec2); 4] = [
    (RAISE, Vec2::new(1.0, 0.0)),
    (LOWER, Vec2::new(-1.0, 0.0)),
    (PULL, Vec2::new(0.0, 2.0)),
    (EASE, Vec2::new(0.0, -2.0)),
];
/// The share of the way to the stick that the aim moves in a tick, which steadies a thumb.
const STICK_FOLLOW: f32 = 0.2;
/// A pad has its stick for fine aim, so its strokes are longer.
const PAD_STROKES: f32 = 3.0;
const LEAST_POWER: f32 = 16.0;
/// A held key nudges again after this long, and then on every other tick.
const REPEAT_DELAY: Ticks = Ticks(12);
/// A press is a mere click, which never fires, until it is held this long or dragged further than
/// this many cells.
const HOLD: Ticks = Ticks(12);
const WOBBLE: f32 = 1.0;
/// A press this soon after the chance to split was probably meant for that, and must be held as
/// long to fire.
const LATE_SPLIT: Ticks = Ticks(30);

#[derive(Clone, Copy, Debug, PartialEq)]
enum AimingDevice {
    Empty,
    Mouse(Press),
    Keys,
}

/// The left button is down.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Press {
    began_at: CellPos,
    at: CellPos,
    /// How much longer it must be held, with a shot to load, before letting go fires.
    hold_left: Ticks,
}

impl Press {
    fn moved_to(self, at: CellPos) -> Self {
        let moved = Vec2::new(at.col - self.began_at.col, at.row - self.began_at.row);
        let is_dragged = moved.abs().max_element() > WOBBLE;
        Self { at, hold_left: if is_dragged { Ticks::ZERO } else { self.hold_left }, ..self }
    }
}

pub struct Controls {
    grip: AimingDevice,
    /// The keys' angle and power. They start from the last shot, however it was aimed.
    dial: Vec2,
    held_for: Ticks,
    /// Counts down from the last tick on which a shot could be split.
    late_split: Ticks,
    command: Command,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            grip: AimingDevice::Empty,
            dial: FIRST_AIM,
            held_for: Ticks::ZERO,
            late_split: Ticks::ZERO,
            command: Command::default(),
        }
    }
}

impl sling::Controls<Round> for Controls {
    fn command(&mut self, round: &Round, camera: Camera, ctx: &Context) -> Command {
        let input = &ctx.input;
        if self.is_dragging() && !input.button_held(Button::Left) {
            self.grip = AimingDevice::Empty;
        }
        if let (AimingDevice::Mouse(press), Phase::Aiming) = (&mut self.grip, round.phase()) {
            press.hold_left.count_down();
        }
        self.late_split.count_down();
        if round.splittable().is_some() {
            self.late_split = LATE_SPLIT;
        }
        if let Some(lean) = input.aim().filter(|_| round.phase() == Phase::Aiming) {
            self.aim_along(lean);
        }
        let held = NUDGES.iter().filter(|(control, ..)| input.held(*control));
        let nudge: Vec2 = held.map(|&(.., nudge)| nudge).sum();
        let is_turning =
            nudge != Vec2::ZERO && round.phase() == Phase::Aiming && self.command.fire.is_none();
        self.held_for = if is_turning { self.held_for + Ticks(1) } else { Ticks::ZERO };
        if self.held_for > REPEAT_DELAY && self.held_for.0.is_multiple_of(2) {
            self.nudge(nudge);
        }
        Command { pull: self.pull(round, camera), ..std::mem::take(&mut self.command) }
    }
}

impl Controls {
    pub fn is_dragging(&self) -> bool {
        matches!(self.grip, AimingDevice::Mouse(_))
    }

    fn pull(&self, round: &Round, camera: Camera) -> Option<Pull> {
        match self.grip {
            AimingDevice::Empty => None,
            AimingDevice::Mouse(Press { at, .. }) => {
                Some(Pull::toward(camera.world_at(at) - round.level().sling))
            }
            AimingDevice::Keys => Some(self.dialled()),
        }
    }

    pub fn input(&mut self, event: &InputEvent, input: &Input, round: &Round, camera: Camera) {
        self.command.split |= input.presses(event, SPLIT);
        self.command.boulder |= input.presses(event, BOULDER);
        if let InputEvent::Mouse(mouse) = *event {
            self.mouse(mouse, input, round, camera);
        } else if round.phase() == Phase::Aiming {
            for (control, nudge) in NUDGES {
                if input.presses(event, control) {
                    self.nudge(
                        nudge * if input.device() == Device::Pad { PAD_STROKES } else { 1.0 },
                    );
                } else if input.strikes(event, control) {
                    self.held_for = self.held_for.max(REPEAT_DELAY);
                }
            }
            if input.presses(event, FIRE) {
                self.fire(self.pull(round, camera).unwrap_or(self.dialled()));
            }
        }
    }

    fn mouse(
        &mut self,
        MouseEvent { action, at }: MouseEvent,
        input: &Input,
        round: &Round,
        camera: Camera,
    ) {
        match (action, self.grip) {
            // The line of keys is under the picture, and takes its own clicks.
            (MouseAction::Down(_), _)
                if at.row >= f32::from(camera.viewport().area().bottom()) - 0.5 => {}
            (MouseAction::Down(_), _)
                if round.phase() == Phase::Flying && round.splittable().is_some() =>
            {
                self.command.split = true;
            }
            (MouseAction::Down(Button::Left), _) => {
                let hold_left = if self.late_split.is_zero() { HOLD } else { LATE_SPLIT };
                self.grip = AimingDevice::Mouse(Press { began_at: at, at, hold_left });
            }
            (MouseAction::Move, AimingDevice::Mouse(press)) => {
                self.grip = AimingDevice::Mouse(press.moved_to(at))
            }
            (MouseAction::Down(Button::Right), _) => self.grip = AimingDevice::Empty,
            (MouseAction::Up(Button::Left), AimingDevice::Mouse(press)) => {
                let press = press.moved_to(at);
                self.grip = AimingDevice::Mouse(press);
                let can_fire = round.phase() == Phase::Aiming
                    && press.hold_left.is_zero()
                    && !input.was_interrupted();
                match self.pull(round, camera).filter(|pull| can_fire && !pull.is_slack()) {
                    Some(pull) => self.fire(pull),
                    None => self.grip = AimingDevice::Empty,
                }
            }
            _ => {}
        }
    }

    /// The stick may point where the shot is to go, or pull back from there.
    fn aim_along(&mut self, lean: Vec2) {
        let ahead = if lean.x < 0.0 { -lean } else { lean };
        let wanted = Vec2::new(libm::atan2f(ahead.y, ahead.x).to_degrees(), lean.length() * 100.0);
        self.nudge((wanted - self.dial) * STICK_FOLLOW);
    }

    fn nudge(&mut self, by: Vec2) {
        let least = Vec2::new(0.0, LEAST_POWER);
        self.dial = (self.dial + by).clamp(least, Vec2::new(FRAC_PI_2.to_degrees(), 100.0));
        if self.grip == AimingDevice::Empty {
            self.grip = AimingDevice::Keys;
        }
    }

    fn fire(&mut self, pull: Pull) {
        self.command.fire.get_or_insert(pull);
        self.dial = Vec2::new(pull.angle().to_degrees(), (pull.power() * 100.0).max(LEAST_POWER));
        self.grip = AimingDevice::Empty;
    }

    fn dialled(&self) -> Pull {
        Pull::aimed(self.dial.x.to_radians(), self.dial.y / 100.0)
    }
}

/// What Enter fires before any aiming.
pub fn first_aim() -> Pull {
    Controls::default().dialled()
}
