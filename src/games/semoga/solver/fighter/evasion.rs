//! Keeps a fighter out of harm's way, by trying steps, jumps and dodges against what he believes.

use glam::Vec2;

use super::Belief;
use super::offence::Post;
use crate::games::semoga::content::{Intent, Mover};
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::components::{Mercy, Swing, WeaponAction};
use crate::sim::platform::{Motion, Side, overlap};
use crate::time::Ticks;

pub const HORIZON: Ticks = Ticks(44);
/// He allows for being a little early or late: each shift in ticks, with its weight.
const MARGINS: [(i32, u32); 3] = [(-4, 1), (0, 4), (4, 1)];
/// A ball that he meant to strike back is dodged after all, once it is this near.
const LAST_CHANCE: u32 = 8;
const FALL_COST: u32 = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Escape {
    Step,
    Jump,
    Dodge,
}

/// He keeps to his post for `wait`, escapes towards `heading` for `length`, and then stands.
#[derive(Clone, Copy)]
pub struct Evasion {
    escape: Escape,
    heading: Option<Side>,
    wait: u32,
    length: u32,
    age: u32,
}

impl Evasion {
    pub fn next(&mut self, post: &Post, mover: &Mover) -> Intent {
        let since = self.age.checked_sub(self.wait);
        self.age += 1;
        let Some(since) = since else { return post.intent(mover) };
        let motion =
            Motion { heading: self.heading.filter(|_| since < self.length), ..Motion::default() };
        match (self.escape, since) {
            (Escape::Jump, 0) if mover.body.on_ground => motion.jumping().into(),
            (Escape::Dodge, 0) => Intent { dodge: true, ..motion.into() },
            _ => motion.into(),
        }
    }

    /// The least trouble first.
    fn all(inwards: Side) -> impl Iterator<Item = Self> {
        let sides = [Some(inwards), Some(inwards.opposite())];
        let new = |escape, heading, wait, length| Self { escape, heading, wait, length, age: 0 };
        let steps = [8, 16, 28, 44]
            .into_iter()
            .flat_map(move |length| sides.map(|to| new(Escape::Step, to, 0, length)));
        let timed = [30, 24, 18, 12, 6, 0].into_iter().flat_map(move |wait| {
            let jumps = [None, sides[0], sides[1]].map(|to| new(Escape::Jump, to, wait, 40));
            sides.map(|to| new(Escape::Dodge, to, wait, 1)).into_iter().chain(jumps)
        });
        [new(Escape::Step, None, 0, 0)].into_iter().chain(steps).chain(timed)
    }
}

/// `None` if his post is as safe as anything.
pub fn choose(
    world: &World,
    belief: &Belief,
    post: &Post,
    under_way: Option<Evasion>,
) -> Option<Evasion> {
    let is_calm = |ahead| {
        belief
            .at(world.clock, ahead)
            .is_none_or(|it| it.dangers.is_empty() && it.returnable.is_empty())
    };
    if belief.lapse.is_blind || (0..HORIZON.0 as i32).all(is_calm) {
        return None;
    }
    let inwards = Side::of(world.fighting_ground()?.middle() - world.hero_body().feet.x);
    let is_drinking = matches!(world.hero::<Swing>().action, WeaponAction::Drink(_));
    let others = Evasion::all(inwards).filter(|it| !is_drinking || it.escape == Escape::Dodge);
    let mut best = (None, harm(world, belief, post, None, u32::MAX));
    for evasion in under_way.into_iter().chain(others) {
        if best.1 == 0 {
            break;
        }
        let harm = harm(world, belief, post, Some(evasion), best.1);
        best = if harm < best.1 { (Some(evasion), harm) } else { best };
    }
    best.0
}

/// It stops counting at `enough`.
fn harm(
    world: &World,
    belief: &Belief,
    post: &Post,
    mut evasion: Option<Evasion>,
    enough: u32,
) -> u32 {
    let (mut mover, Mercy(mercy), mut harm) = (world.hero_mover(), world.hero(), 0);
    for tick in 1..=HORIZON.0 {
        let intent =
            evasion.as_mut().map_or_else(|| post.intent(&mover), |it| it.next(post, &mover));
        if mover.step(intent, world.progress.hero.abilities, world.land.map()).hazard.is_some() {
            return harm + FALL_COST;
        }
        if mover.agility.is_untouchable() || tick < mercy.0 {
            continue;
        }
        let body = mover.body.bounds().add_half_extents(Vec2::new(0.05, -0.1));
        for (shift, weight) in MARGINS {
            let Some(moment) = belief.at(world.clock, tick as i32 + shift) else { continue };
            let balls =
                moment.returnable.iter().filter(|_| belief.lapse.is_rash || tick <= LAST_CHANCE);
            let is_hit = moment.dangers.iter().chain(balls).any(|it| overlap(it, &body));
            // Harm that is far off may yet be escaped, so it weighs less.
            harm += u32::from(is_hit) * weight * if tick < HORIZON.0 / 2 { 2 } else { 1 };
        }
        if harm >= enough {
            break;
        }
    }
    harm
}
