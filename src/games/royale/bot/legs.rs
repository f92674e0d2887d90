//! Where a bot goes: for gear, after enemies, or to and fro in a fight.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::situation::Situation;
use crate::games::royale::content::{Gift, TUNING};
use crate::games::royale::rules::{Fighter, Pickup};
use crate::sim::Random;
use crate::sim::platform::{Jump, Motion, Route, RouteProgress, Side};
use crate::time::Ticks;

/// A knife fight is on from this near.
const BRAWL: f32 = 2.5;
/// How far, in tiles, it goes out of its way for gear that it can do without.
const DETOUR: f32 = 22.0;
const SHOWDOWN_DETOUR: f32 = 5.0;
/// It fights from this share of its weapon's range.
const COMFORT: f32 = 0.72;
/// Until the showdown it roams no farther than this at a time.
const STROLL: f32 = 14.0;
/// Until the showdown it breaks off a fight that has gone on this long.
const SKIRMISH: Ticks = Ticks::seconds(2.5);
/// A route after someone who is in sight is good for this long at most.
const CHASE: Ticks = Ticks(40);
/// After this long on one spot it runs off, whatever it was doing.
const RESTLESS: Ticks = Ticks::seconds(3.5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Errand {
    #[default]
    Roam,
    Fetch,
    Chase,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Legs {
    errand: Errand,
    route: Option<Route>,
    /// Until the route is thought over.
    trust: Ticks,
    /// The way that it sidesteps, and for how much longer.
    sidestep: (Option<Side>, Ticks),
    /// Where it has been hanging about, and for how long.
    haunt: (IVec2, Ticks),
    /// Left of a run for no reason but to be elsewhere.
    bolting: Ticks,
    /// How long it has been fighting.
    engaged: Ticks,
    /// Left of a halt to look around, and then of the march to the next one.
    halt: Ticks,
    march: Ticks,
}

impl Legs {
    pub fn carry(
        &mut self,
        now: Situation,
        target: Option<&Fighter>,
        random: &mut Random,
    ) -> Motion {
        self.trust.count_down();
        self.note_idling(now);
        let leaping = self.route.as_ref().is_some_and(Route::is_leaping);
        let foe = target.filter(|_| self.bolting.is_zero() && will_fight(now));
        self.tire_of(now, foe, random);
        if let Some(foe) = foe.filter(|foe| !leaping && is_in_position(now, foe)) {
            self.route = None;
            return self.duel(now, foe, random);
        }
        if !leaping && self.dawdles(now, target, random) {
            self.route = self.route.take().filter(|_| self.errand == Errand::Roam);
            return Motion::default();
        }
        let distracted = foe.is_some() && (self.errand != Errand::Chase || self.trust > CHASE);
        let stale = self.route.is_none() || self.trust.is_zero() || distracted;
        if stale && !leaping && now.me.body.on_ground {
            self.plan(now, foe, random);
        }
        let follow = |route: &mut Route| route.follow(&now.me.body, &TUNING.physique, now.terrain);
        match self.route.as_mut().map(follow) {
            Some(RouteProgress::Going(motion)) => motion,
            Some(RouteProgress::Arrived | RouteProgress::Lost) => {
                self.route = None;
                Motion::default()
            }
            None if now.me.body.on_ground => self.sidestep(random, None),
            None => Motion { heading: self.sidestep.0, ..Motion::default() },
        }
    }

    fn note_idling(&mut self, now: Situation) {
        let (here, (haunt, idled)) = (now.me.body.tile(), &mut self.haunt);
        self.bolting.count_down();
        idled.count_up();
        if here.as_vec2().distance(haunt.as_vec2()) > 4.0 {
            self.haunt = (here, Ticks::ZERO);
        } else if *idled > RESTLESS {
            (*idled, self.bolting, self.route) = (Ticks::ZERO, Ticks::seconds(1.5), None);
        }
    }

    fn tire_of(&mut self, now: Situation, foe: Option<&Fighter>, random: &mut Random) {
        let skirmishing = foe.is_some() && !now.snapshot.is_showdown();
        self.engaged = if skirmishing { self.engaged + Ticks(1) } else { self.engaged - Ticks(1) };
        if self.engaged > SKIRMISH {
            (self.engaged, self.trust) = (Ticks::ZERO, Ticks::ZERO);
            self.bolting = Ticks(random.whole(SKIRMISH.0 / 2..=SKIRMISH.0 * 3 / 2));
        }
    }

    /// With nobody in sight it halts now and then, which leaves people their share of the gear.
    fn dawdles(&mut self, now: Situation, target: Option<&Fighter>, random: &mut Random) -> bool {
        let at_ease = target.is_none() && self.bolting.is_zero() && !now.snapshot.is_showdown();
        if !(at_ease && now.me.body.on_ground) {
            return false;
        }
        if self.march.is_zero() {
            self.halt = Ticks(random.whole(now.skill.halt.0 / 2..=now.skill.halt.0 * 3 / 2));
            self.march = Ticks(random.whole(25..=70));
        }
        let halted = !self.halt.is_zero();
        if halted { &mut self.halt } else { &mut self.march }.count_down();
        halted
    }

    fn plan(&mut self, now: Situation, foe: Option<&Fighter>, random: &mut Random) {
        let route_to = |is_goal: &dyn Fn(IVec2) -> bool| {
            now.arena.nav().route(&now.me.body, &now.arena.tiles, is_goal)
        };
        let gear = wanted_gear(now);
        let hunts = now.snapshot.is_showdown();
        let prey: Vec<_> = match foe {
            Some(foe) => vec![foe],
            None => now.enemies().filter(|_| hunts && gear.is_empty()).collect(),
        };
        let prey: Vec<_> = prey.into_iter().map(|enemy| ground_under(now, enemy)).collect();
        let roaming = self.route.take().filter(|_| self.errand == Errand::Roam);
        (self.errand, self.trust) = match (prey.is_empty(), gear.is_empty()) {
            _ if !self.bolting.is_zero() => (Errand::Roam, self.bolting),
            // Two hunters who both turn with every move of the other would circle for ever.
            (false, _) if foe.is_none() && random.chance(0.3) => {
                (Errand::Chase, Ticks(CHASE.0 * 4))
            }
            (false, _) => (Errand::Chase, Ticks(random.whole(CHASE.0 / 2..=CHASE.0))),
            (true, false) => (Errand::Fetch, Ticks(random.whole(50..=70))),
            (true, true) => (Errand::Roam, Ticks(random.whole(50..=70))),
        };
        self.route = match self.errand {
            Errand::Chase => route_to(&|place| prey.contains(&place)),
            Errand::Fetch => route_to(&|place| gear.contains(&place)),
            Errand::Roam => roaming.or_else(|| {
                let goal = stroll_goal(now, random)?;
                route_to(&|place| place == goal)
            }),
        };
    }

    /// Closes in with a knife; with a gun, keeps its distance and makes itself hard to hit.
    fn duel(&mut self, now: Situation, foe: &Fighter, random: &mut Random) -> Motion {
        let (offset, range) = (now.offset(foe), now.me.weapon().stats().range);
        let toward = Side::of(offset.x);
        if !now.has_gun() && now.me.cooldown < Ticks(12) && offset.x.abs() > range * 0.6 {
            return Motion::run(toward);
        }
        let crowded = offset.x.abs() < range.min(TUNING.fair_reach.x) * 0.45;
        if crowded && self.sidestep.0 == Some(toward) {
            self.sidestep.1 = Ticks::ZERO;
        }
        let mut motion = self.sidestep(random, crowded.then(|| toward.opposite()));
        let has_floor = |side: &Side| {
            !now.me.body.on_ground
                || now.terrain.bears(now.me.body.feet + Vec2::X * side.sign() * 0.6)
        };
        motion.heading = motion.heading.filter(has_floor);
        motion
    }

    fn sidestep(&mut self, random: &mut Random, urge: Option<Side>) -> Motion {
        let mut jump = Jump::Keep;
        self.sidestep.1.count_down();
        if self.sidestep.1.is_zero() {
            let side = urge.or_else(|| random.chance(0.65).then(|| Side::of(random.spread(1.0))));
            self.sidestep = (side, Ticks(random.whole(12..=30)));
            jump = if random.chance(0.18) { Jump::Start } else { Jump::Keep };
        }
        Motion { heading: self.sidestep.0, jump, ..Motion::default() }
    }
}

/// With only a knife it runs for a gun, so long as there is one to be had.
fn will_fight(now: Situation) -> bool {
    now.has_gun() || now.snapshot.pickups.iter().all(|pickup| !pickup.gear.gives(Gift::Upgrade))
}

/// Of a few places at a fair distance, the one farthest from the nearest enemy.
fn stroll_goal(now: Situation, random: &mut Random) -> Option<IVec2> {
    let is_fair =
        |place: &&IVec2| (STROLL / 3.0..STROLL).contains(&place.as_vec2().distance(now.me.pos()));
    let places: Vec<_> = now.arena.nav().places().iter().filter(is_fair).copied().collect();
    let room = |place: &IVec2| {
        now.enemies().map(|enemy| enemy.pos().distance(place.as_vec2()) as u32).min()
    };
    (0..2).filter_map(|_| random.pick(&places).copied()).max_by_key(room)
}

fn is_in_position(now: Situation, foe: &Fighter) -> bool {
    let (offset, range) = (now.offset(foe), now.me.weapon().stats().range);
    match now.has_gun() {
        true => offset.length() < range * COMFORT && offset.abs().cmplt(TUNING.fair_reach).all(),
        false => offset.x.abs() < BRAWL && offset.y.abs() < 1.0,
    }
}

/// Where the gear lies that is worth going for.
fn wanted_gear(now: Situation) -> Vec<IVec2> {
    let detour = if now.snapshot.is_showdown() { SHOWDOWN_DETOUR } else { DETOUR };
    let is_wanted = |pickup: &&Pickup| {
        let distance = pickup.pos().distance(now.me.pos());
        match (now.has_gun(), pickup.gear.gives(Gift::Upgrade)) {
            (false, true) => true,
            (false, false) => distance < SHOWDOWN_DETOUR,
            (true, _) => distance < detour,
        }
    };
    let usable = now.snapshot.pickups.iter().filter(|pickup| now.me.can_use(pickup.gear));
    usable.filter(is_wanted).map(|pickup| pickup.tile).collect()
}

/// The place where someone stands, or will land.
fn ground_under(now: Situation, fighter: &Fighter) -> IVec2 {
    let top = fighter.body.tile();
    let row = |y| [0, -1, 1].map(|dx| IVec2::new(top.x + dx, y));
    (0..=top.y).rev().flat_map(row).find(|&place| now.arena.nav().contains(place)).unwrap_or(top)
}
