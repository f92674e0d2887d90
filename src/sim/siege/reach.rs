//! Finds enemies that nothing can harm: too far off, walled in, or behind cover.
//!
//! Trial shots fly through the level with all that can move or break taken out. Whatever they touch
//! or blast may then carry the blow on. A doubt is always settled in the level's favour.

use glam::Vec2;
use rapier2d::prelude::Aabb;

use super::free_space::{FreeSpace, Origin, Spread};
use super::plan::Planned;
use super::{BodyMotion, BodySpec, Form, Kind, Plan, Role, Siege};
use crate::data::{Problem, Source};
use crate::time::Ticks;

/// How far a knocked body, or a shot that glances off one, may fly or slide on the level.
const CARRY: f32 = 64.0;
/// Trial shots are thinner by this, so that some find each gap that needs finer aim than theirs.
const SLIMMING: f32 = 0.7;
const THINNEST: f32 = 0.5;
const LONGEST_FLIGHT: Ticks = Ticks::seconds(12.0);
/// More than this would all have the same cause.
const MOST_PROBLEMS: usize = 5;

/// All that a player can send into a level.
pub struct PossibleShots {
    /// Where shots start, and their velocities: fans of every angle, the likeliest power first.
    pub volleys: Vec<Vec<(Vec2, Vec2)>>,
    /// Of the thinnest shot.
    pub radius: f32,
    /// How far a shot may leave its arc; infinite if it steers.
    pub stray: f32,
    /// The radius of the largest blast that a shot makes.
    pub blast: Option<f32>,
}

/// What a kind of body means to the search.
#[derive(Clone, Copy, Default)]
pub struct ReachTraits {
    pub is_enemy: bool,
    pub is_blast_proof: bool,
    /// The radius of the blast that it makes.
    pub blast: Option<f32>,
}

impl<K: Kind> Plan<'_, K> {
    /// The problem `message` for enemies that are beyond all harm. Only for a plan with no
    /// [`Plan::problems`].
    pub fn unreachable(
        &self,
        source: &Source,
        possible_shots: &PossibleShots,
        traits: impl Fn(K) -> ReachTraits,
        message: &str,
    ) -> Vec<Problem> {
        let walls = self.bodies.iter().map(|body| &body.spec).filter(|spec| is_wall(spec));
        let solids = (self.ground.iter().flat_map(|piece| piece.solids(self.size.x)))
            .chain(walls.clone().map(|wall| (wall.pose(), wall.shape.solid())));
        let space = FreeSpace::new(self.size, &solids.collect::<Vec<_>>());
        let bodies = self.bodies.iter().filter(|body| !is_wall(&body.spec));
        let ropes = self.ropes.iter().map(|rope| ChainPart::rope(rope.from, rope.to));
        let links = bodies.map(|body| ChainPart::body(body, traits(body.kind))).chain(ropes);
        let mut chain =
            Chain { space: &space, radius: possible_shots.radius, untouched: links.collect() };

        chain.carry_on(|link| link.is_driven);
        for volley in &possible_shots.volleys {
            if chain.enemies().next().is_none() {
                break;
            }
            let mut bare = Siege::new(self.size.x, self.ground);
            for wall in walls.clone() {
                bare.spawn(TrialShot, wall);
            }
            let shots =
                space.spread(&fly(bare, volley, possible_shots), possible_shots.radius, false);
            chain.carry_on(|link| link.is_struck(&shots, possible_shots.blast));
        }
        chain.enemies().take(MOST_PROBLEMS).map(|path| source.problem(path, message)).collect()
    }
}

/// A driven body that goes nowhere, and never breaks, is as good as terrain.
fn is_wall(spec: &BodySpec) -> bool {
    spec.health.is_none() && matches!(&spec.motion, BodyMotion::Driven(track) if track.is_still())
}

#[derive(Clone, Copy)]
struct TrialShot;

impl Kind for TrialShot {}

