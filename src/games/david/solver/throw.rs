//! A throw as a hand makes it: circles by whole cells at 80x24, a short rest, and the release.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::games::david::controls::travel;
use crate::games::david::rules::{Command, Grip, Round, Swing, Whirl};
use crate::games::sling::Rules;
use crate::input::{Button, CellPos, MouseAction};
use crate::script::Step;
use crate::time::Ticks;

const CENTRE: CellPos = CellPos::new(24.0, 11.0);
const MOVES_A_CIRCLE: u32 = 10;
const TICKS_A_MOVE: u32 = 3;
/// The pointer rests this long before the release, so that an early release cuts no move short.
const REST: u32 = 6;
/// From the release until the next rock is taken up, by when the dust has settled.
const FOLLOW_THROUGH: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// Of the circles, in columns; it sets the power.
    pub radius: u32,
    /// How many moves are made; it sets the aim.
    pub moves: u32,
}

impl Throw {
    fn point(self, index: u32) -> CellPos {
        let turn = (index % MOVES_A_CIRCLE) as f32 / MOVES_A_CIRCLE as f32;
        let offset = Vec2::from_angle(turn * TAU) * self.radius as f32;
        CellPos::new(CENTRE.col + offset.x, CENTRE.row + offset.y / 2.0).whole()
    }

    /// The hand's travel on each tick until a release that is `late` by so many ticks.
    fn travels(self, late: i32) -> impl Iterator<Item = f32> {
        let moving = (0..self.moves * TICKS_A_MOVE).map(move |tick| {
            let index = tick / TICKS_A_MOVE;
            if tick % TICKS_A_MOVE == 0 {
                travel(self.point(index), self.point(index + 1))
            } else {
                0.0
            }
        });
        moving.chain((0..REST.saturating_add_signed(late)).map(|_| 0.0))
    }

    /// The whirl as it is let go.
    pub fn swing(self) -> Swing {
        let mut whirl = Whirl::default();
        self.travels(0).for_each(|travel| whirl.step(travel));
        whirl.now()
    }

    /// For a round with a loaded sling. There are as many whether or not it is `late`.
    pub fn commands(self, late: i32) -> impl Iterator<Item = Command> {
        let follow_through = (1..FOLLOW_THROUGH.saturating_add_signed(-late)).map(|_| Grip::Loose);
        let grips = self.travels(late).map(Grip::Held).chain([Grip::LetGo(Ticks::ZERO)]);
        grips.chain(follow_through).map(|grip| Command { grip, ..Command::default() })
    }

    pub fn play(self, round: &mut Round, late: i32) {
        self.commands(late).for_each(|command| drop(round.step(command)));
    }

    /// The same as [`Throw::play`] on time, as a script.
    pub fn steps(self) -> Vec<Step> {
        let mut steps = vec![Step::mouse(MouseAction::Down(Button::Left), self.point(0))];
        for index in 1..=self.moves {
            steps.extend([
                Step::mouse(MouseAction::Move, self.point(index)),
                Step::wait(TICKS_A_MOVE),
            ]);
        }
        let release = Step::mouse(MouseAction::Up(Button::Left), self.point(self.moves));
        steps.extend([Step::wait(REST), release, Step::wait(FOLLOW_THROUGH)]);
        steps
    }
}
