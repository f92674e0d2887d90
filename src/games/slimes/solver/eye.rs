//! Judges a shot as a player does: by following its arc across what the screen shows. It knows
//! nothing of what will topple.

use glam::Vec2;

use super::trial::{DRAWING, PlannedTurn};
use crate::games::slimes::content::{Ammo, Breed, Piece, TUNING};
use crate::games::slimes::rules::{FreeFlight, Round};
use crate::games::sling::Rules;
use crate::sim::Id;
use crate::sim::siege::{BodyState, Material, PatrolPath, RopeSpan};
use crate::time::{DT, Ticks};

/// An arc is followed in steps of this many ticks, and no longer than this.
const STRIDE: u32 = 2;
const LONGEST_ARC: u32 = 210;
/// What it is worth to hit each kind of thing.
const SLIME: f32 = 10.0;
const RED_SLIME: f32 = 15.0;
const ROPE_OR_BALLOON: f32 = 7.0;
const IRON: f32 = 3.0;
const BLOCK_BY_A_SLIME: f32 = 2.0;
const OTHER_BLOCK: f32 = 0.3;
const NEAR: f32 = 9.0;

/// What a shot is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ShotTarget {
    Body(Id),
    /// By the whole units of its fixed end.
    Rope(i32, i32),
}

/// What a shot should come to.
#[derive(Clone, Default)]
pub struct Promise {
    touched: Vec<(ShotTarget, f32)>,
}

struct Seen {
    thing: BodyState<Piece>,
    worth: f32,
    turn: Vec2,
    track: Option<(Vec2, PatrolPath)>,
}

pub struct Eye<'a> {
    round: &'a Round,
    things: Vec<Seen>,
    ropes: Vec<RopeSpan>,
}

/// One shot in the mind's eye.
#[derive(Clone, Copy)]
struct Imagined {
    flight: FreeFlight,
    ammo: Ammo,
    fired: Ticks,
    age: u32,
    split_after: Option<u32>,
    /// Falls with each thing that it has to go through.
    certainty: f32,
}

impl Promise {
    /// The sum of what it touches, with `trust` in each.
    pub fn worth(&self, trust: impl Fn(ShotTarget) -> f32) -> f32 {
        self.touched.iter().map(|&(mark, worth)| worth * trust(mark)).sum()
    }

    /// The best thing that it touches.
    pub fn mark(&self) -> Option<ShotTarget> {
        self.touched.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(mark, _)| mark)
    }

    fn has(&self, mark: ShotTarget) -> bool {
        self.touched.iter().any(|touched| touched.0 == mark)
    }

    fn add(&mut self, mark: ShotTarget, worth: f32) {
        if !self.has(mark) {
            self.touched.push((mark, worth));
        }
    }
}

impl Seen {
    fn centre_at(&self, time: Ticks) -> Vec2 {
        self.track.as_ref().map_or(self.thing.pos, |(start, track)| *start + track.offset_at(time))
    }

    /// How far outside its box `point` is, across and along; negative inside.
    fn gap(&self, point: Vec2, time: Ticks) -> Vec2 {
        self.turn.rotate(point - self.centre_at(time)).abs() - self.thing.shape.size / 2.0
    }
}

impl<'a> Eye<'a> {
    pub fn new(round: &'a Round) -> Self {
        let (siege, slimes) = (round.siege(), round.slimes().collect::<Vec<_>>());
        let is_by_a_slime = |block: &BodyState<Piece>| {
            let gap =
                |slime: &BodyState<Piece>| (slime.pos - block.pos).abs() - block.shape.size / 2.0;
            slimes.iter().any(|slime| gap(slime).max_element() < NEAR)
        };
        let see = |thing: BodyState<Piece>| {
            let worth = match thing.kind {
                Piece::Slime(slime) if slime.explosive => RED_SLIME,
                Piece::Slime(_) => SLIME,
                Piece::Balloon => ROPE_OR_BALLOON,
                Piece::Block if thing.material() == Some(Material::Iron) => IRON,
                Piece::Block if is_by_a_slime(&thing) => BLOCK_BY_A_SLIME,
                Piece::Block => OTHER_BLOCK,
                Piece::Barrier => 0.0,
                Piece::Shot(_) | Piece::Boulder(_) => return None,
            };
            let (turn, track) = (Vec2::from_angle(-thing.angle), siege.track_of(thing.id));
            Some(Seen { thing, worth, turn, track })
        };
        let ropes = siege.ropes().filter(|rope| !rope.chain).collect();
        Self { round, things: siege.things().filter_map(see).collect(), ropes }
    }

    pub fn promise(&self, turn: &PlannedTurn) -> Promise {
        let level = self.round.level();
        let shot = Imagined {
            flight: FreeFlight { pos: level.sling, vel: turn.aim.pull.velocity(level.power) },
            ammo: self.round.ammo().next().unwrap_or(Ammo::Normal),
            fired: self.round.siege().time() + Ticks(turn.delay + DRAWING),
            age: 0,
            split_after: turn.split_after,
            certainty: 1.0,
        };
        let mut promise = Promise::default();
        self.follow(shot, &mut promise);
        promise
    }

