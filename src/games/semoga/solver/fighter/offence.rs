//! Whom to fight, where to stand, and when to strike.

use std::ops::Range;

use glam::Vec2;

use super::Belief;
use crate::games::semoga::content::{
    Attack, BossFloor, Intent, Maneuver, Mover, Trajectory, WeaponClass,
};
use crate::games::semoga::rules::components::{Cooldown, Stance};
use crate::games::semoga::rules::{Foe, World};
use crate::sim::platform::{Aabb, Motion, Side, overlap};

/// From a foe's edge: where he waits for an opening, and how far he shoots.
const WAITING: Range<f32> = 2.5..5.5;
const SHOOTING: f32 = 7.5;
/// He starts for an opening this many ticks before it.
const EAGERNESS: i32 = 24;
const HIGHEST_STANDING_BLOW: f32 = 2.2;

/// Where he would be, if nothing threatened.
pub struct Post {
    ground: BossFloor,
    target: Vec2,
    /// From the target's middle.
    distance: Range<f32>,
    jumps: bool,
    /// To get behind a shield.
    rolls: bool,
}

impl Post {
    pub fn intent(&self, &Mover { body, facing, agility }: &Mover) -> Intent {
        let line = self.target - body.feet;
        let (side, distance) = (Side::of(line.x), line.x.abs());
        let behind = body.feet.x - side.sign();
        let heading = match distance {
            _ if distance > self.distance.end => Some(side),
            _ if distance < self.distance.start && self.ground.confine(behind, 0.6) == behind => {
                Some(side.opposite())
            }
            _ => Some(side).filter(|&side| side != facing && distance > 0.3),
        };
        let is_near = body.on_ground && distance < self.distance.end + 0.5;
        let is_perched = body.on_ground && line.y < -1.0 && body.feet.y > self.ground.floor + 1.0;
        let drop = is_perched || matches!(agility.maneuver, Maneuver::Cling(_));
        let motion = Motion { heading, drop, ..Motion::default() };
        match is_near {
            true if self.rolls && agility.can_dodge() => {
                Intent { dodge: true, ..Motion::run(side).into() }
            }
            true if self.jumps && line.y > HIGHEST_STANDING_BLOW => motion.jumping().into(),
            _ => motion.into(),
        }
    }
}

pub struct Tactic {
    pub post: Post,
    pub strikes: bool,
    pub uses_skill: bool,
    /// For a drink.
    pub has_room: bool,
}

pub fn choose(world: &World, belief: &Belief) -> Option<Tactic> {
    let (hero, mover, ground) =
        (&world.progress.hero, world.hero_mover(), world.fighting_ground()?);
    let blow = hero.technique().combo.first()?.entry();
    let windup = hero.quickened(hero.technique().windup).0 as i32;
    let (now, soon) = (belief.at(world.clock, windup + 1)?, belief.at(world.clock, EAGERNESS)?);
    let stand = |target, distance| Post { ground, target, distance, jumps: false, rolls: false };
    let wait = |post| Tactic { post, strikes: false, uses_skill: false, has_room: true };

    let is_coming = |ball: &&Aabb| (ball.center().x - mover.body.feet.x).abs() < SHOOTING;
    if let Some(ball) = soon
        .returnable
        .iter()
        .chain(&now.returnable)
        .find(is_coming)
        .filter(|_| !belief.lapse.is_rash)
    {
        let ball = now.returnable.first().unwrap_or(ball);
        let strikes = !now.returnable.is_empty()
            && would_hit(blow, &mover, &ball.add_half_extents(Vec2::splat(-0.5)));
        let post = stand(ball.center().with_y(ground.floor), 0.0..ground.width());
        return Some(Tactic { strikes, has_room: false, ..wait(post) });
    }
    let Some(foe) = quarry(&now.foes, &mover, ground) else {
        return Some(wait(stand(Vec2::new(ground.middle(), ground.floor), 0.0..3.0)));
    };
    let is_worth_it = |foe: &Foe| {
        let is_open = matches!(foe.stance, Stance::Open | Stance::Dazed | Stance::Gathering);
        foe.is_exposed && (is_open || belief.lapse.is_rash || !foe.species.braces())
    };
    let opens = soon.foes.iter().any(|it| it.species.braces() && is_worth_it(it));
    let (half, is_melee) = (foe.body.size.x / 2.0, blow.flight == Trajectory::Held);
    let gap = match is_worth_it(foe) || opens {
        true if is_melee => -half..blow.offset.x + blow.size.x / 2.0 - 0.6,
        true => (foe.body.feet.y - ground.floor - half).max(0.0)..SHOOTING - 1.0,
        false => WAITING,
    };
    let is_shielded = foe.species.has_shield()
        && foe.stance != Stance::Dazed
        && foe.facing == Side::of(mover.body.feet.x - foe.body.feet.x)
        && !matches!(hero.class(), WeaponClass::Spear | WeaponClass::Hammer);
    let rolls = is_shielded && is_worth_it(foe);
    let gap = if rolls { 0.0..1.0 } else { gap };
    let post = stand(foe.body.feet, gap.start + half..gap.end + half);
    let is_far = (foe.body.feet.x - mover.body.feet.x).abs() > half + WAITING.start;
    Some(Tactic {
        post: Post { jumps: is_melee && is_worth_it(foe), rolls, ..post },
        strikes: is_worth_it(foe) && !is_shielded && would_hit(blow, &mover, &foe.body.bounds()),
        uses_skill: world.hero::<Cooldown>().left.is_zero() && foe.stance != Stance::Gathering,
        has_room: is_far || foe.stance == Stance::Dazed,
    })
}

/// A great foe that must be struck now; else the nearest small one; else the great one.
fn quarry<'a>(foes: &'a [Foe], mover: &Mover, ground: BossFloor) -> Option<&'a Foe> {
    foes.iter().filter(|foe| ground.holds(foe.body.feet)).min_by_key(|foe| {
        let is_urgent = matches!(foe.stance, Stance::Dazed | Stance::Gathering);
        let rank = if foe.species.braces() { if is_urgent { 0 } else { 2 } } else { 1 };
        (rank, foe.body.feet.distance(mover.body.feet).to_bits())
    })
}

fn would_hit(blow: &Attack, Mover { body, facing, .. }: &Mover, target: &Aabb) -> bool {
    let origin = body.feet + blow.offset * Vec2::new(facing.sign(), 1.0);
    if blow.flight == Trajectory::Held {
        return overlap(&Aabb::from_half_extents(origin, blow.size / 2.0 - 0.15), target);
    }
    let line = (target.center() - body.centre()) * Vec2::new(facing.sign(), 1.0);
    let is_ahead = line.y.abs() < line.x * 1.2 || target.contains_local_point(origin);
    is_ahead && line.x - target.half_extents().x < SHOOTING
}
