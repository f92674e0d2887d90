//! What each event looks and sounds like.

use glam::Vec2;

use super::BURSTS;
use crate::audio::Cue;
use crate::games::slimes::content::{Ammo, Course, Piece, Shot, shield_of};
use crate::games::slimes::rules::{Event, Score};
use crate::gfx::siege::paints_of;
use crate::gfx::{Effects, Paint};
use crate::sim::siege::{Impact, SiegeEvent, Thing};
use crate::time::Ticks;
use crate::ui::thousands;

/// Gentler impacts pass unremarked, and harder ones than this are as loud as can be.
const AUDIBLE_SPEED: f32 = 10.0;
const LOUDEST_SPEED: f32 = 55.0;

pub struct Feedback<'a> {
    pub effects: &'a mut Effects,
    pub rubble: &'a mut Rubble,
    /// False once the level is decided, when nothing earns points any more.
    pub is_scoring: bool,
}

impl Feedback<'_> {
    pub fn show(&mut self, event: &Event) -> Option<Cue> {
        match *event {
            Event::World(SiegeEvent::Impact(impact)) => self.impact(&impact),
            Event::World(SiegeEvent::Hurt { victim, at, .. }) => self.hurt(&victim, at),
            Event::World(SiegeEvent::Broken { victim, .. }) => Some(self.broken(&victim)),
            Event::World(SiegeEvent::RopeCut { at }) => {
                self.effects.spray(&BURSTS.sparks, at, Vec2::Y, &[Paint::Cream, Paint::Sand]);
                Some("snap".into())
            }
            Event::World(SiegeEvent::Gone(_)) => None,
            Event::Fired(pull) => Some(Cue::new("shot").pitch(0.75 + 0.35 * pull.power())),
            Event::Split { at } => {
                self.effects.burst(&BURSTS.sparks, at);
                self.effects.glow(at, 6.0, Ticks(8));
                Some("split".into())
            }
            Event::LockedOn { at } => {
                self.effects.spray(&BURSTS.sparks, at, Vec2::Y, &[Paint::White, Paint::Pink]);
                Some("lock_on".into())
            }
            Event::Exploded(blast) => {
                self.effects.glow(blast.at, blast.radius * 1.3, Ticks(20));
                for burst in [&BURSTS.smoke, &BURSTS.fire, &BURSTS.embers] {
                    self.effects.burst(burst, blast.at);
                }
                self.effects.shake(3.0);
                Some("explosion".into())
            }
            Event::BoulderDropped => Some("boulder".into()),
        }
    }

    /// The trail of a shot, on every tick of its flight.
    pub fn trail(&mut self, thing: &Thing<Piece>, shot: Shot) {
        let (burst, paints): (_, &[Paint]) = match (shot.course, shot.ammo) {
            (Course::Seeking(_), _) => (&BURSTS.exhaust, &BURSTS.exhaust.paints),
            (_, Ammo::Bomb | Ammo::Multi) => (&BURSTS.trail, &BURSTS.embers.paints),
            _ => (&BURSTS.trail, &BURSTS.trail.paints),
        };
        let behind = thing.pos - thing.vel.normalize_or_zero() * thing.shape.size.x;
        self.effects.spray(burst, behind, -thing.vel, paints);
    }

    fn impact(&mut self, impact: &Impact<Piece>) -> Option<Cue> {
        if impact.speed < AUDIBLE_SPEED {
            return None;
        }
        let parties = || impact.second.into_iter().chain([impact.first]);
        let force = (impact.speed / LOUDEST_SPEED).min(1.0);
        if parties().any(|party| matches!(party.kind, Piece::Boulder(_))) {
            self.effects.shake(3.0 * force);
        }
        let name = if parties().any(|party| party.kind == Piece::Barrier) {
            self.effects.spray(
                &BURSTS.sparks,
                impact.at,
                impact.normal,
                &[Paint::White, Paint::Pink],
            );
            "boing"
        } else if let Some(material) = parties().find_map(|party| party.material()) {
            material.hit_sound()
        } else if parties().any(|party| party.kind.is_slime()) {
            "squish"
        } else {
            "thud"
        };
        if impact.second.is_none() && force > 0.45 {
            self.effects.spray(&BURSTS.dust, impact.at, impact.normal, &BURSTS.dust.paints);
        }
        Some(Cue::new(name).loudness(0.3 + 0.7 * force))
    }

    fn hurt(&mut self, victim: &Thing<Piece>, at: Vec2) -> Option<Cue> {
        if !victim.kind.is_slime() || victim.health <= 0.0 {
            return None;
        }
        let shield = shield_of(victim);
        self.effects.spray(
            &BURSTS.chips,
            at,
            at - victim.pos,
            &[Paint::White, Paint::Ice, Paint::Sky],
        );
        self.effects.glow(victim.pos, 7.0, Ticks(8));
        if shield > 0 {
            return Some(Cue::new("shield").pitch(1.5 - 0.25 * f32::from(shield)));
        }
        self.effects.say(victim.pos + Vec2::Y * 4.0, "Pop!", Paint::Ice);
        Some("shield_pop".into())
    }

    fn broken(&mut self, victim: &Thing<Piece>) -> Cue {
        if let Some(material) = victim.material() {
            self.effects.spray(&BURSTS.chips, victim.pos, Vec2::Y, &paints_of(material));
            self.effects.shake(0.8);
            if self.is_scoring {
                self.rubble.add(victim.pos);
            }
            return material.break_sound().into();
        }
        let goo = match victim.kind {
            Piece::Slime { explosive: true, .. } => [Paint::Gold, Paint::Red, Paint::Crimson],
            _ => [Paint::Sprout, Paint::Lime, Paint::Leaf],
        };
        for burst in [&BURSTS.goo, &BURSTS.splat] {
            self.effects.spray(burst, victim.pos, Vec2::Y, &goo);
        }
        self.effects.shake(1.6);
        if self.is_scoring {
            self.effects.say(victim.pos + Vec2::Y * 4.0, plus(Score::KILL), Paint::Gold);
        }
        "kill".into()
    }
}

/// Blocks that break together share one number, or their numbers would hide each other.
#[derive(Default)]
pub struct Rubble {
    places: Vec<Vec2>,
    due: Ticks,
}

impl Rubble {
    const GATHERING: Ticks = Ticks(10);

    fn add(&mut self, at: Vec2) {
        if self.places.is_empty() {
            self.due = Self::GATHERING;
        }
        self.places.push(at);
    }

    pub fn tick(&mut self, effects: &mut Effects) {
        if self.due.count_down() {
            let count = self.places.len();
            let middle = self.places.drain(..).sum::<Vec2>() / count as f32;
            effects.say(
                middle - Vec2::new(5.0, 1.0),
                plus(Score::BLOCK * count as u32),
                Paint::White,
            );
        }
    }
}

fn plus(points: u32) -> String {
    format!("+{}", thousands(points))
}
