//! Where a bot goes: for gear, after enemies, into cover, or out of the storm.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::footwork::{Sidestep, is_in_position, recovery};
use super::places::{is_cover, needs_gun, stroll_goal, wanted_gear};
use super::situation::Situation;
use crate::games::royale::content::{ShieldAnswer, scaled};
use crate::games::royale::rules::Fighter;
use crate::sim::Random;
use crate::sim::platform::{Motion, Route, RouteProgress};
use crate::time::Ticks;

/// A route after someone who is in sight is good for this long at most.
const CHASE: Ticks = Ticks(40);
/// After this long on one spot it runs off, whatever it was doing. A perch holds it twice as long.
const RESTLESS: Ticks = Ticks::seconds(3.5);
/// About how long it runs for cover.
const RETREAT: Ticks = Ticks::seconds(2.5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum BotPurpose {
    #[default]
    Roam,
    Fetch,
    Chase,
    Hide,
    Shelter,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Legs {
    errand: BotPurpose,
    route: Option<Route>,
    /// Until the route is thought over.
    trust: Ticks,
    sidestep: Sidestep,
    /// Where it has been hanging about, and for how long.
    haunt: (IVec2, Ticks),
    /// Left of a run away from a fight, or just to be elsewhere.
    bolting: Ticks,
    /// How long it has been fighting.
    engaged: Ticks,
    /// Left of a halt to look around, and then of the march to the next one.
    halt: Ticks,
    march: Ticks,
    /// Until it may retreat again.
    nerve: Ticks,
}

impl Legs {
    /// Whether it is on its way somewhere, and needs its full speed.
    pub fn is_travelling(&self) -> bool {
        self.route.is_some()
    }

    pub fn carry(
        &mut self,
        now: Situation,
        target: Option<&Fighter>,
        random: &mut Random,
    ) -> Motion {
        self.trust.count_down();
        self.note_idling(now);
        if !self.route.as_ref().is_some_and(Route::is_leaping) {
            if let Some(motion) = recovery(now) {
                return motion;
            }
            self.weigh_retreat(now, target, random);
            if let Some(motion) = self.hold_ground(now, target, random) {
                return motion;
            }
        }
        let physique = now.snapshot.options.physique();
        match self.route.as_mut().map(|route| route.follow(&now.me.body, physique, now.terrain)) {
            Some(RouteProgress::Going(motion)) => motion,
            Some(RouteProgress::Arrived | RouteProgress::Lost) => {
                self.route = None;
                Motion::default()
            }
            None if now.me.body.on_ground => self.sidestep.next(random, None),
            None => Motion { heading: self.sidestep.0, ..Motion::default() },
        }
    }

    /// Its motion if it stays where it is. If it doesn't, this sees to its route.
    fn hold_ground(
        &mut self,
        now: Situation,
        target: Option<&Fighter>,
        random: &mut Random,
    ) -> Option<Motion> {
        let is_pressed = now.is_threatened();
        let foe = target.filter(|_| self.bolting.is_zero() && !is_pressed && !needs_gun(now));
        if let Some(foe) = foe.filter(|foe| is_in_position(now, foe)) {
            self.route = None;
            return Some(self.sidestep.duel(now, foe, random));
        }
        if !is_pressed && (now.me.healing().is_some() || self.dawdles(now, target, random)) {
            self.route = self.route.take().filter(|_| self.errand == BotPurpose::Roam);
            return Some(Motion::default());
        }
        let foe = foe.filter(|_| !now.mind.is_kind);
        let is_distracted = (is_pressed && self.errand != BotPurpose::Shelter)
            || (foe.is_some() && (self.errand != BotPurpose::Chase || self.trust > CHASE));
        let is_stale = self.route.is_none() || self.trust.is_zero();
        if (is_stale || is_distracted) && now.me.body.on_ground {
            self.plan(now, foe, target, random);
        }
        None
    }

    fn note_idling(&mut self, now: Situation) {
        let (here, (haunt, idled)) = (now.me.body.tile(), &mut self.haunt);
        let patience = Ticks(RESTLESS.0 * if now.mind.character.perches { 2 } else { 1 });
        self.bolting.count_down();
        self.nerve.count_down();
        idled.count_up();
        if here.as_vec2().distance(haunt.as_vec2()) > 4.0 || now.me.healing().is_some() {
            self.haunt = (here, Ticks::ZERO);
        } else if *idled > patience && !now.is_last_fight() {
            (*idled, self.bolting, self.route) = (Ticks::ZERO, Ticks::seconds(1.5), None);
        }
    }

    /// It leaves a fight that it is losing, has tired of, or would have with a shield.
    fn weigh_retreat(&mut self, now: Situation, target: Option<&Fighter>, random: &mut Random) {
        let (character, skill) = (now.mind.character, &now.mind.skill);
        let may_leave = self.bolting.is_zero() && !now.is_last_fight();
        let foe = target.filter(|foe| may_leave && (foe.shielding || !now.is_camping(foe)));
        let is_skirmish = foe.is_some() && !now.snapshot.is_showdown();
        self.engaged = if is_skirmish { self.engaged + Ticks(1) } else { self.engaged - Ticks(1) };
        let is_hopeless = |foe: &Fighter| {
            (now.me.health_share() < character.retreats_at && foe.health > now.me.health)
                || (foe.shielding && character.meets_shield == ShieldAnswer::Leave)
        };
        if self.engaged.0 > scaled(character.skirmish.0, skill.patience)
            || (self.nerve.is_zero() && foe.is_some_and(is_hopeless))
        {
            (self.engaged, self.trust, self.nerve) = (Ticks::ZERO, Ticks::ZERO, skill.nerve);
            self.bolting = Ticks(random.whole(RETREAT.0 / 2..=RETREAT.0 * 3 / 2));
        }
    }

    /// With nobody in sight it halts now and then, which leaves people their share of the gear.
    fn dawdles(&mut self, now: Situation, target: Option<&Fighter>, random: &mut Random) -> bool {
        let is_calm =
            target.is_none() && now.me.recent.attacker.is_none() && self.bolting.is_zero();
        let has_prey = now.snapshot.is_showdown() || now.enemies().any(|it| now.is_camping(it));
        let has_time = !has_prey && now.is_sheltered(now.me.body.tile());
        if !(is_calm && has_time && now.me.body.on_ground) {
            return false;
        }
        if self.march.is_zero() {
            let is_perched = now.mind.character.perches && self.errand == BotPurpose::Roam;
            let halt = now.mind.skill.halt.0 * if is_perched { 2 } else { 1 };
            self.halt = Ticks(random.whole(halt / 2..=halt * 3 / 2));
            self.march = Ticks(random.whole(25..=70));
        }
        let halted = !self.halt.is_zero();
        if halted { &mut self.halt } else { &mut self.march }.count_down();
        halted
    }

    fn plan(
        &mut self,
        now: Situation,
        foe: Option<&Fighter>,
        target: Option<&Fighter>,
        random: &mut Random,
    ) {
        let route_to = |is_goal: &dyn Fn(IVec2) -> bool| {
            now.nav().route(&now.me.body, &now.arena.tiles, is_goal)
        };
        let (gear, attacker) = (wanted_gear(now), now.me.recent.attacker);
        let is_prey = |enemy: &&Fighter| match foe {
            Some(foe) => enemy.id == foe.id,
            None if needs_gun(now) || now.mind.is_kind => false,
            None if now.is_camping(enemy) => true,
            None => attacker == Some(enemy.id) || (now.hunts() && gear.is_empty()),
        };
        let under = |enemy: &Fighter| now.arena.grounds().under(enemy.body.feet);
        let is_safe =
            |place: &IVec2| !now.snapshot.is_in_storm(place.as_vec2() + Vec2::new(0.5, 0.9));
        let prey: Vec<_> =
            now.enemies().filter(is_prey).filter_map(under).filter(is_safe).collect();
        let threat = target.filter(|_| !self.bolting.is_zero()).map(Fighter::pos);
        let is_exposed = !now.is_sheltered(now.me.body.tile());
        let roaming = self.route.take().filter(|_| self.errand == BotPurpose::Roam);
        let a_while = Ticks(random.whole(50..=70));
        (self.errand, self.trust) = match (prey.is_empty(), gear.is_empty()) {
            _ if now.is_threatened() => (BotPurpose::Shelter, a_while),
            _ if threat.is_some() => (BotPurpose::Hide, self.bolting),
            _ if !self.bolting.is_zero() && !is_exposed => (BotPurpose::Roam, self.bolting),
            // Two hunters who both turn with every move of the other would circle for ever.
            (false, _) if foe.is_none() && random.chance(0.3) => {
                (BotPurpose::Chase, Ticks(CHASE.0 * 4))
            }
            (false, _) => (BotPurpose::Chase, Ticks(random.whole(CHASE.0 / 2..=CHASE.0))),
            (true, false) => (BotPurpose::Fetch, a_while),
            (true, true) if is_exposed => (BotPurpose::Shelter, a_while),
            (true, true) => (BotPurpose::Roam, a_while),
        };
        self.route = match (self.errand, threat) {
            (BotPurpose::Chase, _) => route_to(&|place| prey.contains(&place)),
            (BotPurpose::Fetch, _) => route_to(&|place| gear.contains(&place)),
            (BotPurpose::Shelter, _) => route_to(&|place| now.is_sheltered(place)),
            (BotPurpose::Hide, Some(threat)) => route_to(&|place| is_cover(now, place, threat)),
            _ => roaming.or_else(|| {
                let goal = stroll_goal(now, random)?;
                route_to(&|place| place == goal)
            }),
        };
        if self.route.is_none() && self.errand == BotPurpose::Hide {
            self.bolting = Ticks::ZERO;
        }
    }
}
