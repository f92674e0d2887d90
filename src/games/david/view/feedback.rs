//! What each event looks and sounds like.

use glam::Vec2;

use super::{BURSTS, Trace, View, giant};
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::david::content::{Act, Enemy, Fitting, Piece, Rock, Smashup};
use crate::games::david::rules::{Award, Event, Giant, Guard, Phase, Round};
use crate::games::sling::{Emphasis, Rules, SIEGE_BURSTS, force_of};
use crate::gfx::{Effects, Paint};
use crate::sim::siege::{BodyState, Impact, SiegeEvent};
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
            Event::NextCamp => self.trace = None,
            Event::TargetsUp => sounds.play("targets"),
            Event::Ducked => sounds.play("duck"),
            Event::SpearThrown => sounds.play("spear"),
            Event::SpearLanded { has_struck } => spear_lands(has_struck, round, effects, sounds),
            Event::Giant(act) => giant_begins(act, round, effects, sounds),
            Event::ThrowRead => {
                let feet = round.camp().giant.map(|giant| giant.feet).unwrap_or_default();
                effects.say(feet + Vec2::new(-10.0, 30.0), "Not twice!", Paint::Peach);
            }
            Event::World(SiegeEvent::Impact(impact)) if is_on(&impact, Fitting::Gong) => {
                let force = force_of(&impact).unwrap_or(0.0);
                sounds.play(Cue::new("gong").loudness(0.2 + 0.8 * force));
                effects.burst(&SIEGE_BURSTS.sparks, impact.at);
                self.rung = impact.second.map(|gong| (gong.id, self.siege.time));
            }
            Event::World(SiegeEvent::Impact(impact)) if is_on(&impact, Fitting::Gate) => {
                effects.burst(&SIEGE_BURSTS.sparks, impact.at);
                self.siege.impact(&impact, Some("iron_hit"), sounds);
            }
            Event::Cleared => sounds.play(Cue::new("cleared").with_bell()),
            Event::Scored(Award { at, points, destroyed }) => {
                self.siege.points(at, points, destroyed.map_or(Emphasis::Damage, emphasis));
            }
            Event::World(SiegeEvent::Impact(impact)) if is_deflected(&impact) => {
                effects.burst(&SIEGE_BURSTS.sparks, impact.at);
                let is_felt =
                    |giant: Giant| giant.act() == Act::Stagger && giant.is_shin(impact.at);
                if !round.camp().giant.is_some_and(is_felt) {
                    effects.say(impact.at, "Clang!", Paint::Mist);
                }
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
        let ticking =
            round.range().and_then(|range| range.time_left).filter(|_| round.has_thrown());
        if ticking
            .is_some_and(|left| left.0.is_multiple_of(60) && (1..=5).contains(&left.frame(60)))
        {
            sounds.play("tick");
        }
        let Some(giant) = round.camp().giant.filter(|_| !round.camp().tempo.is_waiting()) else {
            return;
        };
        let was_guarding = std::mem::replace(&mut self.is_guarding, giant.guard() == Guard::Up);
        let is_striding = matches!(giant.act(), Act::Stride | Act::Charge);
        if giant.has_fallen() && giant.since_wound == giant::CRASH {
            sounds.play("crash");
            effects.shake(3.0);
            for along in [6.0, 16.0, 26.0] {
                effects.burst(&BURSTS.quake, giant.feet + Vec2::X * along);
            }
        } else if is_striding && giant.age.0 % 22 == 11 {
            sounds.play("stomp");
            effects.shake(1.5);
            effects.burst(&SIEGE_BURSTS.dust, giant.feet - Vec2::X * 4.0);
        } else if self.is_guarding && !was_guarding {
            sounds.play("guard");
        }
    }
}

fn giant_begins(act: Act, round: &Round, effects: &mut Effects, sounds: &mut Sounds) {
    let Some(giant) = round.camp().giant else { return };
    match act {
        Act::WindUp => sounds.play("wind_up"),
        Act::Stagger => {
            sounds.play("stagger");
            effects.say(giant.feet + Vec2::new(-12.0, 12.0), "Staggered!", Paint::Gold);
            effects.shake(2.0);
        }
        Act::Stand | Act::Stride | Act::Charge | Act::Reel => {}
    }
}

fn spear_lands(has_struck: bool, round: &Round, effects: &mut Effects, sounds: &mut Sounds) {
    let head = round.level().david + Vec2::new(4.0, 12.0);
    if has_struck {
        sounds.play("speared");
        effects.say(head + Vec2::new(4.0, 4.0), "A rock is lost!", Paint::Coral);
        effects.spray(&SIEGE_BURSTS.chips, head, Vec2::NEG_X, &[Paint::White, Paint::Ash]);
        effects.shake(2.5);
    } else {
        sounds.play("thud");
        effects.say(head, "Ducked!", Paint::Mint);
        effects.burst(&SIEGE_BURSTS.dust, round.level().david - Vec2::X * 9.0);
    }
}

fn is_on(impact: &Impact<Piece>, fitting: Fitting) -> bool {
    impact.second.is_some_and(|thing| thing.kind == Piece::Fixture(fitting))
}

fn emphasis(destroyed: BodyState<Piece>) -> Emphasis {
    match destroyed.kind {
        Piece::Enemy(..) | Piece::Smashup(_) => Emphasis::Target,
        Piece::Block | Piece::Rock(_) | Piece::Fixture(_) => Emphasis::Block,
    }
}

/// Whether a rock has struck armour, hard enough to be heard.
fn is_deflected(impact: &Impact<Piece>) -> bool {
    let is_rock = matches!(impact.first.kind, Piece::Rock(_)) && force_of(impact).is_some();
    is_rock
        && impact.second.is_some_and(|victim| Piece::deflects(&victim, &impact.first, impact.at))
}

fn hurt(victim: &BodyState<Piece>, at: Vec2, effects: &mut Effects, sounds: &mut Sounds) {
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

fn smash(victim: &BodyState<Piece>, effects: &mut Effects, sounds: &mut Sounds) {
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
        Piece::Smashup(Smashup::Lamb) => {
            sounds.play("bleat");
            effects.say(at + Vec2::Y * 4.0, "Baa!", Paint::White);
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
