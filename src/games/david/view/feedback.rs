//! What each event looks and sounds like.

use glam::Vec2;

use super::{BURSTS, Trace, View, giant};
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::david::content::{Enemy, Piece, Rock, Smashup};
use crate::games::david::rules::{Award, Event, Giant, Guard, Phase, Round};
use crate::games::sling::{Emphasis, Rules, SIEGE_BURSTS, force_of};
use crate::gfx::{Effects, Paint};
use crate::sim::siege::{Impact, SiegeEvent, Thing};
use crate::time::Ticks;

impl View {
    pub(super) fn react(&mut self, event: &Event, round: &Round, sounds: &mut Sounds) {
        let (effects, overhead) =
            (&mut self.siege.effects, round.level().sling() + Vec2::new(2.0, 6.0));
        match *event {
            Event::Loaded(rock) => {
                sounds.play("load");
                if rock != Rock::Smooth {
                    effects.say(overhead, &rock.tuning().name, Paint::Cream);
                }
            }
            Event::Thrown { id, swing } => {
                self.trace = Some(Trace { id, swing, dots: Vec::new(), has_landed: false });
                sounds.play(Cue::new("throw").pitch(0.7 + 0.5 * swing.power()));
                let at = round.level().sling() + swing.offset();
                effects.spray(
                    &SIEGE_BURSTS.sparks,
                    at,
                    swing.velocity(),
                    &SIEGE_BURSTS.sparks.paints,
                );
            }
            Event::TooSlow => {
                sounds.play("slack");
                effects.say(overhead, "Whirl faster!", Paint::White);
            }
            Event::Burst(blast) => {
                sounds.play("burst");
                self.siege.blast(blast);
            }
            Event::Cleared => sounds.play(Cue::new("cleared").with_bell()),
            Event::Scored(Award { at, points, destroyed }) => {
                self.siege.points(at, points, destroyed.map_or(Emphasis::Damage, emphasis));
            }
            Event::World(SiegeEvent::Impact(impact)) if is_deflected(&impact) => {
                effects.burst(&SIEGE_BURSTS.sparks, impact.at);
                effects.say(impact.at, "Clang!", Paint::Mist);
                self.siege.impact(&impact, Some("clang"), sounds);
            }
            Event::World(SiegeEvent::Hurt { victim, at, .. }) => hurt(&victim, at, effects, sounds),
            Event::World(SiegeEvent::Broken { victim, .. }) if victim.kind != Piece::Block => {
                smash(&victim, effects, sounds)
            }
            Event::World(event) => self.siege.react(&event, sounds),
        }
    }

    /// What goes on from tick to tick: the horn, flames, and the giant's steps and fall.
    pub(super) fn linger(&mut self, round: &Round, sounds: &mut Sounds) {
        if round.phase() == Phase::Start && round.age() == Ticks(1) {
            sounds.play("horn");
        }
        let effects = &mut self.siege.effects;
        let things = round.camp().siege.things();
        for pot in things.filter(|thing| thing.kind == Piece::Rock(Rock::Ember)) {
            effects.burst(&BURSTS.flame, pot.pos);
        }
        let Some(giant) = round.camp().giant.filter(|_| !round.camp().is_frozen()) else { return };
        if giant.has_fallen() && giant.since_wound == giant::CRASH {
            sounds.play("crash");
            effects.shake(3.0);
            for along in [6.0, 16.0, 26.0] {
                effects.burst(&BURSTS.quake, giant.feet + Vec2::X * along);
            }
        } else if giant.is_striding() && giant.since_wound.0.is_multiple_of(22) {
            sounds.play("stomp");
            effects.shake(1.5);
            effects.burst(&SIEGE_BURSTS.dust, giant.feet - Vec2::X * 4.0);
        } else if giant.guard() == Guard::Up && before(giant).guard() != Guard::Up {
            sounds.play("guard");
        }
    }
}

fn before(giant: Giant) -> Giant {
    Giant { since_wound: giant.since_wound - Ticks(1), ..giant }
}

fn emphasis(destroyed: Thing<Piece>) -> Emphasis {
    match destroyed.kind {
        Piece::Enemy(..) | Piece::Smashup(_) => Emphasis::Target,
        Piece::Block | Piece::Rock(_) => Emphasis::Block,
    }
}

/// Whether a rock has struck armour, hard enough to be heard.
fn is_deflected(impact: &Impact<Piece>) -> bool {
    let is_rock = matches!(impact.first.kind, Piece::Rock(_)) && force_of(impact).is_some();
    is_rock
        && impact.second.is_some_and(|victim| Piece::deflects(&victim, &impact.first, impact.at))
}

fn hurt(victim: &Thing<Piece>, at: Vec2, effects: &mut Effects, sounds: &mut Sounds) {
    match victim.kind.enemy() {
        Some(Enemy::Goliath) => {
            sounds.play(Cue::new("roar").pitch(1.2 - 0.5 * victim.wear));
            effects.burst(if victim.hits == 1 { &BURSTS.coins } else { &SIEGE_BURSTS.sparks }, at);
            effects.flash(Ticks(6));
            effects.shake(2.5);
        }
        Some(_) if victim.health > 0.0 => sounds.play("oof"),
        _ => {}
    }
}

fn smash(victim: &Thing<Piece>, effects: &mut Effects, sounds: &mut Sounds) {
    let at = victim.pos;
    match victim.kind {
        Piece::Enemy(..) => {
            sounds.play("topple");
            if victim.hits == 1 {
                effects.say(at + Vec2::Y * 5.0, "One hit!", Paint::Cream);
            }
            effects.burst(&BURSTS.feathers, at + Vec2::Y * 3.0);
            effects.shake(1.4);
        }
        Piece::Smashup(Smashup::Oil) => {
            sounds.play("fuse");
            effects.burst(&SIEGE_BURSTS.sparks, at);
        }
        _ => {
            sounds.play("smashup");
            effects.burst(&BURSTS.coins, at);
            effects.glow(at, 5.0, Ticks(10));
        }
    }
}
