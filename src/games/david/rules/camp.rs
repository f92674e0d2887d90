//! The world beyond the sling: rocks in flight, sentries, fire, and the giant.

use glam::Vec2;

use super::{Award, Event, Giant, WhirlState};
use crate::games::david::content::{Enemy, Fitting, Level, Piece, Rock};
use crate::games::sling::level::SlingLevel;
use crate::games::sling::rules::Tempo;
use crate::sim::Id;
use crate::sim::siege::{BodySpec, BodyState, Siege, SiegeEvent};
use crate::time::Ticks;

/// Between an oil jar's breaking and its blast.
const FUSE: Ticks = Ticks(9);
/// The world holds still this long when an enemy falls.
const HIT_STOP: Ticks = Ticks(4);
const GIANT_HIT_STOP: Ticks = Ticks(14);
/// A rock that has landed crumbles once it is this slow, so that it shields nothing.
const SPENT_SPEED: f32 = 2.5;
const SENTRY_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
struct Sentry {
    id: Id,
    /// The ends of his beat, left and right.
    beat: (f32, f32),
    heading: f32,
}

#[derive(Clone)]
pub struct Camp {
    pub siege: Siege<Piece>,
    pub giant: Option<Giant>,
    david: Vec2,
    sentries: Vec<Sentry>,
    landed: Vec<Id>,
    pub tempo: Tempo,
}

impl Camp {
    pub fn new(level: &Level) -> Self {
        let siege = level.plan().build();
        let bodies = siege.things().filter(|thing| thing.kind.enemy().is_some());
        let walkers = bodies.zip(&level.enemies).filter(|(_, enemy)| enemy.patrol != 0.0);
        let sentries = walkers.map(|(body, enemy)| {
            let far = body.pos.x + enemy.patrol;
            let beat = (body.pos.x.min(far), body.pos.x.max(far));
            Sentry { id: body.id, beat, heading: enemy.patrol.signum() }
        });
        Self {
            sentries: sentries.collect(),
            giant: Giant::find(&siege),
            siege,
            david: level.david,
            landed: Vec::new(),
            tempo: Tempo::default(),
        }
    }

    pub fn enemies(&self) -> impl Iterator<Item = BodyState<Piece>> {
        self.siege.things().filter(|thing| thing.kind.enemy().is_some())
    }

    /// Whether a thrown rock has met anything but a gong, or is gone.
    pub fn has_landed(&self, rock: Id) -> bool {
        self.landed.contains(&rock) || self.siege.thing(rock).is_none()
    }

    pub fn has_rock_in_flight(&self) -> bool {
        self.siege
            .things()
            .any(|it| matches!(it.kind, Piece::Rock(_)) && !self.landed.contains(&it.id))
    }

    pub fn throw(&mut self, id: Id, rock: Rock, from: Vec2, swing: WhirlState) {
        let tuning = rock.tuning();
        let body = |turn: f32| {
            let velocity = Vec2::from_angle(turn.to_radians()).rotate(swing.velocity());
            BodySpec::projectile(from, tuning.radius, tuning.mass, velocity * tuning.pace)
        };
        self.siege.spawn_as(id, Piece::Rock(rock), &body(0.0));
        for &turn in &tuning.fan {
            self.siege.spawn(Piece::Rock(rock), &body(turn));
        }
    }

    /// Sentries walk their beats, and Goliath fights, only while the camp `is_alarmed`.
    pub fn step(&mut self, is_alarmed: bool, events: &mut Vec<Event>) {
        if !self.tempo.tick() {
            return;
        }
        if is_alarmed {
            self.patrol();
        }
        let mut physics = self.siege.step();
        for blast in self.siege.burn_fuses() {
            events.push(Event::Burst(blast));
            physics.extend(self.siege.blast(blast));
        }
        for event in physics {
            self.answer(&event);
            if let (Some(giant), SiegeEvent::Impact(impact)) = (&mut self.giant, &event) {
                giant.feel(impact, events);
            }
            events.push(Event::World(event));
            events.extend(Award::of(&event).map(Event::Scored));
        }
        self.crumble_spent_rocks();
        if let Some(giant) = &mut self.giant {
            giant.step(&mut self.siege, self.david, is_alarmed, events);
        }
    }

    fn answer(&mut self, event: &SiegeEvent<Piece>) {
        match *event {
            SiegeEvent::Impact(impact) => {
                let BodyState { id, kind: Piece::Rock(rock), .. } = impact.first else { return };
                let is_gong = |thing: BodyState<Piece>| thing.kind == Piece::Fixture(Fitting::Gong);
                if !self.landed.contains(&id) && !impact.second.is_some_and(is_gong) {
                    self.landed.push(id);
                    if let Some(burst) = rock.tuning().burst {
                        self.siege.remove(id);
                        self.siege.light_fuse(Ticks(1), burst.blast(id, impact.at));
                    }
                }
            }
            SiegeEvent::Hurt { victim, .. } if victim.kind.enemy() == Some(Enemy::Goliath) => {
                self.tempo.stop_for(GIANT_HIT_STOP);
            }
            SiegeEvent::Broken { victim, .. } => match victim.kind {
                Piece::Enemy(..) => self.tempo.stop_for(HIT_STOP),
                Piece::Smashup(smashup) => {
                    if let Some(burst) = smashup.tuning().burst {
                        self.siege.light_fuse(FUSE, burst.blast(victim.id, victim.pos));
                    }
                }
                Piece::Block | Piece::Rock(_) | Piece::Fixture(_) => {}
            },
            _ => {}
        }
    }

    fn crumble_spent_rocks(&mut self) {
        let is_spent =
            |id: &mut Id| self.siege.thing(*id).is_none_or(|rock| rock.vel.length() < SPENT_SPEED);
        for id in self.landed.extract_if(.., is_spent).collect::<Vec<_>>() {
            self.siege.wreck(id);
        }
    }

    /// A sentry who has been hurt stays where he is.
    fn patrol(&mut self) {
        for sentry in &mut self.sentries {
            let Some(body) = self.siege.thing(sentry.id).filter(|body| body.hits == 0) else {
                continue;
            };
            if body.pos.x <= sentry.beat.0 {
                sentry.heading = 1.0;
            } else if body.pos.x >= sentry.beat.1 {
                sentry.heading = -1.0;
            }
            self.siege.set_velocity(sentry.id, body.vel.with_x(sentry.heading * SENTRY_SPEED));
        }
    }
}
