//! What a bot has before it in one tick.

use glam::{IVec2, Vec2};

use crate::games::royale::content::{Arena, CharacterKind, Proficiency, TUNING, Weapon};
use crate::games::royale::rules::{Fighter, Snapshot, StormPhase, Zone};
use crate::sim::platform::{NavGraph, Terrain, tile_floor};

/// How far a bot notices people. It fires only from nearer, inside `fair_reach`.
const SIGHT: Vec2 = Vec2::new(10.0, 5.5);
/// How far inside the safe area it likes to be.
const STORM_MARGIN: Vec2 = Vec2::new(1.5, 0.5);

/// Who is doing the thinking.
#[derive(Clone, Copy)]
pub struct Temperament<'a> {
    pub skill: Proficiency,
    pub character: &'a CharacterKind,
    /// How far it sees, and fires, on each axis.
    pub sight: Vec2,
    pub reach: Vec2,
    /// Whether it is going easy: it chases nobody, and leaves people their first gun.
    pub is_kind: bool,
    /// Whether it aims better, and sooner, at an easy mark.
    pub punishes: bool,
}

impl Temperament<'_> {
    /// `target` is whom it last fought. It takes them more seriously as the match goes on, and
    /// with each of their eliminations.
    pub fn of_bot(bot: &Fighter, target: Option<&Fighter>, snapshot: &Snapshot) -> Self {
        let (challenge, now) = (snapshot.options.difficulty.challenge(), snapshot.elapsed());
        let kindness = &challenge.kindness;
        let by_time = (now - kindness.lasts).share_of(kindness.fades_by - kindness.lasts);
        let by_deeds = target.map_or(0, |it| it.eliminations) as f32 * kindness.lost_by_elimination;
        let spars = target.is_some_and(|it| it.persona.is_some()) && !snapshot.is_showdown();
        let earnest = (by_time + by_deeds).min(if spars { kindness.among_bots } else { 1.0 });
        let keenness = bot.persona.and_then(|persona| persona.keenness);
        let skill = kindness.skill.lerp(challenge.skill, keenness.unwrap_or(0.0).max(earnest));
        Self {
            skill,
            character: bot.persona.map_or(TUNING.stand_in, |persona| persona.character).0,
            punishes: true,
            sight: SIGHT,
            reach: TUNING.fair_reach,
            is_kind: now < kindness.lasts && by_deeds == 0.0 && keenness.is_none(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub me: &'a Fighter,
    pub snapshot: &'a Snapshot,
    pub arena: &'a Arena,
    /// With the boxes.
    pub terrain: Terrain<'a>,
    pub mind: &'a Temperament<'a>,
    pub storm: Option<StormPhase>,
}

impl<'a> Situation<'a> {
    /// Those who have landed and aren't hidden: what the minimap shows a person.
    pub fn enemies(self) -> impl Iterator<Item = &'a Fighter> {
        self.snapshot.fighters.iter().filter(move |other| {
            other.is_foe_of(self.me)
                && other.parachute.is_none()
                && self.snapshot.reveals(other, self.me, &self.arena.tiles)
        })
    }

    pub fn offset(self, other: &Fighter) -> Vec2 {
        other.pos() - self.me.pos()
    }

    /// A box hides nobody: it can be seen over, and shot apart.
    pub fn is_in_sight(self, from: Vec2, to: Vec2) -> bool {
        Terrain::of(&self.arena.tiles).is_in_sight(from, to)
    }

    pub fn has_gun(self) -> bool {
        self.me.weapon() != Weapon::Knife
    }

    pub fn nav(self) -> &'a NavGraph {
        match self.snapshot.options.has_low_gravity() {
            true => self.arena.low_gravity_nav(),
            false => self.arena.nav(),
        }
    }

    /// Where it means to be when the storm's stage has closed.
    pub fn shelter(self) -> Option<Zone> {
        self.storm.map(|phase| phase.goal.shrunk(STORM_MARGIN))
    }

    pub fn is_sheltered(self, place: IVec2) -> bool {
        self.shelter().is_none_or(|zone| zone.contains(tile_floor(place) + Vec2::Y * 0.9))
    }

    /// Whether the storm is on it, or about to be.
    pub fn is_threatened(self) -> bool {
        let edge = |phase: StormPhase| {
            let margin = if phase.is_closing { Vec2::new(3.0, 1.0) } else { Vec2::ZERO };
            phase.safe.map(|safe| safe.shrunk(margin))
        };
        let is_outside = |zone: Zone| !zone.contains(self.me.pos());
        self.storm.is_some_and(|it| is_outside(it.goal) && edge(it).is_some_and(is_outside))
    }

    /// Someone who has long kept to one spot, or is behind a shield or just out from it.
    pub fn is_easy_mark(self, other: &Fighter) -> bool {
        let is_exposed = other.is_open() || other.shielding;
        self.punishes(other) && (is_exposed || other.recent.rooted > TUNING.easy_mark.after)
    }

    /// Someone whom every bot comes for.
    pub fn is_camping(self, other: &Fighter) -> bool {
        self.punishes(other) && other.recent.rooted > TUNING.easy_mark.hunted_after
    }

    fn punishes(self, other: &Fighter) -> bool {
        let is_sparring = other.persona.is_some() && !self.snapshot.is_showdown();
        self.mind.punishes && !self.mind.is_kind && !is_sparring
    }

    pub fn is_last_fight(self) -> bool {
        self.storm.is_some_and(|phase| phase.is_last() && phase.wait.is_zero())
    }

    pub fn hunts(self) -> bool {
        let is_rival = self.me.persona.is_some_and(|persona| persona.is_rival());
        self.snapshot.is_showdown()
            || (self.mind.character.hunts && !self.mind.is_kind)
            || (is_rival && self.snapshot.fighters.len() == 2)
    }
}
