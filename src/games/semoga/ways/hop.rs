//! One way through the air from a foothold, flown by the same code when planned and when performed.

use glam::IVec2;

use super::foothold::{Foothold, Hold};
use crate::games::semoga::content::{Abilities, Intent, Maneuver, Mover};
use crate::sim::platform::{Jump, Motion, Physique, TileMap, head_for};
use crate::time::Ticks;

const LONGEST_FLIGHT: Ticks = Ticks::seconds(12.0);
/// A hop that has not left its foothold by then never will.
const LONGEST_TAKEOFF: Ticks = Ticks(24);
const LONGEST_HOVER: Ticks = Ticks(96);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liftoff {
    /// Just steers: off an edge, a spring or a wall, or out of rising air.
    Run,
    Jump,
    /// Goes straight up and steers only near the top, to get round an overhang.
    Rise,
    /// Through a ledge.
    Drop,
}

/// What he does at the top of the jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    Fall,
    Dash,
    Glide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub takeoff: Liftoff,
    pub trick: Trick,
    /// The column that he steers for.
    pub column: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Hopping {
    hop: Hop,
    from: Option<Foothold>,
    age: Ticks,
    has_left: bool,
}

impl Hopping {
    pub fn new(hop: Hop, from: Option<Foothold>) -> Self {
        Self { hop, from, age: Ticks::ZERO, has_left: false }
    }

    /// This tick's intent; none once he is at a foothold again, or has failed to take off.
    pub fn next(&mut self, mover: &Mover, map: &TileMap) -> Option<Intent> {
        let (Hop { takeoff, trick, column }, body) = (self.hop, &mover.body);
        // He may sink back through the rising air that he is leaving.
        let is_same_lift = |at: &Foothold| {
            self.from.is_some_and(|from| {
                from.hold.is_lift() && from.hold == at.hold && from.tile.x.abs_diff(at.tile.x) < 4
            })
        };
        let foothold = Foothold::of(mover, map);
        self.has_left |=
            foothold.is_none_or(|at| self.from.is_none_or(|from| from.hold != at.hold));
        let is_over = match self.has_left {
            true => foothold.is_some_and(|at| !is_same_lift(&at) || self.age > LONGEST_HOVER),
            false => self.age > LONGEST_TAKEOFF,
        };
        if is_over || self.age > LONGEST_FLIGHT {
            return None;
        }
        let (is_first, physique) = (self.age.is_zero(), Physique::default());
        self.age.count_up();
        let is_rising = is_first || body.velocity.y > physique.jump_speed() * 0.4;
        let heading = head_for(column as f32 + 0.5, body, physique.air_acceleration)
            .filter(|_| !(takeoff == Liftoff::Rise && is_rising));
        let is_free = matches!(mover.agility.maneuver, Maneuver::Free | Maneuver::Kick(..));
        let is_at_top = self.has_left && is_free && body.velocity.y <= 0.0 && !body.in_water;
        let leaps = is_first && matches!(takeoff, Liftoff::Jump | Liftoff::Rise);
        let spreads = is_at_top && trick == Trick::Glide;
        let dodge =
            is_at_top && trick == Trick::Dash && mover.agility.can_dodge() && heading.is_some();
        if dodge || spreads {
            self.hop.trick = Trick::Fall;
        }
        let jump = if leaps || spreads { Jump::Start } else { Jump::Keep };
        let drop = is_first && takeoff == Liftoff::Drop;
        Some(Intent {
            motion: Motion { heading, jump, drop, ..Motion::default() },
            dodge,
            pound: false,
        })
    }
}

impl Hop {
    pub fn fall(column: i32) -> Self {
        Self { takeoff: Liftoff::Run, trick: Trick::Fall, column }
    }

    /// Flies a copy of `mover`, showing `watch` each tile that his feet pass, and gives back where he
    /// is afterwards and how long that took.
    pub fn rehearse(
        self,
        mut mover: Mover,
        abilities: Abilities,
        map: &TileMap,
        mut watch: impl FnMut(IVec2),
    ) -> Option<(Foothold, Ticks)> {
        let mut flight = Hopping::new(self, Foothold::of(&mover, map));
        while let Some(intent) = flight.next(&mover, map) {
            let is_hurt = mover.step(intent, abilities, map).hazard.is_some();
            watch(mover.body.tile());
            if is_hurt || mover.body.feet.y < 0.0 {
                return None;
            }
        }
        let end = Foothold::of(&mover, map).filter(|_| flight.has_left)?;
        // A wall that is caught by its very top is climbed over all the same.
        let ends = [end, end.moved(IVec2::Y * i32::from(end.hold != Hold::Floor))];
        Some((ends.into_iter().find(|end| end.is_on(map))?, flight.age))
    }
}