/// Everywhere that the shots of one volley go, bounces and rolling included.
fn fly(
    mut siege: Siege<TrialShot>,
    volley: &[(Vec2, Vec2)],
    possible_shots: &PossibleShots,
) -> Vec<Origin> {
    let radius = (possible_shots.radius - SLIMMING).max(THINNEST);
    for &(from, velocity) in volley {
        siege.spawn(TrialShot, &BodySpec::projectile(from, radius, 1.0, velocity));
    }
    let mut path = Vec::new();
    while siege.time() < LONGEST_FLIGHT && !siege.is_at_rest() {
        let shots = siege.things().filter(|thing| thing.role == Role::Projectile);
        path.extend(shots.map(|shot| Origin {
            bounds: Aabb::from_half_extents(shot.pos, Vec2::ONE),
            range: possible_shots.stray,
        }));
        siege.step();
    }
    path
}

/// A body or a rope, which may pass a blow on.
struct ChainPart<'a> {
    /// Where it is in the file, if it is an enemy.
    enemy: Option<&'a str>,
    traits: ReachTraits,
    origin: Origin,
    radius: f32,
    is_driven: bool,
    is_rope: bool,
}

impl<'a> ChainPart<'a> {
    fn body<K>(Planned { path, spec, .. }: &'a Planned<K>, traits: ReachTraits) -> Self {
        let half = spec.shape.size / 2.0;
        let mut bounds = spec.bounds();
        let mut is_driven = false;
        if let BodyMotion::Driven(track) = &spec.motion {
            is_driven = true;
            for &stop in &track.stops {
                bounds.take_point(spec.centre + stop - half);
                bounds.take_point(spec.centre + stop + half);
            }
        }
        // A ball may roll any distance, and a driven body gives more than it gets.
        let goes_on = is_driven || spec.shape.form == Form::Ball;
        Self {
            enemy: traits.is_enemy.then_some(path),
            traits,
            origin: Origin { bounds, range: if goes_on { f32::INFINITY } else { CARRY } },
            radius: half.min_element(),
            is_driven,
            is_rope: false,
        }
    }

    fn rope(from: Vec2, to: Vec2) -> Self {
        Self {
            enemy: None,
            traits: ReachTraits::default(),
            origin: Origin { bounds: Aabb::new(from.min(to), from.max(to)), range: 0.0 },
            radius: f32::INFINITY,
            is_driven: false,
            is_rope: true,
        }
    }

    fn is_struck(&self, by: &Spread, blast: Option<f32>) -> bool {
        let blast = blast.filter(|_| !self.traits.is_blast_proof);
        by.touches(self.origin.bounds)
            || blast.is_some_and(|radius| by.comes_within(radius, self.origin.bounds))
    }

    /// Ropes pull through walls.
    fn is_tied_to(&self, other: &Self) -> bool {
        let (own, others) = (self.origin.bounds, other.origin.bounds);
        self.is_rope != other.is_rope
            && own.mins.cmple(others.maxs).all()
            && others.mins.cmple(own.maxs).all()
    }
}

struct Chain<'a> {
    space: &'a FreeSpace,
    /// Of a shot, which may glance off anything that it hits.
    radius: f32,
    untouched: Vec<ChainPart<'a>>,
}

impl Chain<'_> {
    fn enemies(&self) -> impl Iterator<Item = &str> {
        self.untouched.iter().filter_map(|link| link.enemy)
    }

    /// Takes out the links that are `struck`, then those that they can strike, and so on.
    fn carry_on(&mut self, struck: impl Fn(&ChainPart) -> bool) {
        let mut moving: Vec<_> = self.untouched.extract_if(.., |link| struck(link)).collect();
        while !moving.is_empty() && self.enemies().next().is_some() {
            let (explosive, inert): (Vec<_>, Vec<_>) =
                moving.iter().partition(|link| link.traits.blast.is_some());
            let spreads = [explosive, inert].map(|links| {
                let origins: Vec<_> = links.iter().map(|link| link.origin).collect();
                let radius = links.iter().map(|link| link.radius).fold(self.radius, f32::min);
                let blast = links.iter().filter_map(|link| link.traits.blast).reduce(f32::max);
                (self.space.spread(&origins, radius, true), blast)
            });
            let is_next = |link: &mut ChainPart| {
                spreads.iter().any(|(spread, blast)| link.is_struck(spread, *blast))
                    || moving.iter().any(|other| link.is_tied_to(other))
            };
            moving = self.untouched.extract_if(.., is_next).collect();
        }
    }
}
