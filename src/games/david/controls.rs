//! The bindings, and how the pointer's path, key taps and pad become one [`Command`] a tick.

use std::f32::consts::PI;

use glam::Vec2;

use super::content::TUNING;
use super::rules::{Command, Grip, Round};
use crate::games::sling::PlayKeys;
use crate::games::{Context, sling};
use crate::gfx::Camera;
use crate::input::Key::Pad;
use crate::input::{
    Button, CellPos, Control, Input, InputEvent, Key, MouseAction, MouseEvent, PadButton,
};
use crate::time::Ticks;
use crate::ui::{Nav, Turn};

pub const LEFT: Control = Control::new(
    "david.left",
    "Whirl: tap in turn",
    &[Key::Left, Key::Char('a'), Pad(PadButton::Left)],
);
pub const RIGHT: Control = Control::new(
    "david.right",
    "Whirl: the other key",
    &[Key::Right, Key::Char('d'), Pad(PadButton::Right)],
);
pub const LET_GO: Control = Control::new(
    "david.let_go",
    "Let go",
    &[Key::Space, Pad(PadButton::South), Pad(PadButton::Rt)],
);
pub const NEXT: Control = Control::new(
    "david.next",
    "Next Level",
    &[Key::Char('n'), Pad(PadButton::North), Pad(PadButton::Up)],
);
pub const RESTART: Control = Control::new(
    "david.restart",
    "Restart Level",
    &[Key::Char('r'), Pad(PadButton::West), Pad(PadButton::Down)],
);
pub const DUCK: Control =
    Control::new("david.duck", "Duck a spear", &[Key::Down, Key::Char('x'), Pad(PadButton::East)]);
const HINT: Control = Control::new("david.hint", "Hint", &[Key::Char('h'), Pad(PadButton::Rb)]);
pub const MAP: Control =
    Control::new("david.map", "Map, or made levels", &[Key::Char('m'), Pad(PadButton::Lt)]);
pub const RANGE: Control =
    Control::new("david.range", "Target range (map)", &[Key::Char('t'), Pad(PadButton::North)]);
pub const PRACTICE: Control =
    Control::new("david.practice", "Practice (range)", &[Key::Char('p'), Pad(PadButton::Lt)]);
pub const OPTIONS: Control =
    Control::new("david.options", "Options (map)", &[Key::Char('o'), Pad(PadButton::Rb)]);
pub const STORY: Control =
    Control::new("david.story", "Page's story (map)", &[Key::Char('s'), Pad(PadButton::Lb)]);

pub const ALL: &[Control] =
    &[LEFT, RIGHT, LET_GO, DUCK, NEXT, RESTART, HINT, MAP, PRACTICE, RANGE, OPTIONS, STORY];
pub static KEYS: PlayKeys =
    PlayKeys { retry: RESTART, next: NEXT, list: MAP, hint: HINT, look: None };

/// Keys keep hold of the sling this long after the last tap, by when the whirl has died.
const KEY_GRIP: Ticks = Ticks::seconds(3.5);

#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// Where the pointer is, during a drag.
    pointer: Option<CellPos>,
    last_tap: Option<Turn>,
    /// Where the right stick leant in the last tick.
    lean: Option<Vec2>,
    key_grip: Ticks,
    travel: f32,
    has_let_go: bool,
    command: Command,
}

/// Columns between two points; a row is as tall as two columns are wide.
pub fn travel(from: CellPos, to: CellPos) -> f32 {
    Vec2::new(to.col - from.col, (to.row - from.row) * 2.0).length()
}

impl Controls {
    pub fn ask_for_next_level(&mut self) {
        self.command.next_level = true;
    }

    pub fn ask_to_duck(&mut self) {
        self.command.duck = true;
    }

    pub fn input(&mut self, event: &InputEvent, input: &Input) {
        self.command.skip_fly_over |= Nav::skips(event);
        let asks = |control| input.presses(event, control);
        if let InputEvent::Mouse(mouse) = *event {
            self.drag(mouse);
        } else if asks(LEFT) {
            self.tap(Turn::Back);
        } else if asks(RIGHT) {
            self.tap(Turn::Forward);
        } else if asks(LET_GO) {
            self.let_go();
        } else if asks(DUCK) {
            self.command.duck = true;
        }
    }

    fn drag(&mut self, MouseEvent { action, at }: MouseEvent) {
        match (action, self.pointer) {
            (MouseAction::Down(Button::Left), _) => self.pointer = Some(at),
            (MouseAction::Down(Button::Right), _) => self.command.duck = true,
            (MouseAction::Move, Some(from)) => {
                self.travel += travel(from, at);
                self.pointer = Some(at);
            }
            (MouseAction::Up(Button::Left), Some(_)) => self.let_go(),
            _ => {}
        }
    }

    fn tap(&mut self, side: Turn) {
        if self.last_tap.replace(side) != Some(side) {
            self.travel += TUNING.whirl.stroke;
            self.key_grip = KEY_GRIP;
        }
    }

    /// Half a turn of the stick counts as one tap.
    fn circle(&mut self, lean: Option<Vec2>) {
        let turn =
            std::mem::replace(&mut self.lean, lean).zip(lean).map(|(from, to)| from.angle_to(to));
        if let Some(turn) = turn.filter(|&turn| turn != 0.0) {
            self.travel += TUNING.whirl.stroke * turn.abs() / PI;
            self.key_grip = KEY_GRIP;
        }
    }

    fn let_go(&mut self) {
        *self = Self { has_let_go: true, command: self.command, ..Self::default() };
    }
}

impl sling::Controls<Round> for Controls {
    /// A drag may begin while the sling is empty, and takes up the next rock.
    fn command(&mut self, round: &Round, _: Camera, ctx: &Context) -> Command {
        let command = std::mem::take(&mut self.command);
        if ctx.input.was_interrupted() {
            *self = Self::default();
        }
        if self.key_grip.count_down() || round.loaded().is_none() {
            (self.last_tap, self.key_grip) = (None, Ticks::ZERO);
        }
        self.circle(ctx.input.aim());
        let travel = std::mem::take(&mut self.travel);
        let grip = if std::mem::take(&mut self.has_let_go) {
            Grip::LetGo(ctx.link_delay())
        } else if self.pointer.is_some() || !self.key_grip.is_zero() {
            Grip::Held(travel)
        } else {
            Grip::Loose
        };
        Command { grip, ..command }
    }
}
