//! Tries the habit out on a copy of the world, and looks for a dodge if it would get hurt.

use std::cmp::Ordering;

use super::fighter::{Aptitude, CombatPlanner};
use super::habit::{Habit, Objective};
use crate::games::semoga::rules::components::Health;
use crate::games::semoga::rules::{Command, Duel, Event, World};
use crate::sim::platform::{Jump, Motion, Side};
use crate::time::Ticks;

/// How far it looks ahead; farther while in the air, to see the landing.
const HORIZON: u32 = 56;
const LONGEST_LOOK: u32 = 150;
/// How long it trusts a plan that looked safe, and one that did not.
const TRUST: Ticks = Ticks(18);
const DOUBT: Ticks = Ticks(6);
const DODGE_TIMES: [Ticks; 3] = [Ticks(8), Ticks(22), Ticks(44)];
/// After this long without getting anywhere, it takes a blow rather than wait.
const RESTLESS_AFTER: Ticks = Ticks::seconds(8.0);
/// In an ambush that is getting nowhere, the fighter and the habit each have this long.
const TURN: Ticks = Ticks::seconds(3.0);
const BECALMED_AFTER: Ticks = Ticks::seconds(20.0);
const BLOW_COST: f32 = 2000.0;
const FALL_COST: f32 = 4000.0;

/// A motion held for a while before the habit takes over.
#[derive(Clone, Copy, Default)]
struct Dodge {
    motion: Motion,
    left: Ticks,
}

impl Dodge {
    fn next(&mut self) -> Option<Motion> {
        let motion = (!self.left.is_zero()).then_some(self.motion);
        self.left.count_down();
        self.motion.jump = Jump::Keep;
        motion
    }

    fn all() -> impl Iterator<Item = Self> {
        let runs = [Motion::default(), Motion::run(Side::Left), Motion::run(Side::Right)];
        let motions = runs.into_iter().chain(runs.map(Motion::jumping));
        motions.flat_map(|motion| DODGE_TIMES.map(|left| Self { motion, left }))
    }
}

struct Outlook {
    harm: f32,
    gain: f32,
}

pub struct Planner {
    /// Takes over where there is no way out.
    fighter: CombatPlanner,
    habit: Habit,
    dodge: Dodge,
    trust: Ticks,
    /// The least time to the goal so far.
    nearest: Ticks,
    /// What all the foes had left, a tick ago.
    foes_hp: u32,
    /// Since it came nearer, or hurt a foe.
    stalled: Ticks,
}

impl Planner {
    pub fn new(aim: Objective, world: &World) -> Self {
        Self {
            fighter: CombatPlanner::new(
                world.attempt.map_or(Aptitude::TEST_PLAYER, |_| Aptitude::CHALLENGER),
                0,
            ),
            habit: Habit::new(aim, world),
            dodge: Dodge::default(),
            trust: Ticks::ZERO,
            nearest: Ticks(u32::MAX),
            foes_hp: 0,
            stalled: Ticks::ZERO,
        }
    }

    pub fn decide(&mut self, world: &World) -> Command {
        self.note_progress(world);
        self.habit.hurries = self.stalled > RESTLESS_AFTER;
        // The fighter would dodge a lone caster for ever, and the habit would beat on a shield, so
        // they take turns.
        let is_kept_at_bay = world.land.skirmish.is_some() && self.stalled.frame(TURN.0) % 2 == 1;
        if world.is_cornered() && !is_kept_at_bay {
            return self.fighter.command(world);
        }
        if self.is_becalmed(world) {
            let side = Side::BOTH[self.stalled.frame(BECALMED_AFTER.0) % 2];
            self.dodge = Dodge { motion: Motion::run(side), left: DODGE_TIMES[2] };
            self.trust = self.dodge.left;
        } else if self.trust.is_zero() {
            self.plan(world);
        }
        self.trust.count_down();
        self.habit.command(world, self.dodge.next())
    }

    /// What its last decision adds to the time that it has lost: the whole of any long stall.
    pub fn time_lost(&self) -> Ticks {
        match self.stalled.cmp(&RESTLESS_AFTER) {
            Ordering::Less => Ticks::ZERO,
            Ordering::Equal => RESTLESS_AFTER,
            Ordering::Greater => Ticks(1),
        }
    }

    /// At the top of rising air he may lack the speed for the planned hop, and must come at it anew.
    fn is_becalmed(&self, world: &World) -> bool {
        let is_due =
            self.stalled > RESTLESS_AFTER && self.stalled.0.is_multiple_of(BECALMED_AFTER.0);
        is_due && !world.hero_body().on_ground && world.region.voyage.is_none()
    }

    fn note_progress(&mut self, world: &World) {
        let time = self.habit.way.time_from(world.hero_body().tile()).unwrap_or(self.nearest);
        let mut foes_hp = 0;
        world.each::<&Health>(|health| foes_hp += health.hp);
        let has_gained = time < self.nearest || foes_hp < self.foes_hp;
        self.stalled = if has_gained { Ticks::ZERO } else { self.stalled + Ticks(1) };
        (self.nearest, self.foes_hp) = (time.min(self.nearest), foes_hp);
    }

    fn plan(&mut self, world: &World) {
        let mut chosen = (self.dodge, self.foresee(world, self.dodge));
        if chosen.1.harm > 0.0 {
            for dodge in Dodge::all().chain([Dodge::default()]) {
                let outlook = self.foresee(world, dodge);
                if outlook.gain - outlook.harm > chosen.1.gain - chosen.1.harm {
                    chosen = (dodge, outlook);
                }
            }
        }
        self.trust = if chosen.1.harm > 0.0 { DOUBT } else { TRUST };
        self.dodge = chosen.0;
    }

    fn foresee(&self, world: &World, mut dodge: Dodge) -> Outlook {
        let (mut world, mut habit) = (world.forecast(), self.habit.clone());
        let is_restless = self.stalled > RESTLESS_AFTER && world.region.voyage.is_none();
        let mut outlook = Outlook { harm: 0.0, gain: 0.0 };
        for tick in 0..LONGEST_LOOK {
            if tick >= HORIZON && world.hero_body().on_ground {
                break;
            }
            // Harm that is far off may yet be dodged, so it weighs less.
            let weight = 2.0 - tick as f32 / LONGEST_LOOK as f32;
            for event in world.step(habit.command(&world, dodge.next())) {
                match event {
                    Event::Hurt(_) if !is_restless => outlook.harm += BLOW_COST * weight,
                    Event::Rescued | Event::Died => outlook.harm += FALL_COST * weight,
                    Event::Hit { .. } => outlook.gain += 60.0,
                    _ => {}
                }
            }
        }
        let time = self.habit.way.time_from(world.hero_body().tile());
        let lost = time.map_or(120.0, |time| time.0 as f32 - self.nearest.0 as f32);
        outlook.gain -=
            lost.clamp(-600.0, 600.0) * if world.duel == Duel::Fighting { 0.0 } else { 1.0 };
        outlook
    }
}
