//! How a bot moves when it has no route: in a fight, and in the air.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::situation::Situation;
use crate::games::royale::content::ShieldAnswer;
use crate::games::royale::rules::Fighter;
use crate::sim::Random;
use crate::sim::platform::{Jump, Motion, Side, tile_at, tile_floor};
use crate::time::Ticks;

/// A knife fight is on from this much farther than the knife reaches.
const BRAWL: f32 = 0.6;

pub fn is_in_position(now: Situation, foe: &Fighter) -> bool {
    let (offset, range) = (now.offset(foe), now.me.range());
    match now.has_gun() {
        true => {
            offset.length() < range * now.mind.character.comfort
                && offset.abs().cmplt(now.mind.reach).all()
        }
        false => offset.x.abs() < range + BRAWL && offset.y.abs() < 1.0,
    }
}

/// Whether a box stands within a step, on that side.
pub fn has_box_beside(now: Situation, side: Side) -> bool {
    let ahead = |reach: f32| tile_at(now.me.pos() + Vec2::X * side.sign() * reach);
    now.snapshot.boxes.iter().any(|built| built.tile == ahead(1.0) || built.tile == ahead(2.0))
}

/// Over molten metal or in an updraft, makes for the nearest ground.
pub fn recovery(now: Situation) -> Option<Motion> {
    let body = &now.me.body;
    let is_lifted = now.arena.tiles.tile(tile_at(body.centre())).flow.y > 0.0;
    if body.on_ground || (!is_lifted && now.terrain.is_safe_fall(body.feet, 8)) {
        return None;
    }
    let is_calm = |place| now.arena.tiles.tile(place).flow.y == 0.0;
    let is_low = |place: IVec2| place.y as f32 <= body.feet.y + 2.0;
    let place = now.arena.grounds().nearest(body.feet, |it| is_calm(it) && is_low(it))?;
    let falls_on_ground = now.arena.grounds().below(body.feet).next().is_some();
    (is_lifted || !falls_on_ground)
        .then(|| Motion::run(Side::of(tile_floor(place).x - body.feet.x)))
}

/// The way that it sidesteps, and for how much longer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sidestep(pub Option<Side>, Ticks);

impl Sidestep {
    /// Closes in with a knife; with a gun, keeps its distance and makes itself hard to hit.
    pub fn duel(&mut self, now: Situation, foe: &Fighter, random: &mut Random) -> Motion {
        let (offset, range, character) = (now.offset(foe), now.me.range(), now.mind.character);
        let toward = Side::of(offset.x);
        let stabs = !now.has_gun() && now.me.cooldown < Ticks(12) && offset.x.abs() > range * 0.6;
        let flanks = foe.shielding && character.meets_shield == ShieldAnswer::Flank;
        let mut motion = if flanks && foe.aim.side() != toward {
            // Over the shield, to be at its bearer's back when it drops.
            if offset.x.abs() < 2.5 { Motion::run(toward).jumping() } else { Motion::run(toward) }
        } else if stabs {
            Motion::run(toward)
        } else if character.builds && now.has_gun() && has_box_beside(now, toward) {
            Motion::default()
        } else {
            let crowded = offset.x.abs() < range.min(now.mind.reach.x) * character.comfort * 0.6;
            if crowded && self.0 == Some(toward) {
                self.1 = Ticks::ZERO;
            }
            self.next(random, crowded.then(|| toward.opposite()))
        };
        motion.heading = motion.heading.filter(|&side| is_safe_step(now, side));
        motion
    }

    pub fn next(&mut self, random: &mut Random, urge: Option<Side>) -> Motion {
        let mut jump = Jump::Keep;
        self.1.count_down();
        if self.1.is_zero() {
            let side = urge.or_else(|| random.chance(0.65).then(|| Side::of(random.spread(1.0))));
            *self = Self(side, Ticks(random.whole(12..=30)));
            jump = if random.chance(0.18) { Jump::Start } else { Jump::Keep };
        }
        Motion { heading: self.0, jump, ..Motion::default() }
    }
}

/// Not off a ledge, nor into molten metal or the storm.
fn is_safe_step(now: Situation, side: Side) -> bool {
    let (body, step) = (&now.me.body, Vec2::X * side.sign());
    let has_floor = match body.on_ground {
        true => now.terrain.bears(body.feet + step * 0.6),
        false => now.arena.grounds().below(body.feet + step).next().is_some(),
    };
    let is_caught = |at: Vec2| now.storm.and_then(|it| it.safe).is_some_and(|it| !it.contains(at));
    has_floor && (!is_caught(body.centre() + step) || is_caught(body.centre()))
}
