//! Goliath. Only a stone to the head hurts him, and each one opens a new phase of the duel, whose
//! moves are in the tuning. One to the shins staggers him. He is ready for a throw that has just worked.

use glam::Vec2;

use super::{Event, WhirlState};
use crate::games::david::content::{Act, DuelMove, DuelPhase, Enemy, Piece, TUNING};
use crate::sim::Id;
use crate::sim::siege::{Impact, Siege};
use crate::time::Ticks;

/// A charge stops this far from David. A stride that comes within `REACH` ends the duel.
const NEAREST: f32 = 26.0;
const REACH: f32 = 17.0;
/// He is not staggered back beyond this.
const FURTHEST: f32 = 72.0;
/// The shield is seen to rise this long before it is up.
const WARNING: Ticks = Ticks::seconds(0.7);
/// How long he covers himself against a throw that he has read.
const PARRY: Ticks = Ticks::seconds(2.0);
const AT_EASE: DuelMove = DuelMove { act: Act::Stand, seconds: 1.0, speed: 0.0, guard: false };

/// The health that one stone to the head takes.
pub fn wound() -> f32 {
    Enemy::Goliath.tuning().health / Giant::WOUNDS as f32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    Down,
    /// About to go up.
    Rising,
    Up,
}

#[derive(Clone, Copy, Debug)]
pub struct Giant {
    pub id: Id,
    pub wounds: u32,
    pub since_wound: Ticks,
    /// Where he stands, or last stood.
    pub feet: Vec2,
    doing: DuelMove,
    /// The time spent on it.
    pub age: Ticks,
    /// Counts this phase's moves, from those of the wound that opened it.
    next: usize,
    /// Where a spear left from, and how long ago.
    spear: Option<(Vec2, Ticks)>,
    /// The latest throw, and whether it has worked.
    seen: Option<(WhirlState, bool)>,
    parrying: Ticks,
}

impl Giant {
    /// How many stones to the head fell him.
    pub const WOUNDS: u32 = 3;

    pub(super) fn find(siege: &Siege<Piece>) -> Option<Self> {
        let body = siege.things().find(|thing| thing.kind.enemy() == Some(Enemy::Goliath))?;
        Some(Self {
            id: body.id,
            wounds: 0,
            since_wound: Ticks::ZERO,
            feet: body.pos - Vec2::Y * body.shape.size.y / 2.0,
            doing: AT_EASE,
            age: Ticks::ZERO,
            next: TUNING.duel.wounded.len(),
            spear: None,
            seen: None,
            parrying: Ticks::ZERO,
        })
    }

    pub fn wounds_left(self) -> u32 {
        Self::WOUNDS.saturating_sub(self.wounds)
    }

    pub fn has_fallen(self) -> bool {
        self.wounds_left() == 0
    }

    pub fn has_reached(self, david: Vec2) -> bool {
        self.act() == Act::Stride && (0.0..REACH).contains(&(self.feet.x - david.x))
    }

