//! What slimes do when they are hit: explode, come apart, or flee.

use glam::Vec2;

use super::{Event, Phase, Round};
use crate::games::slimes::content::{Ammo, Breed, Patrol, Perch, Piece, SlimeTraits, TUNING};
use crate::games::sling::rules::Rules;
use crate::sim::siege::{BodySpec, BodyState, Cause};
use crate::time::Ticks;

/// Between an explosive slime's death and its blast.
const FUSE: Ticks = Ticks(12);
/// The world holds still this long on a kill.
const HIT_STOP: Ticks = Ticks(4);
/// Slow motion starts about this many seconds before a shot strikes the last slime.
const ANTICIPATION: f32 = 0.1;

impl Round {
    pub fn slimes(&self) -> impl Iterator<Item = BodyState<Piece>> {
        self.siege.things().filter(|thing| thing.kind.is_slime())
    }

    /// Where the Queen is, while she lives.
    pub fn perch(&self) -> Option<&Perch> {
        self.level.queen.get(self.queen_hits)
    }

    /// How many more hits the Queen takes.
    pub fn queen_hearts(&self) -> usize {
        self.level.queen.len().saturating_sub(self.queen_hits)
    }

    /// The lethal hits that stand between the player and the win.
    pub fn hits_needed(&self) -> u32 {
        let halves = |slime: &BodyState<Piece>| if slime.kind.is(Breed::Twin) { 2 } else { 0 };
        self.slimes().map(|slime| slime.health.round() as u32 + halves(&slime)).sum()
    }

    /// Slows the world as a shot closes in on the last slime.
    pub(super) fn anticipate(&mut self) {
        if self.tempo.is_slow() || self.phase != Phase::Flying || self.hits_needed() != 1 {
            return;
        }
        let is_closing_in = |(shot, _): (BodyState<Piece>, _)| {
            let soon = shot.pos + shot.vel * ANTICIPATION;
            let is_clear = !self.level.is_solid(shot.pos.midpoint(soon));
            is_clear && self.slimes().any(|slime| slime.shape.contains(soon - slime.pos))
        };
        if self.airborne().any(is_closing_in) {
            self.tempo.slow_down();
        }
    }

    pub(super) fn slime_hurt(&mut self, slime: &BodyState<Piece>, cause: Cause<Piece>) {
        if let Cause::Thing(BodyState { id, kind: Piece::Shot(shot), .. }) = cause
            && !slime.kind.is(Breed::Plain)
            && shot.ammo != Ammo::Bomb
        {
            self.siege.remove(id);
        }
        if !slime.kind.is(Breed::Queen) {
            return;
        }
        self.queen_hits += 1;
        self.tempo.stop_for(HIT_STOP + HIT_STOP);
        if let Some(Patrol { start, track }) = self.perch().map(Perch::patrol) {
            let to = start + track.offset_at(self.siege.time());
            self.siege.reroute(slime.id, start, track);
            self.events.push(Event::QueenFled { from: slime.pos, to });
        }
    }

    pub(super) fn slime_died(&mut self, slime: &BodyState<Piece>, cause: Cause<Piece>) {
        let Some(traits) = slime.kind.slime() else { return };
        self.tempo.stop_for(HIT_STOP);
        if traits.breed == Breed::Twin && cause != Cause::LeftTheLevel {
            self.divide(slime, traits);
        } else if traits.explosive {
            self.siege.light_fuse(FUSE, TUNING.explosive_slime.blast(slime.id, slime.pos));
        }
        if self.is_cleared() && !self.tempo.is_slow() {
            self.tempo.slow_down();
        }
    }

    fn divide(&mut self, twin: &BodyState<Piece>, traits: SlimeTraits) {
        self.siege.remove(twin.id);
        let size = Breed::Plain.size();
        let half = Piece::Slime(SlimeTraits { explosive: traits.explosive, ..Default::default() });
        for side in [-1.0, 1.0] {
            let centre = twin.pos + Vec2::X * side * size.x / 2.0;
            let velocity = TUNING.twin.hop * Vec2::new(side, 1.0);
            let body = BodySpec::target(centre - size / 2.0, size, 1.0);
            self.siege.spawn(half, &BodySpec { velocity, ..body });
        }
        self.events.push(Event::Divided { at: twin.pos });
    }
}
