//! What each event looks and sounds like.

use glam::Vec2;

use super::air::BALLOON_PAINTS;
use super::{BURSTS, View};
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::slimes::content::{Ammo, Breed, Course, Piece, shield_of};
use crate::games::slimes::rules::{Event, Pull, Round, Score};
use crate::games::sling::{Emphasis, Rules, SIEGE_BURSTS, force_of};
use crate::gfx::Paint;
use crate::sim::siege::{BodyState, Impact, SiegeEvent};
use crate::time::Ticks;

const TICKS_A_PATH_DOT: u32 = 2;
/// The sling creaks each time it is drawn back by another such share of its reach.
const CREAK: f32 = 0.2;
const PINK_SPARKS: &[Paint] = &[Paint::White, Paint::Pink];

impl View {
    pub(super) fn react(&mut self, event: &Event, round: &Round, sounds: &mut Sounds) {
        let effects = &mut self.siege.effects;
        match *event {
            Event::World(SiegeEvent::Impact(impact)) => self.impact(&impact, sounds),
            Event::World(SiegeEvent::Hurt { victim, at, .. }) => self.hurt(&victim, at, sounds),
            Event::World(event) => {
                self.siege.react(&event, sounds);
                if let SiegeEvent::Broken { victim, .. } = event {
                    self.broken(&victim, round, sounds);
                }
            }
            Event::Fired(pull) => {
                sounds.play(Cue::new("shot").pitch(0.75 + 0.35 * pull.power()));
                self.path.clear();
                self.released = Some((pull, self.siege.time));
            }
            Event::Split { at } => {
                sounds.play("split");
                effects.burst(&SIEGE_BURSTS.sparks, at);
                effects.glow(at, 6.0, Ticks(8));
            }
            Event::LockedOn { at } => {
                sounds.play("lock_on");
                effects.spray(&SIEGE_BURSTS.sparks, at, Vec2::Y, PINK_SPARKS);
            }
            Event::Exploded(blast) => {
                sounds.play("explosion");
                self.siege.blast(blast);
            }
            Event::NextSiege => sounds.play("level"),
            Event::BoulderDropped => sounds.play("boulder"),
            Event::Teleported(portal) => {
                sounds.play("portal");
                for end in [portal.from, portal.to] {
                    effects.spray(&SIEGE_BURSTS.sparks, end, Vec2::Y, &[Paint::White, Paint::Mint]);
                    effects.glow(end, 7.0, Ticks(10));
                }
            }
            Event::Popped { at, .. } => {
                sounds.play("balloon");
                effects.spray(&BURSTS.firework, at, Vec2::Y, &BALLOON_PAINTS);
                effects.say(at, "Bang!", Paint::Cream);
            }
            Event::Divided { at } => {
                sounds.play("divide");
                effects.say(at + Vec2::Y * 9.0, "Two!", Paint::Sprout);
            }
            Event::QueenFled { from, to } => {
                sounds.play("queen_flees");
                effects.shake(3.0);
                for (place, burst) in
                    [(from, &BURSTS.splat), (from, &BURSTS.poof), (to, &BURSTS.poof)]
                {
                    effects.spray(burst, place, Vec2::Y, &BURSTS.poof.paints);
                }
                effects.glow(to, 14.0, Ticks(30));
            }
        }
    }

    /// Leaves a trail behind each shot in flight, and notes its path.
    pub(super) fn follow_shots(&mut self, round: &Round) {
        for (thing, shot) in round.airborne() {
            let (burst, paints): (_, &[Paint]) = match (shot.course, shot.ammo) {
                (Course::Seeking(_), _) => (&BURSTS.exhaust, &BURSTS.exhaust.paints),
                (_, Ammo::Bomb | Ammo::Multi) => (&BURSTS.trail, &SIEGE_BURSTS.embers.paints),
                _ => (&BURSTS.trail, self.outfit.map_or(&BURSTS.trail.paints, |it| &it.trail)),
            };
            let behind = thing.pos - thing.vel.normalize_or_zero() * thing.shape.size.x;
            self.siege.effects.spray(burst, behind, -thing.vel, paints);
            if round.siege().time().0.is_multiple_of(TICKS_A_PATH_DOT) && round.is_playing() {
                self.path.push(thing.pos);
            }
        }
    }

    pub(super) fn creak(&mut self, pull: Option<Pull>, sounds: &mut Sounds) {
        let creaks = pull.map(|pull| (pull.power() / CREAK + 0.01) as u32);
        let is_tighter = creaks > std::mem::replace(&mut self.creaks, creaks);
        if let Some(pull) = pull.filter(|_| is_tighter) {
            sounds.play(Cue::new("stretch").pitch(0.8 + 0.7 * pull.power()));
        }
    }

    fn impact(&mut self, impact: &Impact<Piece>, sounds: &mut Sounds) {
        let Some(force) = force_of(impact) else { return };
        let parties = || impact.second.into_iter().chain([impact.first]);
        let involves = |is: fn(Piece) -> bool| parties().any(|party| is(party.kind));
        if involves(|kind| matches!(kind, Piece::Boulder(_))) {
            self.siege.effects.shake(3.0 * force);
        }
        let sound = if involves(|kind| kind == Piece::Barrier) {
            self.siege.effects.spray(&SIEGE_BURSTS.sparks, impact.at, impact.normal, PINK_SPARKS);
            Some("boing")
        } else {
            (involves(Piece::is_slime) && !involves(|kind| kind == Piece::Block))
                .then_some("squish")
        };
        self.siege.impact(impact, sound, sounds);
    }

    /// A hit that a shield has taken.
    fn hurt(&mut self, victim: &BodyState<Piece>, at: Vec2, sounds: &mut Sounds) {
        if !victim.kind.is_slime() || victim.kind.is(Breed::Queen) || victim.health <= 0.0 {
            return;
        }
        let effects = &mut self.siege.effects;
        let shards = [Paint::White, Paint::Ice, Paint::Sky];
        effects.spray(&SIEGE_BURSTS.chips, at, at - victim.pos, &shards);
        effects.glow(victim.pos, 7.0, Ticks(8));
        match shield_of(victim) {
            0 => {
                sounds.play("shield_pop");
                effects.say(victim.pos + Vec2::Y * 4.0, "Pop!", Paint::Ice);
            }
            shield => sounds.play(Cue::new("shield").pitch(1.5 - 0.25 * f32::from(shield))),
        }
    }

    fn broken(&mut self, victim: &BodyState<Piece>, round: &Round, sounds: &mut Sounds) {
        if victim.kind == Piece::Balloon {
            return;
        }
        let (points, emphasis) = if let Piece::Slime(slime) = victim.kind {
            if slime.breed == Breed::Queen {
                sounds.play("queen_falls");
                self.siege.effects.burst(&BURSTS.poof, victim.pos);
            }
            let goo = if slime.explosive {
                [Paint::Gold, Paint::Red, Paint::Crimson]
            } else {
                [Paint::Sprout, Paint::Lime, Paint::Leaf]
            };
            for burst in [&BURSTS.goo, &BURSTS.splat] {
                self.siege.effects.spray(burst, victim.pos, Vec2::Y, &goo);
            }
            self.siege.effects.shake(1.6);
            sounds.play("kill");
            (Score::KILL, Emphasis::Target)
        } else {
            (Score::BLOCK, Emphasis::Block)
        };
        // Nothing earns points after the tick that decided the level.
        if round.is_playing() || round.age().is_zero() {
            self.siege.points(victim.pos, points, emphasis);
        }
    }
}