    pub fn phase(self) -> Option<&'static DuelPhase> {
        TUNING.duel.phases.get(self.wounds as usize)
    }

    pub fn act(self) -> Act {
        self.doing.act
    }

    /// How far through its flight a spear is, and where it left from.
    pub fn spear(self) -> Option<(f32, Vec2)> {
        self.spear.map(|(from, age)| (age.share_of(Ticks::seconds(TUNING.duel.spear_flight)), from))
    }

    pub fn guard(self) -> Guard {
        match () {
            () if self.guards_after(Ticks::ZERO) => Guard::Up,
            () if self.guards_after(WARNING) => Guard::Rising,
            () => Guard::Down,
        }
    }

    /// Whether his shield will be up after `time`, if he is left alone.
    pub fn guards_after(self, time: Ticks) -> bool {
        let mut left = self.age + time;
        let mut moves =
            [self.doing].into_iter().chain((self.next..).map_while(|at| self.nth_move(at)));
        let then = moves.find(|it| {
            let is_then = left < Ticks::seconds(it.seconds);
            left = left - Ticks::seconds(it.seconds);
            is_then
        });
        !self.has_fallen() && (self.parrying > time || then.is_some_and(|it| it.guard))
    }

    /// Whether `swing` is the throw that has just worked.
    pub fn expects(self, swing: WhirlState) -> bool {
        let (angle, power) = TUNING.duel.same_throw;
        self.seen.is_some_and(|(last, has_worked)| {
            has_worked
                && (last.aim - swing.aim).abs() < angle.to_radians()
                && (last.power() - swing.power()).abs() < power
        })
    }

    pub fn is_shin(self, at: Vec2) -> bool {
        at.y - self.feet.y < TUNING.duel.shins
    }

    pub(super) fn see(&mut self, swing: WhirlState, events: &mut Vec<Event>) {
        if self.expects(swing) && !self.has_fallen() {
            self.parrying = PARRY;
            events.push(Event::ThrowRead);
        } else {
            (self.seen, self.parrying) = (Some((swing, false)), Ticks::ZERO);
        }
    }

    pub(super) fn feel(&mut self, impact: &Impact<Piece>, events: &mut Vec<Event>) {
        let is_struck = matches!(impact.first.kind, Piece::Rock(_))
            && impact.second.is_some_and(|thing| thing.id == self.id)
            && impact.speed >= TUNING.duel.staggering_speed;
        let is_steady = !self.parrying.is_zero() || matches!(self.act(), Act::Reel | Act::Stagger);
        if is_struck && self.is_shin(impact.at) && !is_steady {
            self.next = TUNING.duel.wounded.len();
            self.note_success();
            self.begin(TUNING.duel.staggered, events);
        }
    }

    /// True once for each spear, as it arrives.
    pub(super) fn take_landed_spear(&mut self) -> bool {
        let has_landed = self.spear().is_some_and(|(share, _)| share >= 1.0);
        self.spear.take_if(|_| has_landed).is_some()
    }

    pub(super) fn step(
        &mut self,
        siege: &mut Siege<Piece>,
        david: Vec2,
        is_alarmed: bool,
        events: &mut Vec<Event>,
    ) {
        self.since_wound.count_up();
        self.parrying.count_down();
        self.spear.iter_mut().for_each(|(_, age)| age.count_up());
        let body = siege.thing(self.id);
        let wounds =
            body.map_or(Self::WOUNDS, |body| (body.wear * Self::WOUNDS as f32).round() as u32);
        if std::mem::replace(&mut self.wounds, wounds) != wounds {
            (self.since_wound, self.next) = (Ticks::ZERO, 0);
            self.note_success();
            self.go_on(events);
        }
        let Some(body) = body else { return };
        self.feet = body.pos - Vec2::Y * body.shape.size.y / 2.0;
        if is_alarmed {
            self.fight(events);
            let has_room = match self.act() {
                Act::Charge => self.feet.x - david.x > NEAREST,
                Act::Stagger => self.feet.x < FURTHEST && self.age < WARNING,
                _ => true,
            };
            if has_room && self.doing.speed != 0.0 {
                siege.set_velocity(self.id, body.vel.with_x(-self.doing.speed));
            }
        }
        // One throw of flints is one wound.
        let is_covered = self.guard() == Guard::Up || self.act() == Act::Reel;
        siege.set_kind(self.id, Piece::Enemy(Enemy::Goliath, is_covered));
    }

    fn fight(&mut self, events: &mut Vec<Event>) {
        self.age.count_up();
        if self.age >= Ticks::seconds(self.doing.seconds) {
            if self.act() == Act::WindUp {
                self.spear = Some((self.feet + Vec2::Y * 29.0, Ticks::ZERO));
                events.push(Event::SpearThrown);
            }
            self.go_on(events);
        }
    }

    fn note_success(&mut self) {
        self.seen = self.seen.map(|(swing, _)| (swing, true));
    }

    fn nth_move(self, index: usize) -> Option<DuelMove> {
        let (wounded, moves) = (&TUNING.duel.wounded, &self.phase()?.moves);
        let repeated = || moves.get((index - wounded.len()).checked_rem(moves.len())?);
        wounded.get(index).or_else(repeated).copied()
    }

    fn go_on(&mut self, events: &mut Vec<Event>) {
        self.begin(self.nth_move(self.next).unwrap_or(AT_EASE), events);
        self.next += 1;
    }

    fn begin(&mut self, next: DuelMove, events: &mut Vec<Event>) {
        (self.doing, self.age) = (next, Ticks::ZERO);
        events.push(Event::Giant(next.act));
    }
}
