//! A throw as a hand makes it: circles by whole cells at 80x24, a short rest, and the release.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use glam::Vec2;

use crate::games::david::controls::travel;
use crate::games::david::rules::{Command, Grip, Phase, Round, Whirl, WhirlState};
use crate::games::sling::Rules;
use crate::input::{Button, CellPos, MouseAction};
use crate::script::Step;
use crate::time::Ticks;

const CENTRE: CellPos = CellPos::new(24.0, 11.0);
const MOVES_A_CIRCLE: u32 = 10;
const TICKS_A_MOVE: u32 = 3;
/// The pointer rests this long before the release, so that an early release cuts no move short.
const REST: u32 = 6;
const RADII: [u32; 11] = [18, 15, 12, 10, 9, 8, 7, 6, 5, 4, 3];
const MOVES: RangeInclusive<u32> = 20..=68;
const AIMS: RangeInclusive<f32> = -24.0..=66.0;
/// From the release until the next rock is taken up, if the dust is slow to settle.
const LONGEST_FOLLOW_THROUGH: u32 = 270;

/// Every one that leaves toward the camp, with how it leaves. No two are nearly the same.
pub static THROWS: LazyLock<Vec<(Throw, WhirlState)>> = LazyLock::new(|| {
    let mut throws: Vec<(Throw, WhirlState)> = Vec::new();
    for throw in
        RADII.into_iter().flat_map(|radius| MOVES.map(move |moves| Throw { radius, moves }))
    {
        let swing = throw.swing();
        let is_like = |other: WhirlState| {
            (other.aim - swing.aim).abs() < 0.035 && (other.power() - swing.power()).abs() < 0.03
        };
        let is_sound = swing.can_throw() && AIMS.contains(&swing.aim.to_degrees());
        if is_sound && !throws.iter().any(|&(_, other)| is_like(other)) {
            throws.push((throw, swing));
        }
    }
    throws.sort_by_key(|(throw, _)| throw.length());
    throws
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// Of the circles, in columns; it sets the power.
    radius: u32,
    /// How many moves are made; it sets the aim.
    moves: u32,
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
    fn swing(self) -> WhirlState {
        let mut whirl = Whirl::default();
        self.travels(0).for_each(|travel| whirl.step(travel));
        whirl.now()
    }

    /// From the press to the release.
    pub fn length(self) -> Ticks {
        Ticks(self.moves * TICKS_A_MOVE + REST)
    }

    /// For a round with a loaded sling, up to and with the release.
    pub fn commands(self, late: i32) -> impl Iterator<Item = Command> {
        let grips = self.travels(late).map(Grip::Held).chain([Grip::LetGo(Ticks::ZERO)]);
        grips.map(|grip| Command { grip, ..Command::default() })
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
        steps.extend([Step::wait(REST), release, Step::wait(1)]);
        steps
    }
}

/// Whether a spear is coming, and David is not yet down.
pub fn must_duck(round: &Round) -> bool {
    !round.is_ducking() && round.camp().giant.is_some_and(|giant| giant.spear().is_some())
}

/// One tick with the sling left alone.
pub fn idle(round: &mut Round, ducks: bool) {
    round.step(Command { duck: ducks && must_duck(round), ..Command::default() });
}

/// Idles after a release until it is time for the next throw, and says for how many ticks.
pub fn follow_through(round: &mut Round, ducks: bool) -> u32 {
    let is_restless = round.camp().giant.is_some() || round.range().is_some();
    let mut ticks = 0;
    loop {
        let is_calm = match round.phase() {
            _ if is_restless => !round.camp().has_rock_in_flight(),
            Phase::Loaded if ticks >= LONGEST_FOLLOW_THROUGH => true,
            _ => round.siege().is_at_rest(),
        };
        let is_ready = match round.phase() {
            Phase::Loaded => is_calm && !round.is_ducking() && !(ducks && must_duck(round)),
            Phase::OutOfRocks => round.is_cleared() && (is_calm || ticks >= LONGEST_FOLLOW_THROUGH),
            phase => phase != Phase::EmptySling,
        };
        if is_ready {
            return ticks;
        }
        idle(round, ducks);
        ticks += 1;
    }
}