    fn follow(&self, mut shot: Imagined, promise: &mut Promise) {
        let width = self.round.level().size.x;
        while shot.age < LONGEST_ARC && (0.0..width + NEAR).contains(&shot.flight.pos.x) {
            if shot.split_after.take_if(|&mut after| after <= shot.age).is_some() {
                for side in [1.0, -1.0] {
                    let vel = Vec2::from_angle(side * TUNING.split_angle).rotate(shot.flight.vel);
                    self.follow(
                        Imagined { flight: FreeFlight { vel, ..shot.flight }, ..shot },
                        promise,
                    );
                }
            }
            self.advance(&mut shot);
            if shot.flight.pos.y < 0.0 || !self.passes(&mut shot, promise) {
                break;
            }
        }
        if shot.ammo == Ammo::Bomb {
            for seen in &self.things {
                let gap = seen.gap(shot.flight.pos, shot.now()).max(Vec2::ZERO).length();
                if seen.thing.kind.is_slime() && gap < TUNING.bomb.radius {
                    let sureness = 1.0 - 0.4 * gap / TUNING.bomb.radius;
                    promise.add(ShotTarget::Body(seen.thing.id), seen.worth * sureness);
                }
            }
        }
    }

    fn advance(&self, shot: &mut Imagined) {
        let (seconds, homing) = (STRIDE as f32 * DT, &TUNING.homing);
        shot.age += STRIDE;
        let seeking_for = shot.age as f32 * DT - homing.after;
        let slimes = self.things.iter().filter(|seen| seen.thing.kind.is_slime());
        let ways = slimes.map(|seen| seen.centre_at(shot.now()) - shot.flight.pos);
        let is_seeking = shot.ammo == Ammo::Homing && seeking_for > 0.0 && shot.certainty == 1.0;
        let nearest = || ways.min_by(|a, b| a.length().total_cmp(&b.length()));
        shot.flight = match is_seeking.then(nearest).flatten() {
            Some(way) => {
                let vel = homing.steer(shot.flight.vel, way, seeking_for, seconds);
                FreeFlight { pos: shot.flight.pos + vel * seconds, vel }
            }
            None => self.round.foresee(shot.flight, seconds),
        };
    }

    /// Notes what the shot touches where it is, and says whether it flies on.
    fn passes(&self, shot: &mut Imagined, promise: &mut Promise) -> bool {
        let (FreeFlight { pos, vel }, radius) = (shot.flight, TUNING.shot.radius);
        let heading = vel.normalize_or_zero();
        for rope in &self.ropes {
            if rope.nearest_to(pos).distance(pos) < radius {
                let mark = ShotTarget::Rope(rope.from.x as i32, rope.from.y as i32);
                promise.add(mark, ROPE_OR_BALLOON * shot.certainty);
            }
        }
        for seen in &self.things {
            let (gap, mark) = (seen.gap(pos, shot.now()), ShotTarget::Body(seen.thing.id));
            if gap.max_element() > radius || promise.has(mark) {
                continue;
            }
            let offset = seen.centre_at(shot.now()) - pos;
            if seen.thing.kind == Piece::Barrier {
                let axis = if gap.x > gap.y { Vec2::X } else { Vec2::Y };
                if offset.dot(axis) * vel.dot(axis) > 0.0 {
                    shot.flight.vel = vel.reflect(axis);
                    shot.certainty *= 0.9;
                }
            } else {
                // A shot through the middle forgives the most.
                let aside =
                    heading.perp_dot(offset).abs() / (seen.thing.shape.size.length() + radius);
                promise.add(mark, seen.worth * shot.certainty * (1.0 - aside).max(0.3));
                let kept = speed_kept(&seen.thing);
                shot.flight.vel *= kept;
                shot.certainty *= kept;
            }
            if shot.ammo == Ammo::Bomb || shot.certainty < 0.15 {
                return false;
            }
        }
        let rim = [heading, heading.perp(), -heading.perp()];
        !rim.into_iter().any(|side| self.round.level().is_solid(pos + side * radius))
    }
}

impl Imagined {
    fn now(&self) -> Ticks {
        self.fired + Ticks(self.age)
    }
}

/// About how much of its speed a shot has after going through `thing`.
fn speed_kept(thing: &BodyState<Piece>) -> f32 {
    match (thing.kind, thing.material()) {
        (Piece::Balloon, _) | (_, Some(Material::Straw | Material::Ice)) => 0.85,
        (_, Some(Material::Wood | Material::Clay)) => 0.55,
        (kind, _) if kind.is(Breed::Plain) && thing.health <= 1.0 => 0.65,
        _ => 0.0,
    }
}
